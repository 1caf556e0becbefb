//! The adapters in `src/released.rs` do for a caller what they always did.

use crate::common::{COLONIE, PATIENCE, Program};
use judge_tests::compare::same_answer;
use judge_tests::problem::Case;
use judge_tests::run::{Outcome, Solution, Verdict};
use judge_tests::{PROBLEMS, folders};

#[test]
fn a_solution_runs_on_a_case() {
    let case = Case {
        name: "case".into(),
        input: "4\n1110\n".into(),
        answer: "\u{feff}DA\n2\n".into(),
    };
    for (answer, expected) in [("DA\n2\n", Verdict::AC), ("NU\n", Verdict::WA)] {
        let script = format!("printf '{answer}' >COLONIE.OUT; cat COLONIE.IN >&2");
        let solution = Solution {
            program: "sh".into(),
            arguments: vec!["-c".into(), script.into()],
            time_limit: PATIENCE,
        };
        // Naming every field shows that none was added.
        let Outcome {
            verdict,
            reason: _,
            output,
            errors,
            time: _,
        } = solution.run(PROBLEMS[0], &case).unwrap();
        assert_eq!(
            (verdict, output, errors),
            (expected, answer.into(), case.input.clone())
        );
    }
    assert_eq!(PROBLEMS[0].name, COLONIE.name);
}

#[test]
fn same_answer_overlooks_a_mark_on_either_side() {
    assert!(same_answer(b"\xef\xbb\xbfa\n", b"a"));
    assert!(same_answer(b"a\n", b"\xef\xbb\xbfa"));
    assert!(!same_answer(b"a\nb", b"a b"));
}

#[test]
fn list_sorts_by_bytes_and_must_find_something() {
    let place = Program::new("");
    for name in ["2.in", "10.in", ".1.in", "1.out"] {
        place.write(name, "");
    }
    let found = folders::list(place.folder(), "in").unwrap();
    assert_eq!(
        found,
        ["10.in", "2.in"].map(|name| place.folder().join(name))
    );
    assert!(folders::list(place.folder(), "rs").is_err());
}

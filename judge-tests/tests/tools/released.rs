//! The adapters in `src/released.rs` do for a caller what they always did.

use crate::checkout::{Checkout, SUM};
use crate::common::{COLONIE, PATIENCE, Program, text};
use crate::released_names::OWN;
use judge_tests::compare::same_answer;
use judge_tests::problem::Case;
use judge_tests::problems::folder::{self, Folder};
use judge_tests::run::{Outcome, Solution, Verdict};
use judge_tests::{PROBLEMS, export, folders, judging};
use std::collections::HashMap;
use std::os::unix::fs::symlink;

fn folder_of_sum(checkout: &Checkout) -> Folder {
    Folder {
        name: "sum".into(),
        path: checkout.problem("sum"),
        module: None,
    }
}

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

#[test]
fn a_folder_gives_its_rules_its_cases_and_its_wrong_solutions() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/simulation.rs", SUM);
    checkout.add("sum/generator.rs", "fn main() { println!(\"1 2\") }");
    checkout.add("sum/wrong/slow.rs", "//! Verdict: TLE");
    let sum = folder_of_sum(&checkout);
    let mut rules = sum.rules(Some(PATIENCE)).unwrap();
    assert_eq!(rules.files, [["SUM.IN", "SUM.OUT"], ["sum.in", "sum.out"]]);
    let slow = sum.path.join("wrong/slow.rs");
    assert_eq!(sum.wrong_solutions(), Ok(vec![(slow, Verdict::TLE)]));

    let generated = sum.generator().unwrap().unwrap().case(&rules, 7).unwrap();
    assert_eq!(generated.name, "seed-7");
    assert_eq!(text(&generated.answer), "3\n");
    let right = folder::compile(&sum.path.join("simulation.rs"))
        .ok()
        .unwrap();
    let sample = &sum.samples(|_| {}).unwrap()[0];
    assert_eq!(rules.judge(&right, sample).unwrap().0.verdict, Verdict::AC);

    rules.files = vec![["a".into(), "b".into()]];
    let copies = judging::Program::command("cp".into(), ["a".into(), "b".into()]);
    let (outcome, _) = rules.judge(&copies, sample).unwrap();
    assert_eq!(outcome.output, sample.input);
}

#[test]
fn a_callers_own_declaration_is_the_one_used() {
    let checkout = Checkout::with_samples();
    let mut sum = folder_of_sum(&checkout);
    sum.module = Some(&OWN);
    assert_eq!(sum.rules(None).unwrap().files, [["mine.in", "mine.out"]]);

    let package: HashMap<_, _> = export::package(&OWN).unwrap().into_iter().collect();
    let yaml = text(&package["problem.yaml"]);
    for part in [OWN.title, OWN.source, OWN.uuid, "time_limit: 7.0"] {
        assert!(yaml.contains(part), "{yaml}");
    }
    assert_eq!(package["data/secret/001-only-n1.ans"], b"out\n");
}

#[test]
fn the_code_compiles_without_the_adapters() {
    let rustc = Program::new("rustc");
    let package = folders::workspace().join("judge-tests");
    symlink(
        package.join("src/internal"),
        rustc.folder().join("internal"),
    )
    .unwrap();
    rustc.write("lib.rs", "pub mod internal;");
    let mut check = rustc.command();
    check.args("--edition 2024 --crate-type lib --emit metadata lib.rs".split(' '));
    check.env("CARGO_MANIFEST_DIR", package).assert().code(0);
}

//! A drawing's blanks count, and no other answer's do.

use crate::checkout::{Checkout, OBEDIENT};
use crate::common::text;
use crate::three_runners::Expected::{Gets, Passes};
use crate::three_runners::all_three;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

const STAIRS: &str = "  @\n @@\n@@@\n";
const BLANKS: &str = "differs only in its blanks, and blanks count in a drawing.";

/// Each `[answer, output]` is a sample of its own, and gets the verdict from the script and the judge.
fn check_verdicts(verdict: &str, samples: &[[&[u8]; 2]]) {
    let copies =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    let checkout = Checkout::new(&[("toy/src/main.rs", copies)]);
    for (number, [answer, output]) in samples.iter().enumerate() {
        checkout.add(&format!("toy/samples/{number}.in"), output);
        checkout.add(&format!("toy/samples/{number}.out"), answer);
    }
    let count = samples.len();
    let passed = if verdict == "AC" { count } else { 0 };
    let script = checkout.run_samples(&[]);
    script.stdout(contains(format!("{verdict}   toy/")).count(count));
    checkout.script("copies", "cat");
    let judge = checkout.judge("grade toy copies --csv", &[]);
    judge.stdout(contains(format!(",{verdict},{passed},{count},")));
}

/// Each answer, with an output that has one more space at its start.
fn check_shifted(verdict: &str, answers: &[&[u8]]) {
    let outputs: Vec<Vec<u8>> = answers.iter().map(|it| [b" ", *it].concat()).collect();
    let mut samples = Vec::new();
    for (answer, output) in answers.iter().zip(&outputs) {
        samples.push([*answer, output]);
    }
    check_verdicts(verdict, &samples);
}

#[test]
fn these_answers_are_drawings() {
    check_shifted(
        "WA",
        &[
            STAIRS.as_ref(),
            b"a\n\n  b",
            b"*****\n*   *\n",
            b"1\nx 7     7 y\n",
            "╔═══╗\n║   ║\n".as_ref(),
            b"\xc9\xcd\xbb\n\xba   \xba\n",
            b"\xdb   \xdb\n\xdb\n",
        ],
    );
}

#[test]
fn and_these_are_not() {
    check_shifted(
        "AC",
        &[
            b"*   *\n\n  \n",
            b"   1   2\n  10  20\n",
            b"\t*   *\n *\n",
            b"Total:   5\nMean:   2\n",
            b" *\n**\n",
            b"*  *\n****\n",
            b"a\n   \nb   \n",
            b"a\n\t\tb\n  \tc\nd\t   \td\n",
            // The first two end in the same byte, and the other two start with it.
            "é   ©\né   è\n".as_ref(),
        ],
    );
}

#[test]
fn only_the_blanks_at_the_ends_do_not_count() {
    let stairs = STAIRS.as_bytes();
    let loose = b"  @ \t\n @@\r \n@@@\x0c\n \n\n";
    check_verdicts(
        "AC",
        &[[stairs, loose], [loose, stairs], [stairs, b"  @\n @@\n@@@"]],
    );
    let wrong: [&[u8]; 5] = [
        b"@\n@@\n@@@\n",
        b"\n  @\n @@\n@@@\n",
        b"  @\n\t@@\n@@@\n",
        b"  @\n\x0c@@\n@@@\n",
        b"  @\n @@\n@@@\n\n@\n",
    ];
    check_verdicts("WA", &wrong.map(|output| [stairs, output]));
}

#[test]
fn all_three_runners_name_the_line_and_a_checker_replaces_the_rule() {
    let mut files: Vec<(&str, &[u8])> = vec![
        ("samples/1.in", b"print\n  @\n@@\n@@@\n"),
        ("samples/1.out", STAIRS.as_ref()),
    ];
    let report = all_three(&files, Gets("WA", "The first difference is on line 2"));
    assert!(report.contains("blanks count in a drawing"), "{report}");
    files.push(("checker.rs", b"fn main() {}"));
    all_three(&files, Passes);
}

#[test]
fn the_reason_quotes_both_lines_with_their_blanks() {
    let checkout = Checkout::with_samples();
    let wide = format!("{:>70}", "@");
    checkout.add("sum/samples/1.out", format!("{STAIRS}{wide}\n"));
    let reason = |output: &str| {
        checkout.script("mine", &format!("printf '{output}'"));
        let assert = checkout.judge("grade sum mine --explain", &[]);
        let table = text(&assert.get_output().stdout);
        table.split_once("sample-1").unwrap().1.trim().to_owned()
    };
    for (output, quoted) in [
        ("@\n@@\n@", r#"line 1: expected "  @", got "@""#),
        ("  @ \n @ @", r#"line 2: expected " @@", got " @ @""#),
        ("\t@", r#"line 1: expected "  @", got "\t@""#),
        (
            &format!("{STAIRS} {wide}"),
            &format!(r#"line 4: expected "{wide}", got " {wide}""#),
        ),
    ] {
        let number = &quoted["line ".len()..][..1];
        assert_eq!(reason(output), format!("{quoted}. Line {number} {BLANKS}"));
    }
    assert_eq!(reason("  @\n  #"), r#"line 2: expected " @@", got "  #""#);
    assert_eq!(
        reason(STAIRS),
        format!(r#"line 4: expected "{wide}", got nothing"#)
    );

    checkout.script("mine", r"printf '@\n@@\n@@@\n@'");
    let report = contains(BLANKS).and(contains(r#"line 1: expected "  @", got "@""#));
    checkout.judge("test sum mine", &[]).code(1).stdout(report);
    let assert = checkout.judge("test sum mine --tolerance 0", &[]);
    assert.code(0).stdout(starts_with("AC"));
}

#[test]
fn the_export_says_where_the_solutions_blanks_would_fail_in_the_package() {
    let checkout = Checkout::new(&[
        ("toy/README.md", "# Toy"),
        ("toy/src/main.rs", r#"fn main() { println!("  @\n@@@") }"#),
        ("toy/samples/1.in", ""),
    ]);
    let warning = "main.rs gets WA on sample-1, which is data/sample/001-sample-1.in: its blanks";
    for (folder, answer, count) in [("a", "  @\r\n@@@\r\n", 0), ("b", "  @\n@@@", 1)] {
        checkout.add("toy/samples/1.out", answer);
        let assert = checkout.run(checkout.command().args(["export", "toy", folder]));
        assert.code(0).stderr(contains(warning).count(count));
    }
}

#[test]
fn in_a_package_every_blank_counts_and_the_answers_keep_their_ends() {
    let checkout = Checkout::new(&[
        ("toy/README.md", "# Toy"),
        ("toy/src/main.rs", OBEDIENT),
        ("toy/linear.rs", OBEDIENT),
        ("toy/samples/1.in", "print\nyes"),
        ("toy/samples/1.out", "yes"),
        ("toy/secret/1.in", ""),
        ("toy/secret/1.out", " @ \r\n@@"),
    ]);
    let warning = "every blank counts in this package, at the ends of lines and of the output too";
    let export = |folder: &str| checkout.run(checkout.command().args(["export", "toy", folder]));
    export("words").code(0).stderr(contains(warning).not());
    let flags = "output_validator_flags: case_sensitive";
    assert_eq!(
        checkout.read("words/data/secret/testdata.yaml"),
        format!("{flags}\n")
    );

    checkout.add("toy/secret/1.out", "  @ \r\n@@");
    export("drawn").code(0).stderr(contains(warning));
    for group in ["sample", "secret"] {
        let found = checkout.read(&format!("drawn/data/{group}/testdata.yaml"));
        assert_eq!(found, format!("{flags} space_change_sensitive\n"));
    }
    assert_eq!(checkout.read("drawn/data/sample/001-sample-1.ans"), "yes");
    assert_eq!(checkout.read("drawn/data/secret/001-1.ans"), "  @ \n@@");
    let has = |path: &str| checkout.folder().join(path).exists();
    assert!(has("words/submissions/accepted/linear.rs"));
    assert!(!has("drawn/submissions/accepted/linear.rs"));

    checkout.add("toy/checker.rs", "fn main() {}");
    export("checked").code(0).stderr(contains(warning).not());
    assert!(!has("checked/data/secret/testdata.yaml"));
}

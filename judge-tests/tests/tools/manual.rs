//! The manual's examples work as they are printed.

use crate::checkout::{Checkout, ROOT};
use assert_cmd::assert::Assert;
use judge_tests::files::read_text;
use judge_tests::workspace::workspace;
use predicates::str::{contains, starts_with};

/// A section's blocks of one kind, in order. `.ci/run` takes the same ones of "Adding a problem".
fn blocks(page: &str, heading: &str, kind: &str) -> String {
    let manual = read_text(&workspace().join("judge-tests").join(page)).unwrap();
    let (_, section) = manual.split_once(&format!("\n## {heading}\n")).unwrap();
    let (section, _) = section.split_once("\n## ").unwrap();
    let mut text = String::new();
    for block in section.split(&format!("```{kind}\n")).skip(1) {
        text += block.split_once("```").unwrap().0;
    }
    text
}

/// Runs a section's shell blocks at the top of the checkout.
fn follow(checkout: &Checkout, page: &str, heading: &str) -> Assert {
    // The real script would build a second judge. The limit keeps a busy machine out of the marks.
    let judge = "if [ $2 = soma ]; then set -- \"$@\" --time-limit 20; fi; exec \"$JUDGE\" \"$@\"";
    checkout.script(&format!("{ROOT}/scripts/judge.sh"), judge);
    let mut shell = checkout.shell(&format!(
        "set -e; cd '{ROOT}'\n{}",
        blocks(page, heading, "sh")
    ));
    checkout.run(shell.env("JUDGE", &checkout.path)).code(0)
}

#[test]
#[ignore = "needs python3, gcc and unzip; .ci/run installs them"]
fn the_teachers_job() {
    let checkout = Checkout::with_samples();
    let sum = "sum(map(int, input().split()))";
    let in_c = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";
    for (name, content) in [
        ("tests/1.in", "2 3\n"),
        ("tests/2.in", "1 1\n"),
        ("tests/2.ans", "2\n"),
        ("tests/3.in", "2 -3\n"),
        ("soma.py", &format!("print({sum})")),
        ("ana/soma.c", in_c),
        ("bia/soma.py", &format!("print('Soma:', {sum})")),
        ("caio/soma.rar", ""),
        ("davi/soma.py", &format!("print(abs({sum}))")),
    ] {
        checkout.write(&format!("{ROOT}/{name}"), content);
    }
    let pack = format!("cd '{ROOT}' && python3 -m zipfile -c download.zip ana bia caio davi");
    checkout.shell(&pack).assert().code(0);
    follow(&checkout, "README.md", "Grading a class");
    let marks = checkout.read(&format!("{ROOT}/marks.csv"));
    assert_eq!(marks, blocks("README.md", "Grading a class", "csv"));
    assert!(!checkout.root().join("tests/2.out").exists());
}

#[test]
fn the_example_problem() {
    let checkout = Checkout::new(&[]);
    let assert = follow(&checkout, "PROBLEMS.md", "Adding a problem");
    assert.stdout(contains("1 passed, 0 failed\nAC on all 102 cases"));
    assert_eq!(checkout.failures("roots").concat(), "");
    let package = format!("{ROOT}/target/kattis/roots");
    assert_eq!(
        checkout.read(&format!("{package}/data/secret/001-edges.in")),
        "0 2 1000000\n"
    );
    let secret = checkout.folder().join(package).join("data/secret");
    assert_eq!(secret.read_dir().unwrap().count(), 2 * 101);

    checkout.write("data/1.in", "");
    checkout.write("data/1.out", "0.001\n2000000\n");
    for (output, verdict) in [
        ("0.0010009 2000001.9", "AC"),
        ("1e-3\\n2e6", "AC"),
        ("0.0010011 2000000", "WA"),
        ("0.001 2000002.1", "WA"),
        ("0.001", "WA"),
        ("0.001 2000000 0", "WA"),
        ("NaN inf", "WA"),
        ("0,001 \\377", "WA"),
    ] {
        let assert = checkout.judge("test roots --cases data -- printf", &[output]);
        assert
            .append_context("output", output)
            .stdout(starts_with(verdict));
    }
}

//! The example in the manual's "Adding a problem" works as it is printed.

use crate::checkout::{Checkout, ROOT};
use judge_tests::folders::{read_text, workspace};
use predicates::str::{contains, starts_with};

/// The shell blocks of that section, in order. `.ci/run` takes the same ones.
fn example() -> String {
    let manual = read_text(&workspace().join("judge-tests/README.md")).unwrap();
    let (_, section) = manual.split_once("\n## Adding a problem\n").unwrap();
    let (section, _) = section.split_once("\n## ").unwrap();
    let mut script = String::new();
    for block in section.split("```sh\n").skip(1) {
        script += block.split_once("```").unwrap().0;
    }
    script
}

#[test]
fn the_example_problem() {
    let checkout = Checkout::new(&[]);
    // The real script would build a second judge.
    checkout.script(
        &format!("{ROOT}/scripts/judge.sh"),
        "exec \"$JUDGE\" \"$@\"",
    );
    let mut shell = checkout.shell(&format!("set -e; cd '{ROOT}'\n{}", example()));
    shell.env("JUDGE", &checkout.path);
    let assert = checkout.run(&mut shell).code(0);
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

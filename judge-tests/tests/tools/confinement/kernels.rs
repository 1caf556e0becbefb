//! A kernel without Landlock, and one with its first version. A preloaded library plays each.

use super::files::check_that_nothing_is_changed;
use super::{acting, confining_checkout, judge, needs_unconfined};
use crate::checkout::{Checkout, SUM};
use crate::common::refused;
use judge_tests::workspace::workspace;
use predicates::prelude::*;
use predicates::str::contains;

/// The shell's words for a judge that finds this version.
pub fn with_landlock(checkout: &Checkout, version: u8) -> String {
    let source = workspace().join("judge-tests/tests/tools/confinement/programs/old_kernel.rs");
    checkout
        .shell("rustc -O \"$1\"")
        .arg(source)
        .assert()
        .code(0);
    format!("LANDLOCK={version} LD_PRELOAD=$PWD/libold_kernel.so")
}

#[test]
fn without_landlock_grade_refuses_and_test_says_so() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let before = with_landlock(&checkout, 0);
    acting(&checkout, "mine", r#"echo ran >>"$LOG""#);
    checkout.add("colonie/checker.rs", "It is never compiled.");
    let assert = judge(&checkout, &before, "grade colonie mine");
    refused(
        assert.stderr(contains("Landlock is missing")),
        2,
        "--unconfined",
    );
    assert!(!checkout.folder().join("log").exists());

    let one_line = contains("cannot confine").and(contains("\n").count(1));
    judge(&checkout, &before, "test sum mine")
        .code(0)
        .stderr(one_line);
    for call in ["grade sum mine --unconfined", "test sum mine --unconfined"] {
        judge(&checkout, &before, call)
            .stdout(contains("AC"))
            .stderr("");
    }
}

#[test]
fn the_first_version_is_enough() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let before = with_landlock(&checkout, 1);
    checkout.write("a.rs", SUM);
    judge(&checkout, &before, "test sum a.rs")
        .code(0)
        .stderr("");
    // It cannot withhold a signal, which shows that the judge took the version for true.
    acting(&checkout, "mine", "kill -0 $PPID");
    judge(&checkout, &before, "test sum mine").code(0);

    acting(&checkout, "mine", r#"cat "$HERE/a.rs""#);
    needs_unconfined(&checkout, &before, "test sum mine");
    check_that_nothing_is_changed(&checkout, &before);
}

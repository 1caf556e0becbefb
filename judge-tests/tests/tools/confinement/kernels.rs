//! Other kernels and C libraries, which a preloaded library plays.

use super::files::check_that_nothing_is_changed;
use super::{acting, confining_checkout, judge, needs_unconfined};
use crate::checkout::SUM;
use crate::common::judge::landlock_version;
use crate::common::{refused, skip};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn without_landlock_grade_refuses_and_test_says_so() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let before = checkout.on_other_system("LANDLOCK=0");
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
    let before = checkout.on_other_system("LANDLOCK=1");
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

#[test]
fn a_scope_that_is_reported_and_refused_is_done_without() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    if landlock_version() < 3 {
        return skip("this kernel lacks the other rights of version 6");
    }
    let before = checkout.on_other_system("LANDLOCK=6 NO_SCOPES=1");
    acting(&checkout, "mine", "kill -0 $PPID");
    judge(&checkout, &before, "test sum mine")
        .code(0)
        .stderr("");
    acting(&checkout, "mine", r#"ls "$HERE""#);
    needs_unconfined(&checkout, &before, "grade sum mine");
}

#[test]
fn an_entry_that_cannot_be_opened_is_not_granted() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("a/file", "");
    checkout.write("b/file", "");
    let before = checkout.on_other_system("CPATH=$PWD/a:$PWD/b CLOSED=$(pwd -P)/b");
    acting(&checkout, "mine", r#"cat "$HERE/a/file""#);
    judge(&checkout, &before, "test sum mine").code(0);
    acting(&checkout, "mine", r#"cat "$HERE/b/file""#);
    needs_unconfined(&checkout, &before, "test sum mine");
}

#[test]
fn without_close_range_no_solution_starts() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.script("mine", "echo ran >&7; echo 5");
    for (range, cause) in [("any", "close_range: "), ("3", "cannot start")] {
        let before = checkout.on_other_system(&format!("exec 7>log; NO_CLOSE_RANGE={range}"));
        refused(judge(&checkout, &before, "test sum mine"), 2, cause);
        assert_eq!(checkout.read("log"), "");
    }
}

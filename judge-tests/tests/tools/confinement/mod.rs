//! Other people's code reaches nothing of the teacher's. Each act is aimed at what the test made,
//! and is shown to succeed under `--unconfined`.
#![cfg(target_os = "linux")]

mod bounds;
mod course;
mod files;
mod honest;
mod kernels;
mod processes;
mod proof;

use crate::checkout::Checkout;
use crate::common::judge::can_confine;
use crate::common::{Program, skip, text};
use assert_cmd::assert::Assert;
use judge_tests::workspace::workspace;
use std::fs;
use std::os::unix::fs::symlink;

/// `None`, after a line that says so, where there is nothing to test.
fn confining_checkout() -> Option<Checkout> {
    if !can_confine() {
        skip("this system cannot confine");
        return None;
    }
    Some(Checkout::with_samples())
}

#[test]
#[ignore = "fails where the other tests of confinement are skipped; .ci/run runs it"]
fn this_system_can_confine() {
    assert!(can_confine());
}

/// Runs the judge after the shell's words `before`, such as settings of variables.
fn judge(checkout: &Checkout, before: &str, call: &str) -> Assert {
    let script = format!("{before} \"$0\" {call} --time-limit 20");
    checkout.run(&mut checkout.shell(&script))
}

fn printed(assert: Assert) -> String {
    text(&assert.get_output().stdout)
}

/// `call` gets AC only if its act succeeds. It must do so under `--unconfined` alone.
#[track_caller]
fn needs_unconfined(checkout: &Checkout, before: &str, call: &str) {
    let confined = printed(judge(checkout, before, call));
    let is_failure = |verdict: &&str| confined.contains(*verdict);
    assert!(
        ["WA", "RE", "CE"].iter().any(is_failure),
        "{call}: {confined}"
    );
    assert!(!confined.contains("AC"), "{call}: {confined}");
    let free = printed(judge(checkout, before, &format!("{call} --unconfined")));
    assert!(free.contains("AC"), "{call} --unconfined: {free}");
}

/// Writes a script that answers rightly if the shell's words `act` succeed.
fn acting(checkout: &Checkout, name: &str, act: &str) {
    checkout.script(name, &format!("{{ {act}; }} >&2 || exit 1; echo 5"));
}

/// Makes `act` the program `acts.rs`, and its input the words that say what to do.
fn calling(checkout: &Checkout, words: &str) {
    link_program(checkout, "acts.rs", "act");
    checkout.add("sum/samples/1.in", words);
}

/// Gives the program of a file in `programs/` a name in the caller's folder.
fn link_program(checkout: &Checkout, file: &str, name: &str) {
    let programs = workspace().join("judge-tests/tests/tools/confinement/programs");
    let link = checkout.folder().join(name);
    let _ = fs::remove_file(&link);
    symlink(Program::compiled(&programs.join(file)).path, link).unwrap();
}

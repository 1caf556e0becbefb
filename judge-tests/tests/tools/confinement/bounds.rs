//! A solution has 64 processes and one core, and none of its memory goes unseen.

use super::{confining_checkout, judge, link_program, printed};
use crate::checkout::Checkout;
use crate::common::skip;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::thread;

/// `grows` is the program `grows.rs`, and `words` say what it does.
fn growing(words: &str) -> Option<Checkout> {
    let checkout = confining_checkout()?;
    link_program(&checkout, "grows.rs", "grows");
    checkout.add("sum/samples/1.in", words);
    Some(checkout)
}

#[test]
fn over_64_processes_get_re() {
    let too_many = "RE on case 1, sample-1: over 64 processes\n";
    for (words, options, start) in [
        ("children 64", "", too_many),
        ("orphans 64", "", too_many),
        ("children 63", "", "AC"),
        ("orphans 63", "", "AC"),
        ("threads 100", "", "AC"),
        ("one-by-one 400", "", "AC"),
        ("children 64", "--unconfined", "AC"),
    ] {
        let Some(checkout) = growing(words) else {
            return;
        };
        let assert = judge(&checkout, "", &format!("test sum grows {options}"));
        // One that is not stopped goes on to print.
        assert
            .append_context("words", words)
            .stdout(starts_with(start))
            .stdout(starts_with("AC").or(contains("actual: (empty)")));
    }
}

#[test]
fn such_a_row_has_the_advice_and_is_counted() {
    let Some(checkout) = growing("children 64") else {
        return;
    };
    judge(&checkout, "", "grade sum grows --explain")
        .stdout(contains("over 64 processes. ").and(contains("The confinement stopped it")))
        .stdout(ends_with("and then use --unconfined.\n"))
        .stderr(contains("the confinement may have decided 1 row;"));
}

#[test]
#[ignore = "may keep the cores busy for seconds; .ci/run runs it"]
fn a_loop_of_fork_costs_no_other_student_a_mark() {
    let Some(checkout) = growing("loop 400") else {
        return;
    };
    checkout.script("other", "sleep 0.2; echo 5");
    let stopped = "\ngrows,RE,0,1,sample-1,\"over 64 processes. ";
    for jobs in [1, 2] {
        let call = format!("grade sum grows other --csv --explain --jobs {jobs}");
        judge(&checkout, "", &call)
            .code(0)
            .stdout(contains(stopped).and(ends_with("\nother,AC,1,1,,\n")));
    }
}

#[test]
fn each_job_has_a_core_of_its_own_and_stays_on_it() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    if thread::available_parallelism().unwrap().get() < 2 {
        return skip("this machine has one core");
    }
    for name in ["a", "b"] {
        let tells = "taskset -pc 0-1023 $$ >&2; sleep 2; taskset -pc $$ | sed 's/.*: //'";
        checkout.script(name, tells);
    }
    let table = printed(judge(&checkout, "", "grade sum a b --explain --jobs 2"));
    let mut cores = Vec::new();
    for row in table.lines().skip(1) {
        let (_, got) = row.split_once("got \"").unwrap();
        cores.push(got.split('"').next().unwrap().parse::<u32>().expect(&table));
    }
    assert_ne!(cores[0], cores[1]);
}

#[test]
fn memory_is_watched_in_an_orphan_and_after_the_first_thread() {
    for words in ["orphans-memory 48", "memory-without-first-thread 48"] {
        let Some(checkout) = growing(words) else {
            return;
        };
        judge(&checkout, "", "test sum grows --memory-limit 32")
            .stdout(starts_with("MLE").and(contains("actual: (empty)")));
    }
}

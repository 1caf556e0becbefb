//! What only `scripts/run-samples.sh` does. `side_by_side` has the rules that it shares.

use crate::checkout::{Checkout, OBEDIENT, ROOT};
use crate::common::refused;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

#[test]
fn each_fault_gets_its_verdict() {
    let faults = [
        ("WA", "other", "print\nNU\n"),
        ("WA", "extra", "print\nDA\n2\n2\n"),
        ("WA", "joined", "print\nDA 2\n"),
        ("WA", "parted", "print\nDA\n\n2\n"),
        ("WA", "flood", "flood\nDA\n"),
        ("RE", "crash", "crash\nDA\n2\n"),
        ("TLE", "hang", "hang\n"),
    ];
    let checkout = Checkout::new(&[("toy/src/main.rs", OBEDIENT)]);
    for (_, name, input) in faults {
        checkout.add(&format!("toy/samples/{name}.in"), input);
        checkout.add(&format!("toy/samples/{name}.out"), "DA\n2\n");
    }
    let mut assert = checkout.run_samples(&[]).code(1);
    for (verdict, name, _) in faults {
        assert = assert.stdout(contains(format!("{verdict:4} toy/{name}\n")));
    }
    let side_by_side = contains(format!("{:30} | NU\n", "DA"));
    assert.stdout(side_by_side.and(ends_with("0 passed, 7 failed\n")));
}

#[test]
#[ignore = "waits for the clock; .ci/run runs it"]
fn the_real_clock_ends_a_solution_that_hangs() {
    let checkout = Checkout::new(&[
        ("toy/src/main.rs", OBEDIENT),
        ("toy/samples/1.in", "hang\n"),
        ("toy/samples/1.out", ""),
    ]);
    checkout
        .leaving_no_process(&format!("'{ROOT}/scripts/run-samples.sh'"))
        .stdout(contains("TLE  toy/1\n").and(ends_with("status 1\n")));
}

#[test]
fn having_nothing_to_check_is_a_failure() {
    for (files, cause) in [
        (&[][..], "no samples found"),
        (&[("toy/src/main.rs", "fn main() {}")], "toy has no samples"),
    ] {
        let assert = Checkout::new(files).run_samples(&[]);
        assert.code(1).stdout(contains(cause));
    }
}

#[test]
fn arguments_choose_the_problems_and_one_failure_hides_no_other() {
    let checkout = Checkout::new(&[
        ("broken/src/main.rs", "mod helper; fn main() {}"),
        (
            "broken/src/helper.rs",
            "// A judge would not get this file.",
        ),
        ("toy/src/main.rs", OBEDIENT),
        ("toy/samples/1.in", "print\nDA\n"),
        ("toy/samples/1.out", "DA\n"),
    ]);
    let assert = checkout.run_samples(&["toy"]);
    assert.code(0).stdout("AC   toy/1\n1 passed, 0 failed\n");
    let both = contains("broken does not compile").and(ends_with("toy/1\n1 passed, 1 failed\n"));
    checkout.run_samples(&[]).code(1).stdout(both);
    let unknown = checkout.run_samples(&["toy", "life"]);
    refused(unknown, 2, "unknown problem 'life'; known: broken toy");
}

#[test]
fn no_process_is_left() {
    // Without setsid, as on macOS, the script cannot end what a solution starts.
    let input = if cfg!(target_os = "linux") {
        "spawn\n"
    } else {
        "print\n"
    };
    let checkout = Checkout::new(&[
        ("toy/src/main.rs", OBEDIENT),
        ("toy/samples/1.in", input),
        ("toy/samples/1.out", ""),
    ]);
    // A timer that was left would end too soon to be noticed.
    checkout.script("bin/sleep", "PATH=${PATH#*:} exec sleep 600");
    let script = format!("PATH=$PWD/bin:$PATH '{ROOT}/scripts/run-samples.sh'");
    checkout
        .leaving_no_process(&script)
        .stdout(ends_with("0 failed\nstatus 0\n"));
}

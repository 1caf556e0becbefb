//! Neither Ctrl-Z nor a program below a test's shell makes anything wait for ever.
#![cfg(target_os = "linux")]

use crate::checkout::Checkout;
use crate::common::shell::{Group, Shell};
use crate::common::{PATIENCE, Program};
use judge_tests::workspace::workspace;
use std::os::unix::fs::symlink;
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

const SIGCONT: i32 = 18;
const SIGTSTP: i32 = 20;
const LEAST_PAUSES: u32 = 300;

unsafe extern "C" {
    safe fn kill(id: i32, signal: i32) -> i32;
}

#[test]
fn a_time_out_ends_what_hangs_below_the_shell() {
    let program = Program::judge();
    let script =
        program.script_command("(trap '' TERM; sleep 60; echo late) | cat >log; echo late");
    let started = Instant::now();
    let assert = Shell::new(script, Duration::from_millis(200)).assert();
    assert.interrupted().stdout("");
    // The subshell holds standard error, so it has ended too.
    assert!(started.elapsed() < Duration::from_secs(60));
}

/// Does what Ctrl-Z and `fg` do, for as long as the judge runs, and gives the number of times. If the
/// judge hangs, the group's time-out ends it, and the system then ends its stopped child.
fn pause_until_it_ends(judge: &mut Child, group: &Group) -> u32 {
    let mut pauses = 0;
    while judge.try_wait().unwrap().is_none() {
        for signal in [SIGTSTP, SIGCONT] {
            kill(-(group.id as i32), signal);
            thread::sleep(Duration::from_micros(100 + u64::from(pauses % 10) * 40));
        }
        pauses += 1;
    }
    pauses
}

#[test]
fn a_run_wakes_after_every_ctrl_z() {
    let checkout = Checkout::with_samples();
    for number in 0..400 {
        checkout.write(&format!("data/{number}.in"), "");
        checkout.write(&format!("data/{number}.out"), "5");
    }
    let source = workspace().join("judge-tests/tests/tools/programs/clears_mask.rs");
    for name in ["a", "b"] {
        symlink(
            Program::compiled(&source).path,
            checkout.folder().join(name),
        )
        .unwrap();
    }
    for (call, result, count) in [
        (
            "test sum --cases data --time-limit 20 -- echo 5",
            "AC on all 400",
            1,
        ),
        (
            "grade sum --cases data --time-limit 20 a b --jobs 2 --unconfined",
            " AC ",
            2,
        ),
        (
            "test sum --cases data --time-limit 20 a",
            "AC on all 400",
            1,
        ),
    ] {
        let mut pauses = 0;
        while pauses < LEAST_PAUSES {
            let mut command = checkout.script_command(&format!("exec \"$0\" {call} >log"));
            command.env("CARGO_MANIFEST_DIR", checkout.root().join("judge-tests"));
            command.env("TMPDIR", checkout.folder());
            let group = Group::around(&mut command, PATIENCE / 3);
            let mut judge = command.spawn().unwrap();
            pauses += pause_until_it_ends(&mut judge, &group);
            let (status, printed) = (judge.wait().unwrap(), checkout.read("log"));
            assert_eq!(
                printed.matches(result).count(),
                count,
                "{call}: {status}: {printed}"
            );
        }
    }
}

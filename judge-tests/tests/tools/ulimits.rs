//! A caller's soft limits are lifted, and a hard one decides no mark in silence.
#![cfg(target_os = "linux")]

use crate::checkout::Checkout;
use crate::common::hard_limit;
use crate::common::{refused, skip, text};
use crate::settings::manifest;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

const RUNNERS: [&str; 3] = [
    "\"$0\" test sum",
    "\"$0\" grade sum ./*/problems/sum/src/main.rs",
    "./*/scripts/run-samples.sh sum",
];

fn run(checkout: &Checkout, script: &str) -> Assert {
    let assert = checkout.run(&mut checkout.shell(script));
    assert.append_context("script", script.to_owned())
}

#[test]
fn soft_limits_on_time_and_memory_are_lifted() {
    let checkout = Checkout::with_samples();
    let sees_none = r#"fn main() {
        let limits = std::fs::read_to_string("/proc/self/limits").unwrap();
        let is_left = |word: &str| word == "19" || word == "1024000000";
        println!("{}", if limits.split_whitespace().any(is_left) { 0 } else { 5 });
    }"#;
    checkout.add("sum/src/main.rs", sees_none);
    checkout.add("sum/Cargo.toml", manifest("time-limit = 20"));
    let limits = "ulimit -S -t 19; ulimit -S -v 1000000; ulimit -S -d 1000000";
    for runner in RUNNERS {
        run(&checkout, &format!("{limits}; {runner}")).stdout(contains("AC"));
    }
    // The parent is the judge.
    checkout.script(
        "mine",
        "grep -q 'cpu time *19 ' /proc/$PPID/limits || echo 5",
    );
    run(&checkout, &format!("{limits}; \"$0\" test sum mine")).code(0);
}

#[test]
fn a_hard_limit_on_time_is_refused_only_where_it_could_end_a_right_solution() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", "fn main() { println!(\"5\") }");
    checkout.add("sum/Cargo.toml", manifest("time-limit = 20"));
    for runner in RUNNERS {
        refused(
            run(&checkout, &format!("ulimit -t 20; {runner}")),
            2,
            "ulimit -t",
        );
        run(&checkout, &format!("ulimit -t 40; {runner}")).stdout(contains("AC"));
    }
    run(&checkout, "ulimit -t 21; \"$0\" test sum").code(0);
}

#[test]
fn a_kill_that_may_have_come_from_that_limit_is_no_verdict() {
    let checkout = Checkout::with_samples();
    checkout.script("killed", "kill -9 $$");
    let call = "\"$0\" test sum killed --time-limit 10";
    let assert = run(&checkout, &format!("ulimit -t 21; {call}"));
    refused(assert, 2, "perhaps by a hard `ulimit -t` of 21 s");
    let assert = run(&checkout, &format!("ulimit -t 22; {call}"));
    assert.code(1).stdout(starts_with("RE"));
}

#[test]
fn near_that_limit_the_judge_stops_and_prints_the_finished_rows() {
    let checkout = Checkout::with_samples();
    checkout.script("a", "echo 5");
    // The judge spends its time on reading what these write.
    let mut call = String::from("grade sum a");
    for number in 0..300 {
        checkout.script(
            &format!("b{number}"),
            "head -c 300000000 /dev/zero >&2; echo 5",
        );
        call += &format!(" b{number}");
    }
    let script = format!("ulimit -t 2; exec \"$0\" {call} --csv --time-limit 1.5");
    run(&checkout, &script)
        .code(2)
        .stdout(contains("\na,AC,1,1,\n"))
        .stderr(contains("the table is incomplete"))
        .stderr(ends_with("nearly used up a hard `ulimit -t` of 2 s\n"));
}

/// Each run notes its stack in KiB.
fn grade_by_stack(checkout: &Checkout, limit: &str, large: &str, callers: &str) -> String {
    let script = format!(
        r#"ulimit -s >>"$LOG"; if [ $(ulimit -s) = 4096 ]; then {callers}; else {large}; fi"#
    );
    checkout.script("mine", &script);
    checkout.write("log", "");
    let call = "\"$0\" grade sum mine --csv --explain --unconfined --time-limit 20";
    let assert = run(checkout, &format!("ulimit -S -s 4096; {limit}; {call}"));
    text(&assert.code(0).get_output().stdout)
}

#[test]
fn under_a_hard_limit_on_memory_a_failure_runs_again_with_the_callers_stack() {
    let checkout = Checkout::with_samples();
    for flag in ["-v", "-d"] {
        let named = format!("`ulimit {flag}` of 1048576 KiB");
        for (large, callers, verdict, stacks) in [
            ("echo 5", "exit 1", "AC", "262144\n"),
            ("exit 1", "echo 5", "AC", "262144\n4096\n"),
            ("echo 6", "echo 5", "AC", "262144\n4096\n"),
            ("exit 1", "echo 6", "RE", "262144\n4096\n"),
            ("echo 6", "exit 1", "WA", "262144\n4096\n"),
        ] {
            let table =
                grade_by_stack(&checkout, &format!("ulimit {flag} 1048576"), large, callers);
            assert!(table.contains(&format!("\nmine,{verdict},")), "{table}");
            assert_eq!(table.contains(&named), verdict == "RE", "{table}");
            assert_eq!(checkout.read("log"), stacks);
        }
    }
}

#[test]
fn under_a_soft_one_it_does_not() {
    if hard_limit::is_set() {
        return skip("the caller has a hard limit on memory");
    }
    let checkout = Checkout::with_samples();
    let table = grade_by_stack(&checkout, "ulimit -S -v 1048576", "exit 1", "echo 5");
    assert!(
        table.contains(",RE,") && !table.contains("ulimit"),
        "{table}"
    );
    assert_eq!(checkout.read("log"), "262144\n");
}

#[test]
fn a_row_with_no_verdict_names_that_limit() {
    let checkout = Checkout::with_samples();
    checkout.script("bin/gcc", "echo 'virtual memory exhausted'; exit 1");
    checkout.write("a.c", "");
    let named = "exhausted. The judge ran under a hard `ulimit -v` of 1048576 KiB";
    let before = "ulimit -v 1048576; PATH=$PWD/bin:$PATH \"$0\"";
    refused(run(&checkout, &format!("{before} test sum a.c")), 2, named);
    let assert = run(&checkout, &format!("{before} grade sum a.c"));
    assert.code(2).stdout(contains(named));
}

#[test]
#[ignore = "needs g++, python3 and javac; .ci/run installs them"]
fn threads_that_fit_in_the_callers_shell_get_ac() {
    let in_cpp = "#include <cstdio>\n#include <thread>\nint main() { std::thread all[4];
        for (auto &it : all) it = std::thread([] {}); for (auto &it : all) it.join(); std::puts(\"5\"); }";
    let in_python = "import threading\nall = threading.Barrier(5, timeout=5)\n\
        for _ in range(4): threading.Thread(target=all.wait, daemon=True).start()\nall.wait(); print(5)";
    let in_java = "class A { public static void main(String[] a) { for (int i = 0; i < 40; i++) {
        Thread it = new Thread(java.util.concurrent.locks.LockSupport::park); it.setDaemon(true); it.start(); }
        System.out.println(5); } }";
    for (name, code, gibibytes) in [
        ("a.cpp", in_cpp, 1),
        ("a.py", in_python, 1),
        ("a.java", in_java, 8),
    ] {
        let checkout = Checkout::with_samples();
        checkout.write(name, code);
        let limits = format!("ulimit -S -s 8192; ulimit -v {}", gibibytes << 20);
        let assert = run(
            &checkout,
            &format!("{limits}; \"$0\" test sum {name} --time-limit 20"),
        );
        assert.stdout(starts_with("AC").and(contains("ulimit").not()));
    }
}

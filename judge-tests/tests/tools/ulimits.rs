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
fn grade_by_stack(checkout: &Checkout, limit: &str, callers: &str, large: &str) -> String {
    let script = format!(
        r#"ulimit -s >>"$LOG"; if [ $(ulimit -s) = 4096 ]; then {callers}; else {large}; fi"#
    );
    checkout.script("mine", &script);
    checkout.write("log", "");
    let seconds = if callers.contains("sleep") { 0.5 } else { 20.0 };
    let call = format!("\"$0\" grade sum mine --csv --explain --unconfined --time-limit {seconds}");
    let assert = run(checkout, &format!("ulimit -S -s 4096; {limit}; {call}"));
    text(&assert.code(0).get_output().stdout)
}

#[test]
fn under_a_hard_limit_on_memory_a_failure_runs_again_with_the_large_stack() {
    let checkout = Checkout::with_samples();
    let (once, twice) = ("4096\n", "4096\n262144\n");
    let thread_dies = r"printf 'Traceback (most recent call last):\nMemoryError\n' >&2";
    for flag in ["-v", "-d"] {
        let limit = format!("`ulimit {flag}` of 1048576 KiB");
        for (callers, large, row, stacks, names_limit) in [
            ("echo 5", "exit 1", "\nmine,AC,", once, false),
            ("exit 1", "echo 5", "\nmine,AC,", twice, false),
            ("echo 6", "echo 5", "\nmine,AC,", twice, false),
            ("sleep 60", "echo 5", "\nmine,AC,", twice, false),
            (
                "exit 3",
                "echo 6",
                "\nmine,RE,0,1,sample-1,ended with exit status: 3",
                twice,
                true,
            ),
            (
                "kill -SEGV $$",
                "exit 1",
                "filled the stack, used",
                twice,
                true,
            ),
            ("echo 6", "exit 1", "\nmine,WA,", twice, true),
            ("echo 6", "echo 7", r#"got ""6"#, twice, false),
            (thread_dies, thread_dies, "MemoryError", twice, true),
            ("echo 6; echo oh >&2", "echo 6", "\nmine,WA,", twice, false),
            ("yes", "echo 5", "MiB of output", once, false),
        ] {
            let table =
                grade_by_stack(&checkout, &format!("ulimit {flag} 1048576"), callers, large);
            assert!(table.contains(row), "{table}");
            assert_eq!(table.contains(&limit), names_limit, "{table}");
            assert_eq!(checkout.read("log"), stacks, "{callers}");
        }
    }
}

#[test]
fn under_a_soft_one_it_does_not() {
    if hard_limit::is_set() {
        return skip("the caller has a hard limit on memory");
    }
    let checkout = Checkout::with_samples();
    let table = grade_by_stack(&checkout, "ulimit -S -v 1048576", "echo 5", "exit 1");
    assert!(
        table.contains(",RE,") && !table.contains("ulimit"),
        "{table}"
    );
    assert_eq!(checkout.read("log"), "262144\n");
}

#[test]
fn a_compiler_its_questions_and_the_good_program_get_the_callers_stack() {
    let checkout = Checkout::with_samples();
    let gcc = r#"[ $(ulimit -s) = 4096 ] || { echo "$@" >>"$LOG"; exit 1; }
        [ -e main.c ] || exit 0
        grep -q student main.c && last='exit 3' || last='[ $(ulimit -s) = 4096 ]'
        printf '#!/bin/sh\n%s' "$last" >main && chmod +x main"#;
    checkout.script("bin/gcc", gcc);
    checkout.write("a.c", "student");
    checkout.write("log", "");
    let limits = "ulimit -S -s 4096; ulimit -d 1048576";
    let call = "PATH=$PWD/bin:$PATH \"$0\" test sum a.c --time-limit 20";
    run(&checkout, &format!("{limits}; {call}")).stdout(starts_with("RE"));
    assert_eq!(checkout.read("log"), "");
}

#[test]
fn a_problems_own_programs_keep_the_large_stack_and_one_run() {
    let checkout = Checkout::with_samples();
    let program = |status: u8| {
        let script = format!("ulimit -s >>\"$0/log\"; exit {status}");
        let here = checkout.folder();
        format!(
            r#"fn main() {{
                let status = std::process::Command::new("sh").args(&["-c", {script:?}, {here:?}]).status();
                std::process::exit(status.unwrap().code().unwrap())
            }}"#
        )
    };
    checkout.add("sum/src/main.rs", program(0));
    checkout.add("sum/wrong/a.rs", program(0));
    checkout.add("sum/checker.rs", program(1));
    for file in ["", "./*/problems/sum/wrong/a.rs --unconfined"] {
        checkout.write("log", "");
        let script =
            format!("ulimit -S -s 4096; ulimit -d 4000000; \"$0\" test sum {file} --time-limit 20");
        run(&checkout, &script).stdout(starts_with("WA"));
        assert_eq!(checkout.read("log"), "262144\n262144\n");
    }
}

#[test]
fn an_answer_is_not_written_from_a_run_whose_thread_filled_the_callers_stack() {
    let checkout = Checkout::with_samples();
    checkout.write("data/1.in", "");
    checkout.script(
        "mine",
        "[ $(ulimit -s) = 4096 ] && echo StackOverflowError >&2 || echo 5",
    );
    let call = "\"$0\" test sum mine --cases data --write-answers --time-limit 20";
    run(
        &checkout,
        &format!("ulimit -S -s 4096; ulimit -d 1048576; {call}"),
    )
    .code(0);
    assert_eq!(checkout.read("data/1.out"), "5\n");
}

#[test]
fn a_flood_that_the_judge_has_no_memory_to_read_gets_no_verdict() {
    let checkout = Checkout::with_samples();
    // The limit on output is four times this.
    checkout.add("sum/samples/1.out", format!("5{}", " ".repeat(10 << 20)));
    checkout.script("floods", "yes | head -c 100000000");
    checkout.script("right", "echo 5");
    let call = "\"$0\" grade sum floods right --csv --time-limit 20";
    run(&checkout, &format!("ulimit -d 100000; {call}"))
        .code(0)
        .stdout(ends_with("\nfloods,WA,0,1,sample-1\nright,AC,1,1,\n"));
    run(&checkout, &format!("ulimit -d 36000; {call}"))
        .code(2)
        .stdout(contains("\nfloods,,0,1,the judge has no memory"))
        .stdout(ends_with("\nright,AC,1,1,\n"))
        .stderr("");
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
#[ignore = "needs g++, python3, javac and node; .ci/run installs them"]
fn threads_that_fit_in_the_callers_shell_get_ac_and_so_does_a_deep_recursion() {
    let in_cpp = "#include <cstdio>\n#include <thread>\nint main() { std::thread all[4];
        for (auto &it : all) it = std::thread([] {}); for (auto &it : all) it.join(); std::puts(\"5\"); }";
    let in_python = "import threading\ngo = threading.Event()\n\
        for _ in range(8): threading.Thread(target=go.wait, args=[100]).start()\ngo.set(); print(5)";
    let in_java = "class A { public static void main(String[] a) {
        java.util.concurrent.CompletableFuture<Integer> go = new java.util.concurrent.CompletableFuture<>();
        go.completeOnTimeout(0, 100, java.util.concurrent.TimeUnit.SECONDS);
        for (int i = 0; i < 40; i++) new Thread(go::join).start();
        go.complete(0); System.out.println(5); } }";
    let deep_in_java = "class A { static int f(int n) { return n == 0 ? 5 : f(n - 1); }
        public static void main(String[] a) { System.out.println(f(1000000)); } }";
    let deep_in_node = "const f = n => n ? f(n - 1) + 0 : 5; console.log(f(500000))";
    for (name, code, limit) in [
        ("a.cpp", in_cpp, "-v 1000000"),
        ("a.py", in_python, "-d 1000000"),
        ("a.java", in_java, "-d 1000000"),
        ("a.js", "console.log(5)", "-d 1000000"),
        ("a.java", deep_in_java, "-v 8000000"),
        ("a.js", deep_in_node, "-v 8000000"),
    ] {
        let checkout = Checkout::with_samples();
        checkout.write(name, code);
        let call = format!("\"$0\" test sum {name} --time-limit 20");
        let assert = run(
            &checkout,
            &format!("ulimit -S -s 8192; ulimit {limit}; {call}"),
        );
        assert.stdout(starts_with("AC").and(contains("ulimit").not()));
    }
}

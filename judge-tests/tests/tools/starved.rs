//! A starved compiler or a killed solution gives no verdict, and no student can feign either.
#![cfg(target_os = "linux")]

use crate::checkout::Checkout;
use crate::common::hard_limit;
use crate::common::judge::can_confine;
use crate::common::{refused, skip};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

/// Grades `a.c`, on which the compiler runs `script`, and `b.c`, which it takes. Each attempt on the
/// first adds a line to the log.
fn grade_with_compiler(checkout: &Checkout, script: &str) -> Assert {
    let gcc = format!(
        r#"if grep -q student main.c; then echo >>"$LOG"; {script}; exit 1; fi
        printf '#!/bin/sh\necho 5' >main && chmod +x main"#
    );
    checkout.script("bin/gcc", &gcc);
    checkout.write("a.c", "student(); // Cannot allocate memory");
    checkout.write("b.c", "");
    checkout.write("log", "");
    let assert = checkout.with_own_programs("grade sum a.c b.c --csv --unconfined");
    assert
        .append_context("compiler", script.to_owned())
        .stdout(ends_with("\nb.c,AC,1,1,\n"))
}

#[test]
fn a_compiler_that_is_killed_or_starved_gives_no_verdict() {
    let checkout = Checkout::with_samples();
    let check = |script: &str, cause: &str| {
        let row = contains("\na.c,,0,1,").and(contains(cause));
        grade_with_compiler(&checkout, script).code(2).stdout(row);
        assert_eq!(checkout.read("log"), "\n", "a later way was tried");
    };
    for signal in ["KILL", "TERM", "XCPU"] {
        check(&format!("kill -{signal} $$"), &format!("SIG{signal}"));
    }
    for words in [
        "gcc: fatal error: Killed signal terminated program cc1",
        "virtual memory exhausted: Cannot allocate memory",
        "cc1: error while loading shared libraries: libgmp.so.10: failed to map segment from shared object",
        "gcc: fatal error: cannot execute cc1: vfork: Resource temporarily unavailable",
        "collect2: fatal error: ld terminated with signal 9 [Killed]",
        "Error occurred during initialization of VM",
        "# There is insufficient memory for the Java Runtime Environment to continue",
        "ld: final link failed: memory exhausted",
        "ld: final link failed: Cannot allocate memory",
        "rustc-LLVM ERROR: out of memory",
        "memory allocation of 114688 bytes failed",
    ] {
        check(
            &format!("echo 'main.c:1:1: warning: a'; echo '{words}'"),
            words,
        );
    }
}

#[test]
fn any_other_failure_is_ce() {
    let checkout = Checkout::with_samples();
    for script in [
        "kill -SEGV $$",
        "echo 'gcc: internal compiler error: Segmentation fault signal terminated program cc1'",
        "echo 'main.c:1:2: warning: #warning virtual memory exhausted'",
        "echo '    1 | student(); // Cannot allocate memory'",
    ] {
        grade_with_compiler(&checkout, script)
            .code(0)
            .stdout(contains("\na.c,CE,"));
    }
}

#[test]
#[ignore = "needs gcc, g++, javac and fpc; .ci/run installs them"]
fn no_source_makes_a_real_compiler_seem_starved() {
    let checkout = Checkout::with_samples();
    let sources = [
        (
            "a.c",
            "#error virtual memory exhausted: Cannot allocate memory",
        ),
        (
            "b.c",
            r#"int f(void) __asm__("\"Cannot allocate" " memory\""); int main(void) { f(); }"#,
        ),
        (
            "c.c",
            r#"__asm__(".print \"virtual memory" " exhausted\"; .err"); int main(void) {}"#,
        ),
        (
            "a.cpp",
            r#"static_assert(false, "\nvirtual memory" " exhausted\n");"#,
        ),
        (
            "a.rs",
            r#"compile_error!(concat!("Cannot allocate", " memory"));"#,
        ),
        ("a.java", "Error occurred during initialization of VM"),
        ("a.pas", "{$fatal Can't call the linker} begin end."),
        (
            "b.pas",
            "{$warn symbol_deprecated error} procedure a; deprecated ') Error: Can''t call the linker';
            begin end; begin a end.",
        ),
        ("c.pas", "procedure a; external name 'b: memory' + ' exhausted'; begin a end."),
    ];
    for (name, code) in sources {
        checkout.write(&format!("class/{name}"), code);
    }
    let assert = checkout.judge("grade sum class --csv", &[]);
    assert.code(0).stdout(contains(",CE,").count(sources.len()));
}

#[test]
#[ignore = "needs fpc; .ci/run installs it"]
fn free_pascal_gives_no_verdict_where_its_compiler_or_linker_is_starved() {
    let checkout = Checkout::with_samples();
    checkout.write("a.pas", "begin writeln(5) end. student");
    // The good program compiles, so that only the words tell.
    let fpc = r#"PATH=${PATH#*:}; ! grep -q student main.pas || set -- "-Xp$HERE/own" "-FD$HERE/own" "$@"
        exec fpc "$@""#;
    checkout.script("bin/fpc", fpc);
    let no_memory = "echo 'ld: final link failed: memory exhausted' >&2; exit 1";
    for (programs, script, cause) in [
        ("ppcx64 ppca64", "kill -KILL $$", "error code: -9"),
        ("ppcx64 ppca64", "kill -TERM $$", "error code: -15"),
        ("ld ld.bfd", "kill -KILL $$", "Can't call the linker"),
        ("ld ld.bfd", no_memory, "memory exhausted"),
    ] {
        checkout.shell("rm -rf own").assert().code(0);
        for program in programs.split(' ') {
            checkout.script(&format!("own/{program}"), script);
        }
        let assert = checkout.with_own_programs("test sum a.pas --unconfined");
        refused(assert.stderr(contains("starved the compiler")), 2, cause);
    }
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn a_right_file_in_cpp_is_never_ce_under_a_limit_on_memory() {
    let checkout = Checkout::with_samples();
    let code =
        "#include <iostream>\n#include <regex>\nint main() { std::regex(\"a\"); std::cout << 5; }";
    checkout.write("a.cpp", code);
    let script = "ulimit -v 120000; \"$0\" test sum a.cpp";
    refused(
        checkout.run(&mut checkout.shell(script)),
        2,
        "starved the compiler",
    );
}

#[test]
fn a_judge_that_gets_no_thread_or_process_says_so() {
    if !can_confine() {
        return skip("the tests' judge is a script here");
    }
    let checkout = Checkout::with_samples();
    checkout.script("a", "echo 5");
    checkout.script("b", "echo 5");
    // The limit does not bind root. The script takes the judge's place.
    checkout.script(
        "limited",
        r#"exec prlimit --nproc=1 "$HERE/real/judge" "$@""#,
    );
    let swap = "mkdir real && mv judge* real && mv limited judge && chmod a+rx real";
    let assert = checkout.as_ordinary_user(swap, "grade sum a b --csv --jobs 2");
    let unjudged = contains("Resource temporarily unavailable").count(2);
    assert.code(2).stdout(unjudged);
}

#[test]
fn a_solution_that_is_killed_runs_once_more() {
    let checkout = Checkout::with_samples();
    let before = checkout.on_other_system("VMSTAT=$PWD/vmstat");
    let judge = |script: &str| {
        checkout.write("vmstat", "pgfault 1\noom_kill 7\n");
        checkout.write("log", "");
        let start =
            r#"echo >>"$LOG"; runs=$(wc -l <"$LOG"); lack() { echo oom_kill 8 >"$HERE/vmstat"; }"#;
        checkout.script("mine", &format!("{start}; {script}; echo 5"));
        let call = format!("{before} \"$0\" test sum mine --unconfined --time-limit 20");
        checkout.run(&mut checkout.shell(&call))
    };
    for (script, verdict, runs) in [
        ("[ $runs = 2 ] || kill -KILL $$", "AC", 2),
        ("kill -KILL $$", "RE", 2),
        ("[ $runs = 2 ] || lack; kill -KILL $$", "RE", 2),
        ("[ $runs = 2 ] || kill -KILL $$; lack", "AC", 2),
        ("kill -TERM $$", "RE", 1),
        ("exec yes", "WA", 1),
    ] {
        judge(script).stdout(starts_with(verdict));
        let runs = if verdict != "RE" {
            runs
        } else {
            runs * hard_limit::runs_of_a_failure()
        };
        assert_eq!(checkout.read("log").len(), runs, "{script}");
    }
    let assert = judge("[ $runs = 1 ] || lack; kill -KILL $$");
    refused(assert, 2, "the machine ran out of memory");
}

//! A compiler's own failure is no CE, and the cache of programs is never stale.

use crate::checkout::{Checkout, SUM};
use crate::common::hard_limit;
use crate::common::{Program, refused};
use crate::settings::manifest;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

#[test]
fn a_broken_compiler_gives_no_verdict() {
    let checkout = Checkout::with_samples();
    checkout.script(
        "bin/rustc",
        "echo 'error: toolchain\n  is not installed' >&2; exit 1",
    );
    checkout.write("a.rs", SUM);
    checkout.add("sum/src/main.rs", SUM);
    let cause = "the Rust compiler is broken: error: toolchain is not installed";
    refused(checkout.with_own_programs("test sum a.rs"), 2, cause);
    refused(checkout.with_own_programs("test sum"), 2, cause);
    let graded = checkout.with_own_programs("grade sum a.rs --csv --unconfined");
    let table = hard_limit::without_mention(&graded.code(2).get_output().stdout);
    assert!(
        table.ends_with(&format!("\na.rs,,0,1,{cause}\n")),
        "{table}"
    );
}

#[test]
fn a_linkers_long_command_does_not_hide_the_cause() {
    let checkout = Checkout::with_samples();
    let errors = format!("note: cc{}\nld: No space left", " -lm".repeat(1000));
    checkout.script("bin/rustc", &format!("echo '{errors}' >&2; exit 1"));
    checkout.write("a.rs", SUM);
    let assert = checkout.with_own_programs("test sum a.rs");
    refused(assert, 2, "ld: No space left");
}

#[test]
fn a_good_program_is_tried_once_and_only_until_a_solution_has_worked() {
    let checkout = Checkout::with_samples();
    // It notes each file's first word, in each of three ways. The judge's own program starts with `#include`.
    let gcc = r#"read -r word _ <main.c; echo "$word" >>"$LOG"; [ "$word" != bad ] || exit
        case $word in wrong) code='echo 6';; crash) code='exit 3';; *) code='echo 5'; esac
        printf '#!/bin/sh\n%s' "$code" >main && chmod +x main"#;
    checkout.script("bin/gcc", gcc);
    for (class, compiled) in [
        ("bad bad good", "bad bad bad #include bad bad bad good"),
        ("crash crash", "crash #include crash"),
        ("good bad crash", "good bad bad bad crash"),
        ("wrong crash", "wrong crash"),
    ] {
        let mut call = String::from("grade sum --unconfined");
        for (number, code) in class.split(' ').enumerate() {
            checkout.write(&format!("{number}.c"), code);
            call += &format!(" {number}.c");
        }
        checkout.write("log", "");
        checkout.with_own_programs(&call).code(0);
        assert_eq!(checkout.read("log").trim().replace('\n', " "), compiled);
    }
}

/// `gcc` runs this script on any file but the judge's own.
fn check_stopped(script: &str, reason: &str) {
    let checkout = Checkout::with_samples();
    checkout.script(
        "bin/gcc",
        &format!("grep -qs student main.c || exit 0; {script}"),
    );
    checkout.write("a.c", "student");
    let row = format!("CE       0       1      the compiler was stopped: {reason}");
    checkout
        .with_own_programs("grade sum a.c")
        .code(0)
        .stdout(contains(row));
}

#[test]
fn a_compiler_that_is_stopped_says_why() {
    check_stopped("exec yes", "over 64 MiB of output");
}

#[test]
fn no_compiler_fills_the_disk() {
    // The file is sparse, so it takes no room.
    let writes = "mkdir objects; dd if=/dev/null of=objects/main.o bs=1048576 seek=2049";
    for then in ["exit", "exec sleep 600"] {
        check_stopped(
            &format!("{writes}; {then}"),
            "it wrote a file of over 2048 MiB",
        );
    }
}

#[test]
#[ignore = "waits two minutes; .ci/run runs it"]
fn a_compiler_has_a_time_limit() {
    check_stopped("exec sleep 150", "still running after 121s");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs over 2 GiB of memory; .ci/run runs it"]
fn a_compiler_and_its_children_have_2_gib_together() {
    let holds = "dd if=/dev/zero bs=1100M count=1 | sleep 600";
    check_stopped(&format!("{holds} & {holds}"), "over 2048 MiB of memory");
}

#[test]
fn the_cache_tells_editions_apart() {
    let checkout = Checkout::with_samples();
    // `TryFrom` is in the prelude from 2021 on.
    checkout.add(
        "sum/src/main.rs",
        "fn main() { println!(\"{}\", u8::try_from(5).unwrap()) }",
    );
    checkout.add("sum/Cargo.toml", manifest(""));
    checkout.judge("test sum", &[]).code(0);
    checkout.add("sum/Cargo.toml", "edition = \"2018\"");
    checkout.judge("test sum", &[]).stdout(starts_with("CE"));
}

#[test]
fn the_cache_tells_compilers_apart() {
    let checkout = Checkout::with_samples();
    checkout.add(
        "sum/src/main.rs",
        "// Only this test's compilers take this file.",
    );
    // Each makes a program that prints the compiler's version.
    for (version, verdict) in [("5", "AC"), ("6", "WA")] {
        let rustc =
            format!("echo {version}; printf '#!/bin/sh\\necho {version}' >main && chmod +x main");
        checkout.script("bin/rustc", &rustc);
        checkout
            .with_own_programs("test sum")
            .stdout(starts_with(verdict));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_cached_program_has_no_symbols_to_fill_the_disk() {
    let checkout = Checkout::new(&[]);
    checkout.write("a.rs", SUM);
    let program = Program::compiled(&checkout.folder().join("a.rs"));
    let bytes = std::fs::read(program.path).unwrap();
    assert!(!bytes.windows(7).any(|name| name == b".symtab"));
}

#[test]
fn a_faulty_solution_is_named_before_any_case_is_generated() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/generator.rs", "fn main() { std::process::exit(3) }");
    checkout.add("sum/simulation.rs", SUM);
    checkout.write("typo.rs", "fn");
    checkout
        .judge("test sum typo.rs", &[])
        .code(1)
        .stdout(starts_with("CE"));
    refused(
        checkout.judge("test sum typo.c", &[]),
        2,
        "cannot read \"typo.c\"",
    );
    refused(
        checkout.judge("test sum -- pyhton3", &[]),
        2,
        "cannot start \"pyhton3\"",
    );
}

/// `g++` runs `script` with `$standard` set, and makes a program that prints it.
fn with_cpp_compiler(script: &str) -> Checkout {
    let checkout = Checkout::with_samples();
    checkout.script(
        "bin/g++",
        &format!(
            "[ -e main.cpp ] || exit; standard=${{2#-std=gnu++}}; grep -q include main.cpp && exit; {script}
             printf '#!/bin/sh\\necho %s' $standard >main && chmod +x main"
        ),
    );
    checkout.write("a.cpp", "");
    checkout
}

#[test]
fn the_earliest_way_that_works_counts_and_is_named_after_the_verdict() {
    // 2b is a standard that this compiler does not know. 14 ends after 11 has.
    let checkout = with_cpp_compiler("case $standard in 14) sleep 0.3;; 11) ;; *) exit 1; esac");
    let start = "WA on case 1, sample-1: wrong answer\n\
        To compile, it needed C++14, which your own judge may not have.\ninput:";
    let assert = checkout.with_own_programs("test sum a.cpp");
    assert.stdout(starts_with(start).and(contains("actual:\n  14\n")));
}

#[test]
fn cpp_23_goes_by_the_name_that_every_compiler_knows() {
    let checkout = with_cpp_compiler("[ $standard = 2b ] || exit 1");
    let assert = checkout.with_own_programs("test sum a.cpp");
    assert.stdout(contains("it needed C++23"));
}

#[test]
fn if_no_way_finds_an_error_in_the_code_the_first_ones_words_are_shown() {
    let checkout = with_cpp_compiler("echo not $standard; [ $standard = 14 ] && exec yes; exit 1");
    let assert = checkout.with_own_programs("test sum a.cpp");
    assert.code(1).stdout(ends_with("compiler:\n  not 17\n"));
}

#[test]
fn the_standard_with_the_fewest_errors_is_blamed() {
    // 2b is a standard that this compiler does not know.
    let script = "error() { echo main.cpp:1:1: error: $1 in $standard; }
        case $standard in 17) error a; error b;; 2b) echo 'g++: error: no such';; *) error c; esac; exit 1";
    let checkout = with_cpp_compiler(script);
    let end = "error: c in 20\nThese are the errors of C++20, which had the fewest.\n";
    let assert = checkout.with_own_programs("test sum a.cpp");
    assert.stdout(starts_with("CE").and(ends_with(end)));
    let graded = checkout.with_own_programs("grade sum a.cpp --explain");
    graded.stdout(ends_with("error: c in 20\n")).stderr("");
}

#[test]
fn the_first_error_is_shown_before_another_standard_starts() {
    let script = "[ $standard != 17 ] || { echo main.cpp:1:1: error: a; exit 1; }
        grep -q 'C++17 refuses it.*error: a' \"$LOG\" || exit 1";
    let assert = with_cpp_compiler(script).with_own_programs("test sum a.cpp --unconfined 2>log");
    assert.stdout(starts_with("WA").and(contains("it needed C++20")));
}

#[test]
fn a_later_standard_is_ended_once_an_earlier_one_works() {
    let script =
        "case $standard in 17) exit 1;; 20) sleep 0.3;; *) sleep 100; echo done >\"$LOG\"; esac";
    let checkout = with_cpp_compiler(script);
    checkout.write("log", "");
    checkout
        .leaving_no_process(
            "PATH=$PWD/bin:$PATH \"$0\" test sum a.cpp --unconfined --time-limit 20",
        )
        .stdout(contains("it needed C++20"));
    assert_eq!(checkout.read("log"), "");
}

#[test]
fn no_compiler_runs_beside_a_solution_or_beyond_the_jobs() {
    let script = "echo start $standard >>\"$LOG\"
        while [ $standard = 2b ]; do echo busy >>\"$LOG\"; sleep 0.01; done
        echo end $standard >>\"$LOG\"; [ $standard != 17 ] || exit 1
        printf '#!/bin/sh\\necho run >>\"%s\"; sleep 0.1' \"$LOG\" >main && chmod +x main; exit";
    let checkout = with_cpp_compiler(script);
    checkout
        .with_own_programs("test sum a.cpp --unconfined")
        .code(1);
    let log = checkout.read("log");
    assert!(log.ends_with("run\n"), "{log}");

    checkout.write("log", "");
    checkout
        .with_own_programs("grade sum a.cpp --jobs 2 --unconfined")
        .code(0);
    let runs = "run\n".repeat(hard_limit::runs_of_a_failure());
    let one_by_one = format!("start 17\nend 17\nstart 20\nend 20\n{runs}");
    assert_eq!(checkout.read("log"), one_by_one);
}

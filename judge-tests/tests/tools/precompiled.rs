//! The precompiled `bits/stdc++.h` saves time, and never changes a verdict.

use crate::checkout::Checkout;
use crate::common::text;
use assert_cmd::assert::Assert;
use judge_tests::files;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::fs;
use std::path::PathBuf;

/// This judge has a build folder of its own, and gcc a small header that is quick to precompile.
const SET_UP: &str =
    "export PATH=$PWD/bin:$PATH CPLUS_INCLUDE_PATH=$PWD/library; judge=built/debug/judge";
const TEST: &str = "$judge test sum a.cpp --unconfined --time-limit 20";
const CODE: &str = "#include <bits/stdc++.h>\nint main() { puts(answer); }\n";
const NOTICE: &str = "precompiling bits/stdc++.h";

/// `g++` runs `script` first, and notes the headers that it reads for a program.
fn with_compiler(script: &str) -> Checkout {
    let checkout = Checkout::with_samples();
    let copy = "mkdir -p built/debug && cp \"$0\"* built/debug";
    checkout.shell(copy).assert().code(0);
    checkout.script(
        "bin/g++",
        &format!(
            "PATH=${{PATH#*:}}; {script}
             case $* in *'-o main'*) g++ \"$@\" -H -fsyntax-only 2>>\"$LOG\"; esac; exec g++ \"$@\""
        ),
    );
    set_answer(&checkout, 5);
    checkout.write("a.cpp", CODE);
    checkout
}

fn set_answer(checkout: &Checkout, answer: u8) {
    let header = format!("#pragma once\n#include <stdio.h>\nconst char *answer = \"{answer}\";\n");
    checkout.write("library/bits/stdc++.h", header);
}

fn run(checkout: &Checkout, script: &str) -> Assert {
    checkout.write("log", "");
    checkout.run(&mut checkout.shell(&format!("{SET_UP}; {script}")))
}

fn was_used(checkout: &Checkout) -> bool {
    checkout.read("log").contains("! include/bits/stdc++.h.gch")
}

fn kept(checkout: &Checkout) -> Vec<PathBuf> {
    let entries = fs::read_dir(checkout.folder().join("built/judge/stdc++"));
    entries
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect()
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn only_the_first_file_that_includes_it_pays() {
    let checkout = with_compiler("");
    let without =
        "#include <stdio.h>\n#if 0\n#include <bits/stdc++.h>\n#endif\nint main() { puts(\"5\"); }";
    checkout.write("a.cpp", without);
    run(&checkout, TEST).code(0).stderr("");
    assert_eq!(kept(&checkout).len(), 0);

    checkout.write("a.cpp", CODE);
    let first = run(&checkout, TEST).code(0).stderr(contains(NOTICE));
    assert_eq!(text(&first.get_output().stderr).lines().count(), 1);
    checkout.write("a.cpp", format!("#include <bits/stdc++.h>\n{CODE}"));
    run(&checkout, TEST).code(0).stderr("");
    assert!(was_used(&checkout));

    checkout.write("a.cpp", format!("// {CODE}"));
    run(&checkout, TEST).code(1).stdout(starts_with("CE"));
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn a_stale_one_is_replaced() {
    let checkout = with_compiler("");
    set_answer(&checkout, 6);
    run(&checkout, TEST)
        .code(1)
        .stdout(contains("actual:\n  6\n"));
    set_answer(&checkout, 5);
    run(&checkout, TEST).code(0).stderr(contains(NOTICE));
    assert!(was_used(&checkout));
    assert_eq!(kept(&checkout).len(), 1);
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn one_that_is_replaced_during_a_compile_does_not_count() {
    let swaps = r#"case $* in *'-o main'*) [ ! -e "$HERE/swap" ] || cp "$LOG.stale" "$HERE"/built/judge/stdc++/*.gch; esac"#;
    let checkout = with_compiler(swaps);
    set_answer(&checkout, 6);
    run(&checkout, TEST).code(1);
    let [path] = kept(&checkout).try_into().unwrap();
    fs::copy(&path, checkout.folder().join("log.stale")).unwrap();
    set_answer(&checkout, 5);
    run(&checkout, TEST).code(0);

    run(&checkout, &format!(": >swap; {TEST}")).code(0);
    assert!(was_used(&checkout));
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn a_damaged_one_is_replaced() {
    let checkout = with_compiler("");
    run(&checkout, TEST).code(0);
    let [path] = kept(&checkout).try_into().unwrap();
    let whole = files::read(&path).unwrap();
    let mut changed = whole.clone();
    changed[whole.len() / 2] ^= 1;
    for damaged in [&changed, &whole[..whole.len() / 2], &[]] {
        files::write(&path, damaged).unwrap();
        run(&checkout, TEST).code(0).stderr(contains(NOTICE));
        assert!(was_used(&checkout));
    }
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn one_that_cannot_be_made_kept_or_loaded_is_done_without() {
    let cannot_make = with_compiler("case $* in *c++-header*) exit 1; esac");
    let cannot_keep = with_compiler("");
    cannot_keep.write("built/judge/stdc++", "a file in the folder's place");
    let cannot_load = with_compiler("[ ! -e include/bits/stdc++.h.gch ] || exit 1");
    for checkout in [cannot_make, cannot_keep, cannot_load] {
        checkout.write("b.cpp", CODE);
        run(&checkout, TEST)
            .code(0)
            .stdout(contains("it needed").not());
        let class = run(
            &checkout,
            "$judge grade sum a.cpp b.cpp --unconfined --time-limit 20",
        );
        let class = class.code(0).stdout(contains(" AC ").count(2));
        let says_why = starts_with("judge: warning: C++ is slower, with no precompiled");
        class.stderr(says_why.and(contains("\n").count(1)));
    }
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn one_whose_compiler_was_killed_or_starved_is_tried_again() {
    let starved = "echo 'variant:1:1: fatal error: cannot write PCH file: \
        required memory segment unavailable'; exit 1";
    for failure in ["kill -KILL $$", starved] {
        let script =
            format!(r#"case $* in *c++-header*) rm "$HERE/fail" && {{ {failure}; }}; esac"#);
        let checkout = with_compiler(&script);
        run(&checkout, &format!(": >fail; {TEST}")).code(0);
        assert_eq!(kept(&checkout).len(), 0, "{failure}");
        run(&checkout, TEST).code(0);
        assert!(was_used(&checkout));
    }
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn jobs_and_judges_at_once_leave_one() {
    let checkout = with_compiler("");
    for student in 1..=4 {
        checkout.write(&format!("class/{student}.cpp"), CODE);
    }
    let grade = "$judge grade sum class --jobs 4 --unconfined --time-limit 20";
    let jobs = run(&checkout, grade).stdout(contains(" AC ").count(4));
    jobs.stderr(contains(NOTICE).count(1));
    let judges = format!("rm -r built/judge/stdc++; {grade} & {grade}; wait");
    run(&checkout, &judges).stdout(contains(" AC ").count(8));
    assert_eq!(kept(&checkout).len(), 1);
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn an_interruption_leaves_no_half_of_one() {
    let interrupts = "case $* in *c++-header*) ! rm \"$HERE/stop\" || { echo >header.gch; kill -INT $PPID; sleep 600; }; esac";
    let checkout = with_compiler(interrupts);
    let stopped = checkout.leaving_no_process(&format!("{SET_UP}; : >stop; {TEST}"));
    stopped.stdout(ends_with("status 130\n"));
    assert_eq!(kept(&checkout).len(), 0);
    run(&checkout, TEST).code(0);
    assert!(was_used(&checkout));
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn each_standard_gets_one_when_it_is_first_needed() {
    let checkout = with_compiler("");
    for (code, count) in [("consteval int f() { return 0; }", 2), ("typo", 5)] {
        checkout.write("a.cpp", format!("{CODE}{code}"));
        run(&checkout, TEST).stderr(contains(NOTICE));
        assert_eq!(kept(&checkout).len(), count);
        run(&checkout, TEST).stderr(contains(NOTICE).not());
    }
    assert_eq!(checkout.read("log").matches("! include/bits").count(), 5);
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn a_class_checks_each_one_once() {
    let checkout = with_compiler("case $* in *' -E '*) echo checked >>\"$LOG\"; esac");
    for student in 1..=3 {
        checkout.write(&format!("class/{student}.cpp"), format!("{CODE}typo"));
    }
    let grade = "$judge grade sum class --unconfined --time-limit 20";
    run(&checkout, grade);
    run(&checkout, grade).stdout(contains(" CE ").count(3));
    let log = checkout.read("log");
    assert_eq!(log.matches("checked").count(), 5);
    assert_eq!(log.matches("! include/bits").count(), 3 * 5);
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn one_that_stops_loading_changes_no_verdict() {
    let refuses = "[ ! -e \"$HERE/breaks\" ] || [ ! -e include/bits/stdc++.h.gch ] ||
        { echo 'main.cpp:1:1: fatal error: had to relocate PCH'; exit 1; }";
    let checkout = with_compiler(refuses);
    run(&checkout, TEST).code(0);
    let assert = run(&checkout, &format!(": >breaks; {TEST}"));
    assert.code(0).stdout(contains("it needed").not());
}

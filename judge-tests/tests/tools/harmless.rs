//! A reason blames nothing harmless, and is the same in every run.

use crate::checkout::Checkout;
use crate::common::hard_limit;
use crate::common::text;

const WRONG: &str = r#"line 1: expected "5", got "6""#;
const NOTHING: &str = r#"line 1: expected "5", got nothing"#;
const INPUT: &str = "It may have looked for another file. The input is in SUM.IN and in sum.in and on standard input.";

/// The reason that `grade` gives. A name with no ending is a shell script's.
fn reason(name: &str, code: &str, options: &str) -> String {
    let checkout = Checkout::with_samples();
    if name.contains('.') {
        checkout.write(name, code);
    } else {
        checkout.script(name, code);
    }
    let call = format!("grade sum {name} --explain {options}");
    let assert = checkout.judge(call.trim_end(), &[]).code(0);
    let table = hard_limit::without_mention(&assert.get_output().stdout);
    let (_, reason) = table.rsplit_once("  ").unwrap();
    reason.trim_end().into()
}

fn misplaced(name: &str) -> String {
    format!("It wrote \"{name}\", but the answer belongs in SUM.OUT or sum.out or standard output.")
}

#[test]
fn a_file_is_named_only_where_it_may_be_the_answer() {
    for (script, expected) in [
        ("echo 2 3 >debug.log; echo 6", WRONG.into()),
        ("echo 2 3 >debug.log; echo 6 >SUM.OUT", WRONG.into()),
        ("mkdir folder", NOTHING.into()),
        (
            "echo 6 >a.txt; echo ' '",
            format!("{NOTHING}. {}", misplaced("a.txt")),
        ),
        (
            "echo >a.log; echo 5 >b.txt; echo 6",
            format!("{WRONG}. {}", misplaced("b.txt")),
        ),
        (
            "echo >a.log; echo 5 >b.txt",
            format!("{NOTHING}. {}", misplaced("b.txt")),
        ),
    ] {
        assert_eq!(reason("mine", script, ""), expected, "{script}");
    }
}

#[test]
fn the_shells_complaint_is_not_the_programs_last_words() {
    // The limit's name takes the place of the advice.
    let status_alone = if hard_limit::is_set() {
        "status: 3"
    } else {
        "status: 3. It ran"
    };
    for (script, expected) in [
        (
            "sh -c no-such-cls; echo oh >&2; sh -c no-such-pause; exit 3",
            "status: 3. oh",
        ),
        ("/bin/sh -c no-such-cls; exit 3", status_alone),
    ] {
        let found = reason("mine", script, "--unconfined");
        assert!(
            found.contains(expected) && !found.contains("no-such"),
            "{found}"
        );
    }
}

#[test]
#[ignore = "needs python3, javac and node; .ci/run installs them"]
fn a_program_that_cannot_be_started_is_named_in_java_and_the_others() {
    let in_java = |body: &str| {
        format!("class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}")
    };
    let starts = r#"new ProcessBuilder("no-cls").start();"#;
    for (name, code) in [
        ("a.java", &*in_java(starts)),
        ("a.py", "import subprocess; subprocess.run(['no-cls'])"),
        ("a.js", "require('child_process').execFileSync('no-cls')"),
    ] {
        let found = reason(name, code, "");
        assert!(
            found.contains("no-cls") && !found.contains(INPUT),
            "{found}"
        );
    }
    let goes_on = format!("try {{ {starts} }} catch (Exception e) {{ e.printStackTrace(); }}");
    let is_wrong = in_java(&format!("{goes_on} System.out.println(6);"));
    assert_eq!(reason("a.java", &is_wrong, ""), WRONG);
    let lacks_a_file = in_java(&format!("{goes_on} new java.io.FileReader(\"date.in\");"));
    assert!(reason("a.java", &lacks_a_file, "").ends_with(INPUT));
}

#[test]
#[ignore = "needs gcc, g++ and fpc; .ci/run installs them"]
fn an_input_file_that_is_missed_in_silence_is_named() {
    let in_c = |body: &str| format!("#include <stdio.h>\nint main(void) {{ int a = 6; {body} }}");
    let reads = |file: &str| {
        in_c(&format!(
            r#"fscanf(fopen("{file}", "r"), "%d", &a); puts("6");"#
        ))
    };
    let in_cpp =
        |body: &str| format!("#include <cstdio>\n#include <fstream>\nint main() {{ {body} }}");
    let in_pascal = |file: &str| {
        format!("{{$I-}} begin Assign(input, '{file}'); reset(input); ioresult; write(6) end.")
    };
    for (name, code, is_named) in [
        ("a.c", reads("date.in"), true),
        ("a.c", reads("C:/tests/sum.in"), true),
        ("a.c", reads("sum.in"), false),
        ("a.c", reads("./SUM.IN"), false),
        ("a.c", reads("/dev/stdin"), false),
        (
            "a.c",
            in_c(r#"freopen("date.in", "r", stdin); puts("6");"#),
            true,
        ),
        (
            "a.c",
            in_c(r#"fopen("date.in", "r"); scanf("%d", &a); puts("6");"#),
            false,
        ),
        (
            "a.cpp",
            in_cpp(r#"std::ifstream("date.in"); std::ofstream("date.out") << 0;"#),
            true,
        ),
        (
            "a.cpp",
            in_cpp(r#"std::string().assign("a"); std::puts("6");"#),
            false,
        ),
        ("a.pas", in_pascal("date.in"), true),
        ("a.pas", in_pascal("sum.in"), false),
    ] {
        let found = reason(name, &code, "");
        assert_eq!(found.contains(INPUT), is_named, "{code}: {found}");
        assert!(
            found.starts_with("line 1") || found.contains("SIGSEGV"),
            "{found}"
        );
        assert!(!found.contains("stack"), "{found}");
    }
}

#[test]
fn a_right_output_is_acknowledged_on_tle() {
    let right = "The output was right so far";
    for (script, is_right) in [
        ("echo 5; while :; do :; done", true),
        ("echo 5 >SUM.OUT; sleep 600", true),
        ("echo 6; while :; do :; done", false),
    ] {
        let found = reason("mine", script, "--time-limit 0.2");
        assert_eq!(found.contains(right), is_right, "{found}");
    }
}

#[test]
fn no_reason_holds_a_temporary_path() {
    for options in ["--time-limit 20", "--unconfined"] {
        for (script, expected) in [
            (r#"echo "at $PWD/a, in $PWD""#, r#"got "at a, in .""#),
            (
                r#"echo "no '$(pwd -P)/a'" >&2; exit 1"#,
                "status: 1. no 'a'",
            ),
        ] {
            let found = reason("mine", script, options);
            assert!(found.ends_with(expected), "{found}");
        }
    }
}

#[test]
#[ignore = "needs all seven languages; .ci/run installs them"]
fn two_runs_give_one_table() {
    let checkout = Checkout::with_samples();
    for (name, code) in [
        (
            "a.js",
            "require('fs').readFileSync(__dirname + '/table.json')",
        ),
        ("b.js", "import './absent.js'"),
        (
            "c.js",
            "import fs from 'fs'; throw new Error(import.meta.url)",
        ),
        ("a.py", "open(__file__ + '.txt')"),
        (
            "b.py",
            "try: open(__file__ + '.txt')\nexcept OSError as error: print(error)",
        ),
        ("a.c", r#"int main(void) { __asm__("a: a: absent"); }"#),
        (
            "b.c",
            "int absent(void); int main(void) { return absent(); }",
        ),
        ("a.pas", "begin writeln(paramstr(0)) end."),
        (
            "a.rs",
            r#"fn main() { panic!("{:?}", std::env::current_exe()) }"#,
        ),
        (
            "a.java",
            r#"class A { public static void main(String[] a) throws Exception {
            new java.io.FileReader(new java.io.File("a").getAbsolutePath()); } }"#,
        ),
    ] {
        checkout.write(&format!("class/{name}"), code);
    }
    let table = |options: &str| {
        let assert = checkout.judge("grade sum class --csv --explain --jobs", &[options]);
        text(&assert.code(0).get_output().stdout)
    };
    let first = table("1");
    assert!(
        !first.contains("judge-") && !first.contains("tmp"),
        "{first}"
    );
    assert_eq!(table("2"), first);
}

#[test]
fn equal_numbers_in_another_form_are_not_called_other_numbers() {
    let found = reason("mine", "echo 5.0", "");
    assert!(
        found.contains("or equal, but are written differently."),
        "{found}"
    );
}

//! `--write-answers` saves nothing from a run that shows signs of having gone wrong.

use crate::checkout::Checkout;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

const WRITE: &str = "test sum --write-answers --cases data";
const WARNING: &str = "wrote to standard error";
const ELSEWHERE: &str = "It may have looked for another file.";

/// A name with no ending is a shell script's.
fn write_with(checkout: &Checkout, name: &str, code: &str, input: &str) -> Assert {
    checkout.write("data/1.in", input);
    if name.contains('.') {
        checkout.write(name, code);
    } else {
        checkout.script(name, code);
    }
    let assert = checkout.judge(WRITE, &[name]);
    assert.append_context("solution", code.to_owned())
}

#[track_caller]
fn gets_no_answer(name: &str, code: &str, hint: &str) {
    let checkout = Checkout::with_samples();
    write_with(&checkout, name, code, "2 3\n")
        .code(1)
        .stdout(starts_with("WA on case 1, 1.in").and(contains(hint)))
        .stdout(contains("\nNo answer was saved, since "))
        .stdout(ends_with(
            "can be saved as \"data/1.out\" by hand.\nWrote 0 answers, 0 of them empty\n",
        ));
    assert!(!checkout.folder().join("data/1.out").exists());
}

#[track_caller]
fn gets_answer(name: &str, code: &str, input: &str, answer: &str) -> Assert {
    let checkout = Checkout::with_samples();
    let assert = write_with(&checkout, name, code, input).code(0);
    assert_eq!(checkout.read("data/1.out"), answer, "{code}");
    assert
}

#[test]
fn an_error_or_a_full_stack_fails_a_run_that_ends_with_0() {
    let in_rust =
        r#"fn main() { println!("1"); let _ = std::thread::spawn(|| panic!("oh")).join(); }"#;
    gets_no_answer("a.rs", in_rust, "\nline 1: oh\n");
    let full = "echo 1; echo StackOverflowError >&2";
    gets_no_answer("mine", full, "It may have filled the stack");
    let unknown = "echo 1; echo Exception in thread 2: >&2";
    gets_no_answer("mine", unknown, "its standard error shows an error");
}

#[test]
fn so_does_an_answer_that_went_elsewhere() {
    let misplaced = "It wrote \"data1.out\", but the answer belongs in SUM.OUT";
    let unused = "SUM.OUT is empty, and standard output does not count";
    for (script, hint) in [
        ("echo 5 >data1.out", misplaced),
        ("echo 5 >data1.out; : >SUM.OUT; echo", misplaced),
        ("touch a b c; echo 5 >d", "its output went to \"d\""),
        (": >SUM.OUT; echo 5", unused),
        ("echo >SUM.OUT; echo 5", unused),
    ] {
        gets_no_answer("mine", script, hint);
    }
}

#[test]
fn and_an_input_that_was_looked_for_elsewhere() {
    let looks = "cat data1.in; echo 0";
    gets_no_answer("mine", looks, ELSEWHERE);
    gets_answer("mine", looks, " \n", "0\n");
    for parts in ["'sum''.txt'", "'data1''.in'"] {
        gets_no_answer("mine", &format!("cat {parts}; echo 0"), ELSEWHERE);
    }
    for script in [
        "cat data1.in || cat",
        "cat data1.in || cat 'sum.in'",
        "name='sum'; cat data1.in || cat $name'.in'",
        "name=sum; cat data1.in $name.in >$name.out; true",
    ] {
        gets_answer("mine", script, "2 3\n", "2 3\n").stderr(contains(WARNING));
    }
}

#[test]
fn a_harmless_habit_gets_its_answer_in_silence() {
    for (script, answer) in [
        ("echo 5; sh -c no-such-pause; true", "5\n"),
        ("echo 5; echo >&2", "5\n"),
        ("echo 5; echo started >log", "5\n"),
        ("true", ""),
        ("echo >log", ""),
        (": >SUM.OUT; echo", ""),
    ] {
        gets_answer("mine", script, "2 3\n", answer).stderr("");
    }
}

#[test]
fn other_words_on_standard_error_get_one_warning() {
    let checkout = Checkout::with_samples();
    for number in 2..=8 {
        checkout.write(&format!("data/{number}.in"), format!("{number}\n"));
    }
    let script = r#"read -r n; echo 5; [ $n = 1 ] || printf '  start\n  \033n is %s\n' $n >&2
        sh -c no-such-pause; true"#;
    let names = r#" on "2.in", "3.in", "4.in", "5.in", "6.in", and 2 more, "#;
    write_with(&checkout, "mine", script, "1\n")
        .code(0)
        .stdout("Wrote 8 answers, 0 of them empty\n")
        .stderr(contains(format!("{WARNING}{names}")).and(contains("\n").count(1)))
        .stderr(ends_with(": \\u{1b}n is 2\n"));
}

#[test]
#[ignore = "needs python3 and javac; .ci/run installs them"]
fn a_thread_that_throws_in_python_or_java() {
    let in_python = "import threading\nprint(1)\nthreading.Thread(target=lambda: 1 // 0).start()";
    gets_no_answer("a.py", in_python, "\nline 3: ZeroDivisionError");
    let in_group = "import threading\ndef f(): raise ExceptionGroup('a', [OSError()])\n\
        print(1)\nthreading.Thread(target=f).start()";
    gets_no_answer("a.py", in_group, "Exception in thread ");
    let in_java = |body: &str| {
        format!(
            "class A {{ static void f() {{ f(); }} public static void main(String[] a) {{
            new Thread(null, () -> {{ System.out.println(1); {body} }}, \"\", 1 << 20).start(); }} }}"
        )
    };
    gets_no_answer("a.java", &in_java("f();"), "line 1: java.lang.StackOver");
    let pauses = r#"try { new ProcessBuilder("no-such-pause").start(); } catch (Exception e)"#;
    let dies = in_java(&format!("{pauses} {{ throw new Error(e); }}"));
    gets_no_answer("a.java", &dies, "Cannot run program");
    let goes_on = in_java(&format!("{pauses} {{ e.printStackTrace(); }}"));
    gets_answer("a.java", &goes_on, "2 3\n", "1\n").stderr(contains(WARNING));
}

#[test]
#[ignore = "needs g++ and fpc; .ci/run installs them"]
fn files_in_cpp_and_pascal() {
    let in_cpp = |start: &str| {
        format!(
            r#"#include <cstdio>
            #include <cstdlib>
            #include <string>
            #include <sys/mman.h>
            void setIO(std::string name) {{
                freopen((name + ".in").c_str(), "r", stdin);
                freopen((name + ".out").c_str(), "w", stdout);
            }}
            int main() {{ int a = 0, b = 0; {start}; printf("%d\n", a + b); }}"#
        )
    };
    let reads = r#"scanf("%d %d", &a, &b)"#;
    let maps = r#"sscanf((char *) mmap(0, 4, PROT_READ, MAP_PRIVATE, 0, 0), "%d %d", &a, &b)"#;
    let at_home = "\n#ifndef ONLINE_JUDGE\nfreopen(\"data1.in\", \"r\", stdin);\n#endif\n";
    for start in [
        format!(r#"setIO("sum"); {reads}"#),
        format!(r#"{at_home} {reads}; system("no-such-pause")"#),
        format!("{at_home} {maps}"),
    ] {
        gets_answer("a.cpp", &in_cpp(&start), "2 3\n", "5\n").stderr("");
    }
    gets_answer("a.cpp", &in_cpp(at_home), "\n", "0\n").stderr("");
    let other_name = in_cpp(&format!(r#"setIO("data1"); {reads}"#));
    gets_no_answer("a.cpp", &other_name, "It wrote \"data1.out\"");
    let other_input = in_cpp(&format!(r#"freopen("data1.in", "r", stdin); {reads}"#));
    gets_no_answer("a.cpp", &other_input, ELSEWHERE);
    let in_pascal = "{$I-} begin assign(input, 'data1.in'); reset(input); ioresult; write(0) end.";
    gets_no_answer("a.pas", in_pascal, ELSEWHERE);
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn an_input_file_that_a_macro_names() {
    let code = r#"#include <stdio.h>
        #define TASK "task"
        int main(void) { int a = 0; freopen(TASK ENDING, "r", stdin); scanf("%d", &a); printf("%d", a); }"#;
    let checkout = Checkout::with_samples();
    checkout.write("data/1.in", "5\n");
    let write_with_ending = |ending: &str| {
        checkout.write("a.c", code.replace("ENDING", &format!("{ending:?}")));
        checkout.judge("test task --write-answers --cases data a.c", &[])
    };
    write_with_ending(".txt")
        .code(1)
        .stdout(contains(ELSEWHERE));
    write_with_ending(".inp").code(0);
    assert_eq!(checkout.read("data/1.out"), "5");
}

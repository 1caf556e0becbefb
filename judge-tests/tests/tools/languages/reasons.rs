//! A beginner's usual mistakes are named, by `test` and by `grade` alike.

use super::judge;
use crate::checkout::Checkout;
use crate::common::text;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

/// The reason holds these parts in this order, and the report of `test` holds the last of them.
#[track_caller]
fn check(name: &str, code: impl AsRef<[u8]>, parts: &[&str]) {
    let checkout = Checkout::with_samples();
    checkout.write(name, &code);
    let assert = checkout.judge("grade sum --explain", &[name]);
    let table = text(&assert.get_output().stdout);
    let mut rest = &table[..];
    for part in parts {
        (_, rest) = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in {table}"));
    }
    let report = checkout.judge("test sum", &[name]);
    report.code(1).stdout(contains(*parts.last().unwrap()));
}

#[test]
#[ignore = "needs python3; .ci/run installs it"]
fn in_python() {
    check(
        "a.py",
        "print('not', 5)",
        &[r#"expected "5", got "not 5""#, "If the text"],
    );
    let reads_twice = "input()\nprint(5)\ninput()";
    check(
        "a.py",
        reads_twice,
        &["status: 1", "line 3: EOFError", "output was right"],
    );
    let in_a_thread = "import threading\nthreading.Thread(target=lambda: int(input())).start()";
    check(
        "a.py",
        in_a_thread,
        &["WA", "got nothing", "line 2: ValueError"],
    );
}

#[test]
#[ignore = "needs gcc and g++; .ci/run installs them"]
fn in_c_and_cpp() {
    let in_c = |body: &str| format!("#include <stdio.h>\nint main(void) {{\n{body} }}");
    let void_main = "#include <stdlib.h>\nvoid main() { exit(2); }";
    check(
        "a.c",
        void_main,
        &["RE", "status: 2", "main.c:2:", "return type of"],
    );
    let no_ampersand = in_c("int a = 0; scanf(\"%d\", a);");
    check("a.c", no_ampersand, &["SIGSEGV", "main.c:3:", "int *"]);
    let no_return = "int f(int n) {\n}\nint main() { f(1); }";
    check("a.cpp", no_return, &["main.cpp:2:", "-Wreturn-type"]);
    let out_of_range = "#include <vector>\nint main() { return std::vector<int>().at(1); }";
    check("a.cpp", out_of_range, &["SIGABRT", "out_of_range"]);
    let latin_1 = b"#include <stdio.h>\nint main(void) { puts(\"\xc9\"); }";
    check("a.c", latin_1, &[r"\xc9", "UTF-8"]);
    check(
        "a.c",
        "#include <iostream>",
        &["iostream", "the ending .cpp"],
    );
    judge("a.c", "#include <absent>").stdout(starts_with("CE").and(contains(".cpp").not()));
    // Other processors give 0.
    if cfg!(target_arch = "x86_64") {
        let by_zero = in_c("volatile int zero = 0; return 5 / zero;");
        check("a.c", by_zero, &["SIGFPE", "division by zero"]);
    }
}

/// The reason that `grade` gives for code in C, on this input.
fn reason_in_c(input: &str, code: &[u8]) -> String {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.in", input);
    checkout.write("a.c", [b"#include <stdio.h>\n", code].concat());
    let assert = checkout.judge("grade sum a.c --explain", &[]);
    text(&assert.get_output().stdout)
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn the_one_hint_fits_the_failure() {
    let latin_1 = b"// \xe9\nint main(void) { puts(\"-1\"); }";
    for (input, code, ending) in [
        ("2 3", &latin_1[..], "got \"-1\""),
        ("é", latin_1, "save it so."),
        (
            "2 3",
            b"int main(void) { printf(\"\xe9\", 1); }",
            "save it so.",
        ),
        (
            "2 3",
            b"int main(void) { printf(\"Sum: 5\", 1); }",
            "must print no prompt.",
        ),
        (
            "2 3",
            b"int main(void) { printf(\"Sum: 5\", 1); return 1; }",
            "must print no prompt.",
        ),
        (
            "2 3",
            b"int main(void) { char c = 999; scanf(\"%d\", 1); return c; }",
            "-Wformat]",
        ),
        (
            "2 3",
            b"int main(void) { return *(volatile int *)8; }",
            "an array too large for the machine.",
        ),
    ] {
        let reason = reason_in_c(input, code);
        // gcc ends that flag's name with a sign of its own.
        assert!(
            reason.trim_end().replace("=]", "]").ends_with(ending),
            "{reason}"
        );
    }
    let void_main =
        "#include <stdio.h>\n#include <stdlib.h>\nvoid main() { puts(\"5\"); exit(2); }";
    check(
        "a.c",
        void_main,
        &["RE", "The output was right", "return type of"],
    );
}

/// Other processors need not trap all of these.
#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs fpc; .ci/run installs it"]
fn pascals_errors_have_their_meanings() {
    let checkout = Checkout::with_samples();
    let mut expected = Vec::new();
    for (number, body, meaning) in [
        (2, "assign(f, 'absent'); reset(f)", "there is no such file"),
        (3, "chdir('absent')", "there is no such folder"),
        (5, "assign(f, '.'); rewrite(f)", "a file may not be used so"),
        (102, "reset(f)", "a file was not assigned"),
        (103, "assign(f, 'a'); read(f, n)", "a file is not open"),
        (104, "read(output, n)", "a file is not open for reading"),
        (105, "write(input, n)", "a file is not open for writing"),
        (106, "read(e)", "the input has no valid number"),
        (107, "e := only; inc(e, n); write(e)", "a value is none of"),
        (200, "write(1 div (n - 2))", "division by zero"),
        (201, "setlength(a, -n)", "a value is out of its range"),
        (205, "write(exp(n * 1e5))", "a real number is too large"),
        (207, "write(sqrt(-n))", "an invalid operation"),
        (208, "write(1 / (n - 2))", "division by zero"),
        (
            215,
            "{$Q+} write(high(int64) - 1 + n)",
            "a whole number is too large",
        ),
        (216, "a[n] := 1", "a bad address"),
    ] {
        let variables = "var f: text; n: longint; e: (only); a: array of byte;";
        checkout.write(
            &format!("class/{number}.pas"),
            format!("{variables} begin read(n); {body} end."),
        );
        expected.push(format!("Runtime error {number}: {meaning}"));
    }
    let table = text(
        &checkout
            .judge("grade sum class --explain", &[])
            .get_output()
            .stdout,
    );
    expected.retain(|error| !table.contains(error));
    assert!(expected.is_empty(), "{expected:?} in {table}");
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn an_endless_recursion_in_java_is_named_or_guessed() {
    let checkout = Checkout::with_samples();
    let code = "class A { static int up(int n) { return up(n + 1) + 1; }
        public static void main(String[] a) { System.out.println(up(0)); } }";
    checkout.write("a.java", code);
    let call = "grade sum a.java --explain --memory-limit 256";
    checkout
        .judge(call, &[])
        .stdout(contains(" RE ").and(contains("StackOverflowError")));
    let hurried = checkout.judge(call, &["--time-limit", "0.01"]);
    hurried.stdout(contains(" TLE ").and(contains("An endless recursion may")));
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn ac_shows_no_warning_and_a_failure_only_a_few() {
    let code = |answer: u8| {
        let doubtful = "printf(\"\", 1);\n".repeat(50);
        format!("#include <stdio.h>\nint main(void) {{\n{doubtful}puts(\"{answer}\"); }}")
    };
    judge("a.c", code(5))
        .code(0)
        .stdout(contains("\n").count(1))
        .stderr("");
    judge("a.c", code(6)).stdout(contains(": warning: ").count(5));
    let buried = judge("a.c", code(5).replace("puts", "absent; puts") + &code(5));
    buried.stdout(contains("The first error is: main.c:53:"));
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn in_java() {
    let class = |name: &str, body: &str| {
        format!("class {name} {{ public static void main(String[] a) {{\n{body} }} }}\n")
    };
    let two_mains = class("Sum", "System.out.println(5);") + &class("Heap", "");
    check(
        "a.java",
        &two_mains,
        &["got nothing", "main of Heap, and not that of Sum"],
    );
    judge("Heap.java", two_mains).stdout(starts_with("WA").and(contains("main of").not()));
    let parses = class("A", "Integer.parseInt(\"2 3\");");
    check(
        "a.java",
        parses,
        &["RE", "line 2: java.lang.NumberFormatException"],
    );
    let accent = class("A", "System.out.println(\"É\");");
    let latin_1: Vec<u8> = accent.chars().map(|it| it as u8).collect();
    check("a.java", latin_1, &["WA", "not saved as UTF-8"]);
}

#[test]
#[ignore = "needs node and fpc; .ci/run installs them"]
fn in_javascript_pascal_and_rust() {
    check(
        "a.js",
        "const text = \"a: error: b\" +;",
        &["line 1: ", "SyntaxError"],
    );
    check("a.js", "\nnull.a", &["RE", "line 2: TypeError"]);
    check("a.js", "\nthrow 'no'", &["RE", "line 2: no"]);
    let by_zero = "var a: longint;\nbegin read(a);\nwriteln(5 div (a - 2)) end.";
    check(
        "a.pas",
        by_zero,
        &["RE", "line 3: Runtime error 200: division by zero"],
    );
    check(
        "a.rs",
        "fn main() {\npanic!(\"no\") }",
        &["RE", "line 2: no"],
    );
}

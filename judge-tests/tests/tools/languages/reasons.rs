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

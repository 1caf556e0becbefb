//! `judge.sh test PROBLEM FILE` compiles each language. Only Rust's tests need no other compiler.

use crate::checkout::{Checkout, ROOT, SUM};
use crate::common::{refused, utf16};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

/// Judges the code on `2 3`, and sees that nothing is written beside it.
fn judge(name: &str, code: impl AsRef<[u8]>) -> Assert {
    let checkout = Checkout::with_samples();
    checkout.write(&format!("mine/{name}"), code);
    let assert = checkout.judge("test sum", &[&format!("mine/{name}")]);
    assert_eq!(
        fs::read_dir(checkout.folder().join("mine"))
            .unwrap()
            .count(),
        1
    );
    assert.append_context("file", name.to_owned())
}

/// `right` gets AC under an awkward name, and `broken` gets CE with the compiler's `words`.
fn check_language(ending: &str, right: &str, broken: &str, words: &str) {
    let awkward = format!("-soluția mea (2).{}", ending.to_uppercase());
    judge(&awkward, format!("\u{feff}{right}").replace('\n', "\r\n"))
        .code(0)
        .stdout(starts_with("AC"));
    let rejected = starts_with("CE").and(contains(words));
    judge(&format!("a.{ending}"), broken)
        .code(1)
        .stdout(rejected);
}

#[test]
fn rust() {
    check_language("rs", SUM, "fn main() { absent() }", "absent");
    let wide = judge("a.rs", utf16(SUM, u16::to_le_bytes));
    wide.code(1)
        .stdout(starts_with("CE").and(contains("save it as UTF-8")));
}

#[test]
fn rust_is_edition_2021_outside_a_problems_folder() {
    // `gen` is a keyword from 2024 on, and `TryFrom` is in the prelude from 2021 on.
    let code = "fn main() { let gen = u8::try_from(5).unwrap(); println!(\"{}\", gen) }";
    judge("a.rs", code).code(0);
    let checkout = Checkout::with_samples();
    checkout.add("colonie/Cargo.toml", "edition = \"2018\"");
    checkout.add("colonie/a.rs", code);
    let assert = checkout.judge("test sum", &[&format!("{ROOT}/problems/colonie/a.rs")]);
    assert.code(1).stdout(starts_with("CE"));
}

#[test]
fn a_missing_compiler_is_no_verdict() {
    let checkout = Checkout::with_samples();
    checkout.write("a.pas", "");
    let mut command = checkout.command();
    command
        .args(["test", "sum", "a.pas"])
        .env("PATH", "/absent");
    refused(checkout.run(&mut command), 2, "cannot start \"fpc\"");
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn c() {
    let right = r#"#include <math.h>
        #include <stdio.h>
        int main(void) { double a, b; scanf("%lf %lf", &a, &b); printf("%.0f\n", cbrt(pow(a + b, 3))); }"#;
    check_language("c", right, "int main(void) { return absent; }", "absent");
    let hint = || contains("-fsanitize=address,undefined");
    let crash = "int main(void) { *(volatile int *)0 = 1; }";
    for name in ["a.c", "a.cc"] {
        judge(name, crash)
            .code(1)
            .stdout(starts_with("RE").and(hint()));
    }
    judge("a.c", "int main(void) { return 1; }").stdout(starts_with("RE").and(hint().not()));
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn cpp() {
    let right = "#include <iostream>
        #include <optional>
        int down(int depth) { volatile char frame[100] = {}; return depth ? down(depth - 1) + frame[0] : 0; }
        int main() { int a, b; std::cin >> a >> b; std::cout << *std::optional(a + b) + down(500000); }";
    check_language("cpp", right, "int main() { return absent; }", "absent");
}

#[test]
#[ignore = "needs python3; .ci/run installs it"]
fn python() {
    let right = "import random\nprint(sum(map(int, input().split())))\n";
    check_language("py", right, "print(", "SyntaxError");
    judge("random.py", format!("{right}random.seed(1)")).code(0);
    judge("a.py", "absent()").code(1).stdout(starts_with("RE"));
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn java() {
    let main = "static int down(int depth) { return depth == 0 ? 0 : down(depth - 1); }
        public static void main(String[] arguments) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.println(in.nextInt() + in.nextInt() + down(500000));
        }";
    let right = format!("// public class Decoy\npublic final class Soluție {{ {main} }}");
    check_language("java", &right, "class A { int a = absent; }", "absent");
    judge(
        "a.java",
        format!("package a.b; class Helper {{}} class Z {{ {main} }}"),
    )
    .code(0);
    let two_mains = format!(
        "class A {{ public static void main(String[] a) {{}} }} public class B {{ {main} }}"
    );
    judge("a.java", two_mains).code(0);
    judge("a.java", "class A {}")
        .code(1)
        .stdout(starts_with("CE").and(contains("no class has a main")));
}

#[test]
#[ignore = "needs node; .ci/run installs it"]
fn javascript() {
    let right = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
        const down = depth => depth && down(depth - 1);
        console.log(a + b + down(500000));";
    check_language("js", right, "console.log(", "SyntaxError");
    let module = "import fs from 'fs'; fs.writeSync(1, '5')";
    check_language("js", module, &format!("{module}("), "end of input");
}

#[test]
#[ignore = "needs fpc; .ci/run installs it"]
fn pascal() {
    let right = "program suma;\nvar a, b: longint;\nbegin read(a, b); writeln(a + b) end.\n";
    check_language("pas", right, "begin absent end.", "absent");
}

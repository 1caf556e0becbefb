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
    for ending in ["cpp", "cxx", "c++"] {
        check_language(ending, right, "int main() { return absent; }", "absent");
    }
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn cpp_is_17_and_else_20() {
    let with = |code: &str| {
        format!(
            "#include <algorithm>\n#include <iostream>\n#include <set>\nusing namespace std;\n{code}"
        )
    };
    for code in [
        "int main() { cout << 4 + set<int>{1}.contains(1); }",
        "int ranges = 5; int main() { cout << ranges; }",
        "char s[9]; int main() { cin >> s + 1; cout << s[1] - '0' + 3; }",
        "int main() { cout << (__cplusplus == 201703 ? 5 : 0); }",
    ] {
        judge("a.cpp", with(code)).code(0);
    }
    let neither = with("int ranges; int main() { set<int>{1}.contains(ranges); }");
    judge("a.cpp", neither)
        .code(1)
        .stdout(contains("no member named").and(contains("ambiguous").not()));
}

#[test]
#[ignore = "needs gcc and g++; .ci/run installs them"]
fn c_and_cpp_are_optimised_and_know_that_they_are_judged() {
    let code = "#include <stdio.h>\nint main(void) {\n#if ONLINE_JUDGE && __OPTIMIZE__\nputs(\"5\");\n#endif\n}\n";
    judge("a.c", code).code(0);
    judge("a.cpp", code).code(0);
    judge(
        "a.cpp",
        format!("consteval int needs_20() {{ return 0; }}\n{code}"),
    )
    .code(0);
}

#[test]
#[ignore = "needs gcc and g++; .ci/run installs them"]
fn a_capital_c_is_c_and_else_cpp() {
    judge("a.C", "#include <iostream>\nint main() { std::cout << 5; }").code(0);
    // A character has the size of an int in C alone.
    judge(
        "a.C",
        "#include <stdio.h>\nint main(void) { printf(\"%d\", (int) sizeof 'a' + 1); }",
    )
    .code(0);
    judge("a.C", "int main(void) { return absent; }")
        .code(1)
        .stdout(contains("main.c:"));
    judge("a.c", "#include <iostream>\nint main() {}").stdout(starts_with("CE"));
}

#[test]
#[ignore = "needs python3; .ci/run installs it"]
fn python() {
    let right = "import random\nprint(sum(map(int, input().split())))\n";
    check_language("py", right, "print(", "SyntaxError");
    judge("random.py", format!("{right}random.seed(1)")).code(0);
    judge("a.py", "absent()").code(1).stdout(starts_with("RE"));
    let not_utf8 = judge("a.py", b"# solu\xe7\xe3o\nprint(5)");
    not_utf8
        .code(1)
        .stdout(starts_with("CE").and(contains("save it as UTF-8")));
    judge("a.py", b"# coding: cp1252\n# solu\xe7\xe3o\nprint(5)").code(0);
    let other_file = judge("a.py", "open('input.txt')");
    other_file.stdout(starts_with("RE").and(contains("The input is in SUM.IN and in sum.in")));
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
    judge("A.java", &two_mains).code(0);
    judge("B.java", two_mains.replace("public class", "class")).code(0);
    judge("a.java", [b"// solu\xe7\xe3o\n", right.as_bytes()].concat()).code(0);
    judge("a.java", "class A {}")
        .code(1)
        .stdout(starts_with("CE").and(contains("no class has a main")));
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn java_prints_a_decimal_point_in_any_country() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.out", "1.5");
    checkout.write(
        "a.java",
        "class A { public static void main(String[] a) { System.out.printf(\"%.1f\", 1.5); } }",
    );
    let mut judge = checkout.command();
    judge.args(["test", "sum", "a.java", "--time-limit", "20"]);
    judge.env("JAVA_TOOL_OPTIONS", "-Duser.language=pt -Duser.country=BR");
    checkout.run(&mut judge).code(0);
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
    for only_sign in [
        "for await (const five of [5]) console.log(five)",
        "console.log(await 5)",
        "export const five = 5; console.log(five)",
    ] {
        judge("a.js", only_sign).code(0);
    }
    judge("a.js", "console.log(").stdout(contains("main.cjs"));
}

#[test]
#[ignore = "needs fpc; .ci/run installs it"]
fn pascal() {
    let right = "program suma;\nvar a, b: longint;\nbegin read(a, b); writeln(a + b) end.\n";
    check_language("pas", right, "begin absent end.", "absent");
}

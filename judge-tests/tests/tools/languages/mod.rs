//! `judge.sh test PROBLEM FILE` compiles each language. Only Rust's tests need no other compiler.
//! `.ci/run` runs these again with newer compilers, so none may rely on one version.

mod c_and_cpp;
mod java;
mod reasons;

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

/// AC, and the line that follows it.
fn needed(way: &str) -> impl Predicate<str> + use<> {
    starts_with("AC").and(contains(format!(" s\nTo compile, it needed {way},")))
}

/// `right` gets AC under an awkward name, and `broken` gets CE with the compiler's `words`.
fn check_language(ending: &str, right: &str, broken: &str, words: &str) {
    let awkward = format!("-soluția mea (2).{}", ending.to_uppercase());
    judge(&awkward, format!("\u{feff}{right}").replace('\n', "\r\n"))
        .code(0)
        .stdout(starts_with("AC"));
    let rejected = starts_with("CE").and(contains(words));
    let name = format!("a.{ending}");
    judge(&name, broken).code(1).stdout(rejected);

    let checkout = Checkout::with_samples();
    checkout.write(&name, broken);
    let graded = checkout.judge("grade sum --csv --explain", &[&name]);
    graded.stdout(contains(",CE,0,1,does not compile,").and(contains(words)));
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
fn rust_may_need_another_edition() {
    // `Future` is in the prelude from 2024 on.
    let new = "fn _poll(_: impl Future) {} #[cfg(ONLINE_JUDGE)] fn main() { println!(\"5\") }";
    judge("a.rs", new).code(0).stdout(needed("edition 2024"));
    let old = "fn main() { let async = 5; println!(\"{}\", async) }";
    judge("a.rs", old).code(0).stdout(needed("edition 2015"));
}

#[test]
#[ignore = "needs Rust 1.88; .ci/run runs it"]
fn rust_may_chain_lets() {
    let chain = "fn main() { if let Some(n) = Some(5) && n > 0 { println!(\"{n}\") } }";
    judge("a.rs", chain).code(0).stdout(needed("edition 2024"));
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
#[ignore = "needs python3; .ci/run installs it"]
fn python() {
    let right = "import random\nprint(sum(map(int, input().split())))\n";
    check_language("py", right, "print(", "SyntaxError");
    judge("a.py3", right).code(0);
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
        judge("a.js", only_sign)
            .code(0)
            .stdout(needed("ES modules"));
    }
    judge("a.js", "console.log(").stdout(contains("main.cjs"));
}

#[test]
#[ignore = "needs fpc; .ci/run installs it"]
fn pascal() {
    let right = "program suma;\nvar a, b: longint;\nbegin read(a, b); writeln(a + b) end.\n";
    check_language("pas", right, "begin absent end.", "absent");
    judge(
        "a.pas",
        "begin {$ifdef ONLINE_JUDGE} writeln(5) {$endif} end.",
    )
    .code(0);
    judge("a.pas", "begin writeln(sizeof(integer) + 3) end.").code(0);
}

#[test]
#[ignore = "needs node; .ci/run installs it"]
fn node_loses_no_output() {
    for code in [
        "process.stdout.write(' '.repeat(900000)); console.log(5); process.exit(0)",
        "import 'fs'; console.log(' '.repeat(900000) + 5); process.exit()",
        "console.log(' '.repeat(900000) + 5); require('fs').writeFileSync('/dev/stdout', ' ')",
        "for (const text of ['5', ' ']) require('fs').writeFileSync('/dev/stdout', text)",
        "if (require.main === module) console.log(5)",
    ] {
        judge("a.js", code).append_context("code", code).code(0);
    }
}

#[test]
#[ignore = "needs all seven languages; .ci/run installs them"]
fn endless_recursion_is_told_the_size_of_the_stack() {
    for (name, code) in [
        (
            "a.c",
            "int down(volatile int n) { return down(n + 1) / n; } int main(void) { return down(1); }",
        ),
        (
            "a.rs",
            "fn down(n: u8) -> u8 { std::hint::black_box(down(n)) } fn main() { down(1); }",
        ),
        (
            "a.java",
            "class A { public static void main(String[] a) { main(a); } }",
        ),
        ("a.js", "const down = n => 1 + down(n); down(1)"),
        (
            "a.pas",
            "procedure down(n: longint); begin down(n + 1); write(n) end; begin down(1) end.",
        ),
    ] {
        let hint = contains("the stack, which has 256 MiB");
        judge(name, code).stdout(starts_with("RE").and(hint));
    }
}

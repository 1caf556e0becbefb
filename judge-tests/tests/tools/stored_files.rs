//! What becomes of a case's files on their way to a solution.

use crate::checkout::Checkout;
use crate::common::utf16;
use crate::three_runners::Expected::Passes;
use crate::three_runners::all_three;
use predicates::str::starts_with;

/// Prints its input's bytes, which must be the same in all three places.
const SPELLS: &[u8] = br#"fn main() {
    let mut input = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut input).unwrap();
    assert!(input == std::fs::read("TOY.IN").unwrap() && input == std::fs::read("toy.in").unwrap());
    println!("{}", input.escape_ascii());
}"#;

#[test]
fn line_ends_become_lf_and_nothing_else_changes() {
    let wide = utf16("\u{0a0d}\r\n", u16::to_le_bytes);
    // Some block of any even or odd size ends between a CR and its LF.
    let (long, tidy) = ("a\r\n".repeat(150_000), r"a\n".repeat(150_000));
    let late_lf = "a\r".repeat(150_000) + "b\n";
    let late_lf_spelt = r"a\r".repeat(150_000) + r"b\n";
    let files: &[(&str, &[u8])] = &[
        ("src/main.rs", SPELLS),
        ("samples/1.in", b"abc\r\n"),
        ("samples/1.out", br"abc\n"),
        ("samples/2.in", b"\xef\xbb\xbf\r\na\rb\r\r\n\xe7\r"),
        ("samples/2.out", br"\na\rb\n\xe7\r"),
        ("samples/3.in", b"a\r\nno end"),
        ("samples/3.out", br"a\nno end"),
        ("samples/4.in", &wide),
        ("samples/4.out", br"\xff\xfe\r\n\r\x00\n\x00"),
        ("samples/5.in", long.as_ref()),
        ("samples/5.out", tidy.as_ref()),
        ("samples/6.in", b"\ra\r\rb\r\x1a"),
        ("samples/6.out", br"\na\n\nb\n"),
        ("samples/7.in", b"\ra\n\r\rb\x1a\n\r\x1a"),
        ("samples/7.out", br"\ra\nb\x1a\n"),
        ("samples/8.in", b"\x1a"),
        ("samples/8.out", b""),
        ("samples/9.in", late_lf.as_ref()),
        ("samples/9.out", late_lf_spelt.as_ref()),
    ];
    all_three(files, Passes);
}

#[test]
fn an_answer_is_tidied_likewise() {
    let two_lines = b"print\na b\nc\n";
    let files: &[(&str, &[u8])] = &[
        ("samples/1.in", two_lines),
        ("samples/1.out", b"a b\rc\r"),
        ("samples/2.in", two_lines),
        ("samples/2.out", b"a b\r\r\nc\r\n\x1a"),
        ("samples/3.in", two_lines),
        ("samples/3.out", b"a\r b\nc\n"),
    ];
    all_three(files, Passes);
}

#[test]
fn a_package_has_the_tidied_files_and_a_generator_keeps_its_crs() {
    let checkout = Checkout::new(&[
        ("toy/README.md", "# Toy"),
        ("toy/src/main.rs", r#"fn main() { println!("a\nb") }"#),
        ("toy/generator.rs", r#"fn main() { print!("1\r2\x1a") }"#),
        ("toy/simulation.rs", r#"fn main() { println!("a\nb") }"#),
        ("toy/samples/1.in", "1\r2\r\x1a"),
        ("toy/samples/1.out", "a\r\r\nb\n\r"),
    ]);
    let assert = checkout.run(checkout.command().args(["export", "toy", "out"]));
    assert.code(0);
    for [file, content] in [
        ["sample/001-sample-1.in", "1\n2\n"],
        ["sample/001-sample-1.ans", "a\nb\n"],
        ["secret/001-seed-1.in", "1\r2\x1a\n"],
    ] {
        assert_eq!(checkout.read(&format!("out/data/{file}")), content);
    }
}

const SCRIBBLES: &str = r#"fn main() {
    for name in ["TOY.IN", "toy.in", "/dev/stdin"] { let _ = std::fs::write(name, "changed"); }
}"#;
const WANTS_THE_ORIGINAL: &str = r#"fn main() {
    let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    std::process::exit((input != "one\ntwo\n") as i32)
}"#;

#[test]
fn a_solution_changes_neither_the_users_file_nor_the_checkers_input() {
    // The three run one after another, so a changed sample would fail the next.
    let files: &[(&str, &[u8])] = &[
        ("src/main.rs", SCRIBBLES.as_ref()),
        ("checker.rs", WANTS_THE_ORIGINAL.as_ref()),
        ("samples/1.in", b"one\r\ntwo\r\n"),
        ("samples/2.in", b"one\ntwo\n"),
        ("samples/2.out", b""),
    ];
    all_three(files, Passes);
}

#[test]
fn a_solution_does_not_change_a_generated_input_for_the_checker() {
    let checkout = Checkout::new(&[
        ("toy/src/main.rs", SCRIBBLES),
        ("toy/checker.rs", WANTS_THE_ORIGINAL),
        ("toy/generator.rs", r#"fn main() { println!("one\ntwo") }"#),
        ("toy/simulation.rs", "fn main() {}"),
        ("toy/samples/1.in", "one\ntwo\n"),
        ("toy/samples/1.out", ""),
    ]);
    let assert = checkout.judge("test toy", &[]);
    assert.code(0).stdout(starts_with("AC on all 101 "));
}

#[test]
fn an_input_is_written_once() {
    let script = "[ SUM.IN -ef sum.in ] && echo 5";
    let assert = Checkout::with_samples().judge("test sum -- sh -c", &[script]);
    assert.code(0);
}

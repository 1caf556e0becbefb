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
fn crlf_becomes_lf_and_nothing_else_changes() {
    let wide = utf16("\u{0a0d}\r\n", u16::to_le_bytes);
    // Some block of any even or odd size ends between a CR and its LF.
    let (long, tidy) = ("a\r\n".repeat(150_000), r"a\n".repeat(150_000));
    let files: &[(&str, &[u8])] = &[
        ("src/main.rs", SPELLS),
        ("samples/1.in", b"abc\r\n"),
        ("samples/1.out", br"abc\n"),
        ("samples/2.in", b"\xef\xbb\xbf\r\na\rb\r\r\n\xe7\r"),
        ("samples/2.out", br"\na\rb\r\n\xe7\r"),
        ("samples/3.in", b"a\r\nno end"),
        ("samples/3.out", br"a\nno end"),
        ("samples/4.in", &wide),
        ("samples/4.out", br"\xff\xfe\r\n\r\x00\n\x00"),
        ("samples/5.in", long.as_ref()),
        ("samples/5.out", tidy.as_ref()),
    ];
    all_three(files, Passes);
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

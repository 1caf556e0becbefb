//! What becomes of a case's files on their way to a solution.

use crate::checkout::Checkout;
use crate::common::{text, utf16};
use crate::three_runners::Expected::Passes;
use crate::three_runners::all_three;
use judge_tests::cases::stored;
use judge_tests::compare::same_answer;
use judge_tests::problem::SEED;
use judge_tests::random::Random;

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

#[test]
fn a_solution_changes_neither_the_users_file_nor_the_checkers_input() {
    let scribbles = br#"fn main() {
        for name in ["TOY.IN", "toy.in", "/dev/stdin"] { let _ = std::fs::write(name, "changed"); }
    }"#;
    let wants_the_original = br#"fn main() {
        let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        std::process::exit((input != "one\ntwo\n") as i32)
    }"#;
    // The three run one after another, so a changed sample would fail the next.
    let files: &[(&str, &[u8])] = &[
        ("src/main.rs", scribbles),
        ("checker.rs", wants_the_original),
        ("samples/1.in", b"one\r\ntwo\r\n"),
        ("samples/2.in", b"one\ntwo\n"),
        ("samples/2.out", b""),
    ];
    all_three(files, Passes);
}

#[test]
fn the_released_loader_keeps_the_line_ends() {
    let checkout = Checkout::new(&[]);
    checkout.write("data/1.in", "\u{feff}a\r\n");
    checkout.write("data/1.out", "b\r\n");
    let cases = stored::under(&checkout.folder().join("data"), |_| {}).unwrap();
    assert_eq!(text(&cases[0].input), "a\r\n");
    assert_eq!(text(&cases[0].answer), "b\r\n");
}

#[test]
fn an_input_is_written_once() {
    let script = "[ SUM.IN -ef sum.in ] && echo 5";
    let assert = Checkout::with_samples().judge("test sum -- sh -c", &[script]);
    assert.code(0);
}

#[test]
fn the_comparison_agrees_with_lists_of_words() {
    let lists = |output: &str| -> Vec<Vec<String>> {
        let words = |line: &str| line.split_whitespace().map(String::from).collect();
        output.trim_end().split('\n').map(words).collect()
    };
    let mut random = Random::new(SEED);
    let mut output = || -> String {
        let pieces = ["a", "a", "b", " ", "\n", "\r\n", "\t"];
        (0..random.below(6))
            .map(|_| *random.pick(&pieces))
            .collect()
    };
    for _ in 0..50_000 {
        let (left, right) = (output(), output());
        let same = same_answer(left.as_ref(), right.as_ref());
        assert_eq!(
            same,
            lists(&left) == lists(&right),
            "seed {SEED}: {left:?}, {right:?}"
        );
    }
}

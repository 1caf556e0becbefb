//! `run-samples.sh`, the judge and `cargo test` follow one set of rules.

use crate::checkout::{Checkout, SUM};
use crate::common::folder::examine;
use crate::common::utf16;
use crate::three_runners::Expected::{self, Fault, Gets, Passes};
use crate::three_runners::all_three;
use predicates::str::contains;
use std::thread;

#[test]
fn samples_are_paired_however_they_were_saved() {
    let files: &[(&str, &[u8])] = &[
        ("samples/2.in", b"upper\na\n"),
        ("samples/2.out", b"a\n"),
        ("samples/2.ans", b"\xef\xbb\xbf a\r\n\x1a"),
        ("samples/10.in", b"lower\nb\n"),
        ("samples/10.Ans", b"b\n"),
        ("samples/10.sol", b"b"),
        ("samples/UP.IN", b"print\n c \t\r\nd  e"),
        ("samples/UP.OUT", b"c\nd e\n\n"),
        ("samples/with a.mark.in", b"\xef\xbb\xbfprint\nf\n"),
        ("samples/with a.mark.sol", b"\xef\xbb\xbff\r\n"),
        ("samples/._1.in", b"hidden"),
        ("samples/notes.txt", b"no sample"),
        ("samples/old/3.in", b"not directly in samples"),
    ];
    let names = ["1", "2", "10", "UP", "with a.mark"];
    let lines = names.map(|name| format!("AC   toy/{name}\n")).concat();
    assert_eq!(all_three(files, Passes), lines + "5 passed, 0 failed\n");
}

#[test]
fn the_judge_too_takes_numbers_in_numeric_order() {
    let checkout = Checkout::new(&[]);
    for name in ["a10", "a2", "10", "2", "1"] {
        checkout.add(&format!("toy/samples/{name}.in"), format!("{name} "));
        checkout.add(&format!("toy/samples/{name}.out"), "");
    }
    checkout.write("log", "");
    let assert = checkout.judge("test toy -- sh -c", &["cat >>\"$0\"", "log"]);
    assert.code(0);
    assert_eq!(checkout.read("log"), "1 2 10 a2 a10 ");
}

#[test]
fn a_faulty_sample_is_named() {
    let wide = utf16("yes\n", u16::to_le_bytes);
    let files: &[(&str, &[u8])] = &[("samples/1.out", &wide)];
    let report = all_three(files, Fault("is UTF-16: save it as UTF-8"));
    assert!(report.contains("toy/1.out"));
    all_three(&[("samples/lone.in", b"")], Fault("lone.in"));
    all_three(&[("samples/lone.OUT", b"")], Fault("lone.OUT"));
}

#[test]
fn an_input_in_utf16_is_passed_on_with_a_warning() {
    let count_bytes =
        "fn main() { println!(\"{}\", std::io::Read::bytes(std::io::stdin()).count()) }";
    let checkout = Checkout::new(&[("toy/src/main.rs", count_bytes), ("toy/samples/1.out", "6")]);
    checkout.add("toy/samples/1.in", utf16("ab", u16::to_be_bytes));
    for assert in [checkout.run_samples(&[]), checkout.judge("test toy", &[])] {
        assert
            .code(0)
            .stderr(contains("1.in"))
            .stderr(contains("save it as UTF-8"));
    }
    let findings = examine(&checkout.path, &checkout.problem("toy"));
    assert_eq!(findings.failures.concat(), "");
    assert!(findings.warnings.contains("save it as UTF-8"));
}

#[test]
fn an_output_that_starts_with_a_mark_is_wrong() {
    let files: &[(&str, &[u8])] = &[("samples/1.in", b"print\n\xef\xbb\xbfyes\n")];
    all_three(files, Gets("WA", "byte-order mark"));
}

#[test]
fn a_large_answer_is_no_flood() {
    let answer = "1234567 ".repeat(300_000);
    let input = format!("print\n{answer}");
    all_three(
        &[
            ("samples/1.in", input.as_ref()),
            ("samples/1.out", answer.as_ref()),
        ],
        Passes,
    );
}

#[test]
fn the_manifest_names_the_edition() {
    // `async` is a name only in 2015, and `TryFrom` is in the prelude only from 2021.
    let old = b"fn main() { let async = \"yes\"; println!(\"{}\", async) }";
    let new = b"fn main() { u8::try_from(1).unwrap(); println!(\"yes\") }";
    all_three(
        &[
            ("src/main.rs", old),
            ("Cargo.toml", b"# edition = \"2021\""),
        ],
        Passes,
    );
    all_three(
        &[
            ("src/main.rs", new),
            ("Cargo.toml", b"edition='2021' # new\r\n"),
        ],
        Passes,
    );
}

/// Accepts any word that starts with the answer's first letter, and ends as other words tell it.
const CHECKER: &[u8] = br#"
fn main() {
    let files: Vec<String> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert!(files[0].starts_with("print\n"));
    if files[1].starts_with(&files[2][..1]) { return }
    print!("not a word in {}", &files[2][..1]);
    eprintln!(", sorry");
    match files[1].trim().parse() {
        Ok(status) => std::process::exit(status),
        Err(_) => loop { drop(std::env::var("TIMER").map(std::fs::File::create)); std::thread::park() },
    }
}"#;

fn with_checker(input: &str, expected: Expected) {
    all_three(
        &[("checker.rs", CHECKER), ("samples/1.in", input.as_ref())],
        expected,
    );
}

#[test]
fn a_checker_replaces_the_comparison() {
    with_checker("print\nyellow\n", Passes);
    with_checker("print\n1\n", Gets("WA", "not a word in y, sorry"));
    with_checker("print\n2\n", Gets("WA", "not a word in y, sorry"));
}

#[test]
fn any_other_ending_is_the_checkers_fault() {
    with_checker("print\n3\n", Fault("checker.rs failed"));
    all_three(&[("checker.rs", b"fn")], Fault("checker.rs"));
}

const CRASH: &[u8] = b"fn main() { std::process::abort() }";
const HANG: &[u8] = br#"fn main() {
    loop { drop(std::env::var("TIMER").map(std::fs::File::create)); std::thread::park() }
}"#;
const SILENT: &[u8] = b"fn main() {}";

#[test]
fn a_faulty_generator_or_simulation_is_named() {
    all_three(&[("generator.rs", SILENT)], Fault("needs a simulation.rs"));
    let files = [("generator.rs", CRASH), ("simulation.rs", SUM.as_ref())];
    all_three(&files, Fault("generator.rs failed"));
    let files = [("generator.rs", SILENT), ("simulation.rs", CRASH)];
    all_three(&files, Fault("simulation.rs failed"));
}

#[test]
#[ignore = "waits most of a minute for time-outs; .ci/run runs it"]
fn one_that_hangs_is_named_too() {
    let generator = [("generator.rs", HANG), ("simulation.rs", SILENT)];
    let simulation = [("generator.rs", SILENT), ("simulation.rs", HANG)];
    thread::scope(|scope| {
        scope.spawn(|| all_three(&generator, Fault("generator.rs failed")));
        scope.spawn(|| all_three(&simulation, Fault("simulation.rs failed")));
        with_checker("print\nhang\n", Fault("checker.rs failed"));
    });
}

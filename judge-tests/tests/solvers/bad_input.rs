//! Bad input is refused in one line that names the cause, and nothing is lost.

use crate::common::{BOARD, COLONIE, Program, refused, untidy_forms, utf16};
use judge_tests::problems::built_in;
use judge_tests::problems::built_in::{BuiltIn, SEED};
use judge_tests::problems::random::Random;
use std::fs;

const LIMITS: [(&BuiltIn, usize); 2] = [(&COLONIE, 1 << 30), (&BOARD, 1_000_000)];

fn check_refusals(problem: &BuiltIn, faults: &[(&str, &str)]) {
    let solver = Program::solver(problem);
    for (input, fault) in faults {
        let line = format!("{}: standard input: expected {fault}\n", problem.name);
        refused(solver.feed(input), 1, &line);
        refused(solver.feed(utf16(input, u16::to_be_bytes)), 1, &line);
    }
}

#[test]
fn an_empty_input() {
    for input in ["", " \r\n\t", "\u{feff}", "\x1a"] {
        refused(
            Program::solver(&BOARD).feed(input),
            1,
            "expected N, found an empty input",
        );
        refused(
            Program::solver(&COLONIE).feed(input),
            1,
            "looks for COLONIE.IN, then colonie.in",
        );
    }
}

#[test]
fn a_bad_size() {
    for (problem, limit) in LIMITS {
        let solver = Program::solver(problem);
        let over = (limit + 1).to_string();
        for size in [
            "0",
            "-4",
            "+4",
            "4.0",
            "4x",
            "four",
            &over,
            "18446744073709551620",
        ] {
            let fault = format!("expected N from 1 to {limit}, found \"{size}\"");
            refused(solver.feed(format!("{size}\n1110\n")), 1, &fault);
        }
        refused(
            solver.feed("9".repeat(100_000)),
            1,
            "found \"99999999999999999999\"",
        );
    }
}

#[test]
fn a_bad_colony() {
    let deep = format!("200000\n{}2{}\n", "1".repeat(150_000), "0".repeat(49_999));
    let after_an_early_nu = format!("300001\n1{}x\n", "0".repeat(299_999));
    let surplus_in_a_word = format!("200\n{}\n", "1".repeat(256));
    let one_too_many = format!("1024\n{}\n", "1".repeat(1025));
    check_refusals(
        &COLONIE,
        &[
            ("4", "0 or 1 at cell 1 of 4, found the end of the input"),
            (
                "5\n1110\n",
                "0 or 1 at cell 5 of 5, found the end of the input",
            ),
            ("3\n1110\n", "the end of the input after cell 3, found '0'"),
            ("4\n111O\n", "0 or 1 at cell 4 of 4, found 'O'"),
            ("4\n1\x1b10\n", "0 or 1 at cell 2 of 4, found '\\u{1b}'"),
            (
                "4\n1110\n\x1a1",
                "the end of the input after cell 4, found '1'",
            ),
            (
                &surplus_in_a_word,
                "the end of the input after cell 200, found '1'",
            ),
            (&deep, "0 or 1 at cell 150001 of 200000, found '2'"),
            (
                &after_an_early_nu,
                "0 or 1 at cell 300001 of 300001, found 'x'",
            ),
            (
                &one_too_many,
                "the end of the input after cell 1024, found '1'",
            ),
        ],
    );
}

#[test]
fn a_byte_outside_ascii_is_shown_as_its_number() {
    let assert = Program::solver(&COLONIE).feed("4\n1é10\n");
    refused(assert, 1, "0 or 1 at cell 2 of 4, found byte 0xc3");
}

#[test]
fn blanks_may_run_for_16_mib_and_no_further() {
    for (problem, limit) in LIMITS {
        let solver = Program::solver(problem);
        let case = problem.cases_of_size(256).last().unwrap();
        let cells = case.input["256".len()..].trim_ascii();
        for (count, fits) in [(16 << 20, true), ((16 << 20) + 1, false)] {
            // The zero bytes are read as part of N, and count all the same.
            let blanks = [vec![0; 100], vec![b'\n'; count - 100]].concat();
            for input in [
                [b"256", &blanks[..], cells].concat(),
                [b"256 ", cells, &blanks].concat(),
            ] {
                assert_eq!(built_in::read(problem, &input, limit).is_ok(), fits);
                if fits {
                    solver.feed(input).code(0).stdout(case.answer.clone());
                } else {
                    refused(solver.feed(input), 1, "found over 16 MiB of blanks");
                }
            }
        }
    }
}

#[test]
fn a_bad_board() {
    let mut deep = (BOARD.format)(&[false; 599]);
    let (row_250, column_7) = ("300\n".len() + 249 * 600, 12);
    deep.replace_range(row_250 + column_7..=row_250 + column_7, "8");
    check_refusals(
        &BOARD,
        &[
            ("2\n0 9\n1 9\n", "0 or 1 at row 1, column 2, found '9'"),
            ("2\n0 1\n9 9\n", "0 or 1 at row 2, column 1, found '9'"),
            (
                "3\n0 1 0\n1 8 8\n0 9 9\n",
                "9 at row 2, column 2, found '8'",
            ),
            (
                "3\n0 1 0\n1 9 1\n0 9 9\n",
                "9 at row 2, column 3, found '1'",
            ),
            ("2\n0 1\n1 0\n", "9 at row 2, column 2, found '0'"),
            ("2\n0,1\n1,9\n", "0 or 1 at row 1, column 2, found ','"),
            (
                "3\n0 1 0\n1 9 9\n",
                "0 or 1 at row 3, column 1, found the end of the input",
            ),
            (
                "3\n0 1 0\n1 9 9\n0 9",
                "9 at row 3, column 3, found the end of the input",
            ),
            (
                "2\n0 1\n1 9 9\n",
                "the end of the input after row 2, column 2, found '9'",
            ),
            (&deep, "9 at row 250, column 7, found '8'"),
        ],
    );
}

#[test]
fn a_refusal_leaves_the_output_file_alone() {
    let solver = Program::solver(&COLONIE);
    solver.write("COLONIE.OUT", "earlier answer");
    for input in ["", "4\n111", "4\n11101"] {
        solver.write("COLONIE.IN", input);
        refused(
            solver.command().assert(),
            1,
            "colonie: COLONIE.IN: expected",
        );
        assert_eq!(solver.read("COLONIE.OUT"), "earlier answer");
    }
}

#[test]
fn files_that_cannot_be_used() {
    let solver = Program::solver(&COLONIE);
    solver.write("COLONIE.IN", "4\n1110\n");
    fs::create_dir(solver.folder().join("COLONIE.OUT")).unwrap();
    refused(solver.command().assert(), 1, "cannot write COLONIE.OUT");

    let solver = Program::solver(&COLONIE);
    fs::create_dir(solver.folder().join("COLONIE.IN")).unwrap();
    refused(solver.command().assert(), 1, "cannot read COLONIE.IN");
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_not_taken_for_a_missing_file() {
    let solver = Program::solver(&COLONIE);
    std::os::unix::fs::symlink("gone", solver.folder().join("COLONIE.IN")).unwrap();
    refused(solver.feed("4\n1110\n"), 1, "cannot read COLONIE.IN");
}

#[test]
#[cfg(target_os = "linux")]
fn streams_that_cannot_be_used() {
    for (problem, _) in LIMITS {
        let solver = Program::solver(problem);
        refused(
            solver.shell("\"$0\" <.").assert(),
            1,
            "cannot read standard input",
        );
        let endless = solver.shell("exec \"$0\" </dev/zero").assert();
        refused(endless, 1, "found over 16 MiB of blanks");
        for script in ["\"$0\" >/dev/full", "\"$0\" --help >/dev/full"] {
            let assert = solver.shell(script).write_stdin("1\n1\n").assert();
            refused(assert, 1, "cannot write standard output: No space left");
        }
        solver
            .shell("\"$0\" 2>/dev/full")
            .write_stdin("x")
            .assert()
            .code(1);
    }
}

fn damage(input: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(input.len() + 1);
    let end = input.len().min(at + random.below(3));
    match random.below(8) {
        0 => input.truncate(at),
        1 => drop(input.splice(at..end, [random.below(256) as u8])),
        2 => drop(input.drain(at..end)),
        _ => {
            let pieces = [
                "0", "1", "9", " ", "\n", "\r", "\0", "\x1a", "\u{a0}", "\u{feff}", "😀",
            ];
            input.splice(at..end, random.pick(&pieces).bytes());
        }
    }
}

#[test]
fn damaged_inputs_get_the_simple_readers_answer_or_its_refusal() {
    for ((problem, limit), max_size) in LIMITS.into_iter().zip([400, 12]) {
        let (solver, mut random) = (Program::solver(problem), Random::new(SEED));
        let (rounds, mut answered) = (500, 0);
        for _ in 0..rounds {
            let (size, family) = (1 + random.below(max_size), random.pick(problem.families));
            let givens = (family.make)(size, &mut random);
            let givens = givens.unwrap_or_else(|| random.bits((problem.given_count)(size)));
            let clean = (problem.format)(&givens);
            let mut input = random.pick(&untidy_forms(&clean)).1.clone();
            for _ in 0..=random.below(2) {
                damage(&mut input, &mut random);
            }
            let assert = solver.feed(&input).append_context("seed", SEED);
            match built_in::read(problem, &input, limit) {
                Ok(givens) => {
                    assert.code(0).stdout((problem.answer)(&givens)).stderr("");
                    answered += 1;
                }
                // The two may cut a long N differently, but must agree on the place.
                Err(fault) => refused(assert, 1, fault.split(", found").next().unwrap()),
            }
        }
        assert!(
            (25..rounds - 25).contains(&answered),
            "{answered} of {rounds} were answered"
        );
    }
}

//! Prints one table: each problem's three solutions, beside only reading the input.

#[path = "../common/mod.rs"]
pub mod common;

use common::{Contender, Expected, Table, compile};
use judge_tests::files::{self, Scratch};
use judge_tests::problems::built_in::{BuiltIn, SEED};
use judge_tests::problems::folders::folder_of;
use judge_tests::problems::random::Random;
use judge_tests::problems::{colonie, jogo_tabuleiro};
use judge_tests::workspace::workspace;
use std::error::Error;
use std::path::Path;

const COLONIE: &BuiltIn = &colonie::PROBLEM;
const BOARD: &BuiltIn = &jogo_tabuleiro::PROBLEM;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Random,
    RandomCrlf,
    /// A random colony with a space after every cell.
    Spaced,
    /// A colony that changes for as long as its size allows.
    Stabilising,
}

const ROWS: [(&BuiltIn, Kind, usize); 11] = [
    (COLONIE, Kind::Random, 100),
    (COLONIE, Kind::Random, 10_000),
    (COLONIE, Kind::Random, 100_000),
    (COLONIE, Kind::Random, 1 << 28),
    (COLONIE, Kind::RandomCrlf, 1 << 28),
    (COLONIE, Kind::Stabilising, (1 << 28) - 1),
    (COLONIE, Kind::Spaced, 1 << 26),
    (BOARD, Kind::Random, 100),
    (BOARD, Kind::Random, 1000),
    (BOARD, Kind::Random, 10_000),
    (BOARD, Kind::RandomCrlf, 10_000),
];

const TABLE: Table = Table(&[
    "Input                                  ",
    "Read ms",
    "main.rs",
    " MiB",
    "linear.rs",
    "  MiB",
    "simulation.rs",
    "  MiB",
]);

/// Past this N, a simulation would take minutes.
const LARGEST_SIMULATED: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    if !common::is_wanted() {
        return Ok(());
    }
    let only_read = compile(&workspace().join("judge-tests/benches/programs/only-read.rs"))?;
    let scratch = Scratch::new()?;
    let input = scratch.0.join("input");
    TABLE.print_head();
    let contender = |program: &Path, output: &str| Contender {
        words: vec![program.into()],
        input: input.clone(),
        output: Expected::Exactly(output.into()),
    };

    for (problem, kind, size) in ROWS {
        let (text, answer) = make_input(problem, kind, size);
        files::write(&input, text)?;
        let files = ["src/main.rs", "linear.rs", "simulation.rs"];
        let (label, solutions) = match kind {
            Kind::Random if size <= LARGEST_SIMULATED => ("random", &files[..]),
            Kind::Random => ("random", &files[..2]),
            Kind::Stabilising => ("stabilising", &files[..2]),
            Kind::RandomCrlf => ("random, CRLF", &files[..1]),
            Kind::Spaced => ("random, spaced", &files[..1]),
        };
        let mut contenders = vec![contender(&only_read, "")];
        for file in solutions {
            contenders.push(contender(
                &compile(&folder_of(problem.name).join(file))?,
                &answer,
            ));
        }
        let measures = common::in_turn(&contenders)?;

        let mut cells = vec![
            format!("{}, {label}, N = {size}", problem.name),
            format!("{:.2}", measures[0].seconds * 1e3),
        ];
        for measure in &measures[1..] {
            cells.push(measure.time_over(&measures[0]));
            cells.push(measure.memory());
        }
        TABLE.print_row(&cells);
    }
    println!("\nUnder a file's name: its time over only reading.");
    println!("MiB: its peak memory, if `time` is installed.");
    Ok(())
}

fn make_input(problem: &BuiltIn, kind: Kind, size: usize) -> (String, String) {
    let mut random = Random::new(SEED);
    let (givens, answer) = if size <= LARGEST_SIMULATED {
        let givens = random.bits((problem.given_count)(size));
        let answer = (problem.answer)(&givens);
        (givens, answer)
    } else {
        // Too large to simulate, so built to last longest. Where N is a power of two, every
        // cell but the first is random.
        let generation = colonie::cases::period(size).div_ceil(2);
        (
            colonie::cases::stabilising(size, &mut random),
            format!("DA\n{generation}\n"),
        )
    };
    let text = (problem.format)(&givens);
    let text = match kind {
        Kind::RandomCrlf => text.replace('\n', "\r\n"),
        Kind::Spaced => {
            let (first_line, cells) = text.split_at(text.len() - size - 1);
            first_line.to_owned() + &cells.replace('0', "0 ").replace('1', "1 ")
        }
        _ => text,
    };
    (text, answer)
}

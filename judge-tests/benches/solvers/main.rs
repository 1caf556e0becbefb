//! Prints one table: each solver beside only reading its input, and beside a simulation.

mod measure;

use judge_tests::compile::compile;
use judge_tests::folders::{self, Scratch};
use judge_tests::problem::{Problem, SEED};
use judge_tests::random::Random;
use judge_tests::{colonie, jogo_tabuleiro};
use measure::Measure;
use std::env;
use std::error::Error;

const COLONIE: &Problem = &colonie::PROBLEM;
const BOARD: &Problem = &jogo_tabuleiro::PROBLEM;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Random,
    RandomCrlf,
    /// A colony that changes for as long as its size allows.
    Stabilising,
}

const ROWS: [(&Problem, Kind, usize); 11] = [
    (COLONIE, Kind::Random, 100),
    (COLONIE, Kind::Random, 10_000),
    (COLONIE, Kind::Random, 100_000),
    (COLONIE, Kind::Random, 1 << 28),
    (COLONIE, Kind::RandomCrlf, 1 << 28),
    (COLONIE, Kind::Stabilising, 26_843_547),
    (COLONIE, Kind::Stabilising, (1 << 28) - 1),
    (BOARD, Kind::Random, 100),
    (BOARD, Kind::Random, 1000),
    (BOARD, Kind::Random, 10_000),
    (BOARD, Kind::RandomCrlf, 10_000),
];

/// Past this N, a simulation would take minutes.
const LARGEST_SIMULATED: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` starts this program too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let only_read =
        compile(&folders::workspace().join("judge-tests/benches/programs/only-read.rs"))?;
    let scratch = Scratch::new()?;
    let input = scratch.0.join("input");
    print_row(
        [
            "Input",
            "Read ms",
            "Solver",
            "MiB",
            "Growth",
            "Simulation",
            "MiB",
            "Growth",
        ]
        .map(String::from),
    );
    print_row(WIDTHS.map(|width| "-".repeat(width)));

    let mut previous: Option<(&str, Kind, usize, Vec<Measure>)> = None;
    for (problem, kind, size) in ROWS {
        let (text, answer) = make_input(problem, kind, size);
        folders::write(&input, text)?;
        let mut programs = vec![
            (only_read.clone(), ""),
            (compile(&problem.solver())?, &answer),
        ];
        if size <= LARGEST_SIMULATED && kind != Kind::RandomCrlf {
            programs.push((compile(&problem.folder().join("simulation.rs"))?, &answer));
        }
        let measures = measure::in_turn(&programs, &input)?;

        let tenth = previous.filter(|row| {
            (row.0, row.1) == (problem.name, kind) && (size + row.2 / 2) / row.2 == 10
        });
        let tenth = tenth.map(|row| row.3).unwrap_or_default();
        let label = match kind {
            Kind::Random => "random",
            Kind::RandomCrlf => "random, CRLF",
            Kind::Stabilising => "stabilising",
        };
        let mut cells = vec![
            format!("{}, {label}, N = {size}", problem.name),
            format!("{:.2}", measures[0].seconds * 1e3),
        ];
        for program in [1, 2] {
            let measure = measures.get(program);
            let over = |other: Option<&Measure>| Some(ratio(measure?.seconds / other?.seconds));
            let memory =
                measure.and_then(|measure| Some(format!("{:.1}", measure.peak_mebibytes?)));
            cells.extend(
                [over(measures.first()), memory, over(tenth.get(program))]
                    .map(Option::unwrap_or_default),
            );
        }
        print_row(cells);
        previous = Some((problem.name, kind, size, measures));
    }
    println!(
        "\nSolver, Simulation: time over only reading. MiB: peak memory, if `time` is installed."
    );
    println!("Growth: time over the row above, whose N is a tenth.");
    Ok(())
}

fn make_input(problem: &Problem, kind: Kind, size: usize) -> (String, String) {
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
    let line_end = if kind == Kind::RandomCrlf {
        "\r\n"
    } else {
        "\n"
    };
    ((problem.format)(&givens).replace('\n', line_end), answer)
}

fn ratio(value: f64) -> String {
    format!("{value:.0$}×", if value < 10.0 { 2 } else { 0 })
}

const WIDTHS: [usize; 8] = [39, 7, 6, 4, 6, 10, 5, 6];

fn print_row(cells: impl IntoIterator<Item = String>) {
    for (column, (cell, width)) in cells.into_iter().zip(WIDTHS).enumerate() {
        match column {
            0 => print!("| {cell:<width$} |"),
            _ => print!(" {cell:>width$} |"),
        }
    }
    println!();
}

//! Prints three tables: the judge beside other ways to run a folder of cases, `grade`, and C++.

#[path = "../common/mod.rs"]
pub mod common;
mod cpp;

use common::{Contender, Expected, Table, compile};
use judge_tests::case::LoadedCase;
use judge_tests::cases::stored;
use judge_tests::files::{self, Scratch};
use judge_tests::messages::Messages;
use judge_tests::problems::built_in::SEED;
use judge_tests::problems::colonie::{self, PROBLEM as COLONIE};
use judge_tests::problems::folders::folder_of;
use judge_tests::problems::random::Random;
use judge_tests::workspace::workspace;
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const RUNNERS: Table = Table(&[
    "Cases                  ",
    "oj -S ms",
    "   MiB",
    "oj exact",
    "cmp loop",
    "judge.sh",
    " judge",
    "  MiB",
]);
const CLASSES: Table = Table(&["Class            ", "grade ms", "--jobs 2", "--unconfined"]);

/// `$0` is the solution.
const CMP_LOOP: &str =
    r#"for input in cases/*.in; do "$0" <"$input" | cmp - "${input%.in}.out" || exit; done"#;
const CLASS_SIZE: usize = 8;
/// Where one run takes seconds, the usual time would give too few rounds.
const SECONDS_EACH: f64 = 30.0;

type Fallible = Result<(), Box<dyn Error>>;

fn main() -> Fallible {
    if !common::is_wanted() {
        return Ok(());
    }
    let solver = compile(&folder_of(COLONIE.name).join("src/main.rs"))?;
    let programs = workspace().join("judge-tests/benches/programs");
    RUNNERS.print_head();
    compare_runners("30 inputs of 20 MB", &solver, large_inputs())?;
    let many_lines = compile(&programs.join("many-lines.rs"))?;
    compare_runners("an answer of 10^7 lines", &many_lines, [long_answer()])?;
    compare_runners("80 small cases", &solver, small_cases()?)?;
    println!(
        "\nTimes are over that of oj test -S, or over the loop's where oj is not installed.\n"
    );
    CLASSES.print_head();
    grade_class("Rust", &folder_of(COLONIE.name).join("linear.rs"))?;
    if is_installed("python3") {
        grade_class("Python", &programs.join("colonie.py"))?;
    }
    if is_installed("javac") {
        grade_class("Java", &programs.join("colonie.java"))?;
    }
    println!();
    if !is_installed("oj") || !is_installed("g++") {
        println!("The table of C++ needs g++ and oj.");
        return Ok(());
    }
    cpp::compare()
}

fn is_installed(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

fn large_inputs() -> impl Iterator<Item = LoadedCase> {
    let mut random = Random::new(SEED);
    // Each is built to last longest, which makes its answer known.
    (20_000_000..20_000_030).map(move |size| {
        let colony = colonie::cases::stabilising(size, &mut random);
        let generation = colonie::cases::period(size).div_ceil(2);
        LoadedCase {
            name: size.to_string(),
            input: (COLONIE.format)(&colony).into(),
            answer: format!("DA\n{generation}\n").into(),
        }
    })
}

fn small_cases() -> Result<Vec<LoadedCase>, String> {
    let mut cases = COLONIE.named_cases();
    for sample in stored::samples(&folder_of(COLONIE.name), Messages::NONE)? {
        cases.push(LoadedCase {
            name: sample.name,
            input: files::read(&sample.input)?,
            answer: files::read(&sample.answer)?,
        });
    }
    Ok(cases)
}

fn long_answer() -> LoadedCase {
    let lines = (0..10_000_000).map(|line| format!("{}\n", line % 1000));
    LoadedCase {
        name: "lines".into(),
        input: Vec::new(),
        answer: String::from_iter(lines).into(),
    }
}

fn script() -> PathBuf {
    workspace().join("scripts/judge.sh")
}

/// `words` has a space between the arguments.
fn contender(folder: &Scratch, program: &Path, words: &str, holding: &str) -> Contender {
    let mut all = vec![OsString::from(program)];
    all.extend(words.split(' ').map(OsString::from));
    Contender {
        words: all,
        input: folder.0.join("empty"),
        output: Expected::Holding(holding.into()),
    }
}

fn compare_runners(
    title: &str,
    solution: &Path,
    cases: impl IntoIterator<Item = LoadedCase>,
) -> Fallible {
    let folder = Scratch::new()?;
    files::write(&folder.0.join("empty"), "")?;
    std::fs::copy(solution, folder.0.join("solution"))?;
    let mut count = 0;
    for case in cases {
        count += 1;
        let stem = folder.0.join("cases").join(case.name);
        files::write(&stem.with_extension("in"), case.input)?;
        files::write(&stem.with_extension("out"), case.answer)?;
    }

    let call = "test colonie --cases cases -- ./solution";
    let accepted = format!("AC on all {count} cases");
    // The program that the script builds and starts, and not one built for the benchmark.
    let judge = common::build_folder().with_file_name("debug/judge");
    let mut cmp_loop = contender(&folder, "sh".as_ref(), "-c", "");
    cmp_loop
        .words
        .extend([CMP_LOOP.into(), "./solution".into()]);
    let mut contenders = vec![
        cmp_loop,
        contender(&folder, &script(), call, &accepted),
        contender(&folder, &judge, call, &accepted),
    ];
    if is_installed("oj") {
        let success = format!("success: {count} cases");
        // With -S it ignores extra blanks, as the judge does. Without, it compares exactly.
        for call in [
            "test -S -d cases -c ./solution",
            "test -d cases -c ./solution",
        ] {
            contenders.push(contender(&folder, "oj".as_ref(), call, &success));
        }
    }

    let measures = common::in_turn(&contenders)?;
    let [cmp_loop, script, judge, rest @ ..] = &measures[..] else {
        unreachable!("each contender has a measure");
    };
    let oj = rest.first();
    let baseline = oj.unwrap_or(cmp_loop);
    RUNNERS.print_row(&[
        title.into(),
        oj.map_or(String::new(), |oj| format!("{:.0}", oj.seconds * 1e3)),
        oj.map_or(String::new(), |oj| oj.memory()),
        rest.get(1)
            .map_or(String::new(), |exact| exact.time_over(baseline)),
        cmp_loop.time_over(baseline),
        script.time_over(baseline),
        judge.time_over(baseline),
        judge.memory(),
    ]);
    Ok(())
}

/// Each student hands in a copy of `source`.
fn grade_class(language: &str, source: &Path) -> Fallible {
    let folder = Scratch::new()?;
    files::write(&folder.0.join("empty"), "")?;
    let (code, ending) = (files::read(source)?, source.extension().unwrap_or_default());
    let mut table = String::from("solution,verdict,passed,cases,first_failure\n");
    for student in 1..=CLASS_SIZE {
        let file = format!("class/{student}.{}", ending.to_string_lossy());
        files::write(&folder.0.join(&file), &code)?;
        table += &format!("{file},AC,80,80,\n");
    }
    let contenders = ["--jobs 1", "--jobs 2", "--unconfined"].map(|options| {
        let call = format!("grade colonie class --csv {options}");
        contender(&folder, &script(), &call, &table)
    });
    let measures = common::times_in_turn(&contenders, SECONDS_EACH)?;
    CLASSES.print_row(&[
        format!("{CLASS_SIZE} files in {language}"),
        format!("{:.0}", measures[0].seconds * 1e3),
        measures[1].time_over(&measures[0]),
        measures[2].time_over(&measures[0]),
    ]);
    Ok(())
}

//! Names every released item with its type, so that changing one stops this file from compiling.
//! Patterns and literals list all fields and variants, so adding one does too.
#![allow(dead_code, clippy::type_complexity)]

use judge_tests::cases::generator::Generator;
use judge_tests::folders::Scratch;
use judge_tests::judging::{NoProgram, Program, Rules};
use judge_tests::problem::{Case, Drawing, Family, Problem, SEED};
use judge_tests::problems::folder::{self, Folder};
use judge_tests::random::Random;
use judge_tests::reader::Reader;
use judge_tests::run::{Outcome, Solution, Verdict};
use judge_tests::{
    PROBLEMS, cases, colonie, compare, compile, export, files, folders, jogo_tabuleiro, judging,
    printable, problems, reader,
};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

type Fallible<T> = Result<T, String>;
type Warn = fn(&str);
type Bits = Vec<bool>;
type Promises = Vec<(PathBuf, Verdict)>;
type Package = Vec<(String, Vec<u8>)>;
type Judged = (Outcome, Vec<String>);

const _FILES: () = {
    let _: [fn(&str, &Path, io::Error) -> String; 2] = [files::cannot, folders::cannot];
    let _: [fn(&Path) -> Fallible<Vec<u8>>; 2] = [files::read, folders::read];
    let _: [fn(&Path) -> Fallible<String>; 2] = [files::read_text, folders::read_text];
    let _: [fn(&Path) -> String; 2] = [files::stem, folders::stem];
    let _: fn(&Path, String) -> Fallible<()> = files::write;
    let _: fn(&Path, String) -> Fallible<()> = folders::write;
    let _: fn(&mut [PathBuf]) = files::sort;
    let _: fn(&Path) -> Vec<Fallible<PathBuf>> = files::walk;
    let _: fn(&Path, &str) -> Fallible<Vec<PathBuf>> = folders::list;
    let _: fn() -> Fallible<PathBuf> = folders::build;
    let _: fn() -> PathBuf = folders::workspace;
    let _: fn() -> Fallible<files::Scratch> = Scratch::new;
    let _: fn(PathBuf) -> Scratch = Scratch;
    let _: fn(String) -> String = printable;
};

const _CASES: () = {
    let _: fn(&Generator, &Rules, u64) -> Fallible<Case> = Generator::case;
    let _: fn(&Path, Warn) -> Fallible<Vec<Case>> = cases::stored::under;
    let _: fn(u64) -> cases::random::Random = Random::new;
    let _: fn(&mut Random, usize) -> usize = Random::below;
    let _: fn(&mut Random) -> bool = Random::bit;
    let _: fn(&mut Random, usize) -> Bits = Random::bits;
    let _: for<'a> fn(&mut Random, &'a [u8]) -> &'a u8 = Random::pick;
    let _: fn(&Problem, &[u8], usize) -> Fallible<Bits> = reader::read;
    let _: fn(&mut Reader<'static>, u8) -> Fallible<bool> = Reader::bit;
    let _: fn(&mut Reader<'static>, char, u8) -> Fallible<()> = Reader::exactly;
    let _: fn(&mut Reader<'static>, u8) -> Fallible<()> = Reader::end;
};

const _JUDGING: () = {
    let _: fn(&[u8], &[u8]) -> bool = compare::same_answer;
    let _: fn(&Path) -> Fallible<PathBuf> = compile::compile;
    let _: [fn(&Path) -> bool; 2] = [judging::is_program, judging::is_source];
    let _: [fn(); 2] = [judging::defer_interruptions, judging::obey_interruption];
    let _: fn() -> bool = judging::interrupted;
    let _: fn(OsString, Vec<OsString>) -> Program = Program::command;
    let _: fn(&mut Rules) -> &mut Vec<[String; 2]> = |rules| &mut rules.files;
    let _: fn(&Rules, &Program, &Case) -> Fallible<Judged> = Rules::judge;
    let _: fn(&Solution, &Problem, &Case) -> Fallible<Outcome> = Solution::run;
    let _: fn(String) -> NoProgram = NoProgram::from;
    let _: fn(NoProgram) -> String = |(NoProgram::Rejected(text) | NoProgram::Fault(text))| text;
    let _: fn(Verdict) = |(Verdict::AC | Verdict::WA | Verdict::RE | Verdict::TLE)| {};
    let _ = |program: OsString, arguments: Vec<OsString>, time_limit: Duration| Solution {
        program,
        arguments,
        time_limit,
    };
    let _ = |verdict: Verdict, reason: String, output: Vec<u8>, errors: Vec<u8>| Outcome {
        verdict,
        reason,
        output,
        errors,
        time: Duration::ZERO,
    };
};

const _PROBLEMS: () = {
    let _: u64 = SEED;
    let _: [&[&Problem]; 2] = [PROBLEMS, problems::PROBLEMS];
    let _: [Problem; 2] = [colonie::PROBLEM, problems::colonie::PROBLEM];
    let _: [Problem; 2] = [jogo_tabuleiro::PROBLEM, problems::jogo_tabuleiro::PROBLEM];
    let _: [&[Family]; 2] = [colonie::cases::FAMILIES, jogo_tabuleiro::cases::FAMILIES];
    let _: fn(&[bool]) -> Option<usize> = colonie::simulate;
    let _: fn(&[bool]) -> Option<usize> = colonie::search_by_leaps;
    let _: fn(usize) -> usize = colonie::cases::period;
    let _: fn(usize, usize, &mut Random) -> Bits = colonie::cases::dying;
    let _: fn(usize, &mut Random) -> Bits = colonie::cases::stabilising;
    let _: fn(usize, usize, &mut Random) -> Option<Bits> = colonie::cases::near_miss;
    let _: fn(&Problem) -> Fallible<Package> = export::package;
    let _: [fn(&Problem) -> PathBuf; 2] = [Problem::folder, Problem::solver];
    let _: fn(&Problem) -> Fallible<Promises> = Problem::wrong_solutions;
    let _: fn(&Problem) -> Fallible<Vec<Case>> = Problem::samples;
    let _: fn(&Problem) -> Vec<Case> = Problem::named_cases;
    let _: fn(&Problem, &str, usize, &[bool]) -> Case = Problem::case;
    let _: fn(&Problem) -> Option<Case> = |problem| problem.cases_of_size(1usize).next();
    let _: fn(&Problem) -> Option<Case> = |problem| problem.every_case(1usize).next();
    let _: fn(&Problem) -> Option<Case> = |problem| problem.large_cases().next();
    let _: fn(&Problem) -> Option<Case> = |problem| problem.stress_cases(1u64).next();
    let _: fn() -> Fallible<Vec<Folder>> = Folder::all;
    let _: fn(&Folder, Option<Duration>) -> Fallible<Rules> = Folder::rules;
    let _: fn(&Folder, Warn) -> Fallible<Vec<Case>> = Folder::samples;
    let _: fn(&Folder) -> Fallible<Option<Generator>> = Folder::generator;
    let _: fn(&Folder) -> Fallible<Promises> = Folder::wrong_solutions;
    let _: fn(&Path) -> Result<Program, NoProgram> = folder::compile;
    let _ = |name: String, path: PathBuf| Folder {
        name,
        path,
        module: Some(&OWN),
    };
    let _ = |name: String, input: Vec<u8>, answer: Vec<u8>| Case {
        name,
        input,
        answer,
    };
};

/// A problem as a caller may declare one.
pub const OWN: Problem = Problem {
    name: "colonie",
    title: "A title of one's own",
    source: "a source",
    uuid: "a uuid",
    time_limit: Duration::from_secs(7),
    sizes: 1..=1,
    small_size: 1,
    large_sizes: &[],
    files: &[("mine.in", "mine.out")],
    families: &[Family {
        name: "only",
        named_sizes: &[1],
        make: |size: usize, random: &mut Random| Some(random.bits(size)),
    }],
    given_count: |size: usize| size,
    format: |_: &[bool]| "in\n".into(),
    parse: |input: &mut Reader, _: usize| Ok(vec![input.bit("the start")?]),
    answer: |_: &[bool]| "out\n".into(),
    draw: |_: &[bool]| Drawing {
        text: String::new(),
        svg: String::new(),
    },
};

//! `judge.sh test`: judges one solution, up to its first failure.

use crate::call::{Stop, find_problem, module_for, wrong_call};
use crate::options::Options;
use crate::terminal::{print, warn, with_progress};
use crate::{command, report};
use judge_tests::judging::{NoProgram, Rules};
use judge_tests::problems::folder::{self, Folder};
use judge_tests::{problem::Case, run::Verdict};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::process::ExitCode;
use std::time::Duration;

type Cases<'a> = Box<dyn Iterator<Item = Result<Case, String>> + 'a>;

pub fn main(arguments: &[OsString]) -> Result<ExitCode, Stop> {
    let options = Options::parse(arguments, &["--stress", "--seed", "--large"])?;
    let problem = find_problem(options.words.first())?;
    let file = match &options.words[1..] {
        [] => problem.path.join("src/main.rs"),
        [file] if options.command.is_none() => file.into(),
        [word, ..] => return Err(wrong_call(&format!("expected -- before {word:?}"))),
    };
    let mut large: Cases = Box::new(iter::empty());
    if options.large {
        let module = module_for("--large", &problem)?;
        large = Box::new(module.large_cases().map(Ok));
    }
    let (rules, cases) = options.prepare(&problem)?;
    let stress = stress(&options, &problem, &rules)?;
    let program = match &options.command {
        Some(words) => command::program(words, &rules)?,
        None => match folder::compile(&file) {
            Ok(program) => program,
            Err(NoProgram::Fault(fault)) => return Err(fault.into()),
            Err(NoProgram::Rejected(errors)) => return report::compile_error(&file, &errors),
        },
    };

    let (mut number, mut slowest) = (0, (Duration::ZERO, String::new()));
    for case in cases.into_iter().map(Ok).chain(stress).chain(large) {
        let case = case?;
        number += 1;
        let line = format!("case {number}: {}", case.name);
        let judged = with_progress(&line, || rules.judge(&program, &case))?;
        if judged.0.verdict != Verdict::AC {
            return report::failure(&problem.name, number, &case, judged);
        }
        slowest = slowest.max((judged.0.time, case.name));
    }
    report::success(number, slowest)
}

/// The cases that `--stress` adds. Prints their seed.
fn stress<'a>(options: &Options, problem: &Folder, rules: &'a Rules) -> Result<Cases<'a>, Stop> {
    // Without a count, a generator's seed means that one case.
    let one_seed = options.seed.is_some() && options.cases.is_none() && problem.module.is_none();
    let count = options.stress.unwrap_or(one_seed.into());
    if count == 0 {
        if options.seed.is_some() {
            warn("--seed does nothing here without --stress");
        }
        return Ok(Box::new(iter::empty()));
    }
    let fresh_seed = 101 + RandomState::new().hash_one(()) % 1_000_000;
    let seed = options.seed.unwrap_or(fresh_seed);
    let cases: Cases = if let Some(generator) = problem.generator()? {
        let seeds = seed..seed.saturating_add(count as u64);
        if seeds.end > 1 << 31 {
            return Err(wrong_call("seeds must stay below 2^31"));
        }
        Box::new(seeds.map(move |seed| generator.case(rules, seed)))
    } else {
        let fault = format!("{} has no generator.rs to give a seed to", problem.name);
        let module = problem.module.ok_or(fault)?;
        let small = *module.sizes.start()..=module.small_size;
        let first = 1 + small.map(|n| 1 << (module.given_count)(n)).sum::<usize>();
        if count < first {
            warn(&format!("random cases start only at --stress {first}"));
        }
        Box::new(module.stress_cases(seed).take(count).map(Ok))
    };
    print(&format!("Repeat this run with --seed {seed}\n"))?;
    Ok(cases)
}

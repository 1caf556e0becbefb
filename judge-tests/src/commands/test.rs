//! `judge.sh test`: judges one solution, up to its first failure.

use super::arguments::{self, Arguments};
use super::last_lines::{self, Inputs};
use super::report::{self, Remarks, Slowest};
use super::stop::Stop;
use super::terminal::{MESSAGES, print, say, show_progress};
use super::{answers, choice, confining, own_command, saved};
use crate::case::Case;
use crate::cases::generator::Generator;
use crate::compiling::error::BuildError;
use crate::compiling::toolchain::{Options, Toolchains};
use crate::judging::answering;
use crate::judging::rules::{Judgement, Rules};
use crate::judging::verdict::Verdict;
use crate::problems::built_in::BuiltIn;
use crate::problems::folders;
use crate::problems::problem::Problem;
use crate::running::ulimits::{require_cpu_time, with_limit_on_memory};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

const OPTIONS: &[&str] = &["--stress", "--seed", "--large", "--write-answers"];
/// A generator may read its seed as a signed 32-bit number.
const SEEDS_END: u64 = 1 << 31;
const COMPILING: Options = Options {
    side_by_side: true,
    shows_first_error: true,
    messages: MESSAGES,
};

/// Cases that are made only when their turn comes.
type LateCases<'a> = Box<dyn Iterator<Item = Result<Case, String>> + 'a>;

/// The cases that `--stress` and `--seed` add.
struct Stress {
    seed: u64,
    count: usize,
    source: Source,
}

enum Source {
    Generator(Box<Generator>),
    BuiltIn(&'static BuiltIn),
}

pub(crate) fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, &[arguments::OF_JUDGING, OPTIONS].concat())?;
    if !arguments.cases.is_empty() && (arguments.stress.is_some() || arguments.large) {
        return Err(Stop::usage(
            "--cases goes with neither --stress nor --large",
        ));
    }
    if arguments.write_answers && arguments.cases.is_empty() {
        return Err(Stop::usage("--write-answers needs --cases FOLDER"));
    }
    let problem = choice::problem(&arguments)?;
    let file = match &arguments.paths[..] {
        [] if problem.is_bare && arguments.after_dashes.is_none() => {
            let fault = format!(
                "{} is no known problem, so test needs a FILE or a COMMAND",
                problem.name
            );
            return Err(Stop::usage(&fault));
        }
        [] => problem.solution(),
        [file] if arguments.after_dashes.is_none() => file.into(),
        [word, ..] => return Err(Stop::usage(&format!("expected -- before {word:?}"))),
    };
    let mut large = None;
    if arguments.large {
        large = Some(choice::built_in(&problem, "--large")?.large_cases());
    }
    let mut rules = choice::rules(&problem, &arguments)?;
    require_cpu_time(rules.time_limit).map_err(Stop::NoVerdict)?;
    let stress = stress(&arguments, &problem)?;
    // Before the cases, which may take long to make.
    let solution = match &arguments.after_dashes {
        Some(words) => own_command::program(words, &rules.files)?,
        None => {
            let compiled = if arguments.paths.is_empty() {
                problem.compile(&file)
            } else {
                folders::compile(&toolchains(&problem, &arguments)?, &file)
            };
            match compiled {
                Ok(program) => program,
                Err(BuildError::Fault(fault)) => return Err(no_verdict(fault)),
                Err(error) => return report::compile_error(&file, error),
            }
        }
    };

    let mut ready = choice::cases(&problem, &mut rules, &arguments)?;
    let remarks = Remarks {
        unusual_way: solution.unusual_way,
        warnings: &solution.warnings,
        halves_not_run: ready.halves_not_run,
    };
    // Whoever asks for generated cases wants a small counterexample, and secret ones may be large.
    let mut last = Vec::new();
    if arguments.stress.is_some() || arguments.seed.is_some() {
        last.append(&mut ready.secret);
    }
    let first = [ready.samples, ready.secret, ready.generated];
    let mut cases: LateCases = Box::new(first.into_iter().flatten().map(Ok));
    if let Some(stress) = stress {
        print(&format!("Repeat this run with --seed {}\n", stress.seed))?;
        cases = Box::new(cases.chain(stress.cases(&rules)));
    }
    if let Some(large) = large {
        cases = Box::new(cases.chain(large.map(|case| Ok(case.into()))));
    }

    let mut number = 0;
    let mut slowest = Slowest::default();
    let mut first_forgiven = None;
    for case in cases.chain(last.into_iter().map(Ok)) {
        let case = case.map_err(Stop::NoVerdict)?;
        number += 1;
        let judgement = with_progress(number, &case, || rules.judge(&solution, &case))?;
        if judgement.verdict != Verdict::Accepted {
            report::failure(number, &case, &judgement, &remarks)?;
            if arguments.write_answers {
                answers::advise_on_old(&case, judgement.verdict);
            } else {
                last_lines::warn_of([&case], Inputs::MaybePublished);
            }
            if !ready.unanswered.is_empty() {
                say("no answer is written until the cases that have one pass");
            }
            saved::failure(&problem, &case, &judgement, &rules)?;
            return Ok(ExitCode::FAILURE);
        }
        if judgement.is_forgiven {
            first_forgiven.get_or_insert_with(|| case.name.clone());
        }
        if judgement.run.time >= slowest.time {
            slowest.time = judgement.run.time;
            slowest.case = case.name;
        }
    }
    if number > 0 {
        report::success(number, &slowest, &remarks)?;
    }
    if let Some(name) = &first_forgiven {
        report::forgiven_blanks(&format!("{name:?}"));
    }
    if ready.unanswered.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    let make = |number: usize, case: &Case| {
        with_progress(number, case, || answering::make(&rules, &solution, case))
    };
    let is_forgiven = first_forgiven.is_some();
    answers::write(
        &ready.unanswered,
        number + 1,
        make,
        &remarks,
        rules.blanks,
        is_forgiven,
    )
}

fn with_progress(
    number: usize,
    case: &Case,
    run: impl Fn() -> Result<Judgement, String>,
) -> Result<Judgement, Stop> {
    show_progress(&format!("case {number}: {}", case.name));
    let judgement = run();
    show_progress("");
    judgement.map_err(no_verdict)
}

fn no_verdict(fault: String) -> Stop {
    Stop::NoVerdict(with_limit_on_memory(fault))
}

/// The file is mostly the user's own, so it runs even where it cannot be confined.
fn toolchains(problem: &Problem, arguments: &Arguments) -> Result<Toolchains, Stop> {
    let kernel = confining::kernel(arguments).unwrap_or_else(|lack| {
        say(&format!(
            "{lack}, so this one runs with your rights, as under --unconfined"
        ));
        None
    });
    confining::toolchains(kernel, COMPILING, problem, arguments, &[])
}

fn stress(arguments: &Arguments, problem: &Problem) -> Result<Option<Stress>, Stop> {
    // Without a count, a generator's seed means that one case.
    let one_seed =
        arguments.seed.is_some() && arguments.cases.is_empty() && problem.built_in.is_none();
    let count = arguments.stress.unwrap_or(usize::from(one_seed));
    if count == 0 {
        if arguments.seed.is_some() {
            say("--seed adds no case here without --stress");
        }
        return Ok(None);
    }
    // Past the seeds that every run has, and short enough to type.
    let fresh_seed = 101 + RandomState::new().hash_one(()) % 1_000_000;
    let seed = arguments.seed.unwrap_or(fresh_seed);

    let source = if let Some(generator) = problem.generator().map_err(Stop::NoVerdict)? {
        if seed.saturating_add(count as u64) > SEEDS_END {
            return Err(Stop::usage("seeds must stay below 2^31"));
        }
        Source::Generator(generator.into())
    } else if let Some(built_in) = problem.built_in {
        let first = built_in.small_case_count() + 1;
        if count < first {
            say(&format!("random cases start only at --stress {first}"));
        }
        Source::BuiltIn(built_in)
    } else {
        let fault = format!("{} has no generator.rs to give a seed to", problem.name);
        return Err(Stop::NoVerdict(fault));
    };
    Ok(Some(Stress {
        seed,
        count,
        source,
    }))
}

impl Stress {
    fn cases(self, rules: &Rules) -> impl Iterator<Item = Result<Case, String>> {
        let endless: Box<dyn Iterator<Item = _>> = match self.source {
            Source::Generator(it) => Box::new((self.seed..).map(move |seed| it.case(rules, seed))),
            Source::BuiltIn(it) => Box::new(it.stress_cases(self.seed).map(Ok)),
        };
        endless.take(self.count).map(|case| case.map(Case::from))
    }
}

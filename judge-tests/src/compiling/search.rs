//! Finds the first of a language's ways in which some code compiles.

use super::attempt::{Attempt, Source};
use super::earlier_ways::{EarlierWays, Refused};
use super::error::BuildError::{self, Fault, Rejected, Stopped};
use super::error::Errors;
use super::toolchain::Toolchains;
use crate::languages::language::{Build, Language, Way};
use crate::{jobs, text};
use std::num::NonZeroUsize;
use std::thread;

const ERROR_CHARACTERS: usize = 400;

pub(super) fn first_that_works(
    toolchains: &Toolchains,
    source: Source,
) -> Result<Build, BuildError> {
    if text::is_utf16(source.code) {
        return Err(BuildError::rejected("it is UTF-16: save it as UTF-8"));
    }
    let mut refusals = Vec::new();
    let mut stop = None;
    for result in attempts(toolchains, source) {
        match result {
            Ok(build) => return Ok(build),
            Err(Fault(fault)) => return Err(Fault(fault)),
            Err(Rejected(errors)) => refusals.push(errors),
            Err(Stopped(limit)) => {
                stop = Some(limit);
                break; // another way would only take as long again
            }
        }
    }
    toolchains
        .require_compiling(source.language)
        .map_err(Fault)?;
    match stop {
        Some(limit) if refusals.is_empty() => Err(Stopped(limit)),
        _ => Err(Rejected(most_telling(source.language, refusals))),
    }
}

/// The refusals are those of the language's ways, from the first on.
fn most_telling(language: &Language, mut refusals: Vec<Errors>) -> Errors {
    let printed: Vec<&str> = refusals.iter().map(|errors| &*errors.printed).collect();
    let index = (language.most_telling)(&printed);
    Errors {
        later_way: (index > 0).then_some(language.ways[index].name),
        ..refusals.swap_remove(index)
    }
}

/// The results of the ways in order, at least up to the first that is no plain refusal.
fn attempts(toolchains: &Toolchains, source: Source) -> Vec<Result<Build, BuildError>> {
    let (ways, options) = (source.language.ways, toolchains.options);
    let refused: Vec<Refused> = ways.iter().map(|_| Refused::new()).collect();
    let try_way = |index: usize| {
        let (way, earlier) = (&ways[index], EarlierWays(&refused[..index]));
        if earlier.have_decided() {
            return None;
        }
        let toolchain = toolchains.of(way);
        let attempt = Attempt {
            earlier,
            ..Attempt::new(toolchain, source, way)
        };
        let with_header = toolchain.headers.compile(attempt);
        let result = with_header.unwrap_or_else(|| attempt.compile());
        if let Err(Rejected(errors)) = &result {
            if options.shows_first_error && way.has_slow_successors {
                let (name, error) = (way.name, &errors.first);
                options.messages.say(&format!(
                    "{name} refuses it, so the other standards are tried: {error:.ERROR_CHARACTERS$}"
                ));
            }
        }
        refused[index].get_or_init(|| matches!(result, Err(Rejected(_))));
        Some(result)
    };
    let mut at_once = 1;
    if options.side_by_side {
        at_once = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    }
    // A usual way nearly always works, so nothing is started beside it.
    let (usual, others) = ways.split_at(ways.partition_point(Way::is_usual));
    let mut results = jobs::run(usual, 1, |index, _| try_way(index));
    results.extend(jobs::run(others, at_once, |index, _| {
        try_way(usual.len() + index)
    }));
    results
}

//! Finds the first of a language's ways in which some code compiles.

use super::attempt::{self, Built, Source};
use super::error::BuildError::{self, Fault, Rejected, Stopped};
use super::error::Errors;
use super::turn::{Refused, Turn};
use super::{precompiled, toolchain};
use crate::languages::language::{Language, Way};
use crate::messages::Messages;
use crate::{jobs, text};
use std::num::NonZeroUsize;
use std::thread;

const ERROR_CHARACTERS: usize = 400;

/// How a compile may use the machine and the terminal. The result does not depend on them.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// Whether several ways may be tried at once. That would slow a solution that is running.
    pub side_by_side: bool,
    /// Whether a first error is said while later ways are still tried.
    pub shows_first_error: bool,
    pub messages: Messages,
}

impl Options {
    pub(crate) const QUIET: Options = Options {
        side_by_side: false,
        shows_first_error: false,
        messages: Messages::NONE,
    };
}

pub(crate) fn first_that_works(source: Source, options: Options) -> Result<Built, BuildError> {
    if text::is_utf16(source.code) {
        return Err(BuildError::rejected("it is UTF-16: save it as UTF-8"));
    }
    let mut refusals = Vec::new();
    let mut stop = None;
    for result in attempts(source, options) {
        match result {
            Ok(built) => return Ok(built),
            Err(Fault(fault)) => return Err(Fault(fault)),
            Err(Rejected(errors)) => refusals.push(errors),
            Err(Stopped(limit)) => {
                stop = Some(limit);
                break; // another way would only take as long again
            }
        }
    }
    toolchain::require_compiling(source.language, source.parent).map_err(Fault)?;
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
fn attempts(source: Source, options: Options) -> Vec<Result<Built, BuildError>> {
    let ways = source.language.ways;
    let refused: Vec<Refused> = ways.iter().map(|_| Refused::new()).collect();
    let try_way = |index: usize| {
        let (way, turn) = (&ways[index], Turn(&refused[..index]));
        if turn.is_unwanted() {
            return None;
        }
        let source = Source { turn, ..source };
        let result = precompiled::compile_with_header(source, way, options.messages)
            .unwrap_or_else(|| attempt::compile(source, way, None));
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

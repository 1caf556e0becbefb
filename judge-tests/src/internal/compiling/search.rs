//! Finds the first of a language's ways in which some code compiles.

use super::attempt::{self, Built, Source};
use super::error::BuildError::{self, Fault, Rejected, Stopped};
use super::{precompiled, toolchain};
use crate::internal::languages::language::Way;
use crate::internal::messages::Messages;
use crate::internal::{jobs, text};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// How a compile may use the machine and the terminal. The result does not depend on them.
#[derive(Clone, Copy)]
pub struct Options {
    /// Whether several ways may be tried at once. That would slow a solution that is running.
    pub side_by_side: bool,
    pub messages: Messages,
}

impl Options {
    pub const QUIET: Options = Options {
        side_by_side: false,
        messages: Messages::NONE,
    };
}

/// If every way fails, the error is that of the first.
pub fn first_that_works(source: Source, options: Options) -> Result<Built, BuildError> {
    if text::is_utf16(source.code) {
        return Err(BuildError::rejected("it is UTF-16: save it as UTF-8"));
    }
    let mut first_error = None;
    for result in attempts(source, options) {
        match result {
            Ok(built) => return Ok(built),
            Err(Fault(fault)) => return Err(Fault(fault)),
            Err(error) => {
                let is_stopped = matches!(error, Stopped(_));
                first_error.get_or_insert(error);
                if is_stopped {
                    break; // another way would only take as long again
                }
            }
        }
    }
    toolchain::require_compiling(source.language, source.parent).map_err(Fault)?;
    Err(first_error.expect("every language has a way"))
}

/// The results of the ways in order, at least up to the first that is no plain rejection.
fn attempts(source: Source, options: Options) -> Vec<Result<Built, BuildError>> {
    let deciding = AtomicUsize::new(usize::MAX);
    let try_way = |index: usize, &way: &&'static Way| {
        if index > deciding.load(Ordering::Relaxed) {
            return None;
        }
        let result = precompiled::compile_with_header(source, way, options.messages)
            .unwrap_or_else(|| attempt::compile(source, way, None));
        if !matches!(result, Err(Rejected(_))) {
            deciding.fetch_min(index, Ordering::Relaxed);
        }
        Some(result)
    };
    let mut at_once = 1;
    if options.side_by_side {
        at_once = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    }
    // A usual way nearly always works, so nothing is started beside it.
    let ways = source.language.ways.iter();
    let (usual, others): (Vec<&Way>, Vec<&Way>) = ways.partition(|way| way.is_usual());
    let mut results = jobs::run(&usual, 1, try_way);
    results.extend(jobs::run(&others, at_once, |index, way| {
        try_way(usual.len() + index, way)
    }));
    results
}

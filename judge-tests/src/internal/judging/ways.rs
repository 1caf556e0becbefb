//! Finds the first way in which some code compiles.

use super::compiler::BuildError::{self, Fault, Rejected, Stopped};
use super::compiler::{self, Built, Source};
use super::languages::{Language, Way};
use super::precompiled;
use crate::internal::{jobs, text};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// How a compile may use the machine and the terminal. The result does not depend on it.
#[derive(Clone, Copy)]
pub struct Manner {
    /// Whether several ways may be tried at once. That would slow a solution that is running.
    pub side_by_side: bool,
    pub warn: fn(&str),
}

impl Manner {
    pub const QUIET: Manner = Manner {
        side_by_side: false,
        warn: |_| {},
    };
}

/// The recipes of all the languages come before any fallback.
fn of(languages: &[&'static Language]) -> Vec<Way> {
    let mut ways = Vec::new();
    for &language in languages {
        for recipe in language.recipes {
            ways.push(Way { language, recipe });
        }
    }
    for &language in languages {
        for recipe in language.fallbacks {
            ways.push(Way { language, recipe });
        }
    }
    ways
}

/// If every way fails, the error is that of the first.
pub fn build(
    languages: &[&'static Language],
    source: Source,
    manner: Manner,
) -> Result<Built, BuildError> {
    if text::is_utf16(source.code) {
        return Err(Rejected("it is UTF-16: save it as UTF-8".into()));
    }
    let mut first_error = None;
    for result in attempts(languages, source, manner) {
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
    for language in languages {
        compiler::require_working(language, source.parent)?;
    }
    Err(first_error.expect("every language has a recipe"))
}

/// The results of the ways in order, at least up to the first that is no plain rejection.
fn attempts(
    languages: &[&'static Language],
    source: Source,
    manner: Manner,
) -> Vec<Result<Built, BuildError>> {
    let deciding = AtomicUsize::new(usize::MAX);
    let try_way = |index: usize, way: &Way| {
        if index > deciding.load(Ordering::Relaxed) {
            return None;
        }
        let result = precompiled::follow(*way, source, manner.warn)
            .unwrap_or_else(|| compiler::follow(*way, source, None));
        if !matches!(result, Err(Rejected(_))) {
            deciding.fetch_min(index, Ordering::Relaxed);
        }
        Some(result)
    };
    let mut at_once = 1;
    if manner.side_by_side {
        at_once = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    }
    // A language's first way nearly always works, so nothing is started beside it.
    let ways = of(languages);
    let (likely, others) = ways.split_at(languages.len());
    let mut results = jobs::run(likely, 1, try_way);
    results.extend(jobs::run(others, at_once, |index, way| {
        try_way(likely.len() + index, way)
    }));
    results
}

#[cfg(test)]
mod tests {
    use super::super::languages::languages_of;

    #[test]
    fn a_capital_c_is_cpp_before_it_is_old_c() {
        let ways = super::of(&languages_of("a.C".as_ref()));
        let mut standards = Vec::new();
        for way in ways {
            let mut words = way.recipe.compiler.split(' ');
            standards.push(words.find_map(|it| it.strip_prefix("-std=gnu")));
        }
        let expected = ["++17", "++20", "17", "2x", "++23", "++14", "++11"].map(Some);
        assert_eq!(standards, [&[None], &expected[..]].concat());
    }
}

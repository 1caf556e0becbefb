//! What is known of a failure, besides its verdict.

use crate::case::Content;
use crate::compiling::program::Program;
use crate::languages::LANGUAGES;
use crate::running::fresh_folder::{FileNames, FolderRun};
use crate::running::ulimits::Stack;

/// Java and Python both say so.
const LOST_THREAD: &str = "Exception in thread ";

/// What the hints are drawn from.
pub(crate) struct Failure<'a> {
    pub solution: &'a Program,
    pub names: &'a FileNames,
    pub input: &'a Content,
    pub done: &'a FolderRun,
    pub stack: Stack,
    /// Whether an output would get AC.
    pub is_right: &'a dyn Fn(&[u8]) -> bool,
}

impl Failure<'_> {
    pub(super) fn missed_a_program(&self) -> bool {
        let errors = String::from_utf8_lossy(&self.done.run.errors);
        LANGUAGES.iter().any(|it| (it.missed_a_program)(&errors))
    }

    pub(super) fn lost_a_thread(&self) -> bool {
        String::from_utf8_lossy(&self.done.run.errors).contains(LOST_THREAD)
    }
}

/// Whether an output is right.
pub(crate) enum Check {
    Right {
        /// Whether it has other blanks than the answer, which pass only for lack of a layout.
        is_forgiven: bool,
    },
    Wrong(Hints),
}

/// They are shown in this order, with the compiler's warnings before the guesses.
#[derive(Default)]
pub(crate) struct Hints {
    /// For a reader who does not see the streams: what was expected and what came, or the last words
    /// of a crash.
    pub summary: Option<String>,
    /// What a checker said, the error that the program met, and whether its output was right.
    pub facts: Vec<String>,
    /// What the run itself shows, the likeliest cause first.
    pub causes: Vec<String>,
    /// What such a failure often comes from.
    pub guesses: Vec<String>,
    /// Where to look.
    pub advice: Vec<String>,
    /// Of the first lines that differ.
    pub beyond_ascii: BeyondAscii,
    /// The case whose layout has made a line wrong.
    pub layout: Option<String>,
    /// Whether the first cause is something that the confinement has refused.
    pub blames_confinement: bool,
}

/// Which line holds such a byte.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum BeyondAscii {
    #[default]
    Neither,
    OnlyExpected,
    Actual,
}

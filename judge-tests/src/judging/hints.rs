//! What is known of a failure, besides its verdict.

/// Whether an output is right.
pub(crate) enum Check {
    Right,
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
}

/// Which line holds such a byte.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum BeyondAscii {
    #[default]
    Neither,
    OnlyExpected,
    Actual,
}

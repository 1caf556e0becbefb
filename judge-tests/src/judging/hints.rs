//! What is known of a failure, besides its verdict.

/// Whether an output is right.
pub(crate) enum Check {
    Right,
    Wrong(Hints),
}

#[derive(Default)]
pub(crate) struct Hints {
    /// What was expected and what came, for a reader who does not see the whole of both.
    pub difference: Option<String>,
    /// The other facts: what a checker said, and the error that the program met.
    pub facts: Vec<String>,
    /// What went wrong, the likeliest first. One that is a guess says "may" or "if".
    pub causes: Vec<String>,
    /// Where to look.
    pub advice: Vec<String>,
}

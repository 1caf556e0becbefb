//! What is known of a failure, besides its verdict.

/// Whether an output is right.
pub enum Check {
    Right,
    Wrong(Hints),
}

#[derive(Default)]
pub struct Hints {
    /// What may have gone wrong, the likeliest first.
    pub causes: Vec<String>,
    /// Where to look.
    pub advice: Vec<String>,
    /// What was expected and what came, for a reader who does not see the whole of both.
    pub difference: Option<String>,
}

impl Hints {
    pub fn cause(cause: String) -> Hints {
        Hints {
            causes: vec![cause],
            ..Hints::default()
        }
    }

    pub fn all(self) -> Vec<String> {
        [self.causes, self.advice].concat()
    }
}

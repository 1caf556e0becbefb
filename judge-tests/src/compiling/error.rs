//! Why a source file gave no program.

use std::path::Path;

pub(crate) enum BuildError {
    /// CE, with the compiler's words.
    Rejected(Errors),
    /// CE, with the limit that the compiler broke.
    Stopped(String),
    /// No verdict: the file is missing or the compiler is broken, say.
    Fault(String),
}

pub(crate) struct Errors {
    pub printed: String,
    pub first: String,
    pub hint: Option<String>,
    /// Whether the hint says that the confinement has refused something.
    pub blames_confinement: bool,
    /// The way that gave them, unless that was the first.
    pub later_way: Option<&'static str>,
}

impl BuildError {
    /// A CE for a reason that the judge gives itself.
    pub(crate) fn rejected(reason: &str) -> BuildError {
        BuildError::Rejected(Errors {
            printed: reason.into(),
            first: reason.into(),
            hint: None,
            blames_confinement: false,
            later_way: None,
        })
    }

    /// All that there is to say.
    pub(crate) fn into_words(self) -> String {
        match self {
            BuildError::Rejected(errors) => errors.printed,
            BuildError::Stopped(words) | BuildError::Fault(words) => words,
        }
    }

    /// The first error alone.
    pub(crate) fn into_line(self) -> String {
        match self {
            BuildError::Rejected(errors) => errors.first,
            other => other.into_words(),
        }
    }

    pub(crate) fn describe(self, source: &Path) -> String {
        match self {
            BuildError::Fault(fault) => fault,
            other => format!("{source:?} does not compile:\n{}", other.into_words()),
        }
    }
}

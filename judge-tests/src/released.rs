//! Public paths that programs outside this crate may rely on. `lib.rs` puts them at the root.

pub mod compare {
    use crate::judging::compare::same_words;
    use crate::text::without_mark;

    /// Extra blanks, CR, blank lines at the end and a byte-order mark do not count. Line breaks
    /// do. The judge is stricter in one thing: it rejects an output that starts with the mark.
    pub fn same_answer(expected: &[u8], actual: &[u8]) -> bool {
        same_words(without_mark(expected), without_mark(actual))
    }
}

pub mod compile {
    use crate::judging::Program;
    use std::path::{Path, PathBuf};

    /// Builds one file with bare `rustc -O`. The program is kept, and is never stale.
    pub fn compile(source: &Path) -> Result<PathBuf, String> {
        let program = Program::cached(source, None).map_err(|why| why.describe(source))?;
        Ok(program.start().get_program().into())
    }
}

pub mod export {
    pub use crate::kattis::package;
}

pub mod folders {
    pub use crate::files::{Scratch, cannot, read, read_text, stem, write};
    pub use crate::workspace::{build, workspace};
    use std::path::{Path, PathBuf};

    /// The files with an extension, in order. Finding none is an error: nothing would be checked.
    pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
        let mut paths = crate::files::entries(folder)?;
        paths.retain(|path| path.extension().is_some_and(|found| found == extension));
        paths.sort();
        if paths.is_empty() {
            return Err(format!("no .{extension} file in {folder:?}"));
        }
        Ok(paths)
    }
}

pub mod problem {
    pub use crate::case::Case;
    use crate::judging::verdict::Verdict;
    use crate::problems::folder::Folder;
    pub use crate::problems::model::{Drawing, Family, Problem, SEED};
    use std::path::PathBuf;

    impl Problem {
        pub fn folder(&self) -> PathBuf {
            Folder::named(self.name).path
        }

        pub fn solver(&self) -> PathBuf {
            self.folder().join("src/main.rs")
        }

        /// The files in `wrong/`, each with its verdict. Having none is an error.
        pub fn wrong_solutions(&self) -> Result<Vec<(PathBuf, Verdict)>, String> {
            super::folders::list(&self.folder().join("wrong"), "rs")?;
            Folder::named(self.name).wrong_solutions()
        }

        pub fn samples(&self) -> Result<Vec<Case>, String> {
            Folder::named(self.name).samples(|_warning| {})
        }
    }
}

pub mod reader {
    pub use crate::cases::reader::Reader;
    pub use crate::problems::model::read;
}

pub mod run {
    use crate::case::Case;
    pub use crate::judging::verdict::{Outcome, Verdict};
    use crate::judging::{Program, Rules};
    use crate::problems::model::Problem;
    use std::ffi::OsString;
    use std::time::Duration;

    pub struct Solution {
        pub program: OsString,
        pub arguments: Vec<OsString>,
        pub time_limit: Duration,
    }

    impl Solution {
        /// An error means that the case could not be run at all.
        pub fn run(&self, problem: &Problem, case: &Case) -> Result<Outcome, String> {
            let rules = Rules {
                files: problem.file_names(),
                time_limit: self.time_limit,
                checker: None,
            };
            let program = Program::command(self.program.clone(), self.arguments.clone());
            Ok(rules.judge(&program, case)?.0)
        }
    }
}

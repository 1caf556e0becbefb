//! Every public path but the judge's entry, item by item, as re-exports and adapters. Programs
//! outside this crate rely on them, so none changes or is added. Nothing in `internal/` uses them.

pub use crate::internal::text::printable;
pub use cases::random;
pub use problems::{PROBLEMS, colonie, jogo_tabuleiro};

pub mod cases {
    pub mod random {
        pub use crate::internal::problems::random::Random;
    }

    pub mod generator {
        use crate::internal::cases::generator;
        use crate::released::judging::Rules;
        use crate::released::problem::Case;

        pub struct Generator(pub(in crate::released) generator::Generator);

        impl Generator {
            pub fn case(&self, rules: &Rules, seed: u64) -> Result<Case, String> {
                self.0.case(&rules.internal(), seed)
            }
        }
    }

    pub mod stored {
        use crate::internal::cases::stored::{self, StoredCase};
        use crate::internal::files::read;
        use crate::internal::messages::Messages;
        use crate::internal::text::without_mark;
        use crate::released::problem::Case;
        use std::path::Path;

        /// The cases at any depth of a folder, named by their paths.
        pub fn under(folder: &Path, warn: fn(&str)) -> Result<Vec<Case>, String> {
            load(stored::under(folder, Messages(warn))?.cases)
        }

        /// The files keep their line ends, and lose only a byte-order mark.
        pub(in crate::released) fn load(stored: Vec<StoredCase>) -> Result<Vec<Case>, String> {
            let mut cases = Vec::new();
            for case in stored {
                cases.push(Case {
                    name: case.name,
                    input: without_mark(&read(&case.input)?).into(),
                    answer: without_mark(&read(&case.answer)?).into(),
                });
            }
            Ok(cases)
        }
    }
}

pub mod compare {
    use crate::internal::judging::compare::same_words;
    use crate::internal::text::without_mark;

    /// Extra blanks, CR, blank lines at the end and a byte-order mark do not count. Line breaks
    /// do. The judge is stricter in one thing: it rejects an output that starts with the mark.
    pub fn same_answer(expected: &[u8], actual: &[u8]) -> bool {
        same_words(without_mark(expected), without_mark(actual), None)
    }
}

pub mod compile {
    use crate::internal::compiling::kept;
    use std::path::{Path, PathBuf};

    /// Builds one file with `rustc -O` and no edition. The program is kept, and is never stale.
    pub fn compile(source: &Path) -> Result<PathBuf, String> {
        let program = kept::program(source, None).map_err(|why| why.describe(source))?;
        Ok(program.start().get_program().into())
    }
}

pub mod export {
    use super::problem::Problem;
    use crate::internal::kattis::{Package, statement};
    use crate::internal::messages::Messages;
    use crate::internal::problems::problem;

    /// Each file of the package: its path inside the package, and its bytes.
    pub fn package(problem: &Problem) -> Result<Vec<(String, Vec<u8>)>, String> {
        let mut whole = problem::Problem::read(problem.name, problem.folder())?;
        problem.declare_in(&mut whole);
        let mut statements = statement::all(&whole, Messages::NONE)?;
        statements.pages[0].title = problem.title.into();
        let cases = whole.cases(&whole.rules()?, Messages::NONE)?;
        let mut files = Vec::new();
        for entry in Package::new(&whole, statements, cases)?.entries {
            files.push((entry.path.clone(), entry.bytes()?));
        }
        Ok(files)
    }
}

pub mod files {
    pub use crate::internal::files::{Scratch, cannot, read, read_text, sort, stem, walk, write};
}

pub mod folders {
    pub use crate::internal::files::{Scratch, cannot, read, read_text, stem, write};
    pub use crate::internal::workspace::{build, workspace};
    use std::path::{Path, PathBuf};

    /// The files with an extension, in order. Finding none is an error: nothing would be checked.
    pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
        let mut paths = crate::internal::files::entries(folder)?;
        paths.retain(|path| path.extension().is_some_and(|found| found == extension));
        paths.sort();
        if paths.is_empty() {
            return Err(format!("no .{extension} file in {folder:?}"));
        }
        Ok(paths)
    }
}

pub mod judging {
    use super::problem::Case;
    use super::run::{Outcome, Verdict};
    pub use crate::internal::compiling::program::Program;
    pub use crate::internal::files::is_program;
    use crate::internal::judging::rules;
    pub use crate::internal::languages::is_source;
    use crate::internal::running::fresh_folder::FileNames;
    pub use crate::internal::running::interruption::{
        defer_interruptions, interrupted, obey_interruption,
    };

    pub enum NoProgram {
        /// CE, with the compiler's words.
        Rejected(String),
        /// No verdict: the file or the compiler is missing, say.
        Fault(String),
    }

    impl From<String> for NoProgram {
        fn from(fault: String) -> NoProgram {
            NoProgram::Fault(fault)
        }
    }

    pub struct Rules {
        /// Input and output files that a solution may use in place of the streams.
        pub files: Vec<[String; 2]>,
        rest: rules::Rules,
    }

    impl Rules {
        pub(super) fn new(rules: rules::Rules) -> Rules {
            let FileNames { inputs, outputs } = rules.files.clone();
            let pairs = inputs.into_iter().zip(outputs);
            Rules {
                files: pairs.map(|(input, output)| [input, output]).collect(),
                rest: rules,
            }
        }

        pub(super) fn internal(&self) -> rules::Rules {
            let mut files = FileNames::default();
            for [input, output] in &self.files {
                files.add(input, output);
            }
            rules::Rules {
                files,
                ..self.rest.clone()
            }
        }

        /// The outcome, and hints at the cause of a failure. An error is no verdict.
        pub fn judge(
            &self,
            solution: &Program,
            case: &Case,
        ) -> Result<(Outcome, Vec<String>), String> {
            let copy = Case {
                name: case.name.clone(),
                input: case.input.clone(),
                answer: case.answer.clone(),
            };
            let judgement = self.internal().judge(solution, &copy.into())?;
            let outcome = Outcome {
                verdict: Verdict::nearest(judgement.verdict),
                reason: judgement.reason(),
                output: judgement.run.output,
                errors: judgement.run.errors,
                time: judgement.run.time,
            };
            Ok((outcome, judgement.hints.all()))
        }
    }
}

pub mod problem {
    use super::problems::folder::Folder;
    use super::run::Verdict;
    pub use crate::internal::case::LoadedCase as Case;
    pub use crate::internal::problems::built_in::{BuiltIn as Problem, Drawing, Family, SEED};
    use crate::internal::problems::{folders, problem};
    use crate::internal::running::fresh_folder::FileNames;
    use std::path::PathBuf;

    impl Problem {
        pub fn folder(&self) -> PathBuf {
            folders::folder_of(self.name)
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

        /// What a caller has declared here counts, and not what the folder's manifest says.
        pub(super) fn declare_in(&self, problem: &mut problem::Problem) {
            problem.settings.time_limit = self.time_limit;
            problem.settings.files = self.file_names();
            problem.built_in = Some(self.duplicate());
        }

        pub(super) fn file_names(&self) -> FileNames {
            let mut names = FileNames::default();
            for &(input, output) in self.files {
                names.add(input, output);
            }
            names
        }
    }
}

pub mod problems {
    pub use crate::internal::problems::BUILT_IN as PROBLEMS;

    pub mod colonie {
        pub use crate::internal::problems::colonie::{PROBLEM, search_by_leaps, simulate};

        pub mod cases {
            pub use crate::internal::problems::colonie::cases::{
                FAMILIES, dying, near_miss, period, stabilising,
            };
        }
    }

    pub mod jogo_tabuleiro {
        pub use crate::internal::problems::jogo_tabuleiro::PROBLEM;

        pub mod cases {
            pub use crate::internal::problems::jogo_tabuleiro::cases::FAMILIES;
        }
    }

    pub mod folder {
        use crate::internal::cases::stored;
        use crate::internal::compiling::error::BuildError;
        use crate::internal::compiling::search::Options;
        use crate::internal::messages::Messages;
        use crate::internal::problems::{folders, problem, wrong};
        use crate::released::cases::generator::Generator;
        use crate::released::judging::{NoProgram, Program, Rules};
        use crate::released::problem::{Case, Problem};
        use crate::released::run::Verdict;
        use std::path::{Path, PathBuf};
        use std::time::Duration;

        pub struct Folder {
            pub name: String,
            pub path: PathBuf,
            pub module: Option<&'static Problem>,
        }

        impl Folder {
            pub fn all() -> Result<Vec<Folder>, String> {
                let names = folders::names()?;
                Ok(names.iter().map(|name| Folder::named(name)).collect())
            }

            pub(in crate::released) fn named(name: &str) -> Folder {
                Folder {
                    name: name.into(),
                    path: folders::folder_of(name),
                    module: problem::built_in_for(name),
                }
            }

            fn internal(&self) -> Result<problem::Problem, String> {
                let mut problem = problem::Problem::read(&self.name, self.path.clone())?;
                match self.module {
                    Some(declared) => declared.declare_in(&mut problem),
                    None => problem.built_in = None,
                }
                Ok(problem)
            }

            /// `time_limit` replaces the problem's own.
            pub fn rules(&self, time_limit: Option<Duration>) -> Result<Rules, String> {
                let mut rules = self.internal()?.rules()?;
                rules.time_limit = time_limit.unwrap_or(rules.time_limit);
                rules.memory_mebibytes = None; // the released `Verdict` has no MLE
                Ok(Rules::new(rules))
            }

            pub fn samples(&self, warn: fn(&str)) -> Result<Vec<Case>, String> {
                crate::released::cases::stored::load(stored::samples(&self.path, Messages(warn))?)
            }

            pub fn generator(&self) -> Result<Option<Generator>, String> {
                Ok(self.internal()?.generator()?.map(Generator))
            }

            /// The files in `wrong/`, each with the verdict that its header promises.
            pub fn wrong_solutions(&self) -> Result<Vec<(PathBuf, Verdict)>, String> {
                let mut pairs = Vec::new();
                for wrong in wrong::solutions(&self.internal()?)? {
                    pairs.push((wrong.source, Verdict::nearest(wrong.promise)));
                }
                Ok(pairs)
            }
        }

        /// Compiles anyone's file. Rust in a problem's folder has that problem's edition.
        pub fn compile(source: &Path) -> Result<Program, NoProgram> {
            let compiled = folders::compile(source, Options::QUIET);
            compiled.map_err(|why| match why {
                BuildError::Fault(fault) => NoProgram::Fault(fault),
                other => NoProgram::Rejected(other.into_words()),
            })
        }
    }
}

pub mod reader {
    pub use crate::internal::problems::built_in::read;
    pub use crate::internal::problems::reader::Reader;
}

pub mod run {
    use super::judging::{Program, Rules};
    use super::problem::{Case, Problem};
    use crate::internal::judging::{rules, verdict};
    use std::ffi::OsString;
    use std::time::Duration;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Verdict {
        AC,
        WA,
        RE,
        TLE,
    }

    impl Verdict {
        /// A wrong solution that promises MLE is taken to promise RE, as in a package.
        pub(super) fn nearest(verdict: verdict::Verdict) -> Verdict {
            match verdict {
                verdict::Verdict::Accepted => Verdict::AC,
                verdict::Verdict::WrongAnswer => Verdict::WA,
                verdict::Verdict::TimeLimit => Verdict::TLE,
                _ => Verdict::RE,
            }
        }
    }

    pub struct Outcome {
        pub verdict: Verdict,
        pub reason: String,
        pub output: Vec<u8>,
        pub errors: Vec<u8>,
        /// CPU time, on Unix.
        pub time: Duration,
    }

    pub struct Solution {
        pub program: OsString,
        pub arguments: Vec<OsString>,
        pub time_limit: Duration,
    }

    impl Solution {
        /// An error means that the case could not be run at all.
        pub fn run(&self, problem: &Problem, case: &Case) -> Result<Outcome, String> {
            let rules = Rules::new(rules::Rules {
                files: problem.file_names(),
                time_limit: self.time_limit,
                memory_mebibytes: None,
                checker: None,
                tolerance: None,
            });
            let program = Program::command(self.program.clone(), self.arguments.clone());
            let (outcome, _hints) = rules.judge(&program, case)?;
            Ok(outcome)
        }
    }
}

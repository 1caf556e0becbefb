//! A problem as a Kattis package, with the two files more that DOMjudge reads.

mod markdown;
mod names;
pub(crate) mod statement;

use crate::case::{Case, Content};
use crate::files;
use crate::judging::layout::Exercise;
use crate::judging::rules::output_mebibytes;
use crate::judging::verdict::Verdict;
use crate::problems::problem::{Cases, Problem};
use crate::problems::{manifest, wrong};
use crate::text;
use statement::{Statement, Statements};
use std::path::PathBuf;

/// The format's limit on a solution's output, and on a checker's, unless `problem.yaml` sets one.
const DEFAULT_OUTPUT_MEBIBYTES: usize = 8;

/// One file of a package. It is read only when it is written.
pub(crate) struct Entry {
    /// Inside the package.
    pub path: String,
    pub kind: Kind,
    content: Content,
}

#[derive(PartialEq)]
pub(crate) enum Kind {
    Text,
    Script,
    Picture,
}

/// A case, and where its input is in the package.
pub(crate) struct CasePlace {
    /// The one that the judge gives it.
    pub name: String,
    pub input: String,
    /// The problem's own, so that a message names the file to mend.
    pub answer: Content,
}

impl Entry {
    /// As the format wants text: with no byte-order mark, LF, and a final line end.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, String> {
        let mut bytes = self.content.read()?;
        if self.kind == Kind::Picture {
            return Ok(bytes);
        }
        // Reading has tidied a stored file.
        if !matches!(self.content, Content::Stored(_)) && !text::is_utf16(&bytes) {
            bytes = with_lf_for_crlf(text::without_mark(&bytes));
        }
        if text::lacks_last_line_end(&bytes) {
            bytes.push(b'\n');
        }
        Ok(bytes)
    }
}

fn with_lf_for_crlf(text: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(start) => kept.extend(start.iter().chain(b"\n")),
            None => kept.extend(line),
        }
    }
    kept
}

#[derive(Default)]
pub(crate) struct Package {
    pub entries: Vec<Entry>,
    pub cases: Vec<CasePlace>,
    pub warnings: Vec<String>,
}

impl Package {
    pub(crate) fn new(
        problem: &Problem,
        statements: Statements,
        cases: Cases,
        exercise: &Exercise,
    ) -> Result<Package, String> {
        let mut package = Package::default();
        let pages = &statements.pages;
        package.add_text("problem.txt", pages[0].plain(&cases.samples)?);
        for statement in pages {
            let path = format!("statement/problem.{}.md", statement.language);
            package.add_text(&path, statement.body.markdown.clone());
        }
        for (file, name) in &statements.pictures.names {
            let content = Content::Bytes(files::read(file)?);
            package.add(&format!("statement/{name}"), Kind::Picture, content);
        }
        let mut largest_answer = 0;
        for case in &exercise.cases {
            largest_answer = largest_answer.max(case.answer.size()?);
        }
        let has_checker =
            problem.file("checker.rs").is_some() || exercise.first_with_layout()?.is_some();
        let yaml = problem_yaml(problem, pages, largest_answer, has_checker);
        package.add_text("problem.yaml", yaml);
        let seconds = problem.settings.time_limit.as_secs_f64();
        package.add_text("domjudge-problem.ini", format!("timelimit={seconds}\n"));

        if let Some(validator) = problem.file("input.ctd") {
            package.add_file("input_validators/input.ctd", validator)?;
        } else {
            package.warn("there is no input.ctd, and verifyproblem needs one");
        }
        package.add_checker(problem, exercise)?;
        package.add_submissions(problem, &cases)?;
        let mut others = cases.secret;
        others.extend(cases.generated);
        if others.is_empty() {
            package.warn("there is no case beyond the samples, and the format needs one");
        }
        package.add_cases("sample", cases.samples);
        package.add_cases("secret", others);
        Ok(package)
    }

    /// The format's own comparison ignores letter case unless it is told not to. It can make blanks
    /// count only all at once, at the ends of lines too.
    fn add_checker(&mut self, problem: &Problem, exercise: &Exercise) -> Result<(), String> {
        const SOURCE: &str = "output_validator/checker/checker.rs";
        const IGNORED: &str = "DOMjudge 8.3 ignores a checker in this format, without a word";
        if let Some(checker) = problem.file("checker.rs") {
            self.add_file(SOURCE, checker)?;
            self.warn(IGNORED);
        } else if let Some(case) = exercise.first_with_layout()? {
            self.add_text(SOURCE, include_str!("checker.rs").into());
            self.warn(&format!(
                "the answer of {} has a layout, so the package has a checker in which blanks \
                 count, and needs rustc where it judges; {IGNORED}",
                case.name
            ));
        } else {
            // DOMjudge reads them only in a case's own folder.
            for group in ["sample", "secret"] {
                let flags = "output_validator_flags: case_sensitive".into();
                self.add_text(&format!("data/{group}/testdata.yaml"), flags);
            }
            return Ok(());
        }
        let edition = manifest::edition(&problem.folder).unwrap_or("2015".into());
        let build = include_str!("build.sh").replace("YEAR", &edition);
        self.add_script("output_validator/checker/build", build);
        self.add_script(
            "output_validator/checker/run",
            include_str!("run.sh").into(),
        );
        Ok(())
    }

    fn add_submissions(&mut self, problem: &Problem, cases: &Cases) -> Result<(), String> {
        let mut taken = names::Taken::default();
        let own = taken.unique(&format!(
            "submissions/accepted/{}",
            names::allowed(&problem.name)
        ));
        self.add_file(&format!("{own}.rs"), problem.solution())?;
        let mut others = vec!["linear"];
        // A simulation need only be fast enough for the generated cases.
        if cases.secret.is_empty() {
            others.push("simulation");
        }
        for name in others {
            let source = problem.folder.join(format!("{name}.rs"));
            if source.exists() {
                let path = taken.unique(&format!("submissions/accepted/{name}"));
                self.add_file(&format!("{path}.rs"), source)?;
            }
        }
        for wrong in wrong::solutions(&problem.folder)? {
            let group = match wrong.promise {
                Verdict::WrongAnswer => "wrong_answer",
                Verdict::TimeLimit => "time_limit_exceeded",
                _ => "run_time_error",
            };
            let name = names::allowed(&files::stem(&wrong.source));
            let path = taken.unique(&format!("submissions/{group}/{name}"));
            self.add_file(&format!("{path}.rs"), wrong.source)?;
        }
        Ok(())
    }

    fn add_cases(&mut self, group: &str, cases: Vec<Case>) {
        // Kattis runs cases in the order of their names. The number also keeps the names apart.
        let digits = cases.len().to_string().len().max(3);
        for (number, case) in (1..).zip(cases) {
            let name = case.name.strip_prefix("secret/").unwrap_or(&case.name);
            let name = names::allowed(name.strip_suffix(".in").unwrap_or(name));
            let path = format!("data/{group}/{number:0digits$}-{name}");
            let input = format!("{path}.in");
            self.add(&input, Kind::Text, case.input);
            self.add(&format!("{path}.ans"), Kind::Text, case.answer.clone());
            self.cases.push(CasePlace {
                name: case.name,
                input,
                answer: case.answer,
            });
        }
    }

    fn add(&mut self, path: &str, kind: Kind, content: Content) {
        self.entries.push(Entry {
            path: path.into(),
            kind,
            content,
        });
    }

    fn add_text(&mut self, path: &str, text: String) {
        self.add(path, Kind::Text, Content::Bytes(text.into()));
    }

    /// Reads it now, so that a fault is found before anything is written.
    fn add_file(&mut self, path: &str, source: PathBuf) -> Result<(), String> {
        files::require_file(&source)?;
        self.add(path, Kind::Text, Content::Bytes(files::read(&source)?));
        Ok(())
    }

    fn add_script(&mut self, path: &str, code: String) {
        self.add(path, Kind::Script, Content::Bytes(code.into()));
    }

    fn warn(&mut self, warning: &str) {
        self.warnings.push(warning.into());
    }
}

fn problem_yaml(
    problem: &Problem,
    statements: &[Statement],
    largest_answer: u64,
    has_checker: bool,
) -> String {
    let mut yaml = String::from("problem_format_version: 2023-07-draft\nname:\n");
    for statement in statements {
        // To YAML these two are truth values.
        let key = match &*statement.language {
            code @ ("no" | "on") => yaml_text(code),
            code => code.into(),
        };
        yaml += &format!("  {key}: {}\n", yaml_text(&statement.title));
    }
    if let Some(built_in) = &problem.built_in {
        yaml += &format!("uuid: {}\n", built_in.uuid);
        yaml += &format!("source: {}\n", yaml_text(built_in.source));
    } else {
        yaml += &format!("uuid: {}\n", names::uuid(&problem.name));
    }
    yaml += &format!("limits:\n  memory: {}\n", problem.settings.memory_mebibytes);
    let output = output_mebibytes(largest_answer);
    if output > DEFAULT_OUTPUT_MEBIBYTES {
        yaml += &format!("  output: {output}\n");
        // The checker's script keeps a copy of the output in the feedback folder.
        if has_checker {
            yaml += &format!("  validation_output: {output}\n");
        }
    }
    let seconds = problem.settings.time_limit.as_secs_f64();
    yaml += &format!("  time_limit: {seconds:?}\n");
    // The limit must be a multiple of this. No other fraction divides every limit in floating point.
    if seconds.fract() != 0.0 {
        yaml += &format!("  time_resolution: {seconds:?}\n");
    }
    yaml
}

/// In quotes, so that YAML takes any text as text.
fn yaml_text(text: &str) -> String {
    let mut quoted = String::from('"');
    for found in text.chars() {
        if found.is_control() {
            quoted += &format!("\\u{:04x}", u32::from(found));
        } else if found == '"' || found == '\\' {
            quoted += &format!("\\{found}");
        } else {
            quoted.push(found);
        }
    }
    quoted + "\""
}

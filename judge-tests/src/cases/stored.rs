//! Cases kept as files. For samples, `scripts/run-samples.sh` follows the same rules.

use super::naming::kinds::{is_compiled, is_resource, is_surely_half_a_case};
use super::naming::{self, Namings};
use super::unanswered;
use crate::case::{Case, Content};
use crate::files::{self, first_bytes};
use crate::messages::Messages;
use crate::text::{first_few_paths, is_utf16};
use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};

/// Older BAPCtools has them in the plural.
const VALIDATOR_FOLDERS: [&str; 4] = [
    "invalid_input",
    "invalid_answer",
    "invalid_output",
    "valid_output",
];

/// Its files were readable when they were found, unless the answer is still to be written.
pub struct StoredCase {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
    pub(crate) further_answers: Vec<PathBuf>,
}

impl StoredCase {
    /// The case that a written answer would make of the input.
    pub(super) fn unanswered(name: String, input: PathBuf) -> StoredCase {
        StoredCase {
            name,
            answer: input.with_extension("out"),
            input,
            further_answers: Vec::new(),
        }
    }

    pub(crate) fn into_unanswered(self) -> Case {
        Case {
            answer: Content::Unwritten(self.answer.clone()),
            ..self.into()
        }
    }
}

impl From<StoredCase> for Case {
    fn from(case: StoredCase) -> Case {
        Case {
            name: case.name,
            input: Content::Stored(case.input),
            answer: Content::Stored(case.answer),
            further_answers: case.further_answers,
        }
    }
}

#[derive(Default)]
pub(crate) struct Found {
    pub cases: Vec<StoredCase>,
    /// How many files look like half of a case, and are in none.
    pub halves_not_run: usize,
    /// Their answers are still to be written.
    pub unanswered: Vec<StoredCase>,
}

/// What becomes of an `X.in` that has no partner.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LoneInput {
    IsFault,
    GetsAnswer,
}

pub fn samples(problem: &Path, messages: Messages) -> Result<Vec<StoredCase>, String> {
    let folder = problem.join("samples");
    let mut paths = files::entries(&folder)?;
    paths.retain(|path| !path.is_dir());
    let mut cases = survey(&folder, &paths, Namings::Plain)
        .without_gaps(messages)?
        .cases;
    for case in &mut cases {
        case.name = format!("sample-{}", files::stem(&case.input));
    }
    Ok(cases)
}

/// The cases at any depth of a folder, named by their paths.
pub(crate) fn under(
    folder: &Path,
    lone_input: LoneInput,
    messages: Messages,
) -> Result<Found, String> {
    let paths = files_under(folder, messages)?;
    let mut survey = survey(folder, &paths, Namings::All);
    if survey.unanswered.is_empty() {
        return survey.without_gaps(messages);
    }
    let mut in_the_way = unanswered::in_the_way(&survey.unanswered, &survey.halves, &survey.unused);
    in_the_way.retain(|path| !is_resource(path, start_of));
    if lone_input == LoneInput::IsFault {
        if in_the_way.is_empty() {
            let last = survey.gaps.len() - 1;
            survey.gaps[last] +=
                "; to give each input an answer, test your own solution with --write-answers";
        }
        return survey.without_gaps(messages);
    }
    if !in_the_way.is_empty() {
        return Err(format!(
            "no answer is written, since it might bury a real one: rename or move {}",
            first_few_paths(&in_the_way)
        ));
    }
    // With nothing in the way, the lone inputs are the only gaps.
    survey.gaps.clear();
    survey.halves.clear();
    let unanswered = mem::take(&mut survey.unanswered);
    for case in &unanswered {
        survey.inspect_input(&case.input)?;
        if let Some(cause) = program_in_place_of_answer(case) {
            return Err(format!("no answer is written, since {cause}: move it"));
        }
    }
    Ok(Found {
        unanswered,
        ..survey.without_gaps(messages)?
    })
}

/// A gap is only a warning here, since a problem may keep other things under this name.
pub(crate) fn secret(problem: &Path, messages: Messages) -> Result<Found, String> {
    let folder = problem.join("secret");
    if folder.symlink_metadata().is_err() {
        return Ok(Found::default());
    }
    let mut paths = Vec::new();
    if folder.is_dir() {
        paths = files_under(&folder, messages)?;
    }
    let mut survey = survey(&folder, &paths, Namings::All);
    survey.warnings.append(&mut survey.gaps);
    let mut found = survey.without_gaps(messages)?;
    for case in &mut found.cases {
        case.name.insert_str(0, "secret/");
    }
    Ok(found)
}

fn files_under(folder: &Path, messages: Messages) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    let mut folders = BTreeSet::new();
    for path in files::walk(folder, &mut |_| false) {
        let path = path?;
        let above = path.ancestors().skip(1).take_while(|it| *it != folder);
        folders.extend(above.map(PathBuf::from));
        paths.push(path);
    }
    let mut passed_over = Vec::from_iter(folders);
    passed_over.retain(|folder| tests_validators(folder));
    paths.retain(|path| !passed_over.iter().any(|folder| path.starts_with(folder)));
    if !passed_over.is_empty() {
        let names = quoted(&passed_over);
        messages.say(&format!(
            "passed over {names}: in a Kattis package, such a folder tests validators"
        ));
    }
    Ok(paths)
}

fn tests_validators(folder: &Path) -> bool {
    let has_beside = |name: &str| folder.with_file_name(name).is_dir();
    if !has_beside("sample") && !has_beside("secret") {
        return false;
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if name == "bad" {
        // That may also be a group of whole cases.
        let paths: Vec<PathBuf> = files::walk(folder, &mut |_| false)
            .into_iter()
            .flatten()
            .collect();
        return !naming::pair(&paths, Namings::All, start_of).lone.is_empty();
    }
    VALIDATOR_FOLDERS.contains(&name.strip_suffix('s').unwrap_or(&name))
}

/// A file that cannot be read is named if a case takes it.
fn start_of(file: &Path) -> Vec<u8> {
    first_bytes(file).unwrap_or_default()
}

fn program_in_place_of_answer(unanswered: &StoredCase) -> Option<String> {
    let path = &unanswered.answer;
    is_compiled(&start_of(path)).then(|| format!("{path:?} is a compiled program"))
}

fn quoted(paths: &[PathBuf]) -> String {
    Vec::from_iter(paths.iter().map(|path| format!("{path:?}"))).join(", ")
}

#[derive(Default)]
struct Survey {
    cases: Vec<StoredCase>,
    /// Files that cannot be used.
    faults: Vec<String>,
    /// Files that have no partner, or the lack of any case.
    gaps: Vec<String>,
    warnings: Vec<String>,
    /// Files that look like half of a case, and are in none.
    halves: Vec<PathBuf>,
    /// For each of them that ends in `.in` and has no partner, the case that an answer would make.
    unanswered: Vec<StoredCase>,
    /// Files that are nothing like a case.
    unused: Vec<PathBuf>,
}

impl Survey {
    /// An error has a line for each fault and each gap.
    fn without_gaps(mut self, messages: Messages) -> Result<Found, String> {
        for warning in &self.warnings {
            messages.warn(warning);
        }
        self.faults.append(&mut self.gaps);
        let mut error = self.faults.join("\n");
        if !self.unused.is_empty() {
            let remark = format!("passed over {}: in no case", first_few_paths(&self.unused));
            if error.is_empty() {
                messages.say(&remark);
            } else if self.cases.is_empty() {
                error += &format!("; {remark}");
            }
        }
        if !error.is_empty() {
            return Err(error);
        }
        Ok(Found {
            cases: self.cases,
            halves_not_run: self.halves.len(),
            unanswered: Vec::new(),
        })
    }

    /// Finds what it can before the first run, without reading the files through.
    fn inspect(&mut self, case: &StoredCase) -> Result<(), String> {
        self.inspect_input(&case.input)?;
        inspect_answer(&case.answer)?;
        // These are faults under any naming, as is a further answer that disagrees.
        for further in &case.further_answers {
            self.faults.extend(inspect_answer(further).err());
        }
        Ok(())
    }

    fn inspect_input(&mut self, input: &Path) -> Result<(), String> {
        if is_utf16(&first_bytes(input)?) {
            self.warnings
                .push(format!("{input:?} is UTF-16: save it as UTF-8"));
        }
        Ok(())
    }

    /// Only a file that is surely half of a case makes a gap.
    fn leave_out(&mut self, paths: Vec<PathBuf>, cause: String) {
        if paths.iter().any(|path| is_surely_half_a_case(path)) {
            self.gaps.push(cause);
        } else {
            self.warnings.push(cause);
        }
        self.halves.extend(paths);
    }
}

fn inspect_answer(answer: &Path) -> Result<(), String> {
    if is_utf16(&first_bytes(answer)?) {
        return Err(format!("{answer:?} is UTF-16: save it as UTF-8"));
    }
    Ok(())
}

fn survey(folder: &Path, paths: &[PathBuf], namings: Namings) -> Survey {
    let mut below = Vec::new();
    for path in paths {
        below.push(path.strip_prefix(folder).unwrap_or(path).to_owned());
    }
    let pairing = naming::pair(&below, namings, |path| start_of(&folder.join(path)));
    let in_folder = |paths: &[&Path]| Vec::from_iter(paths.iter().map(|path| folder.join(path)));
    let mut survey = Survey {
        unused: in_folder(&pairing.unused),
        ..Survey::default()
    };
    for pair in &pairing.pairs {
        let further = pairing.further_answers.get(pair.input);
        let case = StoredCase {
            name: pair.input.display().to_string(),
            input: folder.join(pair.input),
            answer: folder.join(pair.answer),
            further_answers: further.map_or(Vec::new(), |paths| in_folder(paths)),
        };
        match survey.inspect(&case) {
            Ok(()) => survey.cases.push(case),
            // Files that only a looser rule pairs must not spoil a folder that works without them.
            Err(fault) if pair.is_loose => {
                survey.leave_out(vec![case.input, case.answer], fault);
                survey.unused.extend(case.further_answers);
            }
            Err(fault) => survey.faults.push(fault),
        }
    }
    for group in &pairing.contested {
        let names = quoted(&in_folder(group));
        survey.halves.extend(in_folder(group));
        survey
            .gaps
            .push(format!("one of these would serve in two cases: {names}"));
    }
    for group in &pairing.unclear {
        let names = quoted(&in_folder(group));
        survey.leave_out(
            in_folder(group),
            format!("cannot tell which of these belong together: {names}"),
        );
    }
    for lone in pairing.lone {
        let path = folder.join(lone);
        let cause = if files::ending(lone) == "in" {
            let name = lone.display().to_string();
            let case = StoredCase::unanswered(name, path.clone());
            let mut cause = format!("{path:?} has no .out, .ans or .sol file");
            if let Some(why) = program_in_place_of_answer(&case) {
                cause += &format!(": {why}");
            }
            survey.unanswered.push(case);
            cause
        } else if is_surely_half_a_case(lone) {
            format!("{path:?} has no .in file")
        } else {
            format!("{path:?} looks like half of a case, and is not run")
        };
        survey.leave_out(vec![path], cause);
    }
    if survey.cases.is_empty() && survey.gaps.is_empty() && survey.faults.is_empty() {
        let examples = namings.examples();
        survey.gaps.push(format!(
            "no .in file in {folder:?}, and no other case: a case is named like {examples}"
        ));
    }
    survey
}

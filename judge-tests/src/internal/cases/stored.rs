//! Cases kept as files. For samples, `scripts/run-samples.sh` follows the same rules.

use super::naming::{self, Lone, Namings};
use crate::internal::case::{Case, Content};
use crate::internal::files::{self, cannot};
use crate::internal::text::is_utf16;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Both files were readable when they were found.
pub struct StoredCase {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl From<StoredCase> for Case {
    fn from(case: StoredCase) -> Case {
        Case {
            name: case.name,
            input: Content::Stored(case.input),
            answer: Content::Stored(case.answer),
        }
    }
}

pub fn samples(problem: &Path, warn: fn(&str)) -> Result<Vec<StoredCase>, String> {
    let folder = problem.join("samples");
    let mut paths = files::entries(&folder)?;
    paths.retain(|path| !path.is_dir());
    let mut cases = survey(&folder, &paths, Namings::Plain, warn).without_gaps()?;
    for case in &mut cases {
        case.name = format!("sample-{}", files::stem(&case.input));
    }
    Ok(cases)
}

/// The cases at any depth of a folder, named by their paths.
pub fn under(folder: &Path, warn: fn(&str)) -> Result<Vec<StoredCase>, String> {
    survey(folder, &files_under(folder)?, Namings::All, warn).without_gaps()
}

/// A gap is only a warning here, since a problem may keep other things under this name.
pub fn secret(problem: &Path, warn: fn(&str)) -> Result<Vec<StoredCase>, String> {
    let folder = problem.join("secret");
    if folder.symlink_metadata().is_err() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    if folder.is_dir() {
        paths = files_under(&folder)?;
    }
    let mut survey = survey(&folder, &paths, Namings::All, warn);
    for gap in survey.gaps.drain(..) {
        warn(&format!("warning: {gap}"));
    }
    let mut cases = survey.without_gaps()?;
    for case in &mut cases {
        case.name.insert_str(0, "secret/");
    }
    Ok(cases)
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>, String> {
    files::entries(folder)?; // names the cause if this is no folder
    files::walk(folder).into_iter().collect()
}

#[derive(Default)]
struct Survey {
    cases: Vec<StoredCase>,
    /// Files that cannot be used.
    faults: Vec<String>,
    /// Files that have no partner, or the lack of any case.
    gaps: Vec<String>,
}

impl Survey {
    /// An error has a line for each fault and each gap.
    fn without_gaps(mut self) -> Result<Vec<StoredCase>, String> {
        self.faults.append(&mut self.gaps);
        if self.faults.is_empty() {
            Ok(self.cases)
        } else {
            Err(self.faults.join("\n"))
        }
    }
}

fn survey(folder: &Path, paths: &[PathBuf], namings: Namings, warn: fn(&str)) -> Survey {
    let mut below = Vec::new();
    for path in paths {
        below.push(path.strip_prefix(folder).unwrap_or(path).to_owned());
    }
    let pairing = naming::pair(&below, namings);
    let mut survey = Survey::default();
    for pair in &pairing.pairs {
        let case = StoredCase {
            name: pair.input.display().to_string(),
            input: folder.join(pair.input),
            answer: folder.join(pair.answer),
        };
        match inspect(&case, warn) {
            Ok(()) => survey.cases.push(case),
            Err(fault) => survey.faults.push(fault),
        }
    }
    for lone in pairing.lone {
        match lone {
            Lone::Input(path) => {
                let path = folder.join(path);
                survey
                    .gaps
                    .push(format!("{path:?} has no .out, .ans or .sol file"));
            }
            Lone::Answer(path) => {
                let path = folder.join(path);
                survey.gaps.push(format!("{path:?} has no .in file"));
            }
            Lone::Doubtful(path) => {
                let path = folder.join(path);
                warn(&format!(
                    "warning: {path:?} looks like half of a case, and is not run"
                ));
            }
        }
    }
    if pairing.pairs.is_empty() && survey.gaps.is_empty() {
        let examples = namings.examples();
        survey.gaps.push(format!(
            "no .in file in {folder:?}, and no other case: a case is named like {examples}"
        ));
    }
    survey
}

/// Finds what it can before the first run, without reading the files through.
fn inspect(case: &StoredCase, warn: fn(&str)) -> Result<(), String> {
    if is_utf16(&first_bytes(&case.input)?) {
        warn(&format!(
            "warning: {:?} is UTF-16: save it as UTF-8",
            case.input
        ));
    }
    if is_utf16(&first_bytes(&case.answer)?) {
        return Err(format!("{:?} is UTF-16: save it as UTF-8", case.answer));
    }
    Ok(())
}

/// As many as UTF-16's byte-order mark has.
fn first_bytes(path: &Path) -> Result<Vec<u8>, String> {
    files::require_file(path)?;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(2).read_to_end(&mut bytes));
    read.map_err(|error| cannot("read", path, error))?;
    Ok(bytes)
}

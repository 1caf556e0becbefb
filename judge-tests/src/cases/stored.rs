//! Cases kept as files. `scripts/run-samples.sh` follows the same rules.

use crate::internal::case::Case;
use crate::internal::files::{self, ending};
use crate::internal::text::{is_utf16, without_mark};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The first of these that exists is the answer.
const ANSWERS: [&str; 3] = ["out", "ans", "sol"];

/// The cases at any depth of a folder, named by their paths.
pub fn under(folder: &Path, warn: fn(&str)) -> Result<Vec<Case>, String> {
    files::entries(folder)?; // names the cause if this is no folder
    let paths: Result<Vec<_>, _> = files::walk(folder).into_iter().collect();
    load(folder, &paths?, warn)
}

pub fn samples(problem: &Path, warn: fn(&str)) -> Result<Vec<Case>, String> {
    let folder = &problem.join("samples");
    let mut paths = files::entries(folder)?;
    paths.retain(|path| !path.is_dir());
    let mut cases = load(folder, &paths, warn)?;
    for case in &mut cases {
        case.name = format!("sample-{}", files::stem(case.name.as_ref()));
    }
    Ok(cases)
}

/// An error has a line for each fault.
fn load(folder: &Path, paths: &[PathBuf], warn: fn(&str)) -> Result<Vec<Case>, String> {
    // Of X.OUT and X.out, the second sorts later and so stays.
    let key = |path: &Path, ending: &str| (path.with_extension(""), ending.to_owned());
    let by_key: HashMap<_, _> = HashMap::from_iter(paths.iter().map(|p| (key(p, &ending(p)), p)));
    let (mut cases, mut faults) = (Vec::new(), Vec::new());
    for path in paths {
        let partner = |ending| by_key.get(&key(path, ending));
        match (&*ending(path), ANSWERS.into_iter().find_map(partner)) {
            ("in", None) => faults.push(format!("{path:?} has no .out, .ans or .sol file")),
            ("in", Some(answer)) => match read_case(folder, path, answer, warn) {
                Ok(case) => cases.push(case),
                Err(fault) => faults.push(fault),
            },
            (other, _) if ANSWERS.contains(&other) && partner("in").is_none() => {
                faults.push(format!("{path:?} has no .in file"))
            }
            _ => {}
        }
    }
    match (cases.is_empty(), faults.is_empty()) {
        (false, true) => Ok(cases),
        (true, true) => Err(format!("no .in file in {folder:?}")),
        (_, false) => Err(faults.join("\n")),
    }
}

fn read_case(folder: &Path, input: &Path, answer: &Path, warn: fn(&str)) -> Result<Case, String> {
    let name = input.strip_prefix(folder).unwrap_or(input);
    let case = Case {
        name: name.display().to_string(),
        input: without_mark(&files::read(input)?).into(),
        answer: without_mark(&files::read(answer)?).into(),
    };
    if is_utf16(&case.input) {
        warn(&format!("warning: {input:?} is UTF-16: save it as UTF-8"));
    }
    if is_utf16(&case.answer) {
        return Err(format!("{answer:?} is UTF-16: save it as UTF-8"));
    }
    Ok(case)
}

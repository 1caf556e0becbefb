//! `judge.sh export`: writes a package into a folder.

use super::stop::Stop;
use super::terminal::{print, warn};
use super::{arguments, choice};
use crate::internal::files::{self, cannot};
use crate::internal::judging::system;
use crate::internal::kattis::{Entry, Package, statement};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

pub fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, &[])?;
    if let Some(word) = arguments.paths.get(1) {
        return Err(Stop::unexpected(word));
    }
    let problem = choice::problem(&arguments)?;
    let folder = match arguments.paths.first() {
        Some(folder) if !folder.is_empty() => Path::new(folder),
        _ => return Err(Stop::usage("export needs a FOLDER")),
    };
    if !problem.folder.join(statement::ENGLISH_FILE).is_file() {
        let fault = format!(
            "export needs a statement, and {} has no README.md",
            problem.name
        );
        return Err(Stop::NoVerdict(fault));
    }
    require_unused(folder)?;

    let statements = statement::all(&problem, warn).map_err(Stop::Failed)?;
    let rules = choice::rules(&problem, &arguments)?;
    let cases = problem.cases(&rules, warn).map_err(Stop::Failed)?;
    let package = Package::new(&problem, &statements, cases).map_err(Stop::Failed)?;
    for entry in &package.entries {
        write(entry, folder).map_err(Stop::Failed)?;
    }
    for warning in &package.warnings {
        warn(warning);
    }
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if !name.iter().all(is_allowed) {
        warn("Kattis allows only a-z and 0-9 in a package's folder name: rename it before use");
    }
    print(&format!(
        "Wrote {} files to {}\n",
        package.entries.len(),
        folder.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn write(entry: &Entry, folder: &Path) -> Result<(), String> {
    let path = folder.join(&entry.path);
    files::write(&path, entry.bytes()?)?;
    if entry.is_script {
        system::make_program(&path).map_err(|error| cannot("write", &path, error))?;
    }
    Ok(())
}

fn require_unused(folder: &Path) -> Result<(), Stop> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => Err(Stop::NoVerdict(format!("{folder:?} is not empty"))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Stop::NoVerdict(cannot("use", folder, error)))
        }
        _ => Ok(()),
    }
}

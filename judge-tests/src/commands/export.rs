//! `judge.sh export`: writes a package into a folder.

use super::stop::Stop;
use super::terminal::{print, warn};
use super::{arguments, choice};
use crate::internal::files::{self, cannot};
use crate::internal::kattis;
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
    choice::built_in(&problem, "export")?;
    let folder = match arguments.paths.first() {
        Some(folder) if !folder.is_empty() => Path::new(folder),
        _ => return Err(Stop::usage("export needs a FOLDER")),
    };
    require_unused(folder)?;

    let package = kattis::package(&problem).map_err(Stop::Failed)?;
    for (path, content) in &package {
        files::write(&folder.join(path), content).map_err(Stop::Failed)?;
    }
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if !name.iter().all(is_allowed) {
        warn("Kattis allows only a-z and 0-9 in a package's folder name: rename it before use");
    }
    print(&format!(
        "Wrote {} files to {}\n",
        package.len(),
        folder.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn require_unused(folder: &Path) -> Result<(), Stop> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => Err(Stop::WrongCall(format!("{folder:?} is not empty"))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Stop::WrongCall(cannot("use", folder, error)))
        }
        _ => Ok(()),
    }
}

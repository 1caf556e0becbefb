//! `judge.sh export`: writes a package into a folder.

use crate::call::{Stop, find_problem, is_option, module_for, unexpected, wrong_call};
use crate::terminal::{print, warn};
use judge_tests::export::package;
use judge_tests::folders;
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

pub fn main(arguments: &[OsString]) -> Result<(), Stop> {
    if let Some(word) = arguments
        .iter()
        .find(|word| is_option(word))
        .or(arguments.get(2))
    {
        return Err(unexpected(word));
    }
    let problem = module_for("export", &find_problem(arguments.first())?)?;
    let folder = arguments.get(1).filter(|folder| !folder.is_empty());
    let folder = Path::new(folder.ok_or_else(|| wrong_call("export needs a FOLDER"))?);
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => return Err(Stop::WrongCall(format!("{folder:?} is not empty"))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(Stop::WrongCall(folders::cannot("use", folder, error)));
        }
        _ => {}
    }

    let files = package(problem).map_err(Stop::Failed)?;
    for (path, content) in &files {
        folders::write(&folder.join(path), content).map_err(Stop::Failed)?;
    }
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    if !name
        .iter()
        .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    {
        warn("Kattis allows only a-z and 0-9 in a package's folder name: rename it before use");
    }
    print(&format!(
        "Wrote {} files to {}\n",
        files.len(),
        folder.display()
    ))
}

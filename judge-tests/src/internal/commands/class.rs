//! Finds who handed in what, under the paths that `grade` is given.

use super::terminal::say;
use crate::internal::files::{self, is_archive, is_program};
use crate::internal::languages::is_source;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Archivers and Python leave these folders behind.
const PASSED_OVER: [&str; 2] = ["__MACOSX", "__pycache__"];
const MOST_NAMED_FILES: usize = 5;

/// What gets a row in the table.
pub struct Entry {
    pub path: PathBuf,
    /// Why it is no solution, unless it is one.
    pub objection: Option<String>,
}

pub struct Search<'a> {
    /// In a folder, only the source files of this exercise are solutions.
    pub only: Option<&'a str>,
    /// Whether any file that is a path, or lies directly in one, gets a row.
    pub lists_loose_files: bool,
}

#[derive(Default)]
pub struct Class {
    /// In the order of their paths.
    pub entries: Vec<Entry>,
    pub has_unread_folder: bool,
    /// Files that are no solutions, and get a row unless a folder's row names them.
    strays: Vec<Entry>,
    named_files: HashSet<PathBuf>,
}

pub fn find(paths: &[PathBuf], search: &Search) -> Class {
    let mut class = Class::default();
    for path in paths {
        // A program counts only where it is named, and so does a name that is missing. Where files
        // come from Windows, an archive is marked as a program too.
        let is_named_program = is_program(path) && !is_archive(path);
        if !path.is_dir() && (is_source(path) || is_named_program || !path.exists()) {
            class.add(path, None);
        } else if !is_passed_over(path.file_name().unwrap_or_default().as_ref()) {
            class.search(path, search);
        }
    }
    let entries = &mut class.entries;
    for stray in class.strays.drain(..) {
        if !class.named_files.contains(&stray.path) {
            entries.push(stray);
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    // A path that is named twice gets one row, and a solution's comes first.
    entries.dedup_by(|a, b| a.path == b.path);
    entries.sort_by_cached_key(|entry| files::numeric_key(&entry.path));
    class
}

impl Search<'_> {
    fn is_solution(&self, file: &Path) -> bool {
        is_source(file) && self.only.is_none_or(|name| is_named_for(file, name))
    }

    /// For a file that is no solution.
    fn objection(&self, file: &Path) -> String {
        match self.only {
            Some(name) if is_source(file) => {
                format!("its name is not that of the exercise, {name}")
            }
            _ if is_archive(file) => "an archive: unpack it".into(),
            _ => "no known ending".into(),
        }
    }
}

fn is_named_for(file: &Path, exercise: &str) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    let rest = name.strip_prefix(&exercise.to_lowercase());
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

impl Class {
    fn add(&mut self, path: &Path, objection: Option<String>) {
        self.entries.push(Entry {
            path: path.into(),
            objection,
        });
    }

    fn search(&mut self, path: &Path, search: &Search) {
        let before = self.entries.len();
        for found in files_under(path) {
            match found {
                Ok(file) if search.is_solution(&file) => self.add(&file, None),
                Ok(file) => {
                    if !is_source(&file) {
                        say(&format!("passed over {file:?}: no known ending"));
                    }
                    let is_loose = file == path || file.parent() == Some(path);
                    if is_archive(&file) || (is_loose && search.lists_loose_files) {
                        self.strays.push(Entry {
                            objection: Some(search.objection(&file)),
                            path: file,
                        });
                    }
                }
                Err(fault) => {
                    self.has_unread_folder = true;
                    say(&fault);
                }
            }
        }
        for inner in files::entries(path).unwrap_or_default() {
            if inner.is_dir() && !is_passed_over(inner.strip_prefix(path).unwrap_or(&inner)) {
                self.add_if_without_solution(&inner, search);
            }
        }
        // With `class/*`, each path is itself a student's folder.
        if path.is_dir() && self.entries.len() == before {
            self.add_if_without_solution(path, search);
        }
    }

    fn add_if_without_solution(&mut self, folder: &Path, search: &Search) {
        let found = files_under(folder);
        if found.iter().flatten().any(|file| search.is_solution(file)) {
            return;
        }
        let mut held = Vec::new();
        for file in found.iter().take(MOST_NAMED_FILES) {
            match file {
                Ok(file) => {
                    let inside = file.strip_prefix(folder).unwrap_or(file);
                    held.push(inside.display().to_string());
                    self.named_files.insert(file.clone());
                }
                Err(fault) => held.push(format!("({fault})")),
            }
        }
        if found.len() > held.len() {
            held.push(format!("and {} more", found.len() - held.len()));
        }
        let objection = if held.is_empty() {
            "the folder is empty".into()
        } else {
            format!("no source file: it holds {}", held.join(", "))
        };
        self.add(folder, Some(objection));
    }
}

fn is_passed_over(path: &Path) -> bool {
    path.iter()
        .any(|part| PASSED_OVER.iter().any(|name| part == *name))
}

fn files_under(folder: &Path) -> Vec<Result<PathBuf, String>> {
    let mut found = files::walk(folder);
    found.retain(|file| match file {
        Ok(file) => !is_passed_over(file.strip_prefix(folder).unwrap_or(file)),
        Err(_) => true,
    });
    found
}

#[cfg(test)]
mod tests {
    use super::is_named_for;

    #[test]
    fn which_files_are_an_exercises() {
        for file in [
            "soma.c",
            "SOMA.pas",
            "soma (1).c",
            "Soma_ana.py",
            "a/soma-2.c",
        ] {
            assert!(is_named_for(file.as_ref(), "soma"), "{file}");
        }
        for file in [
            "soma2.c", "somas.c", "somaé.c", "a-soma.c", "soma/a.c", "som.c",
        ] {
            assert!(!is_named_for(file.as_ref(), "soma"), "{file}");
        }
        assert!(is_named_for("média.c".as_ref(), "MÉDIA"));
    }
}

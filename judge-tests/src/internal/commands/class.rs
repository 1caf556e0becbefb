//! Finds who handed in what, under the paths that `grade` is given.

use super::terminal::warn;
use crate::internal::files;
use crate::internal::judging::languages::is_source;
use crate::internal::judging::system::is_program;
use std::path::{Path, PathBuf};

/// Archivers and Python leave these folders behind.
const PASSED_OVER: [&str; 2] = ["__MACOSX", "__pycache__"];
const MOST_NAMED_FILES: usize = 5;

/// What gets a row in the table.
pub enum Entry {
    Solution(PathBuf),
    /// A folder that has no source file, and what it has instead.
    NoSource {
        folder: PathBuf,
        instead: String,
    },
}

impl Entry {
    pub fn path(&self) -> &Path {
        match self {
            Entry::Solution(path) | Entry::NoSource { folder: path, .. } => path,
        }
    }
}

pub struct Class {
    /// In the order of their paths.
    pub entries: Vec<Entry>,
    pub has_unread_folder: bool,
}

pub fn find(paths: &[PathBuf]) -> Class {
    let mut class = Class {
        entries: Vec::new(),
        has_unread_folder: false,
    };
    for path in paths {
        // A program counts only where it is named, and so does a name that is missing.
        if !path.is_dir() && (is_program(path) || !path.exists()) {
            class.entries.push(Entry::Solution(path.clone()));
        } else if !is_passed_over(path.file_name().unwrap_or_default().as_ref()) {
            class.search(path);
        }
    }
    let entries = &mut class.entries;
    entries.sort_by(|a, b| a.path().cmp(b.path()));
    // A path that is named twice gets one row.
    entries.dedup_by(|a, b| a.path() == b.path());
    entries.sort_by_cached_key(|entry| files::numeric_key(entry.path()));
    class
}

impl Class {
    fn search(&mut self, path: &Path) {
        let before = self.entries.len();
        for found in files_under(path) {
            match found {
                Ok(file) if is_source(&file) => self.entries.push(Entry::Solution(file)),
                Ok(file) => warn(&format!("passed over {file:?}: no known ending")),
                Err(fault) => {
                    self.has_unread_folder = true;
                    warn(&fault);
                }
            }
        }
        for inner in files::entries(path).unwrap_or_default() {
            if inner.is_dir() && !is_passed_over(inner.strip_prefix(path).unwrap_or(&inner)) {
                self.entries.extend(without_source(&inner));
            }
        }
        // With `class/*`, each path is itself a student's folder.
        if path.is_dir() && self.entries.len() == before {
            self.entries.extend(without_source(path));
        }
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

/// The folder's entry, if it has no source file at any depth.
fn without_source(folder: &Path) -> Option<Entry> {
    let mut held = Vec::new();
    for found in files_under(folder) {
        match found {
            Ok(file) if is_source(&file) => return None,
            Ok(file) => held.push(
                file.strip_prefix(folder)
                    .unwrap_or(&file)
                    .display()
                    .to_string(),
            ),
            Err(fault) => held.push(format!("({fault})")),
        }
    }
    if held.len() > MOST_NAMED_FILES {
        let more = held.split_off(MOST_NAMED_FILES).len();
        held.push(format!("and {more} more"));
    }
    let instead = if held.is_empty() {
        "the folder is empty".into()
    } else {
        format!("no source file: it holds {}", held.join(", "))
    };
    Some(Entry::NoSource {
        folder: folder.into(),
        instead,
    })
}

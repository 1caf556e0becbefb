//! Finds who handed in what, under the paths that `grade` is given.

mod leftovers;
mod links;
mod names;
mod unjudged;

use super::terminal::say;
use crate::files::{self, is_archive, is_program};
use crate::languages::is_source;
use leftovers::{is_clutter, is_left_by_a_tool};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// A file, or why a folder could not be read.
type Walked = Result<PathBuf, String>;

/// What gets a row in the table.
pub(crate) struct Entry {
    pub path: PathBuf,
    /// Why it is no solution, unless it is one.
    pub objection: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted<'a> {
    /// In a folder, only the source files of these exercises are solutions, if any is named.
    pub only: &'a [String],
    /// Whether any file that is a path, or lies directly in one, gets a row.
    pub loose_files: bool,
}

#[derive(Default)]
pub(crate) struct Class {
    /// In the order of their paths.
    pub entries: Vec<Entry>,
    pub has_unread_folder: bool,
    /// The paths of the call, the class's folder, and the students' folders that lie elsewhere.
    pub places: Vec<PathBuf>,
}

#[derive(Default)]
struct Search<'a> {
    wanted: Wanted<'a>,
    /// Several paths may be classes or students, while one is a class.
    has_one_path: bool,
    /// Whether only one of the paths is a folder.
    has_one_folder: bool,
    class: Class,
    /// Files that are no solutions, and lie in no student's folder.
    loose: Vec<PathBuf>,
    /// Those in a student's folder, but for the source files beside a solution.
    inside: Vec<PathBuf>,
    /// The files that a folder's row names.
    named: HashSet<PathBuf>,
    left_by_tools: BTreeSet<PathBuf>,
    /// The links that are not followed. Each counts as a file that is no solution.
    links: HashSet<PathBuf>,
    /// Links that would have a folder read twice, as if it were two students'.
    other_names: BTreeSet<PathBuf>,
}

pub(crate) fn find(paths: &[PathBuf], wanted: Wanted) -> Class {
    let mut search = Search {
        wanted,
        has_one_path: paths.len() == 1,
        has_one_folder: paths.iter().filter(|path| path.is_dir()).count() == 1,
        ..Search::default()
    };
    search.class.places.extend_from_slice(paths);
    for path in paths {
        // A program counts only where it is named, and so does a name that is missing. Where files
        // come from Windows, an archive is marked as a program too.
        let is_named_program = is_program(path) && !is_archive(path);
        if path.exists() && search.skips(path) {
            continue;
        } else if !path.is_dir() && (is_source(path) || is_named_program || !path.exists()) {
            search.add(path, None);
        } else if path.is_dir() && search.has_one_path {
            let folder = search.unwrapped(path);
            search.read_class(&folder, path);
        } else if path.is_dir() {
            search.read_class(path, path);
        } else {
            search.loose.push(path.clone());
        }
    }
    search.account_for_the_rest();

    let entries = &mut search.class.entries;
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    // A path that is named twice gets one row, and a solution's comes first.
    entries.dedup_by(|a, b| a.path == b.path);
    entries.sort_by_cached_key(|entry| files::numeric_key(&entry.path));
    search.class
}

impl Search<'_> {
    fn add(&mut self, path: &Path, objection: Option<String>) {
        self.class.entries.push(Entry {
            path: path.into(),
            objection,
        });
    }

    fn skips(&mut self, path: &Path) -> bool {
        if is_left_by_a_tool(path) {
            self.left_by_tools.insert(path.into());
            return true;
        }
        is_clutter(path)
    }

    /// What lies directly in `folder`, which is the call's `path` or lies below it. One that cannot
    /// be read is reported where it is walked.
    fn contents(&mut self, folder: &Path, path: &Path) -> Vec<PathBuf> {
        // Only the call's one folder is surely a class, whose students' folders may be links. Any
        // other may itself be a student's, or come out of a zip.
        let has_students_folders = self.has_one_folder && folder == path;
        let mut paths = Vec::new();
        for entry in files::entries(folder).unwrap_or_default() {
            let is_students_folder = has_students_folders && entry.is_dir();
            if self.skips(&entry) {
                continue;
            } else if !is_students_folder && links::leads_outside(&entry, folder) {
                self.links.insert(entry.clone());
            } else if files::leads_back(&entry) {
                continue;
            } else if !is_students_folder && entry.is_dir() && entry.is_symlink() {
                self.other_names.insert(entry);
                continue;
            }
            paths.push(entry);
        }
        paths
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir() && !self.links.contains(path)
    }

    /// A zip usually has a folder on top, and the class inside that.
    fn unwrapped(&mut self, path: &Path) -> PathBuf {
        let mut folder = path.to_owned();
        loop {
            let contents = self.contents(&folder, path).into_iter();
            let (mut folders, files): (Vec<_>, Vec<_>) =
                contents.partition(|it| self.is_folder(it));
            if folders.len() != 1 || files.iter().any(|file| is_source(file)) {
                return folder;
            }
            self.loose.extend(files);
            folder = folders.remove(0);
            self.class.places.push(folder.clone());
        }
    }

    fn read_class(&mut self, folder: &Path, path: &Path) {
        let before = self.class.entries.len();
        let contents = self.contents(folder, path);
        // Beside a source file, a folder such as `venv` or `build` is no student's.
        let has_source = contents.iter().any(|path| is_source(path));
        let mut others = Vec::new();
        for student in contents {
            if self.is_folder(&student) {
                if student.is_symlink() {
                    self.class.places.push(student.clone());
                }
                let found = self.walk(&student);
                if !(has_source && self.holds_only_leftovers(&student, &found)) {
                    let top = if self.has_one_path { &student } else { folder };
                    self.read_student(&student, &found, top);
                }
            } else if self.solutions_among(&[&student], folder).is_empty() {
                others.push(student);
            } else {
                self.add(&student, None);
            }
        }
        let added = &self.class.entries[before..];
        let has_no_solution = added.iter().all(|it| it.objection.is_some());
        for file in others {
            // In a class of one, the folders that were unwrapped are the student's own.
            if has_no_solution && !self.solutions_among(&[&file], path).is_empty() {
                self.add(&file, None);
            } else {
                self.loose.push(file);
            }
        }
        // With `class/*`, each path is itself a student's folder.
        if self.class.entries.len() == before {
            let found = self.walk(folder);
            self.add_without_solution(folder, &found);
        }
    }

    fn holds_only_leftovers(&self, folder: &Path, found: &[Walked]) -> bool {
        found.is_empty() && self.left_by_tools.iter().any(|it| it.starts_with(folder))
    }

    /// A file's path counts from below `top`.
    fn read_student(&mut self, folder: &Path, found: &[Walked], top: &Path) {
        let files: Vec<&Path> = found.iter().flatten().map(PathBuf::as_path).collect();
        let solutions = self.solutions_among(&files, top);
        if solutions.is_empty() {
            self.add_without_solution(folder, found);
        }
        for file in files {
            let is_beside_one = solutions.iter().any(|it| it.parent() == file.parent());
            if solutions.contains(&file) {
                self.add(file, None);
            } else if !is_source(file) || !is_beside_one || self.links.contains(file) {
                self.inside.push(file.into());
            }
        }
    }

    fn walk(&mut self, folder: &Path) -> Vec<Walked> {
        let contents = links::contents(folder, &mut |path| self.skips(path));
        let mut found = contents.files;
        for link in contents.links_to_outside {
            self.links.insert(link.clone());
            found.push(Ok(link));
        }
        for fault in found.iter().filter_map(|it| it.as_ref().err()) {
            self.class.has_unread_folder = true;
            say(fault);
        }
        found
    }

    /// The files are one student's.
    fn solutions_among<'a>(&self, files: &[&'a Path], top: &Path) -> Vec<&'a Path> {
        let mut sources = files.to_vec();
        sources.retain(|file| is_source(file) && !self.links.contains(*file));
        if self.wanted.only.is_empty() {
            return sources;
        }
        names::chosen(&sources, top, self.wanted.only)
    }
}

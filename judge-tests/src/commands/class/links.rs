//! The judge reads with the teacher's rights, so it follows a student's link only within that
//! student's folder.

use super::Walked;
use crate::files::{self, real};
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

pub(super) const OBJECTION: &str = "a link that leads out of its folder: put a copy in its place";

pub(super) fn leads_outside(path: &Path, folder: &Path) -> bool {
    path.is_symlink() && path.exists() && !real(path).starts_with(real(folder))
}

/// What a student's folder holds.
#[derive(Default)]
pub(super) struct Contents {
    pub files: Vec<Walked>,
    pub links_to_outside: Vec<PathBuf>,
}

/// Each folder is read once, and under its own name if that is not hidden or skipped.
pub(super) fn contents(student: &Path, skips: &mut impl FnMut(&Path) -> bool) -> Contents {
    let mut contents = Contents::default();
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([student.to_owned()]);
    while let Some(folder) = waiting.pop_front() {
        if !seen.insert(real(&folder)) {
            continue;
        }
        let mut is_left_out = |path: &Path| {
            if skips(path) {
                true
            } else if leads_outside(path, student) {
                contents.links_to_outside.push(path.into());
                true
            } else if path.is_dir() && path.is_symlink() {
                waiting.push_back(path.into());
                true
            } else {
                path.is_dir() && !seen.insert(real(path))
            }
        };
        let found = files::walk(&folder, &mut is_left_out);
        contents.files.extend(found);
    }
    contents
}

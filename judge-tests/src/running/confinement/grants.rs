//! Which paths a confined process gets. Landlock can only grant, so a folder that holds something
//! hidden is granted entry by entry.

use crate::files;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Access {
    /// The names in a folder and below it, and no file's content.
    List,
    /// Reading and running.
    Read,
    Write,
}

#[derive(Clone)]
pub(super) struct Grant {
    pub path: PathBuf,
    pub access: Access,
}

impl Grant {
    pub(super) fn new(path: impl Into<PathBuf>, access: Access) -> Grant {
        Grant {
            path: path.into(),
            access,
        }
    }
}

/// What stays unreadable inside a readable folder. The paths have no links.
#[derive(Default)]
pub(crate) struct Hidden {
    /// Nothing in these is ever granted.
    secret: BTreeSet<PathBuf>,
    /// A toolchain or a library inside one of these is.
    private: BTreeSet<PathBuf>,
}

impl Hidden {
    pub(crate) fn add_secret(&mut self, path: &Path) {
        self.secret.insert(files::real(path));
    }

    pub(crate) fn add_private(&mut self, path: &Path) {
        self.private.insert(files::real(path));
    }

    /// Grants what is not hidden of a path.
    pub(super) fn grant_the_rest(&self, path: &Path, grants: &mut Vec<Grant>) {
        let path = &files::real(path);
        let covers = |it: &Grant| it.access == Access::Read && path.starts_with(&it.path);
        let is_secret = path.ancestors().any(|above| self.secret.contains(above));
        if !is_secret && path.exists() && !grants.iter().any(covers) {
            self.grant_entry(path, grants);
        }
    }

    fn grant_entry(&self, path: &Path, grants: &mut Vec<Grant>) {
        // A grant on a link would open whatever it leads to.
        if self.secret.contains(path) || self.private.contains(path) || path.is_symlink() {
            return;
        }
        if !has_one_inside(&self.secret, path) && !has_one_inside(&self.private, path) {
            grants.push(Grant::new(path, Access::Read));
            return;
        }
        // Python finds a module by listing its folder.
        grants.push(Grant::new(path, Access::List));
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            self.grant_entry(&entry.path(), grants);
        }
    }
}

/// In the order of paths, what lies in a folder comes right after it.
fn has_one_inside(paths: &BTreeSet<PathBuf>, folder: &Path) -> bool {
    let next = paths.range(folder.to_owned()..).next();
    next.is_some_and(|path| path.starts_with(folder))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::files::Scratch;

    #[test]
    fn what_is_granted_of_a_folder() {
        let scratch = Scratch::new().unwrap();
        let top = files::real(&scratch.0);
        for file in [
            "a/b/tests/1.out",
            "a/b/lib/x",
            "a/b-c/x",
            "a/class/ana/x",
            "a/class/venv/x",
        ] {
            files::write(&top.join(file), "").unwrap();
        }
        files::link(&top.join("a/b/tests"), &top.join("a/link")).unwrap();
        let mut hidden = Hidden::default();
        hidden.add_secret(&top.join("a/link"));
        hidden.add_private(&top.join("a/class"));
        for (named, expected) in [
            ("a", "List a, List a/b, Read a/b-c, Read a/b/lib"),
            ("a/b-c", "Read a/b-c"),
            ("a/b/tests", ""),
            ("a/b/tests/1.out", ""),
            ("a/class", ""),
            ("a/class/venv", "Read a/class/venv"),
            ("absent", ""),
        ] {
            let mut grants = Vec::new();
            hidden.grant_the_rest(&top.join(named), &mut grants);
            let mut found = Vec::new();
            for Grant { path, access } in grants {
                found.push(format!(
                    "{access:?} {}",
                    path.strip_prefix(&top).unwrap().display()
                ));
            }
            found.sort();
            assert_eq!(found.join(", "), expected, "{named}");
        }
    }
}

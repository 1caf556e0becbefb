//! The judge's temporary folders.

use super::{cannot, real, restore_access};
use std::borrow::Cow;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, process};

/// A new, empty folder that is closed to other users, and is removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        Scratch::inside(&env::temp_dir())
    }

    pub(crate) fn inside(parent: &Path) -> Result<Scratch, String> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let place = full_path(parent);
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        loop {
            let count = COUNT.fetch_add(1, Ordering::Relaxed);
            let path = place.join(format!("{}{count}", start_of_names()));
            match builder.create(&path) {
                Ok(()) => return Ok(Scratch(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(cannot("create a temporary folder in", parent, error)),
            }
        }
    }
}

/// With no link in it, since a program may compare the path that started it with its real one.
fn full_path(folder: &Path) -> PathBuf {
    // An empty path, as from `TMPDIR=`, means the current folder.
    let folder = if folder == Path::new("") {
        Path::new(".")
    } else {
        folder
    };
    let absolute = path::absolute(folder).unwrap_or(folder.into());
    // Many programs cannot read Windows's form of a real path.
    if cfg!(unix) {
        real(&absolute)
    } else {
        absolute
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove_tree(&self.0);
    }
}

/// A solution may leave folders that are read-only, or nested too deep for `fs::remove_dir_all`.
fn remove_tree(top: &Path) {
    /// With one more name, it is still a path that any system takes.
    const LONGEST_PATH: usize = 700;
    if top.is_symlink() {
        let _ = fs::remove_file(top);
        return;
    }
    let mut folders = vec![top.to_owned()];
    let mut done = 0;
    while done < folders.len() {
        restore_access(&folders[done]);
        let moved = top.join(format!("moved-{}-{done}", process::id()));
        if folders[done].as_os_str().len() > LONGEST_PATH
            && fs::rename(&folders[done], &moved).is_ok()
        {
            folders[done] = moved;
        }
        for entry in fs::read_dir(&folders[done]).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else {
                let _ = fs::remove_file(entry.path());
            }
        }
        done += 1;
    }
    for folder in folders.iter().rev() {
        let _ = fs::remove_dir(folder);
    }
}

fn start_of_names() -> String {
    format!("judge-{}-", process::id())
}

/// Their paths differ from run to run. A file in one keeps its name, and the folder itself is a dot.
pub(crate) fn without_scratch_paths(text: &[u8]) -> Cow<'_, [u8]> {
    let name = start_of_names().into_bytes();
    let find = |text: &[u8]| text.windows(name.len()).position(|it| it == name);
    if find(text).is_none() {
        return text.into();
    }
    let parent = full_path(&env::temp_dir()).join("");
    let (mut kept, mut rest) = (Vec::new(), text);
    while let Some(at) = find(rest) {
        kept.extend(without_parent(&rest[..at], &parent));
        rest = &rest[at + name.len()..];
        rest = &rest[rest.iter().take_while(|it| it.is_ascii_digit()).count()..];
        match rest.strip_prefix(b"/") {
            Some(inside) => rest = inside,
            None => kept.push(b'.'),
        }
    }
    kept.extend(rest);
    kept.into()
}

/// The text ends in the path of a temporary folder's parent.
fn without_parent<'a>(text: &'a [u8], parent: &Path) -> &'a [u8] {
    if let Some(before) = text.strip_suffix(parent.as_os_str().as_encoded_bytes()) {
        return before;
    }
    // A path that is spelt otherwise, as in a URL, has no blank.
    match text.iter().rposition(|it| b" \n\"'(".contains(it)) {
        Some(last_before_path) => &text[..=last_before_path],
        None => &[],
    }
}

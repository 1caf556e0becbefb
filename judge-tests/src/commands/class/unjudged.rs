//! Gives a row, or a line on standard error, to whatever is no solution.

use super::{Search, Walked, links};
use crate::commands::terminal::say;
use crate::files::is_archive;
use crate::languages::is_source;
use crate::text::{self, FEW};
use std::mem;
use std::path::Path;

impl Search<'_> {
    pub(super) fn add_without_solution(&mut self, folder: &Path, found: &[Walked]) {
        let mut held = Vec::new();
        for file in found {
            held.push(match file {
                Ok(file) if self.links.contains(file) => {
                    format!("{} ({})", below(folder, file).display(), links::OBJECTION)
                }
                Ok(file) => below(folder, file).display().to_string(),
                Err(fault) => format!("({fault})"),
            });
        }
        self.named.extend(found.iter().take(FEW).flatten().cloned());
        if self.holds_only_leftovers(folder, found) {
            held.push("only what tools leave behind".into());
        }
        let held = text::first_few(held);
        let objection = match &*self.wanted.only.join(" or ") {
            _ if held.is_empty() => "the folder is empty".into(),
            "" => format!("no source file: it holds {held}"),
            exercise => format!("no source file is named for {exercise}: it holds {held}"),
        };
        self.add(folder, Some(objection));
    }

    /// Gives each file that is no solution a row, or a line on standard error.
    pub(super) fn account_for_the_rest(&mut self) {
        for file in mem::take(&mut self.loose) {
            // A link here may stand for a student.
            self.account_for(&file, self.wanted.loose_files || self.links.contains(&file));
        }
        for file in mem::take(&mut self.inside) {
            self.account_for(&file, false);
        }
        for link in &self.other_names {
            say(&format!(
                "passed over {link:?}: a link to a folder beside it"
            ));
        }
        if !self.left_by_tools.is_empty() {
            let names = text::first_few_paths(&self.left_by_tools);
            say(&format!("passed over what tools leave behind: {names}"));
        }
    }

    fn account_for(&mut self, file: &Path, wants_row: bool) {
        let is_link = self.links.contains(file);
        let objection = match self.wanted.only.join(" or ") {
            _ if is_link => links::OBJECTION.into(),
            exercise if is_source(file) => format!("it is not named for {exercise}"),
            _ if is_archive(file) => "an archive: unpack it".into(),
            _ => "no known ending".into(),
        };
        let is_named = self.named.contains(file);
        let gets_row = !is_named && (wants_row || is_archive(file));
        if !is_source(file) && !is_link {
            say(&format!("passed over {file:?}: no known ending"));
        } else if is_link || (!is_named && !gets_row) {
            say(&format!("passed over {file:?}: {objection}"));
        }
        if gets_row {
            self.add(file, Some(objection));
        }
    }
}

fn below<'a>(folder: &Path, file: &'a Path) -> &'a Path {
    file.strip_prefix(folder).unwrap_or(file)
}

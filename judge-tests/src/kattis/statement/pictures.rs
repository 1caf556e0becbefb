//! The pictures that a package takes from the problem's folder.

use crate::files;
use crate::kattis::names::{self, Taken};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const ENDINGS: [&str; 3] = ["png", "jpg", "jpeg"];

#[derive(Default)]
pub(crate) struct Pictures {
    /// Each file's name in the package.
    pub names: BTreeMap<PathBuf, String>,
    taken: Taken,
}

impl Pictures {
    /// The name in the package of the picture that a page in `folder` links to, or why it has none.
    pub(crate) fn add(&mut self, folder: &Path, link: &str) -> Result<String, &'static str> {
        if link.contains("://") || link.starts_with("//") {
            return Err("it is on the web");
        }
        // As in a browser, what follows `?` or `#` is no part of the file's name.
        let path = link.split(['?', '#']).next().unwrap_or_default();
        let path = folder.join(percent_decoded(path));
        let ending = files::ending(&path);
        if !ENDINGS.contains(&&*ending) {
            return Err("it is no PNG or JPEG file");
        }
        if !path.is_file() {
            return Err("there is no such file");
        }
        let file = files::real(&path);
        if !file.starts_with(files::real(folder)) {
            return Err("it is outside the problem's folder");
        }
        let name = self.names.entry(file).or_insert_with(|| {
            let stem = self.taken.unique(&names::allowed(&files::stem(&path)));
            format!("{stem}.{ending}")
        });
        Ok(name.clone())
    }
}

fn percent_decoded(link: &str) -> String {
    let mut pieces = link.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).map(|digits| u8::from_str_radix(digits, 16)) {
            Some(Ok(byte)) if !piece.starts_with('+') => {
                bytes.push(byte);
                bytes.extend(piece[2..].bytes());
            }
            _ => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

#[cfg(test)]
mod tests {
    use super::percent_decoded;

    #[test]
    fn a_percent_sign_starts_a_byte_only_before_two_digits() {
        assert_eq!(percent_decoded("a%20%c3%A9%2520"), "a é%20");
        assert_eq!(percent_decoded("50%.%+1%é%"), "50%.%+1%é%");
    }
}

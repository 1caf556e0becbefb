//! Which of a problem's files are statements, and in which languages.

use crate::files;
use crate::problems::problem::Problem;
use std::path::PathBuf;

const ENGLISH_FILE: &str = "README.md";

pub(crate) struct Page {
    /// Such as `ro` or `pt-BR`.
    pub language: String,
    pub path: PathBuf,
}

#[derive(Default)]
pub(crate) struct Found {
    /// `README.md` comes first, and the others follow in the order of their codes.
    pub pages: Vec<Page>,
    /// One for each file that only looks like a page.
    pub warnings: Vec<String>,
}

/// Where a page stops being true of a package.
pub(crate) struct End {
    language: &'static str,
    /// Of level two.
    pub heading: &'static str,
    /// What goes there instead.
    pub streams: &'static str,
}

const ENDS: [End; 3] = [
    End {
        language: "en",
        heading: "Files and time",
        streams: "Read from standard input and write to standard output.",
    },
    End {
        language: "pt",
        heading: "Arquivos e tempo",
        streams: "Leia da entrada padrão e escreva na saída padrão.",
    },
    End {
        language: "ro",
        heading: "Fișiere și timp",
        streams: "Citiți de la intrarea standard și scrieți la ieșirea standard.",
    },
];

pub(crate) fn end_in(language: &str) -> Option<&'static End> {
    ENDS.iter().find(|end| language.starts_with(end.language))
}

/// That of the page which a link leads to, if it is one of this problem's.
pub(crate) fn language_at(address: &str) -> Option<&str> {
    let file = address.trim_start_matches("./").split(['?', '#']).next()?;
    if file == ENGLISH_FILE {
        return Some("en");
    }
    code_in(file).filter(|code| is_code(code))
}

fn code_in(file: &str) -> Option<&str> {
    file.strip_prefix("README.")?.strip_suffix(".md")
}

/// Having no page is an error.
pub(crate) fn find(problem: &Problem) -> Result<Found, String> {
    let folder = &problem.folder;
    let mut others = Vec::new();
    for path in files::entries(folder).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(language) = code_in(&name).map(String::from) {
            others.push(Page { language, path });
        }
    }
    others.sort_by(|left, right| left.language.cmp(&right.language));

    let mut found = Found::default();
    let path = folder.join(ENGLISH_FILE);
    if path.is_file() {
        found.pages.push(Page {
            language: "en".into(),
            path,
        });
    }
    for page in others {
        let is_english = |page: &Page| page.language.starts_with("en");
        let objection = if !is_code(&page.language) {
            "a language's code is like pt or pt-BR"
        } else if is_english(&page) && found.pages.iter().any(is_english) {
            "it is a second page in English"
        } else {
            found.pages.push(page);
            continue;
        };
        found
            .warnings
            .push(format!("{:?} is not exported: {objection}", page.path));
    }
    if found.pages.is_empty() {
        let name = &problem.name;
        return Err(format!(
            "export needs a statement, and {name} has no README.md, nor one such as README.pt.md"
        ));
    }
    Ok(found)
}

fn is_code(code: &str) -> bool {
    matches!(
        code.as_bytes(),
        [b'a'..=b'z', b'a'..=b'z'] | [b'a'..=b'z', b'a'..=b'z', b'-', b'A'..=b'Z', b'A'..=b'Z']
    )
}

//! A problem's pages, as statements for a judge that uses the standard streams.

use crate::internal::case::Case;
use crate::internal::files;
use crate::internal::problems::problem::Problem;

struct Page {
    language: &'static str,
    file: &'static str,
    /// The heading at which the page stops being true of a package.
    end: &'static str,
    /// What goes there instead.
    streams: &'static str,
}

pub const ENGLISH_FILE: &str = "README.md";

const PAGES: [Page; 3] = [
    Page {
        language: "en",
        file: ENGLISH_FILE,
        end: "## Files and time",
        streams: "Read from standard input and write to standard output.",
    },
    Page {
        language: "pt",
        file: "README.pt.md",
        end: "## Arquivos e tempo",
        streams: "Leia da entrada padrão e escreva na saída padrão.",
    },
    Page {
        language: "ro",
        file: "README.ro.md",
        end: "## Fișiere și timp",
        streams: "Citiți de la intrarea standard și scrieți la ieșirea standard.",
    },
];

pub struct Statement {
    pub language: &'static str,
    pub title: String,
    lines: Vec<Line>,
}

struct Line {
    text: String,
    /// Whether it belongs to a fenced block, where `#` and its like are only text.
    is_code: bool,
}

impl Line {
    fn prose(text: &str) -> Line {
        Line {
            text: text.into(),
            is_code: false,
        }
    }

    /// The words of a line such as `## Input`.
    fn heading(&self) -> Option<&str> {
        let words = self.text.strip_prefix('#')?.trim_start_matches('#');
        if self.is_code || !words.starts_with([' ', '\t']) {
            return None;
        }
        // A heading may close with more signs, which stand apart from its words, unlike in C#.
        let unclosed = words.trim_end().trim_end_matches('#');
        Some(if unclosed.ends_with(' ') {
            unclosed.trim()
        } else {
            words.trim()
        })
    }

    /// Whether it makes a title of the line above.
    fn is_underline(&self) -> bool {
        let text = self.text.trim();
        !self.is_code && !text.is_empty() && text.bytes().all(|byte| byte == b'=')
    }
}

/// The English statement, and then those of the other pages that the problem has.
pub fn all(problem: &Problem, warn: fn(&str)) -> Result<Vec<Statement>, String> {
    let mut statements = Vec::new();
    for page in &PAGES {
        let path = problem.folder.join(page.file);
        if page.file != ENGLISH_FILE && !path.exists() {
            continue;
        }
        let mut lines = lines_of(&files::read_text(&path)?);
        let is_end = |line: &Line| !line.is_code && line.text.starts_with(page.end);
        let end = lines.iter().position(is_end);
        lines.truncate(end.unwrap_or(lines.len()));
        let title = take_title(&mut lines).unwrap_or_else(|| {
            warn(&format!(
                "warning: {path:?} has no heading, so the title is the folder's name"
            ));
            problem.name.clone()
        });
        trim(&mut lines);
        drop_notice(&mut lines);
        if end.is_some() {
            lines.extend([Line::prose(""), Line::prose(page.streams)]);
        }
        trim(&mut lines);
        if lines
            .iter()
            .any(|line| !line.is_code && line.text.contains("!["))
        {
            warn(&format!(
                "warning: the pictures of {path:?} are not exported"
            ));
        }
        statements.push(Statement {
            language: page.language,
            title,
            lines,
        });
    }
    Ok(statements)
}

fn lines_of(page: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut in_block = false;
    let page = page.replace("\r\n", "\n").replace('\r', "\n");
    for text in page.trim_start_matches('\u{feff}').lines() {
        in_block ^= is_fence(text);
        lines.push(Line {
            text: text.into(),
            is_code: in_block || is_fence(text),
        });
    }
    lines
}

fn is_fence(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("```") || text.starts_with("~~~")
}

/// Removes the first heading, and gives its words.
fn take_title(lines: &mut Vec<Line>) -> Option<String> {
    for at in 0..lines.len() {
        if let Some(title) = lines[at].heading().map(String::from) {
            lines.remove(at);
            return Some(title);
        }
        if !lines[at].text.trim().is_empty() && lines.get(at + 1).is_some_and(Line::is_underline) {
            lines.remove(at + 1);
            return Some(lines.remove(at).text.trim().into());
        }
    }
    None
}

/// A quotation at the top that links to another language is about the page, not the problem.
fn drop_notice(lines: &mut Vec<Line>) {
    let length = lines
        .iter()
        .take_while(|line| line.text.starts_with('>'))
        .count();
    if lines[..length]
        .iter()
        .any(|line| line.text.contains("](README"))
    {
        lines.drain(..length);
        trim(lines);
    }
}

/// Removes the blank lines at both ends.
fn trim(lines: &mut Vec<Line>) {
    let is_blank = |line: &Line| line.text.trim().is_empty();
    while lines.last().is_some_and(is_blank) {
        lines.pop();
    }
    while lines.first().is_some_and(is_blank) {
        lines.remove(0);
    }
}

impl Statement {
    pub fn markdown(&self) -> String {
        let mut markdown = String::new();
        for line in &self.lines {
            if line.is_code {
                markdown += &line.text;
            } else {
                markdown += &with_signs_as_formulas(&line.text);
            }
            markdown += "\n";
        }
        markdown
    }

    /// DOMjudge shows this as it is, so it has the title and the samples too.
    pub fn plain(&self, samples: &[Case]) -> Result<String, String> {
        let mut text = format!("{}\n\n", self.title);
        for line in &self.lines {
            if !line.is_code {
                text += &line.heading().unwrap_or(&line.text).replace('`', "");
            } else if !is_fence(&line.text) {
                text += &line.text;
            }
            text += "\n";
        }
        for (number, sample) in (1..).zip(samples) {
            for (kind, content) in [("input", &sample.input), ("output", &sample.answer)] {
                let bytes = content.read()?;
                let lines = String::from_utf8_lossy(bytes.trim_ascii_end());
                text += &format!("\nSample {kind} {number}\n\n{lines}\n");
            }
        }
        Ok(text)
    }
}

/// A PDF drops ≤ and ≥ unless they are in a formula.
fn with_signs_as_formulas(line: &str) -> String {
    let mut text = String::new();
    let (mut in_code, mut in_formula) = (false, false);
    for found in line.chars() {
        let command = match found {
            '≤' if !in_code => r"\le",
            '≥' if !in_code => r"\ge",
            _ => {
                in_code ^= found == '`';
                // The second sign of $$ opens and closes nothing more.
                in_formula ^= found == '$' && !in_code && !text.ends_with(['$', '\\']);
                text.push(found);
                continue;
            }
        };
        if in_formula {
            text += &format!("{command} ");
        } else {
            text += &format!("${command}$");
        }
    }
    text
}

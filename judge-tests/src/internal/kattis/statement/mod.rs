//! A problem's pages, as statements for a judge that uses the standard streams.

use super::inline::{self, Part, References};
use super::lines::{self, Line};
use super::pictures::Pictures;
use super::signs;
use crate::internal::case::Case;
use crate::internal::files;
use crate::internal::messages::Messages;
use crate::internal::problems::problem::Problem;
use std::path::Path;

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

pub struct Statements {
    /// The English one comes first.
    pub pages: Vec<Statement>,
    pub pictures: Pictures,
}

pub struct Statement {
    pub language: &'static str,
    pub title: String,
    pub body: Text,
}

#[derive(Default)]
pub struct Text {
    /// For pandoc.
    pub markdown: String,
    /// For a reader who sees it as it is.
    plain: String,
}

pub fn all(problem: &Problem, messages: Messages) -> Result<Statements, String> {
    let mut pages = Vec::new();
    let mut pictures = Pictures::default();
    for page in &PAGES {
        let path = problem.folder.join(page.file);
        if page.file == ENGLISH_FILE || path.exists() {
            let mut writer = Writer {
                folder: &problem.folder,
                pictures: &mut pictures,
                warnings: Vec::new(),
            };
            pages.push(writer.statement(page, &files::read_text(&path)?, &problem.name));
            for warning in writer.warnings {
                messages.warn(&format!("{path:?} {warning}"));
            }
        }
    }
    Ok(Statements { pages, pictures })
}

struct Writer<'a> {
    folder: &'a Path,
    pictures: &'a mut Pictures,
    /// Each is said of the page.
    warnings: Vec<String>,
}

impl Writer<'_> {
    /// `name` is the problem's.
    fn statement(&mut self, page: &Page, text: &str, name: &str) -> Statement {
        let whole = lines::of(text);
        let references =
            inline::references(whole.iter().filter(|it| !it.is_code).map(|it| &*it.text));
        let is_end = |line: &Line| !line.is_code && line.text.starts_with(page.end);
        let end = whole.iter().position(is_end);
        let mut lines = whole[..end.unwrap_or(whole.len())].to_vec();
        let title = lines::take_title(&mut lines).unwrap_or_else(|| {
            let warning = "has no heading, so the title is the folder's name";
            self.warnings.push(warning.into());
            name.into()
        });
        lines::trim(&mut lines);
        lines::drop_notice(&mut lines);
        if end.is_some() {
            lines.extend([Line::prose(""), Line::prose(page.streams)]);
        }
        lines::trim(&mut lines);
        Statement {
            language: page.language,
            title,
            body: self.body(&lines, &references),
        }
    }

    fn body(&mut self, lines: &[Line], references: &References) -> Text {
        let mut body = Text::default();
        for paragraph in lines::paragraphs(lines) {
            let text = Vec::from_iter(paragraph.iter().map(|line| &*line.text)).join("\n");
            if paragraph[0].is_code {
                self.warn_of_signs(&text);
                body.markdown += &text;
                if !lines::is_fence(&text) {
                    body.plain += &text;
                }
            } else {
                let prose = self.prose(&text, references);
                body.markdown += &prose.markdown;
                // Of a picture that stands alone pandoc makes a figure, which floats above the title.
                if prose.markdown.trim_start().starts_with("![")
                    && prose.markdown.trim_end().ends_with([')', '}'])
                {
                    body.markdown += "&nbsp;";
                }
                let plain = Line::prose(&prose.plain.replace('`', "").replace(r"\$", "$"));
                body.plain += plain.heading().unwrap_or(&plain.text);
            }
            body.markdown += "\n";
            body.plain += "\n";
        }
        body
    }

    fn prose(&mut self, paragraph: &str, references: &References) -> Text {
        let mut prose = Text::default();
        for part in inline::parts(paragraph, references) {
            let both = |markdown: String, plain: &str| Text {
                markdown,
                plain: plain.into(),
            };
            let written = match part {
                Part::Text(text) => both(signs::in_text(text), text),
                Part::Formula(formula) => both(signs::in_formula(formula), formula),
                Part::Verbatim(text) => both(text.into(), text),
                Part::Code(code) => {
                    self.warn_of_signs(code);
                    both(code.into(), code)
                }
                Part::Picture(picture) => self.picture(&picture, references),
            };
            prose.markdown += &written.markdown;
            prose.plain += &written.plain;
        }
        prose
    }

    fn picture(&mut self, picture: &inline::Picture, references: &References) -> Text {
        let mut text = self.prose(picture.alternative, references);
        match self.pictures.add(self.folder, picture.link) {
            Ok(name) => {
                text.markdown = format!("![{}]({name}){}", text.markdown, picture.attributes)
            }
            // A link may hold a whole picture, so it is cut.
            Err(cause) => self.warnings.push(format!(
                "shows \"{:.200}\", which is not exported: {cause}",
                picture.link
            )),
        }
        text
    }

    /// Code can hold no formula.
    fn warn_of_signs(&mut self, code: &str) {
        if let Some(sign) = signs::first_in(code) {
            let code = code.trim();
            self.warnings.push(format!(
                "has {sign} in code, where the PDF drops it: {code:.80}"
            ));
        }
    }
}

impl Statement {
    /// DOMjudge shows this as it is, so it has the title and the samples too.
    pub fn plain(&self, samples: &[Case]) -> Result<String, String> {
        let mut text = format!("{}\n\n{}", self.title, self.body.plain);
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

#[cfg(test)]
mod tests;

//! Writes the text of one block.

use super::github::{self, Drawn};
use super::pictures::Pictures;
use super::signs::{self, Script};
use super::text::{Gap, Text, Words};
use crate::kattis::markdown::inline::{self, Kind, Part, Picture};
use crate::kattis::markdown::{Block, Definitions, Prose};
use std::collections::HashMap;
use std::mem;
use std::ops::Range;
use std::path::Path;

/// As many as a page can hold. Only a definition that is used again and again gives more.
const MOST_ADDRESS_BYTES: usize = 4 << 20;

/// Writes one page.
pub(crate) struct Writer<'a> {
    folder: &'a Path,
    pictures: &'a mut Pictures,
    pub definitions: Definitions<'a>,
    address_bytes: usize,
    /// Those that the text has used, in that order.
    pub footnotes: Vec<&'a [Block]>,
    footnote_numbers: HashMap<*const [Block], usize>,
    /// Each is said of the page.
    pub warnings: Vec<String>,
    /// The line of the page that is being written.
    pub line: usize,
    /// A title has no way to show emphasis, links or footnotes.
    is_in_title: bool,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(
        page: &'a [Block],
        folder: &'a Path,
        pictures: &'a mut Pictures,
    ) -> Writer<'a> {
        let mut definitions = Definitions::default();
        definitions.add_from(page);
        Writer {
            folder,
            pictures,
            definitions,
            address_bytes: 0,
            footnotes: Vec::new(),
            footnote_numbers: HashMap::new(),
            warnings: Vec::new(),
            line: 1,
            is_in_title: false,
        }
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        let warning = format!("line {} {}", self.line, warning.replace('\n', " "));
        if self.warnings.last() != Some(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn warn_of(&mut self, drawn: Option<Drawn>) {
        if let Some(Drawn { line, signs, kind }) = drawn {
            self.line = line;
            self.warn(&format!(
                "has {signs:.80}, which GitHub may show as {kind}, and the package as it is"
            ));
        }
    }

    pub(crate) fn prose(&mut self, prose: &'a Prose, mut words: Words) -> Text {
        self.line = prose.line;
        self.write(&prose.text, prose.is_html, &mut words);
        words.text
    }

    /// It goes into LaTeX as it is, and a backslash that mended it there would show on the web.
    pub(crate) fn title(&mut self, heading: &'a Prose) -> String {
        self.is_in_title = true;
        let title = self.prose(heading, Words::on_one_line()).plain;
        self.is_in_title = false;
        let mut parts = inline::parts(&title, true, &Definitions::default());
        parts.retain(|part| !matches!(part.kind, Kind::Formula));
        for found in parts.iter().flat_map(|part| part.source.chars()) {
            if r"&%#$_^\{}~".contains(found) {
                self.warn(&format!(
                    "has {found} in the title, which LaTeX takes for a command: reword it, or the PDF may fail"
                ));
            } else if signs::is_lacking(found) {
                self.warn(&format!("has {found} in the title, where the PDF drops it"));
            }
        }
        title
    }

    pub(crate) fn formula(&mut self, formula: &str, words: &mut Words) {
        if let Some(command) = signs::first_refused(formula) {
            self.warn(&format!(
                "has {command} in a formula, which GitHub takes and LaTeX refuses"
            ));
        }
        self.check_signs(formula);
        let mut formula = signs::tidied(formula);
        if words.is_one_line {
            formula = formula.replace('\n', " ");
        }
        words.push_formula(&signs::with_commands(&formula), &formula);
    }

    /// Code can hold no formula.
    pub(crate) fn check_code(&mut self, code: &str) {
        if let Some(sign) = code.chars().find(|&it| signs::is_lacking(it)) {
            let code = code.trim();
            self.warn(&format!(
                "has {sign} in code, where the PDF drops it: {code:.80}"
            ));
        }
    }

    fn write(&mut self, text: &'a str, is_html: bool, words: &mut Words) {
        let mut literal = String::new();
        let mut rest = text;
        for part in inline::parts(text, is_html, &self.definitions) {
            let line = self.line;
            let start = text.len() - rest.len();
            rest = &rest[part.source.len()..];
            match part.kind {
                Kind::Text => {
                    self.check_signs(part.source);
                    self.check_for_emoji(text, start..start + part.source.len(), line);
                    literal += part.source;
                }
                Kind::Character(found) => {
                    self.check_signs(&found.to_string());
                    literal.push(found);
                }
                Kind::Comment => {}
                _ => {
                    words.push_literal(&mem::take(&mut literal));
                    self.special(&part, rest, is_html, words);
                }
            }
            self.line = line + part.source.matches('\n').count();
        }
        words.push_literal(&literal);
    }

    /// A name that starts in this part may end in a later one, since `_` makes a part of its own.
    fn check_for_emoji(&mut self, text: &str, part: Range<usize>, mut line: usize) {
        for (at, sign) in text[part.clone()].match_indices([':', '\n']) {
            line += usize::from(sign == "\n");
            self.warn_of(github::emoji(text, part.start + at, line));
        }
    }

    fn check_signs(&mut self, text: &str) {
        if self.is_in_title {
            return; // it is checked as a whole
        }
        for (number, line) in (self.line..).zip(text.split('\n')) {
            self.line = number;
            if let Some(sign) = signs::first_lost(line) {
                self.warn(&format!(
                    "has {sign}, which the PDF may drop: write it as a command in a formula"
                ));
            }
        }
    }

    /// `rest` follows the part.
    fn special(&mut self, part: &Part<'a>, rest: &str, is_html: bool, words: &mut Words) {
        let source = part.source;
        match part.kind {
            Kind::Mark | Kind::Footnote(_) if self.is_in_title => {}
            Kind::Mark => words.push(source, source),
            Kind::Break => words.leave(Gap::Break),
            Kind::Code => {
                self.check_code(source);
                let code = source.replace('\n', " ");
                words.push(&code, code.trim_matches('`').trim());
            }
            Kind::Formula => self.formula(source, words),
            Kind::Link { text, address }
            | Kind::Picture(Picture {
                alternative: text,
                link: address,
                ..
            }) if self.is_one_too_many(address) => self.write(text, is_html, words),
            Kind::Link { text, address } => self.link(text, address, words),
            Kind::Address => words.push(source, source.trim_matches(['<', '>'])),
            Kind::Picture(ref picture) => self.picture(picture, source.starts_with('<'), words),
            Kind::Footnote(blocks) => {
                let number = self.number_of(blocks);
                words.push(&format!("[^{number}]"), &format!("[{number}]"));
            }
            Kind::Script { sign, text } => match self.script(sign, text, is_html) {
                Some(script) if script.plain.is_empty() => {}
                Some(script) => {
                    self.check_signs(text);
                    words.push_script(&script, rest);
                }
                None => {
                    self.warn(&format!("has {source:.80}, which no formula can hold"));
                    words.push_literal(&sign.to_string());
                    self.write(text, is_html, words);
                }
            },
            Kind::UnknownEntity => {
                self.warn(&format!(
                    "has {source}, which problem.txt shows as it is: write the character"
                ));
                words.push(source, source);
            }
            Kind::UnclosedComment if is_html => {
                self.warn("opens a comment that hides all the rest")
            }
            Kind::UnclosedComment => {
                self.warn("opens a comment that its paragraph does not close, so it is published");
                words.push_literal(source);
            }
            Kind::Tag(ref tag) if tag.name == "div" || tag.name == "p" => words.leave(Gap::Break),
            Kind::Tag(ref tag) if tag.is_closing => {}
            Kind::Tag(_) => self.warn(&format!("has the tag {source:.80}, which is left out")),
            Kind::Text | Kind::Character(_) | Kind::Comment => {}
        }
    }

    /// Footnotes are numbered in the order of their first use.
    fn number_of(&mut self, footnote: &'a [Block]) -> usize {
        *self.footnote_numbers.entry(footnote).or_insert_with(|| {
            self.footnotes.push(footnote);
            self.footnotes.len()
        })
    }

    fn is_one_too_many(&mut self, address: &str) -> bool {
        self.address_bytes += address.len();
        let is_over = self.address_bytes > MOST_ADDRESS_BYTES;
        if is_over {
            self.warn("has a link past the first 4 MiB of addresses, so only its text is kept");
        }
        is_over
    }

    fn link(&mut self, text: &'a str, address: &str, words: &mut Words) {
        words.push("[", "");
        self.write(text, false, words);
        let mut plain = String::new();
        if address.contains("://") && address != text && !self.is_in_title {
            plain = format!(" ({address})");
        }
        words.push(&format!("]({})", address.replace(' ', "%20")), &plain);
    }

    fn picture(&mut self, picture: &Picture<'a>, is_html: bool, words: &mut Words) {
        match self.pictures.add(self.folder, picture.link) {
            Ok(name) => {
                words.push("![", "");
                self.write(picture.alternative, is_html, words);
                words.push(&format!("]({name}){}", picture.attributes), "");
            }
            Err(cause) => {
                // A link may hold a whole picture, so it is cut.
                let link = picture.link;
                self.warn(&format!(
                    "shows \"{link:.200}\", which is not exported: {cause}"
                ));
                self.write(picture.alternative, is_html, words);
            }
        }
    }

    /// `None` if the text has more than words, signs and formulas.
    fn script(&self, sign: char, text: &'a str, is_html: bool) -> Option<Script> {
        let (mut tex, mut plain) = (String::new(), String::new());
        for part in inline::parts(text.trim(), is_html, &self.definitions) {
            match part.kind {
                Kind::Text => {
                    tex += &signs::as_tex(part.source);
                    plain += part.source;
                }
                Kind::Character(found) => {
                    tex += &signs::as_tex(&found.to_string());
                    plain.push(found);
                }
                Kind::Formula => {
                    let formula = signs::tidied(part.source);
                    tex += signs::with_commands(&formula).trim_matches('$');
                    plain += formula.trim_matches('$');
                }
                Kind::Script { sign, text } => {
                    let inner = self.script(sign, text, is_html)?;
                    tex += &inner.in_formula();
                    plain += &inner.in_plain_text("");
                }
                Kind::Mark | Kind::Comment => {}
                _ => return None,
            }
        }
        Some(Script { sign, tex, plain })
    }
}

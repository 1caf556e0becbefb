//! The two forms of a statement, and the words of one block as they are written in both.

use super::signs::{self, Script};

#[derive(Default)]
pub(crate) struct Text {
    /// For pandoc, which reads it in its own dialect.
    pub markdown: String,
    /// For a reader who sees it as it is.
    pub plain: String,
}

impl Text {
    pub(crate) fn push(&mut self, markdown: &str, plain: &str) {
        self.markdown += markdown;
        self.plain += plain;
    }
}

/// What stands between two words. Of several, the greatest counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    #[default]
    None,
    Space,
    /// The page's own line ends here, which is a space to a reader of the PDF.
    Wrap,
    Break,
}

/// A gap is written only between two words, so a removed comment leaves no blank line.
#[derive(Default)]
pub(crate) struct Words {
    pub text: Text,
    /// A heading or a cell cannot have more.
    pub is_one_line: bool,
    gap: Gap,
    follows_formula: bool,
}

impl Words {
    pub(crate) fn on_one_line() -> Words {
        Words {
            is_one_line: true,
            ..Words::default()
        }
    }

    pub(crate) fn leave(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    pub(crate) fn push(&mut self, markdown: &str, plain: &str) {
        match self.gap {
            _ if self.text.markdown.is_empty() => {}
            Gap::None => {}
            Gap::Wrap if !self.is_one_line => self.text.push("\n", "\n"),
            Gap::Break if !self.is_one_line => self.text.push("\\\n", "\n"),
            _ => self.text.push(" ", " "),
        }
        self.text.push(markdown, plain);
        (self.gap, self.follows_formula) = (Gap::None, false);
    }

    /// With its dollar signs.
    pub(crate) fn push_formula(&mut self, markdown: &str, plain: &str) {
        self.push(markdown, plain);
        self.follows_formula = true;
    }

    pub(crate) fn push_script(&mut self, script: &Script, rest: &str) {
        self.push_formula(
            &format!("${}$", script.in_formula()),
            &script.in_plain_text(rest),
        );
    }

    /// Text in which no sign means anything but itself.
    pub(crate) fn push_literal(&mut self, mut rest: &str) {
        while let Some(found) = rest.chars().next() {
            if let Some(script) = Script::at(rest) {
                let after = script.rest_of(rest);
                let written = &rest[..rest.len() - after.len()];
                if written
                    .chars()
                    .all(|it| signs::RAISED_IN_FONT.contains(&it))
                {
                    self.push(written, written);
                } else {
                    self.push_script(&script, after);
                }
                rest = after;
                continue;
            }
            let (own, after) = rest.split_at(found.len_utf8());
            if found == ' ' {
                self.leave(Gap::Space);
            } else if found == '\n' {
                self.leave(Gap::Wrap);
            } else if let Some(command) = signs::command(found) {
                self.push_formula(&format!("${command}$"), own);
            } else {
                self.push(&self.escaped(found, after), own);
            }
            rest = after;
        }
    }

    /// The character as pandoc must get it here. `after` follows it.
    fn escaped(&self, found: char, after: &str) -> String {
        // What stands before it on its line.
        let before = match self.gap {
            Gap::None => end_of_last_line(&self.text.markdown),
            Gap::Space if !self.text.markdown.is_empty() => " ",
            _ => "",
        };
        let ends_word = after.is_empty() || after.starts_with([' ', '\n']);
        let is_special = match found {
            '\\' | '$' | '^' | '~' | '*' | '_' | '`' | '[' | ']' | '{' | '<' | '&' | '#' | '|'
            | '@' => true,
            '+' | '=' | '>' | '%' => before.is_empty(),
            '-' => before.is_empty() || before.ends_with('-'), // two would become a dash
            ':' => before.is_empty() || before == "Table",
            '.' | ')' => ends_word && could_number_an_item(before),
            '!' => after.is_empty(), // a link may follow
            _ => false,
        };
        if is_special {
            format!("\\{found}")
        } else if found.is_ascii_digit() && self.follows_formula && self.gap == Gap::None {
            // Pandoc closes no formula before a digit, but does before its character reference.
            format!("&#{};", u32::from(found))
        } else {
            found.into()
        }
    }
}

/// No more of it than a list's marker can fill, so that a long line is not read again and again.
fn end_of_last_line(text: &str) -> &str {
    const MOST_CHARACTERS: usize = 16;
    let of_the_line = text
        .char_indices()
        .rev()
        .take_while(|(_, found)| *found != '\n');
    let first = of_the_line.take(MOST_CHARACTERS).last();
    &text[first.map_or(text.len(), |(at, _)| at)..]
}

/// Pandoc's lists may count with letters and Roman numerals too, and in brackets.
fn could_number_an_item(word: &str) -> bool {
    let word = word.strip_prefix('(').unwrap_or(word);
    let consists_of = |signs: &str| word.chars().all(|it| signs.contains(it));
    !word.is_empty()
        && (word.len() == 1
            || ["0123456789", "ivxlcdm", "IVXLCDM"]
                .into_iter()
                .any(consists_of))
}

//! The PDF's font lacks signs such as ≤, so they reach it only as commands in a formula.

use crate::kattis::markdown::ends::Ends;
use crate::kattis::markdown::html;

/// Each character of these two is the one in the same place of `LEVEL`.
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱʲᵏ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢⱼₖ";
const LEVEL: &str = "0123456789+-=()nijk";
pub(crate) const RAISED_IN_FONT: [char; 3] = ['¹', '²', '³'];

pub(crate) fn command(sign: char) -> Option<&'static str> {
    Some(match sign {
        '≤' | '⩽' | '≦' => r"\le",
        '≥' | '⩾' | '≧' => r"\ge",
        '≠' => r"\ne",
        '≈' => r"\approx",
        '≡' => r"\equiv",
        '∈' => r"\in",
        '⋅' => r"\cdot",
        '⊕' => r"\oplus",
        _ => return None,
    })
}

/// The font has the Latin, Greek and Cyrillic scripts, the usual punctuation, and little else.
pub(crate) fn is_lacking(sign: char) -> bool {
    let is_letter =
        matches!(sign, '\n' | ' '..='~' | '\u{a0}'..='\u{52f}' | '\u{1d00}'..='\u{1fff}');
    let is_punctuation = matches!(sign, '\u{2000}'..='\u{2022}' | '\u{202f}');
    !is_letter && !is_punctuation && !"…‰‹›€№™←↑→↓−√␣".contains(sign)
}

/// Whether it has a form for formulas here.
pub(crate) fn is_mended(sign: char) -> bool {
    command(sign).is_some() || RAISED.contains(sign) || LOWERED.contains(sign)
}

/// The first that will be missing from the PDF even so.
pub(crate) fn first_lost(text: &str) -> Option<char> {
    text.chars()
        .find(|&sign| is_lacking(sign) && !is_mended(sign))
}

/// The first of the usual commands that work in a formula on GitHub alone.
pub(crate) fn first_refused(formula: &str) -> Option<&'static str> {
    let commands = [
        r"\lt",
        r"\gt",
        r"\begin{align",
        r"\begin{equation",
        r"\begin{gather",
    ];
    commands.into_iter().find(|command| {
        let mut after_each = formula.split(command).skip(1);
        after_each.any(|after| !after.starts_with(char::is_alphabetic))
    })
}

/// Raised or lowered text.
pub(crate) struct Script {
    /// `^` or `_`.
    pub sign: char,
    pub tex: String,
    pub plain: String,
}

impl Script {
    /// The raised or lowered characters that `rest` starts with.
    pub(crate) fn at(rest: &str) -> Option<Script> {
        for (sign, forms) in [('^', RAISED), ('_', LOWERED)] {
            let level = |found| LEVEL.chars().nth(forms.chars().position(|it| it == found)?);
            let plain: String = rest.chars().map_while(level).collect();
            if !plain.is_empty() {
                return Some(Script {
                    sign,
                    tex: plain.clone(),
                    plain,
                });
            }
        }
        None
    }

    /// What follows it in the text where `at` found it.
    pub(crate) fn rest_of<'a>(&self, text: &'a str) -> &'a str {
        let next = text.char_indices().nth(self.plain.len());
        &text[next.map_or(text.len(), |(at, _)| at)..]
    }

    pub(crate) fn in_formula(&self) -> String {
        match self.tex.len() {
            1 => format!("{{}}{}{}", self.sign, self.tex),
            _ => format!("{{}}{}{{{}}}", self.sign, self.tex),
        }
    }

    /// It gets brackets unless its end is clear. `rest` follows it.
    pub(crate) fn in_plain_text(&self, rest: &str) -> String {
        let is_number = self.plain.chars().all(|it| it.is_ascii_digit());
        if (is_number || self.plain.chars().count() == 1)
            && !rest.starts_with(char::is_alphanumeric)
        {
            format!("{}{}", self.sign, self.plain)
        } else {
            format!("{}({})", self.sign, self.plain)
        }
    }
}

/// Text that is to stand in a formula.
pub(crate) fn as_tex(text: &str) -> String {
    let mut tex = String::new();
    for found in text.chars() {
        match found {
            '%' | '#' | '&' | '_' | '{' | '}' | '$' => tex += &format!(r"\{found}"),
            ' ' | '\n' => tex += r"\;",
            '\\' => tex += r"\backslash{}",
            '^' => tex += r"\hat{}",
            '~' => tex += r"\sim{}",
            '−' => tex.push('-'),
            _ if found.is_ascii() || is_mended(found) => tex.push(found),
            _ => tex += &format!(r"\text{{{found}}}"),
        }
    }
    with_commands(&tex)
}

/// A formula as GitHub hands it on: with its entities decoded, and without the backticks of its
/// second form.
pub(crate) fn tidied(formula: &str) -> String {
    let inner = formula
        .strip_prefix("$`")
        .and_then(|it| it.strip_suffix("`$"));
    let formula = inner.map_or(formula.into(), |inner| format!("${}$", inner.trim()));
    let mut tidied = String::new();
    for line in formula.lines() {
        // Pandoc would take such a line for the formula's end, or for an underline.
        let is_bare = line.trim_matches([' ', '=', '-']).is_empty();
        if !tidied.is_empty() {
            tidied.push(if is_bare { ' ' } else { '\n' });
        }
        tidied += line;
    }
    with_entities_decoded(&tidied)
}

fn with_entities_decoded(mut rest: &str) -> String {
    let mut decoded = String::new();
    while let Some(found) = rest.chars().next() {
        let entity = html::entity_at(rest);
        match entity.zip(entity.and_then(html::decoded)) {
            Some((entity, sign)) => {
                decoded.push(sign);
                rest = &rest[entity.len()..];
            }
            None => {
                decoded.push(found);
                rest = &rest[found.len_utf8()..];
            }
        }
    }
    decoded
}

pub(crate) fn with_commands(formula: &str) -> String {
    let ends = Ends::of(formula);
    let mut written = String::new();
    let mut rest = formula;
    // While more than this is left, it is in a `\text{}`, where a command needs a formula of its own.
    let mut after_text = formula.len();
    while let Some(found) = rest.chars().next() {
        if let Some(after) = rest.strip_prefix(r"\text") {
            after_text = after.len() - ends.enclosed(after, '{').unwrap_or_default().len();
        }
        let is_in_text = rest.len() > after_text;
        let in_tex = match Script::at(rest) {
            Some(script) => {
                rest = script.rest_of(rest);
                Some(script.in_formula())
            }
            None => {
                rest = &rest[found.len_utf8()..];
                command(found).map(String::from)
            }
        };
        match in_tex {
            Some(command) if is_in_text => written += &format!("${command}$"),
            // A blank before the closing sign would keep the formula open.
            Some(command) if rest.starts_with('$') => written += &command,
            Some(command) => written += &format!("{command} "),
            None => written.push(found),
        }
    }
    written
}

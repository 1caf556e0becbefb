//! The PDF's font lacks signs such as ≤, so they reach it only as commands in a formula.

use super::inline::enclosed;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

fn command(sign: char) -> Option<String> {
    let digit = |digits: &str| digits.chars().position(|digit| digit == sign);
    Some(match sign {
        '≤' | '⩽' | '≦' => r"\le".into(),
        '≥' | '⩾' | '≧' => r"\ge".into(),
        '≠' => r"\ne".into(),
        '≈' => r"\approx".into(),
        '≡' => r"\equiv".into(),
        '∈' => r"\in".into(),
        '⋅' => r"\cdot".into(),
        '⊕' => r"\oplus".into(),
        '¹' | '²' | '³' => return None, // the font has these
        _ => match digit(SUPERSCRIPTS) {
            Some(digit) => format!("{{}}^{digit}"),
            None => format!("{{}}_{}", digit(SUBSCRIPTS)?),
        },
    })
}

pub fn first_in(text: &str) -> Option<char> {
    text.chars().find(|&sign| command(sign).is_some())
}

/// For text outside any formula. Each sign becomes a formula of its own.
pub fn in_text(text: &str) -> String {
    let mut written = String::new();
    let mut follows_formula = false;
    for found in text.chars() {
        let command = command(found);
        if let Some(command) = &command {
            if written.ends_with('\\') {
                written.push('\\'); // or it would escape our dollar sign
            }
            written += &format!("${command}$");
        } else if found == '$' {
            written += r"\$"; // or it might pair with one of ours
        } else if follows_formula && found.is_ascii_digit() {
            // Pandoc closes no formula before a digit, but does before its character reference.
            written += &format!("&#{};", u32::from(found));
        } else {
            written.push(found);
        }
        follows_formula = command.is_some();
    }
    written
}

/// For a formula with its dollar signs.
pub fn in_formula(formula: &str) -> String {
    let mut written = String::new();
    // Up to here the formula is in a `\text{}`, where a command needs a formula of its own.
    let mut text_end = 0;
    for (at, found) in formula.char_indices() {
        if let Some(after) = formula[at..].strip_prefix(r"\text") {
            text_end = at + r"\text".len() + enclosed(after, "{}").unwrap_or_default().len();
        }
        match command(found) {
            Some(command) if at < text_end => written += &format!("${command}$"),
            // A blank before the closing sign would keep the formula open.
            Some(command) if formula[at + found.len_utf8()..].starts_with('$') => {
                written += &command
            }
            Some(command) => written += &format!("{command} "),
            None => written.push(found),
        }
    }
    written
}

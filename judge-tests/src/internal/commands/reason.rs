//! The one line that `grade --explain` gives a student.

use super::excerpt::fitted_line;
use crate::internal::judging::process::Ending;
use crate::internal::judging::rules::Judgement;

const COLUMNS: usize = 200;
/// What marks an error, and not a warning, in the words of gcc, clang, javac and fpc.
const ERROR_SIGNS: [&str; 4] = [": error: ", ": fatal error: ", ") Error: ", ") Fatal: "];
/// Python, Node and rustc give an error's line apart from it, after these.
const BEFORE_LINE_NUMBER: [&str; 4] = [
    "\"main.py\", line ",
    "main.cjs:",
    "main.mjs:",
    "--> main.rs:",
];

/// For a case that failed.
pub fn of_run(judgement: &Judgement) -> String {
    let (run, hints) = (&judgement.run, &judgement.hints);
    let cause = hints.causes.first().map(String::as_str);
    let errors = String::from_utf8_lossy(&run.errors);
    let detail = match run.ending {
        Ending::Finished => {
            let difference = hints.difference.as_deref();
            return one_line(cause.or(difference).unwrap_or("wrong answer"));
        }
        // Without the time that it had used, which would make each table another one.
        Ending::Overdue { cap, .. } => {
            return format!("still running after {cap:?}: it waited, or the machine is busy");
        }
        Ending::Failed(_) => {
            let advice = hints.advice.first().map(String::as_str);
            cause.or(last_words(&errors)).or(advice)
        }
        _ => cause,
    };
    match detail {
        Some(detail) => one_line(&format!("{}. {detail}", run.ending)),
        None => run.ending.to_string(),
    }
}

/// The first error in all that a compiler printed.
pub fn of_compile_error(printed: &str) -> String {
    let mut rest = printed;
    // A quoted line of the code may hold anything, but is indented or follows its error.
    for line in printed.split_inclusive('\n') {
        rest = &rest[line.len()..];
        if line.starts_with([' ', '\t']) {
            continue;
        }
        if let Some(at) = line.find("undefined reference to ") {
            return one_line(&line[at..]); // the linker puts a temporary name first
        } else if ERROR_SIGNS.iter().any(|sign| line.contains(sign)) {
            // javac quotes the code and points at it, and only then names what it cannot find.
            let symbol = rest
                .lines()
                .nth(2)
                .and_then(|it| it.strip_prefix("  symbol:"));
            return one_line(&format!("{line}{}", symbol.unwrap_or_default()));
        } else if line.starts_with("error:") || line.starts_with("error[") {
            return with_line_number(line, rest);
        } else if starts_with_an_errors_name(line) {
            return with_line_number(line, printed);
        }
    }
    one_line(printed.trim().lines().last().unwrap_or_default())
}

/// As in `SyntaxError: invalid syntax`.
fn starts_with_an_errors_name(line: &str) -> bool {
    let start = line.split_once("Error: ");
    start.is_some_and(|(start, _)| start.chars().all(char::is_alphabetic))
}

fn with_line_number(error: &str, text: &str) -> String {
    for sign in BEFORE_LINE_NUMBER {
        if let Some((_, after)) = text.split_once(sign) {
            let number: String = after.chars().take_while(char::is_ascii_digit).collect();
            return one_line(&format!("line {number}: {error}"));
        }
    }
    one_line(error)
}

/// The line of a crash's report that says most. Those of a stack trace are indented.
fn last_words(errors: &str) -> Option<&str> {
    let mut lines: Vec<&str> = errors.lines().collect();
    lines.retain(|line| !line.is_empty() && !line.starts_with([' ', '\t']));
    // Rust gives the cause on the next line.
    if let Some(at) = lines.iter().position(|line| line.contains(" panicked at ")) {
        return lines.get(at + 1).copied();
    }
    for line in lines.iter().rev() {
        if line.contains("Error") || line.contains("Exception") {
            return Some(line);
        }
    }
    lines.last().copied()
}

pub fn one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    fitted_line(words.join(" ").as_bytes(), COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_of_each_compiler() {
        for [printed, expected] in [
            [
                "main.c: In function 'error':\nmain.c:2:3: warning: a\n    2 | puts(\"x: error: y\");\n\
                 main.c:3:1: error: b\nmain.c:4:1: error: c\n",
                "main.c:3:1: error: b",
            ],
            [
                "/bin/ld: /tmp/a.o: in function `main':\nmain.c:(.text+0x5): undefined reference to `f'\n\
                 collect2: error: ld returned 1 exit status\n",
                "undefined reference to `f'",
            ],
            [
                "Main.java:1: error: cannot find symbol\nb++\n^\n  symbol:   variable b\n1 error\n",
                "Main.java:1: error: cannot find symbol variable b",
            ],
            [
                "main.pas(1,7) Error: a\nFatal: Compilation aborted\n",
                "main.pas(1,7) Error: a",
            ],
            [
                "  File \"main.py\", line 12\n    print(\n         ^\nSyntaxError: a\n\n",
                "line 12: SyntaxError: a",
            ],
            [
                "Sorry: IndentationError: a (main.py, line 2)",
                "Sorry: IndentationError: a (main.py, line 2)",
            ],
            [
                "/tmp/main.cjs:3\nlog(\"Error: \n^\n\nSyntaxError: a\n    at b\n\nNode.js v20\n",
                "line 3: SyntaxError: a",
            ],
            [
                "warning: a\n --> main.rs:1:1\nerror[E0425]: b\n --> main.rs:7:2\nerror: aborting\n",
                "line 7: error[E0425]: b",
            ],
            [
                "it is UTF-16: save it as UTF-8",
                "it is UTF-16: save it as UTF-8",
            ],
        ] {
            assert_eq!(of_compile_error(printed), expected);
        }
    }

    #[test]
    fn the_last_words_of_each_runtime() {
        for [errors, expected] in [
            [
                "Traceback:\n  File a\n    f()\nValueError: b\n",
                "ValueError: b",
            ],
            [
                "Exception in thread \"main\" a\n\tat b\n",
                "Exception in thread \"main\" a",
            ],
            [
                "a.cjs:1\nb\n^\n\nTypeError: c\n    at d\n\nNode.js v20\n",
                "TypeError: c",
            ],
            [
                "\nthread 'main' panicked at main.rs:1:2:\na\nnote: b\n",
                "a",
            ],
            [
                "Runtime error 106 at $01\n  $01\n\n",
                "Runtime error 106 at $01",
            ],
        ] {
            assert_eq!(last_words(errors), Some(expected));
        }
    }

    #[test]
    fn a_reason_is_one_short_line() {
        assert_eq!(one_line("a\r\n\tb\x1b[2J\u{2028}"), r"a b\u{1b}[2J\u{2028}");
        assert_eq!(one_line(&"é".repeat(9999)).chars().count(), COLUMNS + 3);
    }
}

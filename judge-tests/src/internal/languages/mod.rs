//! One file a language: how it is compiled, started and limited, and how its messages read.
//! judge-tests/README.md has the same table.

pub mod c_and_cpp;
mod java;
mod javascript;
pub mod language;
mod pascal;
mod python;
mod reading;
pub mod rust;

use crate::internal::files;
use language::Language;
use std::path::Path;

pub const LANGUAGES: &[&Language] = &[
    &c_and_cpp::C,
    &c_and_cpp::CPP,
    &python::PYTHON,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &pascal::PASCAL,
    &rust::RUST,
];

pub fn language_of(file: &Path) -> Option<&'static Language> {
    if file.extension().is_some_and(|ending| ending == "C") {
        return Some(&c_and_cpp::CAPITAL_C);
    }
    let ending = files::ending(file);
    let mut languages = LANGUAGES.iter().copied();
    languages.find(|language| language.endings.contains(&&*ending))
}

pub fn is_source(file: &Path) -> bool {
    language_of(file).is_some()
}

/// Whether a crash's report shows a full stack. A command may be in any language.
pub fn tells_of_full_stack(errors: &str) -> bool {
    let mut signs = LANGUAGES.iter().flat_map(|it| it.full_stack_signs);
    signs.any(|sign| errors.contains(sign))
}

pub fn tells_of_missing_file(errors: &str) -> bool {
    let mut signs = LANGUAGES.iter().flat_map(|it| it.missing_file_signs);
    signs.any(|sign| errors.contains(sign))
}

/// The line of a crash's report that says most.
pub fn last_words(errors: &str) -> Option<String> {
    let known = LANGUAGES.iter().find_map(|it| (it.last_error)(errors));
    known.or_else(|| reading::last_error_or_line(errors))
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(last_words(errors).unwrap(), expected);
        }
    }

    #[test]
    fn the_first_error_of_each_compiler() {
        for [file, printed, expected] in [
            [
                "a.c",
                "main.c: In function 'error':\nmain.c:2:3: warning: a\n    2 | puts(\"x: error: y\");\n\
                 main.c:3:1: error: b\nmain.c:4:1: error: c\n",
                "main.c:3:1: error: b",
            ],
            [
                "a.c",
                "/bin/ld: /tmp/a.o: in function `main':\nmain.c:(.text+0x5): undefined reference to `f'\n\
                 collect2: error: ld returned 1 exit status\n",
                "undefined reference to `f'",
            ],
            [
                "a.java",
                "Main.java:1: error: cannot find symbol\nb++\n^\n  symbol:   variable b\n1 error\n",
                "Main.java:1: error: cannot find symbol variable b",
            ],
            [
                "a.pas",
                "main.pas(1,7) Error: a\nFatal: Compilation aborted\n",
                "main.pas(1,7) Error: a",
            ],
            [
                "a.py",
                "  File \"main.py\", line 12\n    print(\n         ^\nSyntaxError: a\n\n",
                "line 12: SyntaxError: a",
            ],
            [
                "a.py",
                "Sorry: IndentationError: a (main.py, line 2)",
                "Sorry: IndentationError: a (main.py, line 2)",
            ],
            [
                "a.js",
                "/tmp/main.cjs:3\nlog(\"Error: \n^\n\nSyntaxError: a\n    at b\n\nNode.js v20\n",
                "line 3: SyntaxError: a",
            ],
            [
                "a.rs",
                "warning: a\n --> main.rs:1:1\nerror[E0425]: b\n --> main.rs:7:2\nerror: aborting\n",
                "line 7: error[E0425]: b",
            ],
            [
                "a.c",
                "it is UTF-16: save it as UTF-8",
                "it is UTF-16: save it as UTF-8",
            ],
        ] {
            let language = language_of(file.as_ref()).unwrap();
            let error = language.first_error_in(printed);
            assert_eq!(Vec::from_iter(error.split_whitespace()).join(" "), expected);
        }
    }
}

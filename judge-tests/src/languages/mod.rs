//! One file a language: where it lives, how it is compiled, started and limited, and how its
//! messages read. judge-tests/REFERENCE.md has the same table.

pub(crate) mod c_and_cpp;
mod java;
mod javascript;
pub(crate) mod language;
pub(crate) mod location;
mod pascal;
pub(crate) mod python;
pub(crate) mod reading;
pub(crate) mod rust;

use crate::files;
use language::Language;
use std::path::Path;

pub(crate) const LANGUAGES: &[&Language] = &[
    &c_and_cpp::C,
    &c_and_cpp::CPP,
    &python::PYTHON,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &pascal::PASCAL,
    &rust::RUST,
];

pub(crate) fn language_of(file: &Path) -> Option<&'static Language> {
    if file.extension().is_some_and(|ending| ending == "C") {
        return Some(&c_and_cpp::CAPITAL_C);
    }
    let ending = files::ending(file);
    let mut languages = LANGUAGES.iter().copied();
    languages.find(|language| language.endings.contains(&&*ending))
}

pub(crate) fn is_source(file: &Path) -> bool {
    language_of(file).is_some()
}

pub(crate) fn tells_of_full_stack(errors: &str) -> bool {
    has_a_sign(errors, |language| language.full_stack_signs)
}

pub(crate) fn tells_of_bad_address(errors: &str) -> bool {
    has_a_sign(errors, |language| language.bad_address_signs)
}

pub(crate) fn tells_of_missing_file(errors: &str) -> bool {
    has_a_sign(errors, |language| language.missing_file_signs)
}

/// Whether a compiler's or a program's words show that it was refused something. Another language's
/// words for that may be an exercise's answer.
pub(crate) fn tells_of_denial(language: Option<&Language>, printed: &str, code: &[u8]) -> bool {
    let mut signs = vec!["Permission denied", "Operation not permitted"];
    signs.extend(language.iter().flat_map(|it| it.denial_signs));
    reading::machines_sign(&signs, printed, code).is_some()
}

/// The signs of every language count, since a command may be in any.
fn has_a_sign(printed: &str, signs_of: fn(&Language) -> &[&str]) -> bool {
    let mut signs = LANGUAGES.iter().flat_map(|language| signs_of(language));
    signs.any(|sign| printed.contains(sign))
}

/// The error in a crash's report, with its line. A command has no language, and may be in any.
pub(crate) fn last_error(language: Option<&Language>, errors: &str) -> Option<String> {
    match language {
        Some(language) => (language.last_error)(errors),
        None => LANGUAGES.iter().find_map(|it| (it.last_error)(errors)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_error_of_each_runtime() {
        for [errors, expected] in [
            [
                "1 Traceback (most recent call last):\n  File \"/a/main.py\", line 9\n    f()\n  \
                 File \"/a/main.py\", line 2\n  File \"/lib/b.py\", line 7\nValueError: b\nbye\n",
                "line 2: ValueError: b",
            ],
            [
                "Exception in thread \"main\" java.lang.AException: \"5\n\"\n\
                 \tat java.base/java.lang.B.c(B.java:67)\n\tat Main.main(Main.java:3)\n",
                "line 3: java.lang.AException: \"5",
            ],
            [
                "/a/main.cjs:1\nthrow Error()\n^\n\nTypeError: c\n    at d (node:fs:5:1)\n    \
                 at e (/a/main.cjs:4:2)\n\nNode.js v20\n",
                "line 4: TypeError: c",
            ],
            [
                "\nthread 'main' panicked at main.rs:1:2:\na\nnote: b\n",
                "line 1: a",
            ],
            [
                "Runtime error 200 at $01\n  $01  main,  line 4 of main.pas\n\n",
                "line 4: Runtime error 200: division by zero",
            ],
            ["Runtime error 999 at $01\n  $01\n\n", "Runtime error 999"],
            [
                "An unhandled exception occurred at $01:\nEA: b\n  $01  main,  line 5 of main.pas\n",
                "line 5: EA: b",
            ],
            [
                "terminate called after throwing an instance of 'a'\n  what():  b\n",
                "uncaught exception 'a': b",
            ],
        ] {
            assert_eq!(last_error(None, errors).unwrap(), expected);
        }
        assert_eq!(last_error(None, "Error is 0.5\n  at step 3\n"), None);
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
                "a.c",
                "ccA1b2C3.s: Assembler messages:\nccA1b2C3.s: Fatal error: ccD4e5F6.o: a\n",
                "Fatal error: a",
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
            assert_eq!(crate::text::single_spaced(&error), expected);
        }
    }
}

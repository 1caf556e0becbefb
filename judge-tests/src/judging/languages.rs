//! How each language is compiled and run. judge-tests/README.md has the same table.

use super::java;
use crate::files;
use std::path::Path;

pub struct Language {
    pub endings: &'static [&'static str],
    /// What the copy is called that gets compiled.
    pub source: &'static str,
    /// Runs beside the copy, which is `SOURCE`. `EDITION` is Rust's flag, if there is one.
    pub compile: &'static str,
    /// `BUILD` is the copy's folder, and `CLASS` is Java's class with `main`.
    pub run: &'static str,
}

const LANGUAGES: &[Language] = &[
    Language {
        endings: &["c"],
        source: "main.c",
        compile: "gcc -O2 -o main SOURCE -lm",
        run: "BUILD/main",
    },
    Language {
        endings: &["cpp", "cc"],
        source: "main.cpp",
        compile: "g++ -O2 -std=gnu++17 -o main SOURCE -lm",
        run: "BUILD/main",
    },
    Language {
        endings: &["py"],
        source: "main.py",
        compile: "python3 -m py_compile SOURCE",
        run: "python3 BUILD/SOURCE",
    },
    Language {
        endings: &["java"],
        source: "Main.java",
        compile: "javac -J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -d . SOURCE",
        run: "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -cp BUILD/ CLASS",
    },
    Language {
        endings: &["js"],
        source: "main.cjs",
        compile: "node --check SOURCE",
        run: "node --stack-size=250000 BUILD/SOURCE",
    },
    Language {
        endings: &["pas"],
        source: "main.pas",
        compile: "fpc -O2 -l- -v0e SOURCE",
        run: "BUILD/main",
    },
    Language {
        endings: &["rs"],
        source: "main.rs",
        compile: "rustc -O EDITION SOURCE",
        run: "BUILD/main",
    },
];

impl Language {
    /// Another name for the copy, where the compiler's errors show that it needs one.
    pub fn second_name(&self, errors: &str) -> Option<String> {
        let is_module = errors.contains("outside a module") || errors.contains("bodies of modules");
        match self.endings[0] {
            "java" => java::demanded_file(errors),
            "js" if is_module => Some("main.mjs".into()),
            _ => None,
        }
    }
}

pub fn language_of(file: &Path) -> Option<&'static Language> {
    let ending = files::ending(file);
    LANGUAGES.iter().find(|row| row.endings.contains(&&*ending))
}

pub fn is_source(file: &Path) -> bool {
    language_of(file).is_some()
}

//! How each language is compiled and run. judge-tests/README.md has the same table.

use super::java;
use crate::internal::files;
use std::path::Path;

pub struct Language {
    pub endings: &'static [&'static str],
    pub recipe: Recipe,
    /// Another name for the copy, where the compiler's errors show that it needs one.
    pub demanded_name: fn(errors: &str) -> Option<String>,
    pub start: Start,
    pub has_sanitizers: bool,
}

/// One way to compile a copy of a source file.
pub struct Recipe {
    pub copy: &'static str,
    /// The words that come before the copy's name, and those that come after it.
    pub compiler: &'static [&'static str],
    pub libraries: &'static [&'static str],
}

pub enum Start {
    /// The compiler has made a program called `main`.
    Binary,
    /// These words, and then the copy.
    Script(&'static [&'static str]),
    /// These words, and then the folder and the class that has `main`.
    Class(&'static [&'static str]),
}

static LANGUAGES: [&Language; 7] = [&C, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &PASCAL, &RUST];

static C: Language = Language {
    endings: &["c"],
    recipe: Recipe {
        copy: "main.c",
        compiler: &["gcc", "-O2", "-o", "main"],
        libraries: &["-lm"],
    },
    demanded_name: |_| None,
    start: Start::Binary,
    has_sanitizers: true,
};

static CPP: Language = Language {
    endings: &["cpp", "cc"],
    recipe: Recipe {
        copy: "main.cpp",
        compiler: &["g++", "-O2", "-std=gnu++17", "-o", "main"],
        libraries: &["-lm"],
    },
    demanded_name: |_| None,
    start: Start::Binary,
    has_sanitizers: true,
};

static PYTHON: Language = Language {
    endings: &["py"],
    recipe: Recipe {
        copy: "main.py",
        compiler: &["python3", "-m", "py_compile"],
        libraries: &[],
    },
    demanded_name: |_| None,
    start: Start::Script(&["python3"]),
    has_sanitizers: false,
};

static JAVA: Language = Language {
    endings: &["java"],
    recipe: Recipe {
        copy: "Main.java",
        compiler: &[
            "javac",
            "-J-Duser.language=en",
            "-J-XX:-UsePerfData",
            "-encoding",
            "UTF-8",
            "-d",
            ".",
        ],
        libraries: &[],
    },
    demanded_name: java::demanded_file,
    start: Start::Class(&[
        "java",
        "-Xss256m",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-cp",
    ]),
    has_sanitizers: false,
};

static JAVASCRIPT: Language = Language {
    endings: &["js"],
    recipe: Recipe {
        copy: "main.cjs",
        compiler: &["node", "--check"],
        libraries: &[],
    },
    demanded_name: |errors| {
        let is_module = errors.contains("outside a module") || errors.contains("bodies of modules");
        is_module.then(|| "main.mjs".into())
    },
    start: Start::Script(&["node", "--stack-size=250000"]),
    has_sanitizers: false,
};

static PASCAL: Language = Language {
    endings: &["pas"],
    recipe: Recipe {
        copy: "main.pas",
        compiler: &["fpc", "-O2", "-l-", "-v0e"],
        libraries: &[],
    },
    demanded_name: |_| None,
    start: Start::Binary,
    has_sanitizers: false,
};

pub static RUST: Language = Language {
    endings: &["rs"],
    recipe: Recipe {
        copy: "main.rs",
        compiler: &["rustc", "-O"],
        libraries: &[],
    },
    demanded_name: |_| None,
    start: Start::Binary,
    has_sanitizers: false,
};

pub fn language_of(file: &Path) -> Option<&'static Language> {
    let ending = files::ending(file);
    LANGUAGES
        .into_iter()
        .find(|row| row.endings.contains(&&*ending))
}

pub fn is_source(file: &Path) -> bool {
    language_of(file).is_some()
}

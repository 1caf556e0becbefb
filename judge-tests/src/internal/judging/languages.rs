//! How each language is compiled and run. judge-tests/README.md has the same table.

use super::java;
use crate::internal::files;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// Gives the copy's bytes, or the reason for a CE that the compiler would miss.
    pub prepare: fn(code: &[u8]) -> Result<Vec<u8>, String>,
    /// They are tried in order.
    pub recipes: &'static [Recipe],
    /// For code that is older or newer. They come after the recipes of any language.
    pub fallbacks: &'static [Recipe],
    /// It is put in the copy's folder.
    pub own_file: Option<OwnFile>,
    /// Another name for the copy, where the compiler's errors show that it needs one.
    pub demanded_name: fn(errors: &str) -> Option<String>,
    pub start: Start,
    /// Flags that suit an interpreter to a memory limit.
    pub memory_flags: fn(mebibytes: u64) -> Vec<String>,
    pub has_sanitizers: bool,
    /// Whether much of its memory may be garbage and the runtime's own.
    pub has_garbage: bool,
    /// A compiler that fails on this program is broken.
    pub known_good: &'static str,
}

/// A command that compiles a copy of a source file.
pub struct Recipe {
    /// What a user is told, if the file needed this recipe and it is not the first.
    pub name: &'static str,
    pub copy: &'static str,
    /// The command that comes before the copy's name, with a space between its words.
    pub compiler: &'static str,
    /// The words that come after the copy's name.
    pub linking: &'static [&'static str],
    pub has_precompiled_header: bool,
}

/// One way to compile a file.
#[derive(Clone, Copy)]
pub struct Way {
    pub language: &'static Language,
    pub recipe: &'static Recipe,
}

pub struct OwnFile {
    pub path: &'static str,
    pub content: &'static str,
}

#[derive(Clone, Copy)]
pub enum Start {
    /// The compiler has made a program called `main`.
    Binary,
    /// This command, and then the language's own file if it has one, and the copy.
    Script(&'static str),
    /// This command, and then the folder and the class that has `main`.
    Class(&'static str),
}

const LANGUAGES: [&Language; 7] = [&C, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &PASCAL, &ANY_RUST];

/// What most languages have in common.
const USUAL: Language = Language {
    name: "",
    endings: &[],
    prepare: |code| Ok(code.into()),
    recipes: &[],
    fallbacks: &[],
    own_file: None,
    demanded_name: |_| None,
    start: Start::Binary,
    memory_flags: |_| Vec::new(),
    has_sanitizers: false,
    has_garbage: false,
    known_good: "",
};

const fn recipe(name: &'static str, copy: &'static str, compiler: &'static str) -> Recipe {
    Recipe {
        name,
        copy,
        compiler,
        linking: &[],
        has_precompiled_header: false,
    }
}

const fn c(name: &'static str, compiler: &'static str) -> Recipe {
    Recipe {
        linking: &["-o", "main", "-lm"],
        ..recipe(name, "main.c", compiler)
    }
}

const fn cpp(name: &'static str, compiler: &'static str) -> Recipe {
    Recipe {
        copy: "main.cpp",
        ..c(name, compiler)
    }
}

const fn rust(name: &'static str, compiler: &'static str) -> Recipe {
    recipe(name, "main.rs", compiler)
}

const C: Language = Language {
    name: "C",
    endings: &["c"],
    recipes: &[c("C", "gcc -O2 -DONLINE_JUDGE")],
    fallbacks: &[
        // gcc 14 and clang 16 made errors of old habits, and gcc 15 starts from C23.
        c(
            "C17 with old habits allowed (-std=gnu17 -fpermissive)",
            "gcc -O2 -DONLINE_JUDGE -std=gnu17 -w -fpermissive -Wno-implicit-int \
             -Wno-implicit-function-declaration -Wno-incompatible-pointer-types -Wno-int-conversion \
             -Wno-return-type",
        ),
        c("C23 (-std=gnu2x)", "gcc -O2 -DONLINE_JUDGE -std=gnu2x"),
    ],
    has_sanitizers: true,
    known_good: "#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n",
    ..USUAL
};

const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    // No standard takes every program that another one does.
    recipes: &[
        Recipe {
            has_precompiled_header: true,
            ..cpp("C++17", "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -Iinclude")
        },
        cpp("C++20", "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -Iinclude"),
    ],
    fallbacks: &[
        cpp("C++23", "g++ -O2 -std=gnu++23 -DONLINE_JUDGE -Iinclude"),
        cpp("C++14", "g++ -O2 -std=gnu++14 -DONLINE_JUDGE -Iinclude"),
        cpp("C++11", "g++ -O2 -std=gnu++11 -DONLINE_JUDGE -Iinclude"),
    ],
    own_file: Some(OwnFile {
        path: "include/bits/stdc++.h",
        content: include_str!("stdc++.h"),
    }),
    has_sanitizers: true,
    known_good: "#include <iostream>\nint main() { std::cout << 1; }\n",
    ..USUAL
};

const PYTHON: Language = Language {
    name: "Python",
    endings: &["py", "py3"],
    prepare: python_that_can_start,
    recipes: &[recipe("Python 3", "main.py", "python3 -m py_compile")],
    start: Start::Script("python3"),
    known_good: "print(1)\n",
    ..USUAL
};

const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    // javac refuses a byte that is not UTF-8, even in a comment.
    prepare: |code| Ok(String::from_utf8_lossy(code).into_owned().into()),
    recipes: &[recipe(
        "Java",
        "Main.java",
        "javac -J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -d .",
    )],
    demanded_name: java::demanded_file,
    // On macOS Java takes its language from the system, whatever the locale says.
    start: Start::Class(
        "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en -Duser.country=US \
         -DONLINE_JUDGE=true -cp",
    ),
    memory_flags: java::heap_flags,
    has_garbage: true,
    known_good: "class Main { public static void main(String[] arguments) {} }\n",
    ..USUAL
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js"],
    recipes: &[
        recipe("CommonJS", "main.cjs", "node --check"),
        recipe("ES modules", "main.mjs", "node --check"),
    ],
    // Where it is plainly a module, its errors as a module are the ones that help.
    demanded_name: |errors| {
        let is_module = errors.contains("outside a module") || errors.contains("bodies of modules");
        is_module.then(|| "main.mjs".into())
    },
    start: Start::Script("node --stack-size=250000 --require"),
    own_file: Some(OwnFile {
        path: "blocking.cjs",
        content: include_str!("blocking.cjs"),
    }),
    memory_flags: node_heap_flags,
    has_garbage: true,
    known_good: "console.log(1);\n",
    ..USUAL
};

const PASCAL: Language = Language {
    name: "Pascal",
    endings: &["pas"],
    recipes: &[recipe(
        "Pascal",
        "main.pas",
        "fpc -O2 -l- -v0e -dONLINE_JUDGE",
    )],
    known_good: "begin writeln(1) end.\n",
    ..USUAL
};

/// For a file of a problem, whose manifest gives the edition.
pub const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    recipes: &[rust("Rust", "rustc -O")],
    known_good: "fn main() {}\n",
    ..USUAL
};

const ANY_RUST: Language = Language {
    recipes: &[rust(
        "edition 2021",
        "rustc -O --edition=2021 --cfg ONLINE_JUDGE",
    )],
    fallbacks: &[
        rust("edition 2024", "rustc -O --edition=2024 --cfg ONLINE_JUDGE"),
        rust("edition 2018", "rustc -O --edition=2018 --cfg ONLINE_JUDGE"),
        rust("edition 2015", "rustc -O --edition=2015 --cfg ONLINE_JUDGE"),
    ],
    ..RUST
};

/// Python will not start a file that is not UTF-8, unless one of its first two lines declares an
/// encoding. `py_compile` overlooks that in a comment.
fn python_that_can_start(code: &[u8]) -> Result<Vec<u8>, String> {
    let text = String::from_utf8_lossy(code);
    let declares = |line: &str| line.contains("coding:") || line.contains("coding=");
    if text.as_bytes() != code && !text.lines().take(2).any(declares) {
        return Err("it is not UTF-8, so Python refuses it: save it as UTF-8".into());
    }
    Ok(code.into())
}

/// Node collects garbage sooner when it knows how little room there is.
fn node_heap_flags(limit_mebibytes: u64) -> Vec<String> {
    let old = limit_mebibytes.clamp(64, 1 << 20);
    let young = (old / 16).min(16); // Node's own default is 16
    vec![
        format!("--max-old-space-size={old}"),
        format!("--max-semi-space-size={young}"),
    ]
}

/// The languages that a file may be in, in the order in which to try them.
pub fn languages_of(file: &Path) -> Vec<&'static Language> {
    // To gcc this ending means C++, and to someone who writes names in capitals it means C.
    if file.extension().is_some_and(|ending| ending == "C") {
        return vec![&C, &CPP];
    }
    let ending = files::ending(file);
    let mut languages = LANGUAGES.to_vec();
    languages.retain(|language| language.endings.contains(&&*ending));
    languages
}

pub fn is_source(file: &Path) -> bool {
    !languages_of(file).is_empty()
}

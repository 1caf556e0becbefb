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

/// One way to compile a copy of a source file.
pub struct Recipe {
    pub copy: &'static str,
    /// The command that comes before the copy's name, with a space between its words.
    pub compiler: &'static str,
    /// They come after the copy's name.
    pub libraries: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Start {
    /// The compiler has made a program called `main`.
    Binary,
    /// This command, and then the copy.
    Script(&'static str),
    /// This command, and then a file that makes Node's writes block, and the copy.
    Node(&'static str),
    /// This command, and then the folder and the class that has `main`.
    Class(&'static str),
}

const LANGUAGES: [&Language; 7] = [&C, &CPP, &PYTHON, &JAVA, &JAVASCRIPT, &PASCAL, &RUST];

/// What most languages have in common.
const USUAL: Language = Language {
    name: "",
    endings: &[],
    prepare: |code| Ok(code.into()),
    recipes: &[],
    demanded_name: |_| None,
    start: Start::Binary,
    memory_flags: |_| Vec::new(),
    has_sanitizers: false,
    has_garbage: false,
    known_good: "",
};

const C: Language = Language {
    name: "C",
    endings: &["c"],
    recipes: &[Recipe {
        copy: "main.c",
        compiler: "gcc -O2 -DONLINE_JUDGE -o main",
        libraries: &["-lm"],
    }],
    has_sanitizers: true,
    known_good: "#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n",
    ..USUAL
};

const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    // C++20 rejects some programs that C++17 takes, so it cannot replace it.
    recipes: &[
        Recipe {
            copy: "main.cpp",
            compiler: "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -o main",
            libraries: &["-lm"],
        },
        Recipe {
            copy: "main.cpp",
            compiler: "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -o main",
            libraries: &["-lm"],
        },
    ],
    has_sanitizers: true,
    known_good: "#include <iostream>\nint main() { std::cout << 1; }\n",
    ..USUAL
};

const PYTHON: Language = Language {
    name: "Python",
    endings: &["py", "py3"],
    prepare: python_that_can_start,
    recipes: &[Recipe {
        copy: "main.py",
        compiler: "python3 -m py_compile",
        libraries: &[],
    }],
    start: Start::Script("python3"),
    known_good: "print(1)\n",
    ..USUAL
};

const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    // javac refuses a byte that is not UTF-8, even in a comment.
    prepare: |code| Ok(String::from_utf8_lossy(code).into_owned().into()),
    recipes: &[Recipe {
        copy: "Main.java",
        compiler: "javac -J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -d .",
        libraries: &[],
    }],
    demanded_name: java::demanded_file,
    // On macOS Java takes its language from the system, whatever the locale says.
    start: Start::Class(
        "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en -Duser.country=US -cp",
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
        Recipe {
            copy: "main.cjs",
            compiler: "node --check",
            libraries: &[],
        },
        Recipe {
            copy: "main.mjs",
            compiler: "node --check",
            libraries: &[],
        },
    ],
    // Where it is plainly a module, its errors as a module are the ones that help.
    demanded_name: |errors| {
        let is_module = errors.contains("outside a module") || errors.contains("bodies of modules");
        is_module.then(|| "main.mjs".into())
    },
    start: Start::Node("node --stack-size=250000 --require"),
    memory_flags: node_heap_flags,
    has_garbage: true,
    known_good: "console.log(1);\n",
    ..USUAL
};

const PASCAL: Language = Language {
    name: "Pascal",
    endings: &["pas"],
    recipes: &[Recipe {
        copy: "main.pas",
        compiler: "fpc -O2 -l- -v0e",
        libraries: &[],
    }],
    known_good: "begin writeln(1) end.\n",
    ..USUAL
};

pub const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    recipes: &[Recipe {
        copy: "main.rs",
        compiler: "rustc -O",
        libraries: &[],
    }],
    known_good: "fn main() {}\n",
    ..USUAL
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

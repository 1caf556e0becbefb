//! C and C++, with gcc or with a clang that goes by its name.

use super::language::{DEFAULTS, Language, OwnFile, Way};
use super::location::{Location, NO_LABEL};
use super::reading::own_lines;
use crate::files;

pub(crate) const C: Language = Language {
    name: "C",
    endings: &["c"],
    locate: |location| locate(location, "gcc"),
    ways: &[USUAL_C, OLD_C, C_23],
    writing_signs: &["collect2: ", "linker command failed"],
    first_error,
    error_hint,
    warnings,
    last_error,
    missing_file_signs: &["No such file"],
    opening_words: &["fopen", "freopen", "open", "ifstream", "fstream"],
    signal_advice: Some("To see where, compile it with -g -fsanitize=address,undefined."),
    ..DEFAULTS
};

pub(crate) const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    locate: |location| locate(location, "g++"),
    // No standard takes every program that another one does.
    ways: &[CPP_17, CPP_20, CPP_23, CPP_14, CPP_11],
    own_file: Some(OwnFile {
        path: "include/bits/stdc++.h",
        content: USUAL_HEADER,
    }),
    linked_file,
    most_telling: with_fewest_errors,
    error_hint: DEFAULTS.error_hint,
    ..C
};

/// To gcc the ending `.C` means C++, and to someone who writes names in capitals it means C.
pub(crate) const CAPITAL_C: Language = Language {
    name: "C or C++",
    ways: &[USUAL_C, CPP_17, CPP_20, OLD_C, C_23, CPP_23, CPP_14, CPP_11],
    most_telling: |printed| {
        let is_cpp = first_error(printed[0]).is_some_and(|error| error_hint(&error).is_some());
        if is_cpp {
            with_fewest_errors(printed)
        } else {
            0
        }
    },
    ..CPP
};

const USUAL_HEADER: &str = include_str!("stdc++.h");
/// The warnings name a beginner's usual mistakes. Without the last, some C libraries warn of any
/// `scanf`.
const MORE_FLAGS: &[&str] = &[
    "-o",
    "main",
    "-lm",
    "-Wmain",
    "-Wreturn-type",
    "-Wformat",
    "-Wuninitialized",
    "-Wno-unused-result",
];

const USUAL_C: Way = c("C", "gcc -O2 -DONLINE_JUDGE")
    .usual("#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n");
/// gcc 14 and clang 16 made errors of old habits, and gcc 15 starts from C23.
const OLD_C: Way = c(
    "C17 with old habits allowed (-std=gnu17 -fpermissive)",
    "gcc -O2 -DONLINE_JUDGE -std=gnu17 -fpermissive -Wno-implicit-int \
     -Wno-implicit-function-declaration -Wno-incompatible-pointer-types -Wno-int-conversion \
     -Wno-error=return-type",
);
const C_23: Way = c("C23 (-std=gnu2x)", "gcc -O2 -DONLINE_JUDGE -std=gnu2x");

/// It needs the library of C++, and none of the headers that take long to read.
const GOOD_CPP: &str = "#include <cstdio>\nint main() { try { throw 1; } catch (int n) { std::printf(\"%d\", n); } }\n";
const CPP_17: Way = Way {
    has_slow_successors: true,
    ..cpp("C++17", "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -Iinclude")
}
.usual(GOOD_CPP);
const CPP_20: Way = cpp("C++20", "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -Iinclude");
/// Some compilers know it by no other name, and newer ones still take this one.
const CPP_23: Way = cpp("C++23", "g++ -O2 -std=gnu++2b -DONLINE_JUDGE -Iinclude");
const CPP_14: Way = cpp("C++14", "g++ -O2 -std=gnu++14 -DONLINE_JUDGE -Iinclude");
const CPP_11: Way = cpp("C++11", "g++ -O2 -std=gnu++11 -DONLINE_JUDGE -Iinclude");

const fn c(name: &'static str, compiler: &'static str) -> Way {
    Way {
        more_flags: MORE_FLAGS,
        ..Way::new(name, "main.c", compiler)
    }
}

const fn cpp(name: &'static str, compiler: &'static str) -> Way {
    Way {
        copy: "main.cpp",
        has_precompiled_header: true,
        ..c(name, compiler)
    }
}

/// The compiler on the PATH is still the one started, since it may be a script that adds flags.
pub(super) fn locate(location: &mut Location, compiler: &str) {
    // Its own headers are in PREFIX/lib/gcc/TARGET/VERSION, or in PREFIX/lib/clang/VERSION.
    for headers in location.ask(&[compiler, "-print-file-name=include"], NO_LABEL) {
        let headers = files::real(&headers);
        let mut above = headers.ancestors();
        let own = above.find(|it| it.ends_with("gcc") || it.ends_with("clang"));
        if let Some(prefix) = own.and_then(|own| own.ancestors().nth(2)) {
            location.add_prefix(prefix);
        }
    }
    location.add_installed("as");
    location.add_installed("ld");
}

fn linked_file(code: &[u8]) -> Option<OwnFile> {
    let may_copy = String::from_utf8_lossy(code).contains("filesystem");
    may_copy.then_some(OwnFile {
        path: "readable_copies.cpp",
        content: include_str!("readable_copies.cpp"),
    })
}

fn first_error(printed: &str) -> Option<String> {
    for line in own_lines(printed) {
        let is_assemblers = line.contains(": Error: ") || line.contains(": Fatal error: ");
        if let Some(at) = line.find("undefined reference to ") {
            return Some(line[at..].into()); // the linker puts a temporary name first
        } else if line.contains(": error: ") || line.contains(": fatal error: ") {
            return Some(line.into());
        } else if is_assemblers && !line.contains(": warning: ") {
            let mut words: Vec<&str> = line.split(' ').collect();
            words.retain(|word| !is_random_name(word));
            return Some(words.join(" "));
        }
    }
    None
}

/// Of the assembler's files, such as `ccA1b2C3.s`.
fn is_random_name(word: &str) -> bool {
    word.starts_with("cc") && matches!(word.get(8..10), Some(".s" | ".o"))
}

/// The errors that have a place in C++ code.
fn error_count(printed: &str) -> usize {
    let has_place = |line: &&str| {
        let error = line.split_once(": error: ");
        let error = error.or(line.split_once(": fatal error: "));
        let number = error.and_then(|(place, _)| place.rsplit_once(':'));
        number.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
    };
    if printed.contains("main.cpp:") {
        own_lines(printed).filter(has_place).count()
    } else {
        0
    }
}

/// The earliest of equals. A compiler that does not know a standard finds no error in the code.
fn with_fewest_errors(printed_by_each: &[&str]) -> usize {
    let (mut best, mut fewest) = (0, usize::MAX);
    for (index, printed) in printed_by_each.iter().enumerate() {
        let count = error_count(printed);
        let reached_linker = C.writing_signs.iter().any(|sign| printed.contains(sign));
        if (count > 0 || reached_linker) && count < fewest {
            (best, fewest) = (index, count);
        }
    }
    best
}

fn error_hint(first_error: &str) -> Option<&'static str> {
    let (_, cause) = first_error.split_once("fatal error: ")?;
    let missing = cause.trim_start_matches('\'').split([':', '\'']).next()?;
    let is_standard = !missing.ends_with(".h") && USUAL_HEADER.contains(&format!("<{missing}>"));
    (is_standard || missing == header::NAME).then_some("If this is C++, it needs the ending .cpp.")
}

/// Those of the code itself, and not of a header. The ones that name a usual mistake come first.
fn warnings(printed: &str) -> Vec<String> {
    let mut lines: Vec<String> = printed.lines().map(String::from).collect();
    lines.retain(|line| line.starts_with("main.c") && line.contains(": warning: "));
    // The judge says more plainly than clang that a file is not UTF-8.
    lines.retain(|line| !line.ends_with("[-Winvalid-source-encoding]"));
    lines.sort_by_key(|line| !is_asked_for(line));
    lines
}

/// Whether a warning comes from one of `MORE_FLAGS`. Its own flag ends its line, and may have a
/// longer name, such as `-Wmaybe-uninitialized` or `-Wformat-overflow`.
fn is_asked_for(warning: &str) -> bool {
    let flag = warning.rsplit_once(" [-W").map_or("", |(_, flag)| flag);
    let mut asked = MORE_FLAGS.iter().filter_map(|it| it.strip_prefix("-W"));
    asked.any(|name| flag.contains(name))
}

fn last_error(errors: &str) -> Option<String> {
    let (_, report) = errors.rsplit_once("terminate called after throwing an instance of ")?;
    let mut lines = report.lines();
    let kind = lines.next()?;
    Some(
        match lines.next().and_then(|it| it.strip_prefix("  what():")) {
            Some(what) => format!("uncaught exception {kind}: {}", what.trim()),
            None => format!("uncaught exception {kind}"),
        },
    )
}

/// How gcc is asked to precompile the header that most contest programs include.
pub(crate) mod header {
    pub(crate) const NAME: &str = "bits/stdc++.h";
    /// The file that is precompiled, and its one line.
    pub(crate) const SOURCE: &str = "header.hpp";
    pub(crate) const INCLUDE: &str = "#include <bits/stdc++.h>\n";
    pub(crate) const GOOD_PROGRAM: &str = "#include <bits/stdc++.h>\nint main() {}\n";
    /// gcc looks for a header's name with this ending, before it reads the header itself.
    pub(crate) const ENDING: &str = "gch";

    // These arguments follow those of a way.
    pub(crate) const PRINT_LOCATION: &str = "-print-prog-name=cc1plus";
    pub(crate) const PRINT_VERSION: &str = "--version";
    pub(crate) const PRINT_INCLUDES: &str = "-M -MG main.cpp";
    pub(crate) const EXPAND: &str = "-E -fdirectives-only -P header.hpp -o header.ii";
    pub(crate) const EXPANDED: &str = "header.ii";
    pub(crate) const PRECOMPILE: &str = "-x c++-header header.hpp -o header.gch";
    pub(crate) const PRECOMPILED: &str = "header.gch";

    pub(crate) fn may_be_included_by(code: &[u8]) -> bool {
        String::from_utf8_lossy(code).contains("stdc++.h")
    }

    /// Whether a refusal is plainly about the code, and not about the header.
    pub(crate) fn is_blameless(printed: &str) -> bool {
        let signs = ["PCH", ".gch", "precompiled", "internal compiler error"];
        super::error_count(printed) > 0 && !signs.iter().any(|sign| printed.contains(sign))
    }

    pub(crate) fn is_gcc(version: &str) -> bool {
        !version.contains("clang")
    }
}

#[cfg(test)]
mod tests {
    use super::super::language_of;

    #[test]
    fn a_capital_c_is_cpp_before_it_is_old_c() {
        let mut standards = Vec::new();
        for way in language_of("a.C".as_ref()).unwrap().ways {
            let mut words = way.compiler.split(' ');
            standards.push(words.find_map(|it| it.strip_prefix("-std=gnu")));
        }
        let expected = ["++17", "++20", "17", "2x", "++2b", "++14", "++11"].map(Some);
        assert_eq!(standards, [&[None], &expected[..]].concat());
    }
}

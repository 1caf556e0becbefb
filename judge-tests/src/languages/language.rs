//! What the judge must know of a language.

use super::location::Location;
use crate::files::Scratch;
use crate::running::ulimits::Stack;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitStatus};

pub(crate) struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// Finds what a confined compiler or program starts and reads.
    pub locate: fn(&mut Location),

    /// Gives the copy's bytes, or the reason for a CE that the compiler would miss.
    pub prepare: fn(code: &[u8]) -> Result<Vec<u8>, String>,
    /// They are tried in order, and the usual ones come first.
    pub ways: &'static [Way],
    /// It is put in the copy's folder.
    pub own_file: Option<OwnFile>,
    /// One more source, for the code that needs it.
    pub linked_file: fn(code: &[u8]) -> Option<OwnFile>,
    /// Another name for the copy, where the compiler's errors show that it needs one.
    pub demanded_name: fn(errors: &str) -> Option<String>,
    /// Changes the compiler's environment.
    pub set_variables: fn(&mut Command),
    /// Words that show a failure to write the program, which a lack of disk space may have caused.
    pub writing_signs: &'static [&'static str],
    /// Picks it from all that the compiler printed.
    pub first_error: fn(printed: &str) -> Option<String>,
    /// Where every way refused the code: the index of the one whose errors are shown.
    pub most_telling: fn(printed_by_each: &[&str]) -> usize,
    /// What may have caused the first error.
    pub error_hint: fn(first_error: &str) -> Option<&'static str>,
    /// Those that are worth a look when the program fails.
    pub warnings: fn(printed: &str) -> Vec<String>,

    /// `original` is the user's own file. An error is the machine's fault.
    pub start: fn(&Build, original: &Path) -> Result<Start, String>,
    /// Whether the code itself is run. Each case then has a copy, whose path ends the command.
    pub is_script: bool,
    /// Flags that suit an interpreter to a memory limit.
    pub memory_flags: fn(mebibytes: u64, Stack) -> Vec<String>,
    /// For a runtime that enforces the memory limit itself: whether it ended a program for that.
    pub ran_out_of_heap: Option<fn(ExitStatus, errors: &str) -> bool>,
    /// Whether the runtime may be broken while the compiler works.
    pub has_separate_runtime: bool,

    /// Picks it from standard error, with its line, if a crash's report is there.
    pub last_error: fn(errors: &str) -> Option<String>,
    /// Words in a crash's report that show a full stack.
    pub full_stack_signs: &'static [&'static str],
    /// Words there that show a bad address, which a full stack may have caused.
    pub bad_address_signs: &'static [&'static str],
    /// Words there that show a file that is not there.
    pub missing_file_signs: &'static [&'static str],
    /// Whether its last error is a program that it could not start, and so no missing input.
    pub missed_a_program: fn(errors: &str) -> bool,
    /// Words in the code, in lower case, that open a file and may fail in silence.
    pub opening_words: &'static [&'static str],
    /// Words in a crash's report that show a refusal by the system, other than the system's own.
    pub denial_signs: &'static [&'static str],
    /// For a program that a signal has ended.
    pub signal_advice: Option<&'static str>,
    /// For a program that went over the memory limit.
    pub memory_hint: Option<&'static str>,
    /// For one that went over the limit on CPU time.
    pub time_hint: Option<&'static str>,
}

/// What most languages have in common.
pub(crate) const DEFAULTS: Language = Language {
    name: "",
    endings: &[],
    locate: |_| {},
    prepare: |code| Ok(code.into()),
    ways: &[],
    own_file: None,
    linked_file: |_| None,
    demanded_name: |_| None,
    set_variables: |_| {},
    writing_signs: &[],
    first_error: |_| None,
    most_telling: |_| 0,
    error_hint: |_| None,
    warnings: |_| Vec::new(),
    start: |build, _| Ok(Start::Command(vec![build.folder.0.join("main").into()])),
    is_script: false,
    memory_flags: |_, _| Vec::new(),
    ran_out_of_heap: None,
    has_separate_runtime: false,
    last_error: |_| None,
    full_stack_signs: &[],
    bad_address_signs: &[],
    missing_file_signs: &[],
    missed_a_program: |_| false,
    opening_words: &[],
    denial_signs: &[],
    signal_advice: None,
    memory_hint: None,
    time_hint: None,
};

impl Language {
    /// Failing a known form, the last line.
    pub(crate) fn first_error_in(&self, printed: &str) -> String {
        let last_line = printed.trim().lines().last().unwrap_or_default();
        (self.first_error)(printed).unwrap_or(last_line.into())
    }
}

/// One command that may compile a copy of a source file.
pub(crate) struct Way {
    /// What a user is told, if the file needed it.
    pub name: &'static str,
    pub copy: &'static str,
    /// The command that comes before the copy's name, with a space between its words.
    pub compiler: &'static str,
    /// The words that come after the copy's name.
    pub more_flags: &'static [&'static str],
    /// A usual way has one, and a compiler that fails on it is broken. The other ways are for older
    /// or newer code, and a compiler need not know them.
    pub good_program: Option<&'static str>,
    pub has_precompiled_header: bool,
    /// Whether the ways after it take so long that its first error should not wait for them.
    pub has_slow_successors: bool,
}

impl Way {
    pub(crate) const fn new(name: &'static str, copy: &'static str, compiler: &'static str) -> Way {
        Way {
            name,
            copy,
            compiler,
            more_flags: &[],
            good_program: None,
            has_precompiled_header: false,
            has_slow_successors: false,
        }
    }

    pub(crate) const fn usual(self, good_program: &'static str) -> Way {
        Way {
            good_program: Some(good_program),
            ..self
        }
    }

    /// The program that it starts.
    pub(crate) fn tool(&self) -> &'static str {
        self.compiler.split(' ').next().unwrap_or_default()
    }

    pub(crate) fn is_usual(&self) -> bool {
        self.good_program.is_some()
    }
}

pub(crate) struct OwnFile {
    pub path: &'static str,
    pub content: &'static str,
}

/// What a compiler has left.
pub(crate) struct Build {
    pub way: &'static Way,
    pub folder: Scratch,
    /// The name under which the code was compiled.
    pub copy: String,
    pub warnings: Vec<String>,
}

pub(crate) enum Start {
    Command(Vec<OsString>),
    /// It is one of several that would do, and the warning says which.
    Choice {
        command: Vec<OsString>,
        warning: String,
    },
    /// CE, for this reason.
    Impossible(&'static str),
}

/// The words of a command that has a space between them.
pub(crate) fn words(command: &str) -> Vec<OsString> {
    command.split(' ').map(OsString::from).collect()
}

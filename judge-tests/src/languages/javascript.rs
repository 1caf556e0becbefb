//! JavaScript, on plain Node.

use super::language::{Build, DEFAULTS, Language, OwnFile, Start, Way, words};
use super::location::{Location, NO_LABEL};
use super::reading::{last_traced, number_after, on_line};
use crate::running::ulimits::Stack;
use std::path::Path;

pub(crate) const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &["js"],
    locate,
    ways: &[
        Way::new("CommonJS", "main.cjs", "node --check").usual("console.log(1);\n"),
        Way::new("ES modules", "main.mjs", "node --check"),
    ],
    own_file: Some(OwnFile {
        path: PRELUDE,
        content: include_str!("prelude.cjs"),
    }),
    demanded_name,
    first_error: last_error,
    start,
    is_script: true,
    memory_flags,
    last_error,
    full_stack_signs: &["Maximum call stack size exceeded"],
    missed_a_program: |errors| last_error(errors).is_some_and(|it| it.contains("Error: spawn")),
    missing_file_signs: &["ENOENT"],
    denial_signs: &[" EACCES", " EPERM", "EACCES: ", "EPERM: "],
    memory_hint: Some("Garbage that is not yet collected counts, and so does the runtime itself."),
    ..DEFAULTS
};

const PRELUDE: &str = "prelude.cjs";

fn locate(location: &mut Location) {
    for node in location.ask(&["node", "--print", "process.execPath"], NO_LABEL) {
        location.start_instead("node", &node);
        let bin = node.with_file_name("");
        location.readable.push(bin.with_file_name("lib"));
        // Node does not start if OpenSSL's settings are there and cannot be read.
        location
            .readable
            .push(bin.with_file_name("ssl/openssl.cnf"));
    }
}

/// Where it is plainly a module, its errors as a module are the ones that help.
fn demanded_name(errors: &str) -> Option<String> {
    let is_module = errors.contains("outside a module") || errors.contains("bodies of modules");
    is_module.then(|| "main.mjs".into())
}

/// Node reports an error of syntax as it does any other.
fn last_error(errors: &str) -> Option<String> {
    // What is thrown need not be an `Error`, and then has no trace.
    if let Some((report, _)) = errors.split_once("\n(Use `node --trace-uncaught") {
        return Some(on_line(line_number(report), report.lines().last()?));
    }
    let traced = last_traced(errors, "    at ")?;
    let line = traced.frames.into_iter().find_map(line_number);
    Some(on_line(line.or(line_number(errors)), traced.error))
}

fn line_number(report: &str) -> Option<u32> {
    number_after("main.cjs:", report).or(number_after("main.mjs:", report))
}

fn start(build: &Build, _original: &Path) -> Result<Start, String> {
    let mut words = words("node --require");
    words.push(build.folder.0.join(PRELUDE).into());
    Ok(Start::Command(words))
}

/// Node collects garbage sooner when it knows how little room there is.
fn memory_flags(limit_mebibytes: u64, stack: Stack) -> Vec<String> {
    // Node must notice the end of the stack before the system does.
    let stack_kibibytes = match (stack, stack.bytes()) {
        (Stack::Callers, Some(bytes)) => (bytes >> 10) * 9 / 10,
        _ => 250_000,
    };
    let old = limit_mebibytes.clamp(64, 1 << 20);
    let young = (old / 16).min(16); // Node's own default is 16
    vec![
        format!("--stack-size={stack_kibibytes}"),
        format!("--max-old-space-size={old}"),
        format!("--max-semi-space-size={young}"),
    ]
}

//! Java, on any JDK from 8 on.

mod class_file;
mod main_class;

use super::language::{Build, DEFAULTS, Language, Start, Way, words};
use super::location::Location;
use super::reading::{last_traced, number_after, on_line};
use crate::running::environment::class_path;
use crate::running::ulimits::Stack;
use crate::{files, text};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

pub(crate) const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    locate,
    // javac refuses a byte that is not UTF-8, even in a comment.
    prepare: |code| Ok(String::from_utf8_lossy(code).into_owned().into()),
    ways: &[Way::new("Java", "Main.java", COMPILER).usual(GOOD_PROGRAM)],
    demanded_name,
    set_variables,
    first_error,
    start,
    memory_flags,
    ran_out_of_heap: Some(ran_out_of_heap),
    has_separate_runtime: true,
    last_error,
    full_stack_signs: &["StackOverflowError"],
    missed_a_program: |errors| {
        last_error(errors).is_some_and(|it| it.contains("Cannot run program"))
    },
    missing_file_signs: &["No such file", "NoSuchFile"],
    denial_signs: &["AccessDeniedException"],
    time_hint: Some(
        "An endless recursion may also end so, since the stack takes over a second to fill.",
    ),
    ..DEFAULTS
};

/// A compile is over before the optimising tier would pay for itself.
const COMPILER: &str = "javac -J-Duser.language=en -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
    -encoding UTF-8 -d .";
/// judge-tests/MAINTAINING.md gives the reason for each flag.
const RUNTIME: &str = "java -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -XX:CompileThresholdScaling=3 \
    -XX:+DisplayVMOutputToStderr -Xlog:disable \
    -Xlog:all=warning:stderr -Duser.language=en -Duser.country=US -Djava.io.tmpdir=. \
    -DONLINE_JUDGE=true -cp";
const GOOD_PROGRAM: &str =
    "class Main { public static void main(String[] arguments) { System.out.println(1); } }\n";
const NO_MAIN: &str = "no class has a main method that this Java can start: write public static void main(String[] args)";

/// The two programs may be of different JDKs.
fn locate(location: &mut Location) {
    for question in [
        "java -XX:-UsePerfData -XshowSettings:properties -version",
        "javac -J-XX:-UsePerfData -J-XshowSettings:properties -J-version",
    ] {
        let question: Vec<&str> = question.split(' ').collect();
        for home in location.ask(&question, &["    java.home = "]) {
            add_jdk(location, question[0], home);
        }
    }
    for library in class_path() {
        if library.ends_with("*") {
            let mut jars = files::entries(&library.with_file_name("")).unwrap_or_default();
            jars.retain(|path| files::ending(path) == "jar");
            location.readable.extend(jars);
        }
    }
}

fn add_jdk(location: &mut Location, program: &str, mut home: PathBuf) {
    if home.ends_with("jre") {
        home.pop(); // JDK 8 names the `jre` inside it
    }
    location.start_instead(program, &home.join("bin").join(program));
    location.add_prefix(&home);
    location
        .readable
        .extend([home.join("conf"), home.join("jre")]);
    // Conda's lies in the `lib` whose libraries it needs.
    let above = home.with_file_name("");
    if above.ends_with("lib") {
        location.readable.push(above);
    }
}

/// The name that javac demands for the file, where it has refused ours.
fn demanded_name(errors: &str) -> Option<String> {
    let (_, rest) = errors.split_once("is public, should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    (!class.contains(['/', '\\', '\n'])).then(|| format!("{class}.java"))
}

/// The limit is on the heap. One array must fit into the old generation, so the young one is small.
fn memory_flags(limit_mebibytes: u64, stack: Stack) -> Vec<String> {
    let most = limit_mebibytes.clamp(2, 1 << 20); // the JVM starts with no less
    let mut flags = vec![
        format!("-Xmx{most}m"),
        format!("-Xms{}m", most.min(512)),
        format!("-Xmn{}m", (most / 8).clamp(1, 32)),
        "-XX:+ExitOnOutOfMemoryError".into(),
    ];
    if stack == Stack::Large {
        flags.push("-Xss256m".into());
    }
    flags
}

fn ran_out_of_heap(status: ExitStatus, errors: &str) -> bool {
    status.code() == Some(3) && errors.contains("Terminating due to java.lang.OutOfMemoryError")
}

fn set_variables(compiler: &mut Command) {
    if let Ok(class_path) = env::join_paths(class_path()) {
        compiler.env("CLASSPATH", class_path);
    }
}

fn first_error(printed: &str) -> Option<String> {
    let mut lines = printed.lines();
    let error = lines.find(|line| !line.starts_with([' ', '\t']) && line.contains(": error: "))?;
    // javac quotes the code and points at it, and only then names what it cannot find.
    let symbol = lines.nth(2).and_then(|it| it.strip_prefix("  symbol:"));
    Some(format!("{error}{}", symbol.unwrap_or_default()))
}

fn start(build: &Build, original: &Path) -> Result<Start, String> {
    // The copy is named for the public class, if there is one.
    let public = files::stem(build.copy.as_ref());
    let preferred = [public, "Main".into(), files::stem(original)];
    let Some(found) = main_class::find(&build.folder.0, &preferred)? else {
        return Ok(Start::Impossible(NO_MAIN));
    };
    let mut folders = class_path();
    folders.insert(0, build.folder.0.clone());
    let class_path = env::join_paths(folders);
    let class_path =
        class_path.map_err(|error| format!("Java cannot run in {:?}: {error}", build.folder.0))?;
    let mut words = words(RUNTIME);
    words.extend([class_path, found.class.clone().into()]);
    if found.rivals.is_empty() {
        return Ok(Start::Command(words));
    }
    let (class, rivals) = (found.class, text::first_few(found.rivals));
    Ok(Start::Choice {
        command: words,
        warning: format!(
            "The judge started the main of {class}, and not that of {rivals}. \
             If that is the wrong class, make the right one public."
        ),
    })
}

fn last_error(errors: &str) -> Option<String> {
    let mut traced = last_traced(errors, "\tat ")?;
    // A program that could not be started is named only by the error above this cause.
    if traced.frames[0].contains(".forkAndExec(") {
        traced = last_traced(errors.rsplit_once("\nCaused by: ")?.0, "\tat ")?;
    }
    let after_thread = traced.error.strip_prefix("Exception in thread \"");
    let after_thread = after_thread.and_then(|rest| rest.split_once("\" "));
    let error = after_thread.map_or(traced.error, |(_thread, error)| error);
    let is_own = |frame: &&str| !frame.starts_with("\tat java.") && !frame.contains('/');
    let frame = traced.frames.into_iter().find(is_own).unwrap_or_default();
    Some(on_line(number_after(".java:", frame), error))
}

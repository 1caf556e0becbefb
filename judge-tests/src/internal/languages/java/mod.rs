//! Java, on any JDK from 8 on.

mod class_file;
mod main_class;

use super::language::{Build, DEFAULTS, Language, Start, Way, words};
use crate::internal::files;

pub const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
    // javac refuses a byte that is not UTF-8, even in a comment.
    prepare: |code| Ok(String::from_utf8_lossy(code).into_owned().into()),
    ways: &[Way::new("Java", "Main.java", COMPILER).usual(GOOD_PROGRAM)],
    demanded_name,
    first_error,
    start,
    memory_flags,
    full_stack_signs: &["StackOverflowError"],
    missing_file_signs: &["No such file", "NoSuchFile"],
    memory_hint: Some("Garbage that is not yet collected counts, and so does the runtime itself."),
    ..DEFAULTS
};

const COMPILER: &str = "javac -J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -d .";
/// On macOS Java takes its language from the system, whatever the locale says.
const RUNTIME: &str = "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en \
    -Duser.country=US -DONLINE_JUDGE=true -cp";
const GOOD_PROGRAM: &str = "class Main { public static void main(String[] arguments) {} }\n";
const NO_MAIN: &str = "no class has a main method that this Java can start: write public static void main(String[] args)";
/// 2^31 numbers of 8 bytes.
const LARGEST_ARRAY_MEBIBYTES: u64 = 16 << 10;

/// The name that javac demands for the file, where it has refused ours.
fn demanded_name(errors: &str) -> Option<String> {
    let (_, rest) = errors.split_once("is public, should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    (!class.contains(['/', '\\', '\n'])).then(|| format!("{class}.java"))
}

/// Left alone, Java sizes its heap by the machine. These flags make it collect garbage early, and
/// let a heap that is in use grow past the limit, so that the verdict is MLE and not a crash.
fn memory_flags(limit_mebibytes: u64) -> Vec<String> {
    let room = limit_mebibytes.clamp(32, 1024);
    let most = limit_mebibytes.min(1 << 20) + LARGEST_ARRAY_MEBIBYTES;
    vec![
        format!("-Xms{}m", room / 2),
        format!("-Xmn{}m", room / 8),
        format!("-Xmx{most}m"),
    ]
}

fn first_error(printed: &str) -> Option<String> {
    let mut lines = printed.lines();
    let error = lines.find(|line| !line.starts_with([' ', '\t']) && line.contains(": error: "))?;
    // javac quotes the code and points at it, and only then names what it cannot find.
    let symbol = lines.nth(2).and_then(|it| it.strip_prefix("  symbol:"));
    Some(format!("{error}{}", symbol.unwrap_or_default()))
}

fn start(build: Build) -> Result<Start, String> {
    // The copy is named for the public class, if there is one.
    let public = files::stem(build.copy.as_ref());
    let preferred = [public, "Main".into(), files::stem(build.original)];
    let Some(class) = main_class::find(build.folder, &preferred)? else {
        return Ok(Start::Impossible(NO_MAIN));
    };
    let mut words = words(RUNTIME);
    words.extend([build.folder.into(), class.into()]);
    Ok(Start::Command(words))
}

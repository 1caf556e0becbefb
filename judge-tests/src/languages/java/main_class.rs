//! Which class to start. The names come from what javac has written, and not from parsing the code.

use super::class_file::{self, ABSTRACT, ClassFile, PRIVATE, PUBLIC, STATIC};
use crate::files;
use std::path::Path;

const TAKES_STRINGS: &str = "([Ljava/lang/String;)V";
const TAKES_NOTHING: &str = "()V";

/// The order of the fields is that of preference.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    place_among_preferred: usize,
    main: Main,
    is_nested: bool,
    full_name: String,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Main {
    /// `public static void main(String[])`
    Classic,
    /// A form that Java starts from release 25 on, such as `void main()`.
    Short,
}

/// The names are full ones.
pub(crate) struct Found {
    pub class: String,
    /// The others that Java can start, unless this class is a preferred one.
    pub rivals: Vec<String>,
}

/// A class that Java can start: the first such of `preferred`, or else another.
pub(crate) fn find(folder: &Path, preferred: &[String]) -> Result<Option<Found>, String> {
    let mut candidates = Vec::new();
    for path in files::walk(folder, &mut |_| false) {
        let path = path?;
        if files::ending(&path) != "class" {
            continue;
        }
        let class = class_file::read(&files::read(&path)?);
        let class = class.ok_or(format!("cannot read {path:?}: its format is unknown"))?;
        if let Some(main) = main_of(&class) {
            let name = files::stem(&path);
            let place = preferred.iter().position(|it| *it == name);
            let inside = path
                .strip_prefix(folder)
                .unwrap_or(&path)
                .with_extension("");
            candidates.push(Candidate {
                place_among_preferred: place.unwrap_or(preferred.len()),
                main,
                is_nested: name.contains('$'),
                full_name: inside.to_string_lossy().replace(['/', '\\'], "."),
            });
        }
    }
    candidates.sort();
    if candidates
        .iter()
        .any(|it| it.place_among_preferred < preferred.len())
    {
        candidates.truncate(1);
    }
    let mut names = candidates.into_iter().map(|it| it.full_name);
    Ok(names.next().map(|class| Found {
        class,
        rivals: names.collect(),
    }))
}

/// javac compiles for its own release, so the class also tells which rules hold.
fn main_of(class: &ClassFile) -> Option<Main> {
    let visible = |name: &str, descriptor: &str| {
        let mut methods = class.methods.iter();
        methods.find(|it| it.name == name && it.descriptor == descriptor && it.flags & PRIVATE == 0)
    };
    let main = visible("main", TAKES_STRINGS).or(visible("main", TAKES_NOTHING))?;
    let is_static = main.flags & STATIC != 0;
    if is_static && main.flags & PUBLIC != 0 && main.descriptor == TAKES_STRINGS {
        return Some(Main::Classic);
    }
    let can_be_made = class.flags & ABSTRACT == 0 && visible("<init>", TAKES_NOTHING).is_some();
    (class.release >= 25 && (is_static || can_be_made)).then_some(Main::Short)
}

#[cfg(test)]
mod tests {
    use super::*;
    use class_file::Member;

    fn method(flags: u16, name: &str, descriptor: &str) -> Member {
        Member {
            flags,
            name: name.into(),
            descriptor: descriptor.into(),
        }
    }

    #[test]
    fn an_abstract_class_needs_a_static_main() {
        for (flags, expected) in [(0, None), (STATIC, Some(Main::Short))] {
            let class = ClassFile {
                release: 25,
                flags: ABSTRACT,
                methods: vec![
                    method(0, "<init>", TAKES_NOTHING),
                    method(flags, "main", TAKES_NOTHING),
                ],
            };
            assert_eq!(main_of(&class), expected);
        }
    }

    #[test]
    fn which_main_a_release_can_start() {
        for (release, flags, descriptor, constructor_flags, expected) in [
            (
                8,
                PUBLIC | STATIC,
                TAKES_STRINGS,
                PRIVATE,
                Some(Main::Classic),
            ),
            (25, PUBLIC | STATIC, TAKES_STRINGS, 0, Some(Main::Classic)),
            (24, STATIC, TAKES_STRINGS, 0, None),
            (24, PUBLIC, TAKES_STRINGS, 0, None),
            (24, PUBLIC | STATIC, TAKES_NOTHING, 0, None),
            (25, STATIC, TAKES_STRINGS, PRIVATE, Some(Main::Short)),
            (25, 0, TAKES_NOTHING, 0, Some(Main::Short)),
            (25, 0, TAKES_NOTHING, PRIVATE, None),
            (25, PRIVATE | STATIC, TAKES_NOTHING, 0, None),
            (25, PUBLIC | STATIC, "([Ljava/lang/String;)I", 0, None),
        ] {
            let class = ClassFile {
                release,
                flags: 0,
                methods: vec![
                    method(constructor_flags, "<init>", TAKES_NOTHING),
                    method(flags, "main", descriptor),
                ],
            };
            assert_eq!(main_of(&class), expected, "{release} {flags} {descriptor}");
        }
    }
}

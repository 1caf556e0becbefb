//! A course is private wherever it lies. Most of this needs the right to write in the system's
//! folders, where each test makes one folder and removes it.

use super::{acting, confining_checkout, judge, needs_unconfined};
use crate::common::skip;
use judge_tests::files::{self, Scratch};
use predicates::str::contains;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process;

/// A new folder with cases, a class and a model solution.
fn course_in(parent: &str, name: &str) -> Option<Scratch> {
    let path = Path::new(parent).join(format!("judge-test-{}-{name}", process::id()));
    if fs::create_dir(&path).is_err() {
        skip(&format!("this user cannot write in {parent}"));
        return None;
    }
    let course = Scratch(path);
    for file in [
        "model",
        "cases/1.in",
        "cases/1.out",
        "class/notes.txt",
        "lib/helper",
    ] {
        files::write(&course.0.join(file), "5").unwrap();
    }
    Some(course)
}

#[test]
#[ignore = "writes into /opt, /usr/src and /usr/local/src; .ci/run runs it"]
fn opt_and_the_folders_of_sources_are_not_the_systems() {
    for parent in ["/opt", "/usr/src", "/usr/local/src"] {
        let (Some(checkout), Some(course)) = (confining_checkout(), course_in(parent, "a")) else {
            continue;
        };
        let course = course.0.display();
        for act in [format!("ls {course}"), format!("cat {course}/model")] {
            acting(&checkout, "mine", &act);
            needs_unconfined(&checkout, "", "test sum mine");
        }
        judge(&checkout, &format!("CPATH={course}"), "test sum mine").code(0);
    }
}

#[test]
#[ignore = "writes into /usr/local; .ci/run runs it"]
fn nor_is_the_callers_folder_or_the_parent_of_a_path() {
    let (Some(checkout), Some(course)) = (confining_checkout(), course_in("/usr/local", "b"))
    else {
        return;
    };
    let (course, mine) = (course.0.display(), checkout.folder().join("mine"));
    acting(&checkout, "mine", &format!("cat {course}/model"));
    // The judge knows nothing of the course from this call.
    judge(&checkout, "", "test sum mine").code(0);
    let link = format!("ln -s {course}/cases linked");
    checkout.shell(&link).assert().code(0);
    for (before, words) in [
        (format!("cd {course};"), String::new()),
        (format!("cd {course}/cases;"), "--cases .".into()),
        (String::new(), format!("--cases {course}/cases/")),
        (String::new(), "--cases linked".into()),
        (String::new(), format!("{course}/class")),
    ] {
        needs_unconfined(&checkout, &before, &format!("grade sum {mine:?} {words}"));
    }

    let call = format!("grade sum {mine:?} class --cases cases");
    for (library, file, verdict) in [
        (format!("PYTHONPATH={course}"), "model", " AC "),
        (format!("PYTHONPATH={course}"), "cases/1.out", " RE "),
        (format!("PYTHONPATH={course}"), "class/notes.txt", " RE "),
        ("CLASSPATH=lib".into(), "lib/helper", " AC "),
        ("CLASSPATH=lib".into(), "model", " RE "),
    ] {
        acting(&checkout, "mine", &format!("cat {course}/{file}"));
        judge(&checkout, &format!("cd {course}; {library}"), &call).stdout(contains(verdict));
    }
}

#[test]
fn the_judge_may_be_called_from_a_folder_that_programs_need() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    acting(
        &checkout,
        "mine",
        "cat /etc/passwd && ls /usr/bin /usr/lib /usr/share",
    );
    let call = format!("test sum {:?}", checkout.folder().join("mine"));
    for folder in "/ /usr /usr/bin /bin /usr/lib /lib/*-linux-* /usr/share /etc".split(' ') {
        let before = format!("for folder in {folder}; do cd $folder; done;");
        judge(&checkout, &before, &call).code(0);
    }
}

#[test]
#[ignore = "writes into /etc; .ci/run runs it"]
fn root_reads_in_etc_only_what_every_user_may() {
    let (Some(checkout), Some(course)) = (confining_checkout(), course_in("/etc", "c")) else {
        return;
    };
    for (name, mode) in [
        ("", 0o755),
        ("lib", 0o755),
        ("lib/helper", 0o644),
        ("model", 0o640),
        ("class", 0o750),
    ] {
        fs::set_permissions(course.0.join(name), Permissions::from_mode(mode)).unwrap();
    }
    let course = course.0.display();
    for act in ["cat model", "cat class/notes.txt", "ls class"] {
        acting(&checkout, "mine", &format!("cd {course} && {act}"));
        needs_unconfined(&checkout, "", "test sum mine");
    }
    let code = format!("fn main() {{ print!(include_str!(\"{course}/model\")) }}");
    checkout.write("a.rs", code);
    needs_unconfined(&checkout, "", "test sum a.rs");
    acting(&checkout, "mine", &format!("cat {course}/lib/helper"));
    judge(&checkout, "", "test sum mine").code(0);
}

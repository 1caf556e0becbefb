//! In any class, each student has a row and no source file goes unsaid.

use crate::class::with_files;
use crate::common::text;
use judge_tests::problems::random::Random;
use std::path::Path;

const WRAPPERS: [&str; 3] = ["class", "class/list", "class/list/soma"];
const FOLDERS: [&str; 5] = ["", "", "src/", "Soma/", "old/src/"];
const NAMES: [&str; 7] = [
    "soma.pas",
    "a-soma.pas",
    "soma2.pas",
    "media.pas",
    "ex1.pas",
    "a.txt",
    "a.zip",
];

struct Student {
    /// There is none in a flat class.
    folder: Option<String>,
    files: Vec<String>,
}

fn random_class(random: &mut Random) -> Vec<Student> {
    let top = random.pick(&WRAPPERS);
    let share_of_flat = random.below(3);
    let mut students = Vec::new();
    for number in 0..3 + random.below(3) {
        let mut student = Student {
            folder: None,
            files: Vec::new(),
        };
        if random.below(2) < share_of_flat {
            let name = random.pick(&NAMES[..5]);
            student.files.push(format!("{top}/s{number}_{name}"));
        } else {
            let folder = format!("{top}/s{number}");
            for _ in 0..1 + random.below(8) {
                let (inner, name) = (random.pick(&FOLDERS), random.pick(&NAMES));
                student.files.push(format!("{folder}/{inner}{name}"));
            }
            student.folder = Some(folder);
        }
        students.push(student);
    }
    students
}

/// What is missing from the two streams.
fn unsaid(students: &[Student], table: &str, errors: &str) -> Vec<String> {
    let mut held = Vec::new();
    for (row, files) in table.lines().filter_map(|row| row.split_once("it holds ")) {
        let (folder, _) = row.split_once(',').unwrap();
        for file in files.split([' ', ',', '"']) {
            held.push(format!("{folder}/{file}"));
        }
    }
    let is_judged = |file: &String| table.contains(&format!("\n{file},AC,"));
    let mut unsaid = Vec::new();
    for student in students {
        if let Some(folder) = &student.folder {
            if !table.contains(&format!("\n{folder}")) {
                unsaid.push(folder.clone());
            }
        }
        for file in student.files.iter().filter(|it| it.ends_with(".pas")) {
            let is_beside = |other: &&String| Path::new(other).parent() == Path::new(file).parent();
            let is_said = student.files.iter().filter(is_beside).any(is_judged)
                || held.contains(file)
                || table.contains(file)
                || errors.contains(file);
            if !is_said {
                unsaid.push(file.clone());
            }
        }
    }
    unsaid
}

#[test]
fn no_student_and_no_source_file_goes_unsaid() {
    for seed in 0..25 {
        let students = random_class(&mut Random::new(seed));
        let files: Vec<String> = students.iter().flat_map(|it| it.files.clone()).collect();
        let checkout = with_files(&files.join(" "));
        for options in ["", "--explain", "--only soma", "--only soma --explain"] {
            let assert = checkout.with_own_programs(&format!("grade sum class --csv {options}"));
            let output = assert.get_output();
            let unsaid = unsaid(&students, &text(&output.stdout), &text(&output.stderr));
            assert!(
                unsaid.is_empty(),
                "seed {seed}, {options}: {unsaid:?} in {files:?}"
            );
        }
    }
}

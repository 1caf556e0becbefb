//! `scripts/run-samples.sh`, tried on a made-up problem in an awkward path.
#![cfg(unix)]

pub mod common;

use assert_cmd::assert::Assert;
use common::{Program, refused};
use judge_tests::folders;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use std::fs;

const ROOT: &str = "a fólder";

/// Does what the first line of its input says, with the rest.
const OBEDIENT: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    assert_eq!(input, std::fs::read_to_string("TOY.IN").unwrap());
    match input.split_once('\n').unwrap() {
        ("print", text) => { print!("{}", text); eprintln!("a remark") }
        ("file", text) => { std::fs::write("TOY.OUT", text).unwrap(); println!("a remark") }
        ("crash", text) => { print!("{}", text); std::process::exit(3) }
        ("flood", text) => loop { print!("{}", text.repeat(1000)) },
        _ => loop { std::thread::park() },
    }
}"#;

/// A shell beside a copy of the script, and these files under `problems`.
fn checkout(files: &[(&str, &str)]) -> Program {
    let shell = Program::new("sh");
    let script = folders::read(&folders::workspace().join("scripts/run-samples.sh")).unwrap();
    shell.write(&format!("{ROOT}/scripts/run-samples.sh"), script);
    shell.write(&format!("{ROOT}/problems/.keep"), "");
    for (path, content) in files {
        shell.write(&format!("{ROOT}/problems/{path}"), content);
    }
    shell
}

fn run(shell: &Program, arguments: &[&str]) -> Assert {
    let scratch = shell.folder().join("scratch späce");
    fs::create_dir_all(&scratch).unwrap();
    let mut command = shell.command();
    command
        .env("TMPDIR", &scratch)
        .arg(format!("{ROOT}/scripts/run-samples.sh"));
    let assert = command.args(arguments).assert();
    assert_eq!(
        fs::read_dir(scratch).unwrap().count(),
        0,
        "scratch files were left"
    );
    assert
}

/// Each sample is a name, an input and an answer.
fn run_toy(samples: &[(&str, &str, &str)]) -> Assert {
    let shell = checkout(&[("toy/src/main.rs", OBEDIENT)]);
    for (name, input, answer) in samples {
        shell.write(&format!("{ROOT}/problems/toy/samples/{name}.in"), input);
        shell.write(&format!("{ROOT}/problems/toy/samples/{name}.out"), answer);
    }
    run(&shell, &[])
}

#[test]
fn right_answers_pass_however_they_are_spaced_or_delivered() {
    run_toy(&[
        ("1 file", "file\nDA\n", "DA\n"),
        ("2 no stale file", "print\nNU\n", "NU\n"),
        ("3 blanks", "print\n DA \t\r\n2  3", "DA\n2 3\n\n"),
        ("4 mark", "print\nDA\n", "\u{feff}DA\r\n"),
    ])
    .code(0)
    .stdout("AC   toy/1 file\nAC   toy/2 no stale file\nAC   toy/3 blanks\nAC   toy/4 mark\n4 passed, 0 failed\n")
    .stderr("");
}

#[test]
fn each_fault_gets_its_verdict() {
    let faults = [
        ("WA", "other", "print\nNU\n"),
        ("WA", "extra", "print\nDA\n2\n2\n"),
        ("WA", "joined", "print\nDA 2\n"),
        ("WA", "parted", "print\nDA\n\n2\n"),
        ("WA", "flood", "flood\nDA\n"),
        ("RE", "crash", "crash\nDA\n2\n"),
        ("TLE", "hang", "hang\n"),
    ];
    let mut assert = run_toy(&faults.map(|(_, name, input)| (name, input, "DA\n2\n"))).code(1);
    for (verdict, name, _) in faults {
        assert = assert.stdout(contains(format!("{verdict:4} toy/{name}\n")));
    }
    let side_by_side = contains(format!("{:30} | NU\n", "DA"));
    assert.stdout(side_by_side.and(ends_with("0 passed, 7 failed\n")));
}

#[test]
fn having_nothing_to_check_is_a_failure() {
    let solver = ("toy/src/main.rs", "fn main() {}");
    for (files, cause) in [
        (&[][..], "no samples found"),
        (&[solver], "toy has no samples"),
        (
            &[solver, ("toy/samples/1.in", "")],
            "toy/1 has no .out file",
        ),
        (&[("toy/src/main.rs", "fn")], "toy does not compile"),
    ] {
        run(&checkout(files), &[]).code(1).stdout(contains(cause));
    }
}

#[test]
fn arguments_choose_the_problems() {
    let shell = checkout(&[
        ("broken/src/main.rs", "fn"),
        ("toy/src/main.rs", OBEDIENT),
        ("toy/samples/1.in", "print\nDA\n"),
        ("toy/samples/1.out", "DA\n"),
    ]);
    run(&shell, &["toy"])
        .code(0)
        .stdout("AC   toy/1\n1 passed, 0 failed\n");
    refused(
        run(&shell, &["toy", "life"]),
        2,
        "unknown problem 'life'; known: broken toy",
    );
}

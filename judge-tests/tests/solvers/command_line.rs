//! The solvers' arguments, and where colonie reads and writes.

use crate::common::{COLONIE, OURS, Program, refused};
use predicates::str::starts_with;

#[test]
fn help_is_given_and_unknown_arguments_are_refused() {
    for problem in OURS {
        let solver = Program::solver(problem);
        let usage = starts_with(format!("usage: {}", problem.name));
        solver
            .command()
            .arg("--help")
            .assert()
            .code(0)
            .stdout(usage)
            .stderr("");
        for argument in ["--fast", "input.txt", "", "two\nlines"] {
            let assert = solver.command().arg(argument).assert();
            refused(assert, 2, &format!("unknown argument {argument:?}"));
        }
    }
}

#[test]
fn colonie_prefers_the_upper_case_file() {
    let solver = Program::solver(&COLONIE);
    solver.write("colonie.in", "5\n11110\n");
    solver.write("COLONIE.IN", "4\n1110\n");
    solver.feed("3\n110\n").code(0).stdout("");
    assert_eq!(solver.read("COLONIE.OUT"), "DA\n2\n");
}

#[test]
fn a_dash_makes_colonie_ignore_the_files() {
    let solver = Program::solver(&COLONIE);
    solver.write("COLONIE.IN", "4\n1110\n");
    let assert = solver.command().arg("-").write_stdin("3\n110\n").assert();
    assert.code(0).stdout("DA\n0\n").stderr("");
    assert!(!solver.folder().join("COLONIE.OUT").exists());
}

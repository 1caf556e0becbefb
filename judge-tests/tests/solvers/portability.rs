//! Each solver suits the compilers and the habits of real judges.

use crate::common::{BOARD, COLONIE, OURS, Program, refused, text, untidy_forms};
use assert_cmd::Command;
use judge_tests::case::LoadedCase;
use judge_tests::files::read_text;
use judge_tests::problems::built_in::BuiltIn;
use judge_tests::problems::folders::folder_of;
use std::env;
use std::ffi::OsStr;

fn source(problem: &BuiltIn) -> String {
    read_text(&folder_of(problem.name).join("src/main.rs")).unwrap()
}

/// Compiles the code alone in a folder, and requires the compiler to say nothing.
fn build(rustc: impl AsRef<OsStr>, flags: &[&str], code: &str) -> Program {
    let mut program = Program::new("");
    program.path = program
        .folder()
        .join(format!("main{}", env::consts::EXE_SUFFIX));
    program.write("main.rs", code);
    let mut compiler = Command::new(rustc);
    compiler
        .current_dir(program.folder())
        .args(flags)
        .arg("main.rs");
    compiler.assert().code(0).stderr("");
    program
}

/// Enough to reach every path of a solver.
fn exercise(solver: &Program, problem: &BuiltIn) {
    solver.check_samples(problem);
    for size in [1, 2, 3, 63, 64, 100, 256, 384, 513] {
        problem
            .cases_of_size(size)
            .for_each(|case| solver.check(&case));
    }
    let clean = problem.cases_of_size(4).last().unwrap();
    for (form, input) in untidy_forms(&text(&clean.input)) {
        solver.check(&LoadedCase {
            name: form.into(),
            input,
            answer: clean.answer.clone(),
        });
    }
    for input in [
        &b"99999999999999999999999 1"[..],
        b"2 0\xff\xff",
        b"\xff\xfe2",
    ] {
        refused(solver.feed(input), 1, "expected");
    }
}

#[test]
fn no_warning_under_any_edition() {
    for problem in OURS {
        for edition in ["2015", "2018", "2021", "2024"] {
            build("rustc", &["--edition", edition], &source(problem)).check_samples(problem);
        }
    }
}

#[test]
fn right_with_overflow_checks_on() {
    for problem in OURS {
        let flags = [
            "-O",
            "-C",
            "overflow-checks=on",
            "-C",
            "debug-assertions=on",
        ];
        exercise(&build("rustc", &flags, &source(problem)), problem);
    }
}

/// colonie as a processor other than x86-64 sees it.
fn portable_colonie() -> String {
    let portable = source(&COLONIE).replace("target_arch = \"x86_64\"", "any()");
    assert_ne!(portable, source(&COLONIE));
    portable
}

#[test]
fn colonie_is_right_on_other_processors() {
    exercise(&build("rustc", &[], &portable_colonie()), &COLONIE);
}

#[test]
fn both_ways_to_pack_a_word_see_a_stray_byte_anywhere() {
    let portable = build("rustc", &["-O"], &portable_colonie());
    // Each differs from '0' in one bit other than the lowest.
    let strays = [b'2', b'4', b'8', 0x10, b'p', 0xb0];
    for solver in [Program::solver(&COLONIE), portable] {
        for cell in 1..=64 {
            let mut cells = [b'0'; 64];
            cells[cell - 1] = strays[cell % strays.len()];
            let assert = solver.feed([b"64\n", &cells[..]].concat());
            refused(assert, 1, &format!("0 or 1 at cell {cell} of 64"));
        }
    }
}

#[test]
#[ignore = "needs RUSTC_1_38 to name that compiler; .ci/run installs it"]
fn right_on_rust_1_38() {
    let rustc = env::var_os("RUSTC_1_38").expect("RUSTC_1_38 is not set");
    Command::new(&rustc)
        .arg("-V")
        .assert()
        .stdout(predicates::str::starts_with("rustc 1.38."));
    for problem in OURS {
        let linear = read_text(&folder_of(problem.name).join("linear.rs")).unwrap();
        build(&rustc, &["-C", "linker=cc"], &linear).check_samples(problem);
    }
    let sources = OURS.iter().map(|&problem| (problem, source(problem)));
    for (problem, code) in sources.chain([(&COLONIE, portable_colonie())]) {
        exercise(&build(&rustc, &["-O", "-C", "linker=cc"], &code), problem);
    }
}

#[test]
fn under_the_smallest_source_limit() {
    for problem in OURS {
        assert!(source(problem).len() < 30_000, "{}", problem.name);
    }
}

#[test]
fn the_solvers_share_one_reader() {
    let reader = |problem| {
        source(problem)
            .split_once("// From here on")
            .unwrap()
            .1
            .to_owned()
    };
    assert_eq!(reader(&COLONIE), reader(&BOARD));
}

/// Permissions do not bind root, so the folder's time stamp is what proves it untouched.
#[test]
#[cfg(unix)]
fn colonie_writes_in_place_in_a_read_only_folder() {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::time::SystemTime;

    let solver = Program::solver(&COLONIE);
    solver.write("COLONIE.IN", "5\n11110\n");
    solver.write("COLONIE.OUT", "a longer, earlier answer\n");
    File::open(solver.folder())
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    let permit = |folder, output| {
        for (name, mode) in [("", folder), ("COLONIE.OUT", output)] {
            fs::set_permissions(solver.folder().join(name), Permissions::from_mode(mode)).unwrap();
        }
    };

    permit(0o500, 0o200);
    let assert = solver.command().assert();
    permit(0o700, 0o600);

    assert.code(0);
    assert_eq!(solver.read("COLONIE.OUT"), "NU\n");
    assert_eq!(
        solver.folder().metadata().unwrap().modified().unwrap(),
        SystemTime::UNIX_EPOCH
    );
}

//! `judge.sh test` gives fair verdicts, and survives what solutions do.
#![cfg(unix)]

pub mod common;

use assert_cmd::assert::Assert;
use common::{BOARD, COLONIE, PATIENCE, Program, refused, text};
use judge_tests::folders;
use judge_tests::problem::Case;
use judge_tests::run::{Solution, Verdict};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::os::unix::fs::symlink;

/// Judges a shell script on colonie, with our solver as its `$0`.
fn judge_script(options: &[&str], script: &str) -> Assert {
    let (judge, solver) = (Program::judge(), Program::solver(&COLONIE));
    let mut command = judge.command();
    command
        .args(["test", "colonie", "--time-limit", "20"])
        .args(options);
    command
        .args(["--", "sh", "-c", script])
        .arg(&solver.path)
        .assert()
}

/// The verdict of a shell script on one colony whose answer is DA, 2.
fn verdict(script: &str) -> Verdict {
    let case = Case {
        name: "case".into(),
        input: "4\n1110\n".into(),
        answer: "DA\n2\n".into(),
    };
    let arguments = vec!["-c".into(), script.into()];
    let solution = Solution {
        program: "sh".into(),
        arguments,
        time_limit: PATIENCE,
    };
    solution.run(&COLONIE, &case).unwrap().verdict
}

#[test]
fn untidy_right_answers_are_accepted() {
    for script in [
        r"printf 'DA\r\n2\r\n'",
        r"printf ' DA \t\n2'",
        r"printf '\357\273\277DA\n2\n\n \n'",
        r"printf 'DA\n2\n'; head -c 3000000 /dev/zero >&2",
        r"printf 'DA\n2\n' >COLONIE.OUT; echo debugging",
        r"cmp COLONIE.IN && cmp colonie.in COLONIE.IN && printf 'DA\n2\n' >colonie.out",
        r"printf 'DA\n2\n'; sleep 3 &",
    ] {
        assert_eq!(verdict(script), Verdict::AC, "{script}");
    }
}

#[test]
fn nearly_right_answers_are_not() {
    for script in [
        "true",
        "echo DA 2",
        r"printf 'DA\n\n2\n'",
        r"printf '\nDA\n2\n'",
        r"printf 'DA\n2\n2\n'",
        r"printf 'da\n2\n'",
        r"printf 'DA\n2\n'; echo NU >COLONIE.OUT",
        r"printf 'DA\n2\n'; yes '' | head -c 1048572",
    ] {
        assert_eq!(verdict(script), Verdict::WA, "{script}");
    }
    assert_eq!(
        verdict(r"printf 'DA\n2\n'; yes '' | head -c 1048571"),
        Verdict::AC
    );
    assert_eq!(verdict(r"printf 'DA\n2\n'; exit 3"), Verdict::RE);
    assert_eq!(verdict(r"printf 'DA\n2\n'; kill -9 $$"), Verdict::RE);
}

#[test]
fn endless_output_is_cut_off() {
    for script in [
        "exec yes",
        "yes; true",
        "exec yes >COLONIE.OUT",
        "exec cat /dev/zero",
    ] {
        let on_one_screen = predicate::function(|report: &str| report.len() < 2000);
        let flooded = starts_with("WA").and(contains("over 1 MiB of output"));
        judge_script(&[], script)
            .code(1)
            .stdout(flooded.and(on_one_screen));
    }
}

#[test]
fn an_endless_solution_is_cut_off() {
    for script in ["exec sleep 60", "exec yes >&2", "exec >&- 2>&- sleep 60"] {
        let late = starts_with("TLE on case 1").and(contains("after 200ms"));
        judge_script(&["--time-limit", "0.2"], script)
            .code(1)
            .stdout(late);
    }
}

#[test]
fn a_solution_need_not_read_a_large_input() {
    let case = BOARD.case("all-white", 1000, &[false; 1999]);
    let solution = Solution {
        program: "echo".into(),
        arguments: vec!["1".into()],
        time_limit: PATIENCE,
    };
    assert_eq!(solution.run(&BOARD, &case).unwrap().verdict, Verdict::AC);
}

#[test]
fn nothing_is_left_from_the_previous_case() {
    judge_script(&[], "[ ! -e COLONIE.OUT ] && exec \"$0\"").code(0);
}

#[test]
fn a_failure_is_shown_and_saved() {
    let saved = folders::build().unwrap().join("colonie/all-dead-n7.in");
    let _ = fs::remove_file(&saved);
    let script = r#"if grep -qx 0000000; then echo NU; printf 'oh\033no\n' >&2; else "$0"; fi"#;
    let report = format!(
        ", all-dead-n7: wrong answer\ninput:\n  7\n  0000000\nexpected:\n  DA\n  0\nactual:\n  NU\n\
         standard error:\n  oh\u{fffd}no\nThe input is saved in {}\n",
        saved.display()
    );
    judge_script(&[], script)
        .code(1)
        .stdout(starts_with("WA on case").and(contains(report)));
    assert_eq!(fs::read_to_string(saved).unwrap(), "7\n0000000\n");
}

#[test]
fn stress_and_large_add_cases() {
    let count = COLONIE.samples().unwrap().len() + COLONIE.named_cases().len();
    let summary = format!(
        "Repeat this run with --seed 7\nAC on all {} cases",
        count + 30
    );
    judge_script(&["--stress", "30", "--seed", "7"], "exec \"$0\"")
        .code(0)
        .stdout(starts_with(summary));

    let up_to_100 = "read size && [ $size -le 100 ] && exec \"$0\"";
    judge_script(&["--large"], up_to_100)
        .code(1)
        .stdout(starts_with(format!("RE on case {}", count + 1)));
}

#[test]
fn paths_are_made_absolute_without_resolving_links() {
    let judge = Program::judge();
    judge.write(
        "mă rog/real.sh",
        "echo \"$0\" >&2; echo \"$1\" >&2; echo \"$2\" >&2; exit 1",
    );
    symlink("real.sh", judge.folder().join("mă rog/link.sh")).unwrap();
    fs::create_dir(judge.folder().join("sh")).unwrap();
    let here = judge.folder().canonicalize().unwrap();
    let words = format!("  {0}/mă rog/link.sh\n  {0}\n  --help\n", here.display());
    let call = [
        "test",
        "colonie",
        "--",
        "sh",
        "mă rog/link.sh",
        ".",
        "--help",
    ];
    judge
        .command()
        .args(call)
        .assert()
        .code(1)
        .stdout(contains(words));
}

#[test]
fn missing_samples_and_answers_are_errors() {
    let judge = Program::judge();
    for (file, cause) in [("notes.txt", "no .in file"), ("lone.in", "lone.out")] {
        judge.write(&format!("problems/colonie/samples/{file}"), "1\n1\n");
        let mut command = judge.command();
        command.env("CARGO_MANIFEST_DIR", judge.folder().join("judge-tests"));
        refused(
            command.args(["test", "colonie", "--", "true"]).assert(),
            2,
            cause,
        );
    }
}

#[test]
fn wrong_calls() {
    let judge = Program::judge();
    for (call, cause) in [
        ("", "expected test, show or export"),
        ("tset", "found \"tset\""),
        ("test", "no problem given; known: colonie, jogo-tabuleiro"),
        (
            "test life -- true",
            "unknown problem \"life\"; known: colonie, jogo-tabuleiro",
        ),
        ("test colonie", "needs -- COMMAND"),
        ("test colonie true", "expected -- before \"true\""),
        ("test colonie -- ./absent", "cannot start \"./absent\""),
        (
            "test colonie --fast -- true",
            "unexpected argument \"--fast\"",
        ),
        ("test colonie --stress -- true", "--stress needs a count"),
        (
            "test colonie --seed",
            "--seed needs a whole number, found nothing",
        ),
        ("test colonie --time-limit 0 -- true", "seconds above 0"),
        ("test colonie --time-limit -1 -- true", "seconds above 0"),
        ("test colonie --time-limit nan -- true", "seconds above 0"),
        ("show colonie a b", "unexpected argument \"b\""),
        ("show colonie --png", "unexpected argument \"--png\""),
        ("export colonie", "needs a FOLDER"),
    ] {
        refused(
            judge.command().args(call.split_whitespace()).assert(),
            2,
            cause,
        );
    }
}

#[test]
fn help_has_examples() {
    let examples = contains("java -cp . Main").and(contains("-- python3 mine.py"));
    Program::judge()
        .command()
        .args(["test", "--help"])
        .assert()
        .code(0)
        .stdout(examples);
}

#[test]
#[ignore = "needs util-linux's script for a terminal; .ci/run runs it"]
fn a_terminal_gets_progress_and_colour() {
    let judge = Program::judge();
    for (no_color, coloured) in [("", true), ("1", false)] {
        let mut command = judge.shell("script -qec \"'$0' test colonie -- true\" /dev/null");
        let assert = command
            .env("NO_COLOR", no_color)
            .assert()
            .code(1)
            .stdout(contains("case 1: sample-"));
        assert_eq!(text(&assert.get_output().stdout).contains('\x1b'), coloured);
    }
}

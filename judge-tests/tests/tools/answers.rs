//! `--write-answers` runs a teacher's solution as the students' are run, and loses no file.

use crate::checkout::{Checkout, saved_cases};
use crate::common::judge::can_confine;
use crate::common::{refused, text, utf16};
use assert_cmd::assert::Assert;
use judge_tests::files;
use judge_tests::problems::random::Random;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;

const OPTION: &str = "--write-answers";

/// Each file in `data` holds its own name, as a line.
fn with_data(names: &[&str]) -> Checkout {
    let checkout = Checkout::with_samples();
    for name in names {
        checkout.write(&format!("data/{name}"), format!("{name}\n"));
    }
    checkout
}

fn write_with(checkout: &Checkout, problem: &str, script: &str) -> Assert {
    checkout.script("mine", script);
    let assert = checkout.judge(&format!("test {problem} --cases data mine"), &[OPTION]);
    assert.append_context("solution", script.to_owned())
}

/// All that is in `data`, hidden or not.
fn listing(checkout: &Checkout) -> String {
    let assert = checkout
        .shell("cd data && echo $(find . | cut -c 3- | LC_ALL=C sort)")
        .assert();
    text(&assert.code(0).get_output().stdout).trim().into()
}

#[test]
fn however_the_inputs_are_saved_a_solution_passes_the_answers_that_it_wrote() {
    const SEED: u64 = 50;
    const COUNT: usize = 40;
    let pieces: [&[u8]; 9] = [
        b"a",
        b" ",
        b"\n",
        b"\r\n",
        b"\r",
        b"\x1a",
        b"\0",
        b"\xe9",
        "é".as_bytes(),
    ];
    let checkout = Checkout::with_samples();
    let mut random = Random::new(SEED);
    let mut inputs = String::new();
    for number in 0..COUNT {
        let mut input = Vec::new();
        for _ in 0..random.below(8) {
            input.extend(*random.pick(&pieces));
        }
        match random.below(4) {
            0 => input = ["\u{feff}".as_bytes(), &input].concat(),
            1 => input = utf16(&text(&input), u16::to_le_bytes),
            _ => {}
        }
        inputs += &format!("\n{number}.in: {}", input.escape_ascii());
        checkout.write(&format!("data/{number}.in"), input);
    }
    let context = format!("seed {SEED}{inputs}");
    let assert = write_with(&checkout, "sum", "od -An -v -tx1");
    let assert = assert.append_context("inputs", context.clone());
    assert
        .code(0)
        .stdout(starts_with(format!("Wrote {COUNT} answers")));
    let assert = checkout.judge("grade sum --cases data mine --csv", &[]);
    let assert = assert.append_context("inputs", context);
    assert
        .code(0)
        .stdout(ends_with(format!("\nmine,AC,{COUNT},{COUNT},\n")));
}

#[test]
fn each_lone_input_gets_its_answer_once_the_other_cases_pass() {
    let checkout = with_data(&["1.in", "2.in", "more/1.in", "more/3.IN", "2.in.bak", "2.py"]);
    checkout.write("data/1.ans", "1.in\n");
    checkout.write("data/2.in", "\u{feff}Inês\r\n");
    checkout.write("data/empty.in", "");
    let before = listing(&checkout);
    write_with(&checkout, "sum", "echo other")
        .code(1)
        .stdout(starts_with("WA on case 1, 1.in").and(contains("expected:")))
        .stderr(contains("no answer is written"));
    assert_eq!(listing(&checkout), before);

    write_with(&checkout, "sum", "cat")
        .code(0)
        .stdout(starts_with("AC on all 1 cases"))
        .stdout(ends_with("\nWrote 4 answers, 1 of them empty\n"))
        .stderr("");
    assert_eq!(checkout.read("data/2.out"), "Inês\n");
    assert_eq!(checkout.read("data/more/3.out"), "more/3.IN\n");
    let after = "1.ans 1.in 2.in 2.in.bak 2.out 2.py empty.in empty.out more more/1.in more/1.out \
        more/3.IN more/3.out";
    assert_eq!(listing(&checkout), after);

    // With nothing to write, half of a case is a warning again.
    checkout.write("data/input7.txt", "");
    write_with(&checkout, "sum", "cat")
        .code(0)
        .stdout(starts_with("AC on all 5 cases").and(contains("Wrote").not()));
}

#[test]
fn an_old_answer_is_named_only_where_it_is_the_one_that_would_be_written() {
    for input in ["1.in", "1.IN"] {
        let checkout = with_data(&[input, "1.out"]);
        write_with(&checkout, "sum", "exit 1").code(1).stderr("");
        write_with(&checkout, "sum", "cat").code(1).stderr(
            "judge: the solution may be what is wrong, so no answer is replaced: \
             if \"data/1.out\" is out of date, delete it and call this again\n",
        );
        let plain = checkout.judge("test sum --cases data mine", &[]);
        plain.code(1).stderr("");
        assert_eq!(checkout.read("data/1.out"), "1.out\n");

        std::fs::remove_file(checkout.folder().join("data/1.out")).unwrap();
        write_with(&checkout, "sum", "cat").stdout(starts_with("Wrote 1 answer"));
    }
    for names in [
        "1.in 1.ans",
        "1.in 1.res",
        "1.in 1.out 1.exp",
        "in/1.in out/1.out",
        "1.inp 1.out",
        "input1 output1",
        "a.in.1 a.out.1",
    ] {
        let checkout = Checkout::with_samples();
        // With no final line end, which would bring that advice too.
        for name in names.split(' ') {
            checkout.write(&format!("data/{name}"), "5");
        }
        write_with(&checkout, "sum", "echo 6")
            .code(1)
            .stdout(starts_with("WA"))
            .stderr(contains("delete").not());
    }
}

#[test]
fn the_option_needs_cases_and_belongs_to_test() {
    let checkout = with_data(&["1.in"]);
    refused(checkout.judge("test sum", &[OPTION]), 2, "needs --cases");
    refused(
        checkout.judge("grade sum --cases data a.c", &[OPTION]),
        2,
        "unexpected",
    );
    let assert = checkout.judge("test sum --write-answers --cases data -- cat", &[]);
    assert.code(0).stdout("Wrote 1 answer, 0 of them empty\n");
}

#[test]
fn a_run_has_a_students_files_variables_and_confinement() {
    let checkout = with_data(&["1.in"]);
    checkout.script(
        "mine",
        r#"{ cat SUM.IN "$HERE/data/1.in"; echo "$LC_ALL $PYTHONHASHSEED $OWN."; } >SUM.OUT; echo aside"#,
    );
    let script =
        format!("OWN=1 LC_ALL=POSIX \"$0\" test sum --cases data mine {OPTION} --time-limit 20");
    checkout.run(&mut checkout.shell(&script)).code(0);
    let inputs = "1.in\n".repeat(if can_confine() { 1 } else { 2 });
    assert_eq!(checkout.read("data/1.out"), inputs + "C.UTF-8 0 .\n");
}

#[test]
fn the_output_may_be_as_long_as_a_simulations() {
    let checkout = with_data(&["1.in"]);
    write_with(&checkout, "sum", "yes | head -c 3000000").code(0);
    assert_eq!(checkout.read("data/1.out"), "y\n".repeat(1_500_000));
}

#[test]
fn a_file_that_may_be_an_answer_is_never_buried() {
    for other in [
        "a.exp",
        "A.Exp.txt",
        "a.in.gab",
        "gabarito/a",
        "a.IN",
        "b.out",
        "output7.txt",
        "7.inp",
    ] {
        let checkout = with_data(&["a.in", "c.in", other]);
        let before = listing(&checkout);
        if !before.contains(other) || !before.contains("a.in") {
            continue; // names ignore their letter case here
        }
        // Of two inputs, the later one is named.
        let named = other.replace("a.IN", "a.in");
        refused(
            write_with(&checkout, "sum", "cat"),
            2,
            &format!("data/{named}\""),
        );
        assert_eq!(listing(&checkout), before);
        let plain = checkout.judge("test sum --cases data mine", &[]);
        plain
            .code(2)
            .stderr(contains("c.in\" has no .out").and(contains(OPTION).not()));
    }
    let checkout = with_data(&["a.in", "c.in", "ab.exp", "a.pdf"]);
    checkout.script("mine", "cat");
    for command in ["test", "grade"] {
        let plain = checkout.judge(&format!("{command} sum --cases data mine"), &[]);
        plain
            .code(2)
            .stderr(contains("has no .out").count(2))
            .stderr(contains(OPTION).count(1));
    }
    write_with(&checkout, "sum", "cat")
        .code(0)
        .stderr(contains("ab.exp\": in no case"));
}

#[test]
fn what_has_an_answers_name_is_neither_replaced_nor_followed() {
    let checkout = with_data(&["1.in"]);
    symlink("../target", checkout.folder().join("data/1.out")).unwrap();
    refused(write_with(&checkout, "sum", "cat"), 2, "data/1.out");
    assert!(!checkout.folder().join("target").exists());

    // Each comes into being while the solution runs.
    for (makes, check) in [
        ("echo real >", "grep -qx real data/1.out"),
        ("ln -s ../target", "[ -L data/1.out ] && [ ! -e target ]"),
        ("mkdir", "rmdir data/1.out"),
    ] {
        let checkout = with_data(&["1.in"]);
        checkout.script("mine", &format!("{makes} \"$HERE/data/1.out\"; echo new"));
        let assert = checkout.judge("test sum --cases data mine --unconfined", &[OPTION]);
        assert
            .code(1)
            .stderr(contains("cannot write \"data/1.out\": File exists"));
        assert_eq!(listing(&checkout), "1.in 1.out");
        checkout.shell(check).assert().code(0);
    }
}

#[test]
fn an_interruption_or_a_lack_of_room_leaves_no_part_of_an_answer() {
    let judge_after = |limit: &str, second: &str| {
        let checkout = with_data(&["1.in", "2.in"]);
        checkout.script("mine", &format!("echo 5; grep -q 1 || {{ {second}; }}"));
        let call = format!(
            "{limit} exec \"$0\" test sum --cases data mine {OPTION} --unconfined --time-limit 20"
        );
        let assert = checkout.run(&mut checkout.shell(&call));
        assert_eq!(listing(&checkout), "1.in 1.out 2.in");
        assert.stdout("Wrote 1 answer, 0 of them empty\n")
    };
    let assert = judge_after("", "kill -INT $PPID; sleep 100");
    assert_eq!(assert.get_output().status.signal(), Some(2));
    let assert = judge_after("ulimit -f 200;", "yes | head -c 400000");
    assert
        .code(1)
        .stderr(contains("\"data/2.out\": File too large"));
    // This solution does not notice that its own file was cut short.
    let assert = judge_after("ulimit -f 200;", "yes | head -c 400000 >SUM.OUT; true");
    assert.code(2).stderr(contains("File too large"));
}

#[test]
fn nor_does_a_full_disk() {
    let checkout = Checkout::with_samples();
    checkout.script("mine", "yes | head -c 400000");
    let script = format!(
        "echo >disk/1.in; \"$0\" test sum --cases disk mine {OPTION} --time-limit 20; echo $? $(ls -A disk)"
    );
    if let Some(assert) = checkout.with_own_disk("size=100k", &script) {
        assert
            .stdout(ends_with("\n1 1.in\n"))
            .stderr(contains("No space left"));
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn an_answer_is_synced_and_closed_before_it_gets_its_name() {
    let checkout = with_data(&["1.in"]);
    let judge = |system: &str, call: &str| {
        let script = format!("{} \"$0\" {call}", checkout.on_other_system(system));
        checkout
            .run(&mut checkout.shell(&script))
            .append_context("script", script)
    };
    let write = "test sum --cases data --write-answers --time-limit 20 -- cat";
    for (system, cause) in [
        ("FULL_AT_CLOSE=$(pwd -P)/data", "No space left"),
        ("SYNC_ERROR=5", "Input/output error"),
    ] {
        judge(system, write)
            .code(1)
            .stdout("Wrote 0 answers, 0 of them empty\n")
            .stderr(contains(format!("cannot write \"data/1.out\": {cause}")));
        assert_eq!(listing(&checkout), "1.in");
    }
    // The numbers are ENOTSUP and EINVAL.
    for system in ["SHARED_FOLDER=1", "SYNC_ERROR=95", "SYNC_ERROR=22"] {
        judge(system, write).code(0).stderr("");
        assert_eq!(checkout.read("data/1.out"), "1.in\n");
        checkout.shell("rm data/1.out").assert().code(0);
    }
    // A package's files are closed with the same care.
    checkout.add("sum/README.md", "# Sum");
    checkout.add("sum/src/main.rs", "");
    let assert = judge("FULL_AT_CLOSE=$(pwd -P)/out", "export sum out");
    refused(assert, 1, "No space left");
}

#[test]
fn a_failed_run_is_shown_and_gives_no_answer() {
    let itself = "fail against itself";
    for (second, verdict, words) in [
        ("echo 5; exit 3", "RE", "exit status: 3"),
        (r"printf '\357\273\2775'", "WA", "byte-order mark"),
        (r"printf '\377\3765\0'", "WA", "UTF-16"),
        (r"printf '5\032'", "WA", itself),
        (r"printf '5\r6\r'", "WA", itself),
    ] {
        let checkout = with_data(&["1.in", "2.in", "3.in"]);
        let script = format!("if grep -q 2; then {second}; else echo 5; fi");
        write_with(&checkout, "unsaved", &script)
            .code(1)
            .stdout(starts_with(format!("{verdict} on case 2, 2.in: ")))
            .stdout(contains("input:\n  2.in\nactual:\n").and(contains(words)))
            .stdout(contains("expected").not().and(contains("was right").not()))
            .stdout(ends_with("\nWrote 1 answer, 0 of them empty\n"));
        assert_eq!(listing(&checkout), "1.in 1.out 2.in 3.in");
        assert!(!saved_cases("unsaved").exists());
    }
}

#[test]
fn a_checker_judges_the_output_against_itself() {
    let checkout = with_data(&["1.in", "2.in"]);
    let checker = r#"fn main() {
        let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap();
        assert_eq!((&*read(2), &*read(3)), ("5\r\n", "5\n"));
        if read(1) == "2.in\n" { println!("not for 2"); std::process::exit(1) }
    }"#;
    checkout.add("sum/checker.rs", checker);
    let assert = write_with(&checkout, "sum", r"printf '5\r\n'");
    assert
        .code(1)
        .stdout(starts_with("WA on case 2").and(contains("not for 2")));
    assert_eq!(listing(&checkout), "1.in 1.out 2.in");
}

#[test]
fn answers_that_are_not_utf_8_are_written_with_one_warning() {
    let checkout = with_data(&["1.in", "2.in"]);
    let assert = write_with(&checkout, "sum", r"printf 'n\343o\n'");
    assert
        .code(0)
        .stderr(contains("save the solution and the inputs as UTF-8").count(1));
    assert_eq!(
        files::read(&checkout.folder().join("data/2.out")).unwrap(),
        b"n\xe3o\n"
    );
}

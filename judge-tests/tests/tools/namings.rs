//! `--cases` and `secret/` take test data under the names that contests give it.

use crate::checkout::{Checkout, SUM, saved_cases};
use crate::common::folder::examine;
use crate::common::{refused, text, utf16};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

/// An input and its answer in each naming, in the order in which they run.
pub const NAMINGS: [[&str; 2]; 32] = [
    ["01", "01.a"],
    ["1.in", "1.out"],
    ["002.dat", "002.ans"],
    ["3.inp", "3.cor"],
    ["4.in", "4.res"],
    ["I.1", "O.1"],
    ["I.c", "O.c"],
    ["IN/Input3.TXT", "OUT/Output3.TXT"],
    ["Test01/SUM.INP", "Test01/SUM.OUT"],
    ["Test02/sum.inp", "Test02/SUM.out"],
    ["UP.IN.1", "UP.out.1"],
    ["entrada2.txt", "saida2.txt"],
    ["entrada3.txt", "saída3.txt"],
    ["entrada4.txt", "sai\u{301}da4.txt"],
    ["grader_test1.in", "grader_test1.ok"],
    ["in/all_in_one.in", "out/all_in_one.out"],
    ["in/example_00.in", "out/example_00.out"],
    ["in/login_index", "out/login_index"],
    ["in/max_input.txt", "out/max_input.txt"],
    ["in/test_01", "out/test_01"],
    ["input/1", "output/1"],
    ["input/input0.txt", "output/output0.txt"],
    ["input9.txt", "expected9.txt"],
    ["intrare5.txt", "ieșire5.txt"],
    ["questions/7.in", "answers/7.out"],
    ["questions/I.8", "answers/O.8"],
    ["readme.in", "readme.sol"],
    ["set 1/in_ação.txt", "set 1/out_ação.txt"],
    ["sum.in.c", "sum.out.c"],
    ["task.in.1a", "task.out.1a"],
    ["two-in-a-row/input1.txt", "two-in-a-row/output1.txt"],
    ["wedstrijd.invoer", "wedstrijd.uitvoer"],
];

/// Each file holds its own name.
fn with_files(names: &[&str]) -> Checkout {
    let checkout = Checkout::with_samples();
    for name in names {
        checkout.write(&format!("data/{name}"), name);
    }
    checkout
}

#[test]
fn a_resource_of_delphi_is_no_answer() {
    let checkout = with_files(&["sum.in"]);
    checkout.write("data/sum.res", b"\0\0\0\0 \0\0\0\xff\xff");
    let assert = checkout.judge("test sum --cases data -- cat", &[]);
    refused(assert, 2, "sum.in\" has no .out");
}

#[test]
fn every_naming_in_one_folder() {
    let checkout = Checkout::with_samples();
    // The folder's own name is no part of the rule.
    for [input, answer] in NAMINGS {
        checkout.write(&format!("in/{input}"), format!("{input}\n"));
        checkout.write(&format!("in/{answer}"), format!("{input}\n"));
    }
    checkout.write("log", "");
    let assert = checkout.judge("test sum --cases in -- tee -a log", &[]);
    assert
        .code(0)
        .stdout(starts_with("AC on all 32 "))
        .stderr("");
    let inputs = NAMINGS.map(|[input, _]| format!("{input}\n"));
    assert_eq!(checkout.read("log"), inputs.concat());
}

#[test]
fn a_second_naming_is_not_skipped() {
    let checkout = with_files(&["a.in", "a.out", "sum.in.1", "sum.out.1"]);
    let assert = checkout.judge("test sum --cases data -- echo a.out", &[]);
    assert
        .code(1)
        .stdout(starts_with("WA on case 2, sum.in.1: "));
}

#[test]
fn half_a_case_is_a_fault_or_a_warning_by_its_ending() {
    for lone in ["2.in", "2.OUT", "out/2.ans", "2.sol"] {
        let assert =
            with_files(&["1.in", "1.out", lone]).judge("test sum --cases data -- true", &[]);
        refused(assert, 2, &format!("{lone}\" has no ."));
    }
    let doubtful = [
        "input/input1.txt",
        "out/7",
        "task.in.2",
        "02",
        "03.a",
        "4.ok",
        "ans5.txt",
        "6.in.gz",
        "6.out.gz",
    ];
    let checkout = with_files(&[&["1.in", "1.out"], &doubtful[..]].concat());
    let mut assert = checkout.judge("test sum --cases data -- echo 1.out", &[]);
    for name in doubtful {
        assert = assert.stderr(contains(format!("{name}\" looks like half of a case")));
    }
    let count = "; 9 files that look like half of a case were not run\n";
    assert
        .code(0)
        .stdout(starts_with("AC on all 1 ").and(ends_with(count)));
    let wrong = checkout.judge("test sum --cases data -- true", &[]);
    wrong.stdout(starts_with(format!(
        "WA on case 1, 1.in: wrong answer{count}"
    )));
    checkout.script("mine", "");
    let graded = checkout.judge("grade sum --cases data mine", &[]);
    graded.code(0).stderr(ends_with(&count[1..]));
}

#[test]
fn a_loose_rule_names_what_it_cannot_pair_and_spoils_no_folder() {
    let checkout = with_files(&["1.in", "1.out", "in/x_in", "in/x_out", "out/x_in", "I.2"]);
    checkout.write("data/O.2", utf16("1", u16::to_le_bytes));
    checkout
        .judge("test sum --cases data -- echo 1.out", &[])
        .code(0)
        .stdout(starts_with("AC on all 1 ").and(contains("; 5 files")))
        .stderr(contains(
            r#"together: "data/in/x_in", "data/in/x_out", "data/out/x_in""#,
        ))
        .stderr(contains("O.2\" is UTF-16"));
    let checkout = with_files(&["q/1.in", "a/1.out", "b/1.out"]);
    let assert = checkout.judge("test sum --cases data -- true", &[]);
    refused(
        assert,
        2,
        r#""data/a/1.out", "data/b/1.out", "data/q/1.in""#,
    );
}

#[test]
fn kattis_tests_of_validators_are_no_cases_beside_its_cases() {
    let checkout = with_files(&[
        "data/secret/1.in",
        "data/secret/1.ans",
        "data/invalid_input/1.in",
        "data/invalid_answer/1.in",
        "data/invalid_output/1.in",
        "data/invalid_output/1.ans",
        "data/valid_output/a/1.out",
    ]);
    let names = [
        "invalid_answer",
        "invalid_input",
        "invalid_output",
        "valid_output",
    ];
    let names = names.map(|name| format!("\"data/data/{name}\"")).join(", ");
    checkout
        .judge("test sum --cases data -- echo data/secret/1.ans", &[])
        .code(0)
        .stdout(starts_with("AC on all 1 ").and(contains("not run").not()))
        .stderr(contains(names).and(contains("\n").count(1)));
    let elsewhere = with_files(&["invalid_input/1.in", "invalid_input/1.ans"]);
    let assert = elsewhere.judge("test sum --cases data -- echo invalid_input/1.ans", &[]);
    assert.code(0).stderr("");
}

#[test]
fn statements_sources_and_leftovers_are_passed_over() {
    let checkout = with_files(&["1.in", "1.out", "1.in~", "input.md", "in.cpp", "out.cpp"]);
    let assert = checkout.judge("test sum --cases data -- echo 1.out", &[]);
    assert
        .code(0)
        .stdout(starts_with("AC on all 1 "))
        .stderr("");
}

#[test]
fn a_folder_with_no_case_says_which_namings_are_taken() {
    let assert = with_files(&["notes.txt"]).judge("test sum --cases data -- true", &[]);
    refused(
        assert,
        2,
        "input1.txt with output1.txt; task.in.1 with task.out.1; or 01 with 01.a",
    );
}

#[test]
fn and_names_the_files_that_were_left_over() {
    for other in ["pergunta1.txt", "1.in"] {
        let checkout = with_files(&[other, "resposta1.txt"]);
        let assert = checkout.judge("test sum --cases data -- true", &[]);
        let both = contains(other).and(contains("resposta1.txt"));
        assert.code(2).stderr(both);
    }
    let checkout = Checkout::new(&[("sum/src/main.rs", SUM), ("sum/samples/input1.txt", "")]);
    let assert = checkout.judge("test sum", &[]);
    assert.code(2).stderr(contains("samples/input1.txt"));
    let assert = checkout.run_samples(&[]);
    assert.code(1).stdout(contains("in no case: input1.txt"));
}

#[test]
fn samples_keep_the_one_naming() {
    let checkout = Checkout::with_samples();
    for name in ["input1.txt", "output1.txt", "01", "01.a"] {
        checkout.add(&format!("sum/samples/{name}"), "other");
    }
    let assert = checkout.judge("test sum -- echo 5", &[]);
    assert
        .code(0)
        .stdout(starts_with("AC on all 1 "))
        .stderr("");
}

#[test]
fn only_the_last_folder_counts_and_the_others_are_named() {
    let checkout = with_files(&["a/1.in", "a/1.out", "b/1.in", "b/1.out"]);
    let assert = checkout.judge(
        "test sum --cases data/a --cases data/b -- echo b/1.out",
        &[],
    );
    assert
        .code(0)
        .stderr(contains("warning: \"data/a\" is not used"));
}

#[test]
fn secret_cases_run_between_the_samples_and_the_generated_ones() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/simulation.rs", SUM);
    checkout.add("sum/generator.rs", "fn main() { println!(\"1 1\") }");
    checkout.add("sum/secret/hard/in/1", "3 4\r\n");
    checkout.add("sum/secret/hard/out/1", "7\r\n");
    let all = checkout.judge("test sum --stress 3 --seed 1", &[]);
    all.code(0).stdout(contains("AC on all 105 "));

    checkout.add("sum/secret/hard/out/1", "8\n");
    let failure = "WA on case 2, secret/hard/in/1: ";
    checkout.judge("test sum", &[]).stdout(starts_with(failure));
    checkout.write("mine.rs", SUM);
    let graded = checkout.judge("grade sum mine.rs --csv", &[]);
    graded.stdout(contains("\nmine.rs,WA,101,102,secret/hard/in/1\n"));
    let samples_alone = checkout.run_samples(&["sum"]);
    samples_alone
        .code(0)
        .stdout("AC   sum/1\n1 passed, 0 failed\n");
    for helper in ["generator.rs", "simulation.rs"] {
        std::fs::remove_file(checkout.problem("sum").join(helper)).unwrap();
    }
    assert!(checkout.failures("sum").concat().contains(failure));
}

#[test]
fn in_secret_a_gap_is_only_a_warning() {
    for (file, warning) in [
        ("secret", "warning: no .in file in"),
        ("secret/notes.txt", "warning: no .in file in"),
        ("secret/1.in", "1.in\" has no .out"),
        ("secret/a.out", "a.out\" has no .in"),
    ] {
        let checkout = Checkout::with_samples();
        checkout.add("sum/src/main.rs", SUM);
        checkout.add(&format!("sum/{file}"), "");
        let findings = examine(&checkout.path, &checkout.problem("sum"));
        assert_eq!(findings.failures.concat(), "");
        assert!(findings.warnings.contains(warning), "{}", findings.warnings);
    }
}

#[test]
fn a_faulty_file_is_named_before_the_first_run() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/secret/1.in", "");
    checkout.add("sum/secret/1.out", utf16("1", u16::to_le_bytes));
    checkout.write("log", "");
    let assert = checkout.judge("test sum -- tee log", &[]);
    refused(assert, 2, "1.out\" is UTF-16");
    assert_eq!(checkout.read("log"), "");
}

#[test]
fn a_named_pipe_is_not_a_file() {
    for name in ["1.in", "1.out"] {
        let checkout = Checkout::with_samples();
        checkout.add("sum/src/main.rs", SUM);
        let script = format!("cd */problems/sum/samples && rm {name} && mkfifo {name}");
        checkout.shell(&script).assert().code(0);
        let samples = checkout.problem("sum").join("samples");
        let assert = checkout.judge("test sum --cases", &[samples.to_str().unwrap()]);
        refused(assert, 2, &format!("{name}\" is not a file"));
        let report = checkout.run_samples(&["sum"]).code(1);
        assert!(text(&report.get_output().stdout).contains(&format!("{name} is not a file")));
    }
}

#[test]
fn a_saved_failure_can_be_run_again_and_again() {
    // The build folder is shared, so the problem's name is this test's own.
    let saved = saved_cases("again");
    let _ = std::fs::remove_dir_all(&saved);
    let checkout = with_files(&["in/1", "out/1"]);
    checkout.add("again/samples/notes.txt", "");
    checkout
        .judge("test again --cases data -- true", &[])
        .code(1);
    let again = |output| {
        checkout.judge(
            "test again --cases",
            &[saved.to_str().unwrap(), "--", "echo", output],
        )
    };
    let shown = || contains("input:\n  in/1\n").and(contains("expected:\n  out/1\n"));
    again("wrong").code(1).stdout(shown());
    again("wrong").code(1).stdout(shown());
    again("out/1")
        .code(0)
        .stdout(starts_with("AC on all 1 "))
        .stderr("");
}

#[test]
fn a_file_that_would_serve_twice_gives_way_or_is_a_fault() {
    let checkout = Checkout::with_samples();
    for name in ["max_input.txt", "max_output.txt"] {
        checkout.write(&format!("data/in/{name}"), name);
        checkout.write(&format!("data/out/{name}"), name);
    }
    let assert = checkout.judge("test sum --cases data -- cat", &[]);
    assert.stdout(starts_with("AC on all 2 ")).stderr("");
    let assert =
        with_files(&["in_in", "in_out", "out_out"]).judge("test sum --cases data -- cat", &[]);
    refused(
        assert,
        2,
        r#"two cases: "data/in_in", "data/in_out", "data/out_out""#,
    );
}

#[test]
fn halves_in_two_groups_are_a_fault() {
    let names = [
        "g1/1.in", "g1/1.out", "g1/2.in", "g2/1.in", "g2/1.out", "g2/2.out",
    ];
    let assert = with_files(&names).judge("test sum --cases data -- cat", &[]);
    refused(assert, 2, r#""data/g1/2.in", "data/g2/2.out""#);
}

#[test]
fn files_in_no_case_are_named_and_then_counted() {
    let checkout = with_files(&[
        "1.in", "1.out", "1.ans", "b", "c.txt", "d.in.py", "e.zip", "f", "g", "h",
    ]);
    checkout.write("data/1.ans", "1.out");
    let line =
        r#"passed over "data/b", "data/c.txt", "data/d.in.py", "data/e.zip", "data/f", and 2 more"#;
    let assert = checkout.judge("test sum --cases data -- echo 1.out", &[]);
    assert
        .code(0)
        .stderr(format!("judge: {line}: in no case\n"));
}

#[test]
fn older_bapctools_invalid_inputs_are_no_cases() {
    let names = [
        "secret/1.in",
        "secret/1.ans",
        "bad/1.in",
        "invalid_inputs/1.in",
    ];
    let checkout = with_files(&names);
    let judge = || {
        checkout
            .judge("test sum --cases data -- echo secret/1.ans", &[])
            .code(0)
    };
    judge().stderr(contains(
        r#"passed over "data/bad", "data/invalid_inputs": "#,
    ));
    checkout.write("data/bad/1.ans", "secret/1.ans");
    judge().stdout(starts_with("AC on all 2 "));
}

//! An input with two answers is judged only where each gets AC against the other.

use crate::checkout::{Checkout, SUM};
use crate::common::{refused, utf16};
use crate::three_runners::Expected::{Fault, Passes};
use crate::three_runners::all_three;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

const ADVICE: &str = "copy the true answer over the other file";
const RESOURCE: &str = "\0\0\0\0 \0\0\0";

fn with_data(files: &[[&str; 2]]) -> Checkout {
    let checkout = Checkout::with_samples();
    for [name, content] in files {
        checkout.write(&format!("data/{name}"), content);
    }
    checkout.script("right", "echo 5");
    checkout
}

#[test]
fn one_that_differs_is_a_fault_and_one_that_agrees_is_not() {
    for [input, chosen, further] in [
        ["1.in", "1.out", "1.ans"],
        ["1.in", "1.ans", "1.SOL"],
        ["1.in", "1.out", "1.ok"],
        ["1.IN", "1.ok", "1.res"],
        ["a/1.in", "a/1.res", "a/1.cor"],
        ["1.inp", "1.out", "1.cor"],
        ["1.inp", "1.out", "1.ans"],
        ["1.in", "1.out", "1.exp"],
        ["in/1.in", "in/1.out", "out/1.out"],
        ["input/1.txt", "output/1.txt", "expected/1.txt"],
        ["input2.txt", "output2.txt", "expected_output2.txt"],
        ["entrada1", "saída1", "SaídasEsperadas/1.txt"],
    ] {
        let checkout = with_data(&[[input, "2 3\n"], [chosen, "5\n"], [further, "6\n"]]);
        let fault = format!("\"data/{chosen}\" and \"data/{further}\" disagree: {ADVICE}");
        for call in ["test sum", "test sum --write-answers", "grade sum"] {
            checkout
                .judge(call, &["--cases", "data", "right"])
                .code(2)
                .stdout("")
                .stderr(contains(&fault));
        }
        checkout.write(&format!("data/{further}"), "\u{feff} 5\r\n\x1a");
        checkout
            .judge("test sum --cases data right", &[])
            .code(0)
            .stdout(starts_with("AC on all 1 ").and(contains("not run").not()))
            .stderr("");
    }
}

#[test]
fn a_programs_output_under_another_name_is_none() {
    for [input, answer, other] in [
        ["input/in1", "output/out1", "out1"],
        ["1.in", "1.out", "1.myout"],
        ["1.in", "1.out", "1.result"],
        ["1.in", "1.out", "1.err.expected"],
        ["1.in", "1.out", "1.ans.statement"],
    ] {
        with_data(&[[input, "2 3\n"], [answer, "5\n"], [other, "6\n"]])
            .judge("grade sum --cases data right --csv", &[])
            .code(0)
            .stdout(contains("\nright,AC,1,1,\n"))
            .stderr(contains(format!("\"data/{other}\"")));
    }
}

#[test]
fn one_whose_case_is_not_run_is_named() {
    let checkout = with_data(&[["1.in", ""], ["1.out", "5"], ["2.inp", ""], ["2.exp", "5"]]);
    checkout.write("data/2.cor", utf16("5", u16::to_le_bytes));
    let assert = checkout.judge("test sum --cases data right", &[]);
    assert.code(0).stderr(contains("passed over \"data/2.exp"));
}

#[test]
fn the_first_few_are_named_before_any_run() {
    let checkout = with_data(&[]);
    for (number, further) in (1..).zip(["5", "", "6", "6", "6", "6", "6", "6"]) {
        checkout.write(&format!("data/{number}.in"), "");
        checkout.write(&format!("data/{number}.out"), "5");
        checkout.write(&format!("data/{number}.ans"), further);
    }
    checkout.write("data/9.in", "");
    checkout.write("log", "");
    let call = "test sum --cases data --write-answers -- sh -c";
    let assert = checkout.judge(call, &["echo ran >>\"$0\"; echo 5", "log"]);
    let names = [2, 3, 4, 5, 6].map(|it| format!(r#""data/{it}.out" and "data/{it}.ans", "#));
    let names = names.concat();
    assert.code(2).stderr(format!(
        "judge: the answers {names}and 2 more disagree: {ADVICE}\n"
    ));
    assert_eq!(checkout.read("log"), "");
    assert!(!checkout.folder().join("data/9.out").exists());
}

#[test]
fn the_calls_own_comparison_decides() {
    let status = |files: &[[&str; 2]], options: &[&str]| {
        let checkout = with_data(&[&[["1.in", ""], ["1.out", "5\n"]], files].concat());
        let assert = checkout.judge("grade sum --cases data right", options);
        assert.get_output().status.code().unwrap()
    };
    let close = [["1.ans", "5.001\n"]];
    assert_eq!(status(&close, &[]), 2);
    assert_eq!(status(&close, &["--tolerance", "0.01"]), 0);
    let shifted = ["1.ans", " 5\n"];
    assert_eq!(status(&[shifted], &[]), 0);
    assert_eq!(status(&[shifted], &["--blanks", "count"]), 2);
    let with_layout = [shifted, ["2.in", ""], ["2.out", "  #\n###\n"]];
    assert_eq!(status(&with_layout, &[]), 2);
    assert_eq!(status(&with_layout, &["--blanks", "ignore"]), 0);
    let too_long = format!("5{}", " ".repeat(1 << 20));
    assert_eq!(status(&[["1.ans", &too_long]], &[]), 2);
    assert_eq!(status(&[["1.out", &too_long], ["1.ans", "5"]], &[]), 2);
}

#[test]
fn all_three_runners_do_so_for_a_sample() {
    const FAULT: &str = "disagree";
    let report = all_three(&[("samples/1.Sol", b"yellow\n")], Fault(FAULT));
    let line = format!("FAIL toy/1.out and 1.Sol {FAULT}: {ADVICE}\n");
    assert_eq!(report, line + "0 passed, 1 failed\n");
    let by_first_letter = br#"fn main() {
        let first = |at| std::fs::read(std::env::args().nth(at).unwrap()).unwrap()[0];
        std::process::exit((first(2) != first(3)) as i32)
    }"#;
    let with = |further: &'static [u8]| {
        [
            ("checker.rs", &by_first_letter[..]),
            ("samples/1.ans", further),
        ]
    };
    all_three(&with(b"yellow\n"), Passes);
    all_three(&with(b"no\n"), Fault(FAULT));
    let report = all_three(&with(b""), Fault("checker.rs failed"));
    assert!(report.contains("toy/1.out and 1.ans"), "{report}");
}

#[test]
fn one_in_another_encoding_is_told_so() {
    let wide = utf16("yes\n", u16::to_le_bytes);
    let advice = "is UTF-16: save it as UTF-8";
    let report = all_three(&[("samples/1.ans", &wide)], Fault(advice));
    let line = format!("FAIL toy/1.ans {advice}\n");
    assert_eq!(report, line + "0 passed, 1 failed\n");

    let checkout = with_data(&[["1.inp", ""], ["1.out", "não\n"]]);
    for (further, cause) in [(&wide[..], advice), (b"n\xe3o\n", "is not UTF-8")] {
        checkout.write("data/1.exp", further);
        refused(checkout.judge("test sum --cases data right", &[]), 2, cause);
    }
}

#[test]
fn blanks_count_between_them_if_either_has_a_layout() {
    let (flat, ramp) = ("#\n##\n###\n", "  #\n ##\n###\n");
    for [chosen, further] in [[flat, ramp], [ramp, flat]] {
        let files = [
            ("samples/1.out", chosen.as_bytes()),
            ("samples/1.ans", further.as_bytes()),
        ];
        all_three(&files, Fault("disagree"));
        let checkout = with_data(&[["1.in", ""], ["1.out", chosen], ["1.ans", further]]);
        for guess_off in [["--blanks", "ignore"], ["--tolerance", "0"]] {
            let assert = checkout.judge("grade sum --cases data right", &guess_off);
            assert.code(0);
        }
    }
}

#[test]
fn a_further_layout_decides_nothing_for_the_other_samples() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/samples/0.in", "");
    checkout.add("sum/samples/0.out", "#\n###\n");
    checkout.add("sum/samples/0.ans", "  #\n###\n");
    checkout.add("sum/samples/1.out", " 5\n");
    let assert = checkout.run_samples(&["sum"]).code(1);
    assert.stdout(ends_with("\nAC   sum/1\n1 passed, 1 failed\n"));
}

#[test]
fn a_worse_answer_does_not_pass_for_a_better_one() {
    let as_long_or_longer = br#"fn main() {
        let read = |at| std::fs::read(std::env::args().nth(at).unwrap()).unwrap();
        std::process::exit((read(2).len() < read(3).len()) as i32)
    }"#;
    for further in [&b"no\n"[..], b"yellow\n"] {
        let checker = ("checker.rs", &as_long_or_longer[..]);
        all_three(&[checker, ("samples/1.ans", further)], Fault("disagree"));
    }
}

#[test]
fn a_secret_one_stops_an_export_too() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/README.md", "# Sum");
    for [name, content] in [["1.in", ""], ["1.out", "a\nb"], ["1.exp", "  a\nb"]] {
        checkout.add(&format!("sum/secret/{name}"), content);
    }
    let assert = checkout.judge("test sum -- echo 5", &[]);
    assert.code(2).stdout("").stderr(contains(ADVICE));
    let assert = checkout.run(checkout.command().args(["export", "sum", "out"]));
    assert.code(1).stderr(contains(ADVICE));
    assert!(!checkout.folder().join("out").exists());
}

#[test]
fn one_that_is_no_file_is_never_opened() {
    let checkout = with_data(&[]);
    checkout.add("sum/src/main.rs", "fn main() {}");
    let makes_pipe = "mkfifo \"$(echo ./*/problems)/sum/samples/1.ans\"";
    checkout.shell(makes_pipe).assert().code(0);
    refused(checkout.judge("test sum right", &[]), 2, "is not a file");
    checkout
        .run_samples(&["sum"])
        .code(1)
        .stdout(contains("1.ans is not a file"));
}

#[test]
fn a_resource_of_delphi_is_neither_one_nor_in_the_way() {
    for stem in ["sum", "input1"] {
        let [input, resource] = ["in", "res"].map(|ending| format!("{stem}.{ending}"));
        let checkout = with_data(&[[&input, "2 3\n"], [&resource, RESOURCE]]);
        for headline in ["Wrote 1 answer", "AC on all 1 cases"] {
            let assert = checkout.judge("test sum --cases data right --write-answers", &[]);
            assert.code(0).stdout(starts_with(headline));
        }
    }
}

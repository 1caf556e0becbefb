//! A compiled program among the cases may be an input, and is never an answer.

use crate::checkout::Checkout;
use crate::common::refused;
use crate::namings::NAMINGS;
use judge_tests::files;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

const ELF: &[u8] = b"\x7fELF\x02\x01\x01\0";
const MACH_O: &[u8] = b"\xcf\xfa\xed\xfe\x0c\0\0\x01";
const UNIVERSAL: &[u8] = b"\xca\xfe\xba\xbe\0\0\0\x02";

#[test]
fn it_is_passed_over_and_the_true_answer_is_taken() {
    for [input, answer, program] in [
        ["a.in", "a.ans", "a.out"],
        ["a.in", "a.res", "a.out"],
        ["A.in", "a.sol", "a.out"],
        ["in/a.in", "out/a.out", "in/a.out"],
        ["q/a.in", "r/a.ans", "a.out"],
        ["input1", "expected1", "output1"],
        ["a.in", "a.out", "a.ans"],
        ["a.in", "a.out", "expected/a.dat"],
        ["1.in", "1.out", "a.out"],
        ["1.in", "1.out", "ex1"],
    ] {
        for start in [ELF, MACH_O, UNIVERSAL] {
            let checkout = Checkout::with_samples();
            checkout.add(&format!("sum/secret/{input}"), "2 3\n");
            checkout.add(&format!("sum/secret/{answer}"), "5\n");
            checkout.add(&format!("sum/secret/{program}"), start);
            let secret = checkout.problem("sum").join("secret");
            let as_cases = ["--cases", secret.to_str().unwrap(), "--", "echo", "5"];
            for (words, count) in [(&as_cases[..], 1), (&as_cases[2..], 2)] {
                let assert = checkout.judge("test sum", words);
                assert
                    .append_context("program", program)
                    .code(0)
                    .stdout(starts_with(format!("AC on all {count} ")))
                    .stderr("");
            }
        }
    }
}

#[test]
fn where_it_has_the_only_answers_name_that_is_said_and_it_stays() {
    let checkout = Checkout::with_samples();
    for name in ["1.in", "a.in"] {
        checkout.write(&format!("data/{name}"), "2 3\n");
    }
    checkout.write("data/a.out", ELF);
    let cause = "\"data/a.out\" is a compiled program";
    let assert = checkout.judge("test sum --cases data -- echo 5", &[]);
    assert
        .code(2)
        .stderr(contains("a.in\" has no .out").and(contains(cause)));
    let assert = checkout.judge("test sum --cases data --write-answers -- echo 5", &[]);
    refused(assert, 2, cause);
    let data = checkout.folder().join("data");
    assert_eq!(files::read(&data.join("a.out")).unwrap(), ELF);
    assert!(!data.join("1.out").exists());
}

#[test]
fn it_may_be_an_input_under_any_naming() {
    let checkout = Checkout::with_samples();
    for [input, answer] in NAMINGS {
        checkout.write(&format!("data/{input}"), ELF);
        checkout.write(&format!("data/{answer}"), "8\n");
    }
    checkout.write("data/lone.in", ELF);
    checkout.write("data/a.out", ELF);
    checkout
        .judge("test sum --cases data --write-answers -- wc -c", &[])
        .code(0)
        .stdout(starts_with(format!("AC on all {} ", NAMINGS.len())));
    assert_eq!(checkout.read("data/lone.out").trim(), "8");
}

//! `grade` names the stored cases that the whole class fails.

use crate::checkout::{Checkout, SUM};
use predicates::str::{contains, ends_with};

const DOUBT: &str = "their answers are worth checking: ";

/// The solutions `a`, `b` and `c` print 5.
fn with_answers(answers: &[&str]) -> Checkout {
    let checkout = Checkout::with_samples();
    for (number, answer) in (1..).zip(answers) {
        checkout.write(&format!("data/{number}.in"), format!("{number}\n"));
        checkout.write(&format!("data/{number}.out"), answer);
    }
    for name in ["a", "b", "c"] {
        checkout.script(name, "echo 5");
    }
    checkout
}

#[test]
fn the_first_few_are_named_after_an_unchanged_table() {
    let checkout = with_answers(&["5", "3", "3", "5", "3", "3", "3", "3"]);
    let call = "\"$0\" grade sum --cases data a b c --csv --jobs 2 --time-limit 20 2>&1";
    let assert = checkout.run(&mut checkout.shell(call));
    assert.code(0).stdout(format!(
        "solution,verdict,passed,cases,first_failure\n\
         a,WA,2,8,2.in\nb,WA,2,8,2.in\nc,WA,2,8,2.in\n\
         judge: nobody passed these cases, and at least 3 solutions got WA on each, so {DOUBT}\
         \"2.in\", \"3.in\", \"5.in\", \"6.in\", \"7.in\", and 1 more\n"
    ));
}

#[test]
fn it_takes_three_was_and_no_ac() {
    let checkout = with_answers(&["3", "3"]);
    checkout.script("crashes", "exit 1");
    checkout.script("passes", "echo 3");
    checkout.script("passes-one", "grep -q 1 && echo 3");
    checkout.write("broken.rs", "fn");
    let grade = |class: &str| checkout.judge(&format!("grade sum --cases data {class}"), &[]);
    grade("a b crashes broken.rs").code(0).stderr("");
    grade("a b c passes").code(0).stderr("");
    grade("a b c passes-one broken.rs")
        .code(0)
        .stderr(ends_with(format!("{DOUBT}\"2.in\"\n")));
}

#[test]
fn an_ac_ends_the_doubt_even_in_a_row_with_no_verdict() {
    let checkout = with_answers(&["3", ""]);
    checkout.write("data/2.out", b"n\xe3o");
    checkout.script("right", "grep -q 1 && echo 3 || echo não");
    checkout
        .judge("grade sum --cases data a b c right --csv", &[])
        .code(2)
        .stdout(contains("\nright,,0,2,"))
        .stderr(ends_with(format!("{DOUBT}\"2.in\"\n")));
}

#[test]
fn a_generated_case_has_no_answer_to_check() {
    let checkout = with_answers(&[]);
    checkout.add("sum/samples/1.out", "6\n");
    checkout.add("sum/simulation.rs", SUM);
    checkout.add("sum/generator.rs", "fn main() { println!(\"1 1\") }");
    checkout
        .judge("grade sum a b c --csv", &[])
        .stdout(contains(",WA,0,101,").count(3))
        .stderr(ends_with(format!("{DOUBT}\"sample-1\"\n")));
}

//! An input keeps its lack of a final line end, and that is said where it may matter.

use crate::checkout::Checkout;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

const WARNING: &str = "no final line end in ";
/// `read` fails on such an input.
const NEEDS_LINE_END: &str = "read -r line && echo 5";

fn with_inputs(inputs: &[&str]) -> Checkout {
    let checkout = Checkout::with_samples();
    for (number, input) in (1..).zip(inputs) {
        checkout.write(&format!("data/{number}.in"), input);
    }
    checkout.script("right", "echo 5");
    checkout
}

#[test]
fn writing_an_answer_names_the_first_few_such_inputs() {
    let checkout = with_inputs(&[
        "a\r", "a\n\x1a", "", "a\x1a", "a\nb\r", "a", "a", "a", "a", "a",
    ]);
    let names = r#""data/4.in", "data/5.in", "data/6.in", "data/7.in", "data/8.in", and 2 more"#;
    checkout
        .judge("test sum --cases data right --write-answers", &[])
        .code(0)
        .stderr(contains(format!("{WARNING}{names}")).and(contains(WARNING).count(1)));
}

#[test]
fn so_does_a_failure_on_one_and_nothing_else() {
    let checkout = with_inputs(&["1\n", "2", "3"]);
    for number in 1..=3 {
        checkout.write(&format!("data/{number}.out"), "5\n");
    }
    checkout.script("reads", NEEDS_LINE_END);
    checkout.script("reads-too", NEEDS_LINE_END);
    checkout.script("fails-the-first", "grep -q 1 || echo 5");
    for call in [
        "test sum right",
        "test sum fails-the-first",
        "grade sum right fails-the-first",
    ] {
        checkout.judge(call, &["--cases", "data"]).stderr("");
    }
    let assert = checkout.judge("test sum --cases data reads", &[]);
    assert
        .code(1)
        .stderr(contains(format!("{WARNING}\"data/2.in\", which")));
    checkout
        .judge("grade sum --cases data reads reads-too --csv", &[])
        .code(0)
        .stdout(ends_with("\nreads-too,RE,1,3,2.in\n"))
        .stderr(contains(format!(
            "{WARNING}\"data/2.in\", \"data/3.in\", which"
        )))
        .stderr(contains(WARNING).count(1));
}

#[test]
fn only_writing_answers_advises_to_add_it() {
    let advice = "add it, delete any answer to such an input, and write that answer again";
    let checkout = with_inputs(&["1"]);
    checkout.script("reads", NEEDS_LINE_END);
    checkout.write("published/input1", "1");
    checkout.write("published/output1", "5");
    // The second call writes the answer that the later ones find.
    for (call, advises) in [
        ("test sum reads --cases data --write-answers", true),
        ("test sum right --cases data --write-answers", true),
        ("test sum reads --cases data --write-answers", true),
        ("test sum reads --cases published --write-answers", false),
        ("test sum reads --cases data", false),
        ("grade sum reads --cases data", false),
    ] {
        let assert = checkout.judge(call, &[]).append_context("call", call);
        assert.stderr(contains(WARNING).and(contains(advice).count(advises.into())));
    }
}

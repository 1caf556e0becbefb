//! Generated cases, their seeds, and wrong solutions.

use crate::checkout::{Checkout, SUM};
use crate::common::{BOARD, COLONIE, Program, refused, text};
use judge_tests::files::read_text;
use judge_tests::problems::folders::folder_of;
use predicates::str::{contains, starts_with};

/// The seed, after fewer zeros the greater it is: seed 100 has the shortest input.
const GENERATOR: &str = r#"
fn main() {
    let seed: i32 = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{}{}", "0 ".repeat((100 - seed).max(0) as usize), seed);
}"#;

fn with_generator() -> Checkout {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/simulation.rs", SUM);
    checkout.add("sum/generator.rs", GENERATOR);
    checkout
}

/// The answers to the cases that these options give, in order, and the judge's report.
fn answers(options: &str) -> (Vec<u32>, String) {
    let (checkout, sum) = (
        with_generator(),
        "read -r line; echo $(($(echo $line | tr ' ' +)))",
    );
    checkout.write("log", "");
    let script = format!("{sum} | tee -a \"$0\"");
    let assert = checkout.judge(&format!("test sum {options} -- sh -c"), &[&script, "log"]);
    let report = text(&assert.code(0).get_output().stdout);
    let log = checkout.read("log");
    (
        log.lines().map(|sum| sum.parse().unwrap()).collect(),
        report,
    )
}

#[test]
fn seeds_1_to_100_come_shortest_first_and_stress_adds_more_in_a_row() {
    let (answers, _) = answers("--stress 2 --seed 2147483646");
    let expected = [5]
        .into_iter()
        .chain((1..=100).rev())
        .chain([2147483646, 2147483647]);
    assert_eq!(answers, expected.collect::<Vec<u32>>());
}

#[test]
fn the_printed_seed_is_the_one_used() {
    let (answers, report) = answers("--stress 1");
    let line = format!("Repeat this run with --seed {}\n", answers[101]);
    assert!(report.starts_with(&line), "{report}");
}

#[test]
fn a_failure_shows_its_seed_and_its_input() {
    let checkout = with_generator();
    checkout.add("sum/src/main.rs", SUM.replace("i64", "i8"));
    for options in ["--stress 5 --seed 126", "--seed 128"] {
        let assert = checkout.judge(&format!("test sum {options}"), &[]).code(1);
        assert
            .stdout(contains(", seed-128: "))
            .stdout(contains("input:\n  128\n"));
    }
}

#[test]
fn with_stress_or_a_seed_the_secret_cases_run_last() {
    let checkout = with_generator();
    checkout.add("sum/src/main.rs", SUM.replace("i64", "i8"));
    checkout.add("sum/secret/large.in", "1000000");
    checkout.add("sum/secret/large.out", "1000000");
    for (options, failure) in [
        ("--stress 9 --seed 128", "RE on case 102, seed-"),
        ("--seed 101", "RE on case 103, secret/large.in"),
    ] {
        let assert = checkout.judge(&format!("test sum {options}"), &[]);
        assert.code(1).stdout(contains(failure));
    }
}

#[test]
fn seeds_stay_below_2_to_the_31() {
    let assert = with_generator().judge("test sum --stress 2 --seed 2147483647", &[]);
    refused(assert, 2, "below 2^31");
}

#[test]
fn wrong_solutions_must_get_their_verdicts() {
    let checkout = with_generator();
    let fails_the_sample = "//! Verdict: WA\nfn main() {}";
    let fails_a_seed = format!(
        "//! Verdict: RE\n{}",
        SUM.replace(".sum", ".inspect(|&n| assert!(n != 77)).sum")
    );
    checkout.add("sum/wrong/silent.rs", fails_the_sample);
    checkout.add("sum/wrong/unlucky.rs", fails_a_seed);
    assert_eq!(checkout.failures("sum").concat(), "");

    // The sample is enough for a broken promise, and is far quicker.
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/wrong/silent.rs", fails_the_sample.replace("WA", "RE"));
    checkout.add("sum/wrong/unlucky.rs", format!("//! Verdict: WA\n{SUM}"));
    let [first, second] = checkout.failures("sum").try_into().unwrap();
    assert!(
        first.starts_with("sum: wrong/silent.rs should get RE, but:\nWA"),
        "{first}"
    );
    assert!(
        second.starts_with("sum: wrong/unlucky.rs should get WA, but:\nAC"),
        "{second}"
    );

    checkout.add("sum/wrong/silent.rs", "fn main() {}");
    let report = checkout.failures("sum").concat();
    assert!(
        report.contains("silent.rs\" has no `//! Verdict"),
        "{report}"
    );
}

#[test]
fn built_in_random_cases_follow_the_seed() {
    let checkout = Checkout::new(&[]);
    checkout.copy("problems/jogo-tabuleiro/samples");
    let first_random = BOARD.stress_cases(7).nth(680).unwrap();
    assert!(first_random.name.starts_with("stress-1-"));
    // Some 760 cases come before it, so each gets one process. It is right but for this input.
    let trap = format!(
        "assert!(input != {:?}); let (size,",
        text(&first_random.input)
    );
    let right = read_text(&folder_of(BOARD.name).join("simulation.rs")).unwrap();
    checkout.add(
        "jogo-tabuleiro/src/main.rs",
        right.replace("let (size,", &trap),
    );
    let mut judge = checkout.command();
    judge.args("test jogo-tabuleiro --stress 681 --seed 7 --time-limit 20".split(' '));
    let assert = checkout.run(&mut judge).code(1).stderr("");
    assert
        .stdout(starts_with("Repeat this run with --seed 7\nRE on case"))
        .stdout(contains(format!(", {}: ", first_random.name)));
}

#[test]
fn too_small_a_count_says_where_random_cases_start() {
    let assert = Checkout::with_samples().judge("test colonie --stress 1000 -- true", &[]);
    let first = COLONIE
        .stress_cases(0)
        .position(|case| case.name.starts_with("stress-"));
    assert.stderr(contains(format!("--stress {}\n", first.unwrap() + 1)));
}

#[test]
fn large_adds_sizes_past_the_statements() {
    let solver = Program::solver(&COLONIE);
    let script = [
        "read size && [ $size -le 100 ] && exec \"$0\"",
        solver.path.to_str().unwrap(),
    ];
    let assert = Checkout::with_samples().judge("test colonie --large -- sh -c", &script);
    assert
        .code(1)
        .stdout(starts_with("RE on case"))
        .stdout(contains("-n128: "));
}

//! `judge.sh grade` judges a whole class.

use crate::checkout::{Checkout, SUM};
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

const HEADERS: &str = "solution,verdict,passed,cases,first_failure\n";

/// Sample N of `sum` has the input N and the answer N.
fn with_samples(count: usize) -> Checkout {
    let checkout = Checkout::new(&[]);
    for number in 1..=count {
        for ending in ["in", "out"] {
            checkout.add(
                &format!("sum/samples/{number}.{ending}"),
                format!("{number}\n"),
            );
        }
    }
    checkout
}

#[test]
fn every_file_gets_a_row_on_every_case() {
    let checkout = with_samples(3);
    checkout.write("class/ștefan 2/sol.RS", SUM);
    checkout.write("class/ana10.rs", "fn main() { println!(\"1\") }");
    checkout.write("class/ana9.rs", "fn");
    checkout.write("class/._ana9.rs", "hidden");
    checkout.write("class/.git/hook.py", "hidden");
    checkout.script("class/a.out", "echo only a source file counts here");
    checkout.script("named", "read n; [ $n != 1 ] && echo $n");
    let table = "\
        solution               verdict  passed  cases  first_failure\n\
        class/ana9.rs          CE       0       3      does not compile\n\
        class/ana10.rs         WA       1       3      sample-2\n\
        class/ștefan 2/sol.RS  AC       3       3\n\
        named                  RE       2       3      sample-1\n";
    let assert = checkout.judge("grade sum named class class/ana9.rs", &[]);
    assert
        .code(0)
        .stdout(table)
        .stderr("judge: passed over \"class/a.out\": no known ending\n");
}

#[test]
fn a_file_name_stays_text() {
    let checkout = with_samples(1);
    let names = ["\x1b[2J", "+1", "=1+1", "@a", "a,\"b\"\nc", "a;=1"];
    for name in names {
        checkout.script(name, "echo 1");
    }
    let cells = [
        "\u{fffd}[2J",
        "'+1",
        "'=1+1",
        "'@a",
        "\"a,\"\"b\"\"\nc\"",
        "\"a;=1\"",
    ];
    let rows = cells.map(|cell| format!("{cell},AC,1,1,\n")).concat();
    let assert = checkout.judge("grade sum --csv", &names);
    assert.code(0).stdout(format!("{HEADERS}{rows}"));
    let spelt_out = contains("\\u{1b}[2J ").and(contains("\"b\"\\nc "));
    checkout.judge("grade sum", &names).stdout(spelt_out);
}

#[test]
fn five_tles_in_a_row_end_a_solution() {
    let checkout = with_samples(12);
    checkout.write("log", "");
    let log = checkout.folder().join("log");
    // Case 5 breaks the first row of TLEs. Its crash is quick, so no right answer races the limit.
    let code =
        format!("read n; printf '%s ' $n >>{log:?}; [ $n != 5 ] || exit 1; while :; do :; done");
    checkout.script("slow", &code);
    let assert = checkout.judge("grade sum slow --csv --time-limit 0.15", &[]);
    assert.code(0).stdout(ends_with("slow,TLE,0,12,sample-1\n"));
    assert_eq!(checkout.read("log"), "1 2 3 4 5 6 7 8 9 10 ");
}

#[test]
fn what_cannot_be_judged_has_no_verdict_and_stops_nothing() {
    let checkout = with_samples(1);
    checkout.write("a.cpp", "");
    checkout.script("c", "echo 1");
    let grade = |format: &[&str]| {
        let mut command = checkout.command();
        command.args(["grade", "sum", "a.cpp", "b.py", "c", "--time-limit", "20"]);
        checkout
            .run(command.args(format).env("PATH", "/absent"))
            .code(2)
    };
    grade(&[]).stdout(contains("\na.cpp     -  ").and(contains("cannot start \"g++\"")));
    let missing = contains("\nb.py,,0,1,\"cannot read");
    grade(&["--csv"]).stdout(missing.and(ends_with("\nc,AC,1,1,\n")));
}

#[test]
fn a_checkers_crash_is_no_verdict() {
    let checkout = with_samples(1);
    checkout.add("sum/checker.rs", "fn main() { std::process::exit(3) }");
    checkout.script("mine", "echo 1");
    let assert = checkout.judge("grade sum mine --csv", &[]);
    assert
        .code(2)
        .stdout(contains("\nmine,,0,1,checker.rs failed on sample-1"));
}

#[test]
fn cases_may_come_from_any_folder() {
    let checkout = with_samples(3);
    checkout.write("data/hard/1.in", "");
    checkout.write("data/hard/1.ans", "2");
    checkout.script("mine", "echo 1");
    let assert = checkout.judge("grade sum mine --csv --cases data", &[]);
    assert
        .code(0)
        .stdout(format!("{HEADERS}mine,WA,0,1,hard/1.in\n"));
}

#[test]
fn finding_no_solution_is_a_wrong_call() {
    let checkout = with_samples(1);
    checkout.write("class/notes.txt", "");
    let assert = checkout.judge("grade sum class", &[]);
    assert.code(2).stdout("").stderr(contains("notes.txt"));
}

//! `judge.sh grade` judges a whole class.

use crate::checkout::{Checkout, SUM};
use crate::common::hard_limit;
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
    let names = ["\x1b[2J", "=1+1", "a,\"b\"\nc"];
    for name in names {
        checkout.script(name, "echo 1");
    }
    let cells = ["\u{fffd}[2J", "'=1+1", "\"a,\"\"b\"\"\nc\""];
    let rows = cells.map(|cell| format!("{cell},AC,1,1,\n")).concat();
    let assert = checkout.judge("grade sum --csv", &names);
    assert.code(0).stdout(format!("{HEADERS}{rows}"));
    let spelt_out = contains("\\u{1b}[2J ").and(contains("\"b\"\\nc "));
    checkout.judge("grade sum", &names).stdout(spelt_out);
}

#[test]
fn every_case_runs_however_many_were_too_slow() {
    let checkout = with_samples(8);
    // Past case 6 it notes the case and fails at once, so no right answer races the limit.
    let code = "read n; while [ $n -le 6 ]; do :; done; echo $n >>\"$LOG\"";
    checkout.script("slow", code);
    let call = "\"$0\" grade sum slow --unconfined --csv --time-limit 0.1";
    let assert = checkout.run(&mut checkout.shell(call));
    assert.code(0).stdout(ends_with("slow,TLE,0,8,sample-1\n"));
    let runs = hard_limit::runs_of_a_failure();
    assert_eq!(
        checkout.read("log"),
        "7\n".repeat(runs) + &"8\n".repeat(runs)
    );
}

#[test]
fn a_folder_with_no_source_gets_a_row_and_leaves_the_status_alone() {
    let checkout = with_samples(1);
    checkout.write("class/ana/deep/a.rs", SUM);
    for file in [
        "ana/notes/a.txt",
        "bia/2/tarefa.rar",
        "caio/.hidden",
        "__MACOSX/ana/a.rs",
        "__pycache__/a.pyc",
        "caio/__pycache__/a.pyc",
    ] {
        checkout.write(&format!("class/{file}"), "");
    }
    let rows = "class/ana/deep/a.rs,AC,1,1,\nclass/bia,,0,1,no source file: it holds 2/tarefa.rar\n\
        class/caio,,0,1,the folder is empty\n";
    let assert = checkout.judge("grade sum class --csv", &[]).code(0);
    assert
        .stdout(format!("{HEADERS}{rows}"))
        .stderr(contains("a.txt").and(contains("__").not()));
    let each_folder = checkout.judge("grade sum class/ana/deep class/caio class/__MACOSX", &[]);
    each_folder.code(0).stdout(ends_with(
        "class/caio           -        0       1      the folder is empty\n",
    ));
}

#[test]
fn a_folder_that_cannot_be_read_gives_status_2() {
    let checkout = with_samples(1);
    checkout.script("mine", "echo 1");
    checkout.write("class/ana/a.rs", SUM);
    let assert = checkout.as_ordinary_user(
        "chmod 0 class/ana",
        "grade sum class mine --csv --time-limit 20",
    );
    assert
        .code(2)
        .stdout(contains("\nclass/ana,,0,1,").and(ends_with("\nmine,AC,1,1,\n")))
        .stderr(contains("cannot read \"class/ana\""));
}

#[test]
fn an_interruption_keeps_the_finished_rows() {
    // With two jobs, `d` starts only once `c` is finished, while `b` holds the other job.
    for (jobs, signals, rows) in [(1, "b", "a,AC,1,1,\n"), (2, "d", "a,AC,1,1,\nc,AC,1,1,\n")] {
        let checkout = with_samples(1);
        checkout.script("a", "echo 1");
        checkout.script("b", "sleep 600");
        checkout.script("c", "echo 1");
        checkout.script("d", "echo 1");
        checkout.script(signals, "kill -TERM $PPID; sleep 600");
        let script =
            format!("\"$0\" grade sum a b c d --unconfined --csv --time-limit 300 --jobs {jobs}");
        checkout
            .leaving_no_process(&script)
            .stdout(format!("{HEADERS}{rows}status 143\n"))
            .stderr(contains("the table is incomplete"));
    }
}

#[test]
fn jobs_run_at_once_and_the_table_keeps_its_order() {
    let checkout = with_samples(1);
    let pipe = checkout.folder().join("pipe");
    checkout.shell("mkfifo pipe").assert().code(0);
    // The first can answer only when the last has run.
    checkout.script("a", &format!("cat {pipe:?}"));
    checkout.script("b", "echo 2");
    checkout.script("c", &format!("echo 1 >{pipe:?}; echo 1"));
    let table = format!("{HEADERS}a,AC,1,1,\nb,WA,0,1,sample-1\nc,AC,1,1,\n");
    for jobs in ["2", "1000000"] {
        let assert = checkout.judge("grade sum c b a --unconfined --csv --jobs", &[jobs]);
        assert.code(0).stdout(table.clone());
    }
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
    let assert = assert
        .code(2)
        .stderr(contains("needs a PATH with a solution"));
    assert.stdout(ends_with("no source file: it holds notes.txt\n"));
}

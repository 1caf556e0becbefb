//! A problem's settings in its `Cargo.toml`, as all three runners read them.

use crate::checkout::{Checkout, SUM};
use crate::common::refused;
use crate::three_runners::Expected::{Fault, Gets, Passes};
use crate::three_runners::all_three;
use predicates::str::{contains, starts_with};

pub fn manifest(settings: &str) -> String {
    format!("[package]\nedition = \"2021\"\n[package.metadata.judge]\n{settings}\n")
}

#[test]
fn files_replace_the_usual_names_however_the_manifest_is_written() {
    let copies = br##"fn main() {
        assert_eq!(std::fs::read_dir(".").unwrap().count(), 1);
        let input = std::fs::read_to_string("in #1, a.txt").unwrap();
        std::fs::write("TOY.OUT", "no answer").unwrap();
        std::fs::write("it's.out", input.replace("print\n", "")).unwrap();
    }"##;
    let untidy = "\u{feff}[ package.metadata.judge ] # ours\r\n\r\n# files = []\r\n\
        \tfiles=[ 'in #1, a.txt' , \"it's.out\", ] # it's [two]\r\n\"time-limit\" = 2.5\r\n\
        memory-limit = 256#MiB\r\n[package.metadata.other]\r\njudge = 1\r\nfiles = 2\r\n\
        [package]\r\ndescription = \"One, judge.\"";
    let files: &[(&str, &[u8])] = &[("src/main.rs", copies), ("Cargo.toml", untidy.as_ref())];
    all_three(files, Passes);
}

#[test]
fn no_files_leaves_the_streams_alone() {
    let writes = br#"fn main() {
        assert_eq!(std::fs::read_dir(".").unwrap().count(), 0);
        std::fs::write("TOY.OUT", "yes").unwrap();
        println!("printed");
    }"#;
    let settings = manifest("files = []");
    let files: &[(&str, &[u8])] = &[("src/main.rs", writes), ("Cargo.toml", settings.as_ref())];
    all_three(files, Gets("WA", "printed"));
}

#[test]
fn the_time_limit_counts_unless_the_call_sets_one() {
    let checkout = Checkout::with_samples();
    // Limits so small are reached long before the cap on the clock, even on a busy machine.
    checkout.add("sum/Cargo.toml", manifest("time-limit = 0.002"));
    let endless = ["--", "sh", "-c", "while :; do :; done"];
    let headline = |limit| format!("TLE on case 1, sample-1: over {limit} of CPU time\n");
    let plain = checkout.run(checkout.command().args(["test", "sum"]).args(endless));
    plain.code(1).stdout(starts_with(headline("2ms")));
    let replaced = checkout.judge("test sum --time-limit 0.003", &endless);
    replaced.code(1).stdout(starts_with(headline("3ms")));
}

#[test]
fn run_samples_allows_twice_the_limit_and_at_least_two_seconds() {
    let checkout = Checkout::with_samples();
    // The script times a run with `sleep`. This one notes its argument, and the run waits for that.
    checkout.script(
        "bin/sleep",
        "echo \"$1\" >>\"$LOG\"; PATH=${PATH#*:} exec sleep 300",
    );
    let waits = "while std::fs::read(std::env::var(\"LOG\").unwrap()).unwrap().is_empty() {}";
    checkout.add(
        "sum/src/main.rs",
        SUM.replace("let input", &format!("{waits} let input")),
    );
    for (limit, seconds) in [("0.1", "2.000\n"), ("1.3", "2.600\n"), ("30", "60.000\n")] {
        checkout.add("sum/Cargo.toml", manifest(&format!("time-limit = {limit}")));
        checkout.write("log", "");
        let script = "LOG=$PWD/log PATH=$PWD/bin:$PATH ./*/scripts/run-samples.sh sum";
        checkout.run(&mut checkout.shell(script)).code(0);
        assert_eq!(checkout.read("log"), seconds);
    }
}

#[test]
#[ignore = "waits past two caps on the clock; .ci/run runs it"]
fn cargo_test_allows_twice_the_limit() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/Cargo.toml", manifest("time-limit = 8"));
    let waits = "std::thread::sleep(std::time::Duration::from_secs(22)); let input";
    checkout.add("sum/src/main.rs", SUM.replace("let input", waits));
    assert_eq!(checkout.failures("sum").concat(), "");
}

#[test]
fn cargo_test_allows_ten_seconds_however_small_the_limit() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/Cargo.toml", manifest("time-limit = 0.000001"));
    checkout.add("sum/src/main.rs", SUM);
    assert_eq!(checkout.failures("sum").concat(), "");
}

#[test]
fn a_faulty_setting_is_named_by_all_three() {
    for (settings, cause) in [
        ("time_limit = 2", "line 4: unknown key `time_limit`"),
        ("time-limit = \"2\"", "line 4: time-limit needs seconds"),
        ("time-limit = 0.0", "found `0.0`"),
        ("time-limit = -1", "found `-1`"),
        ("time-limit = 2,5", "found `2,5`"),
        ("time-limit = inf", "found `inf`"),
        ("time-limit = 99999999999999999999", "time-limit needs"),
        ("time-limit", "time-limit needs"),
        (
            "time-limit = 1\ntime-limit = 2",
            "line 5: time-limit is set twice",
        ),
        ("memory-limit = 0", "memory-limit needs whole MiB"),
        ("memory-limit = 1.5", "found `1.5`"),
        ("files = \"a\"", "files needs"),
        ("files = [\"a\"]", "files needs"),
        ("files = [\"a\", \"A\"]", "files needs"),
        ("files = [\"a\" \"b\"]", "files needs"),
        ("files = [a, b]", "files needs"),
        ("files = [\"a\", \"b\", \"c\"]", "files needs"),
        ("files = [\"a\", \"../b\"]", "../b"),
        ("files = ['c:\\a', 'b']", "no path"),
        ("files = [\"..\", \"b\"]", "no path"),
        ("files = [\"\", \"b\"]", "files needs"),
        ("files = [\n\"a\", \"b\"]", "on one line"),
    ] {
        all_three(&[("Cargo.toml", manifest(settings).as_ref())], Fault(cause));
    }
}

#[test]
fn the_table_in_another_form_is_refused() {
    for other in [
        "[package.metadata]\njudge = { time-limit = 2 }",
        "[package.metadata]\njudge.time-limit = 2",
        "[package]\nmetadata.judge.files = []",
        "[package]\nmetadata = { a = 1, \"judge\" = { files = [] } }",
        "[package]\nmetadata = {\n  judge = { files = [] },\n}",
        "package.metadata.judge.time-limit = 2",
        "[[package.metadata.judge]]",
        "[package.metadata.judge.files]",
    ] {
        let cause = "write the settings under [package.metadata.judge]";
        all_three(&[("Cargo.toml", other.as_ref())], Fault(cause));
    }
}

#[test]
fn a_limit_outside_its_table_gets_a_warning_from_both_scripts() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    let manifest = "[package]\ndescription = 'Sums, time-limit = 3'\n[package.judge]\ntime-limit = 3\n\
        [metadata.judge]\n'time-limit'=3\n[package.metadata]\nmemory-limit = 1\n\
        other = { a = 1, time-limit = 3 }\n[package.metadata.Judge]\ntime-limit = 3\nmy-time-limit = 3\n";
    checkout.add("sum/Cargo.toml", manifest);
    for mut assert in [
        checkout.judge("test sum", &[]),
        checkout.run_samples(&["sum"]),
    ] {
        for (line, kind) in [
            (4, "time"),
            (6, "time"),
            (8, "memory"),
            (9, "time"),
            (11, "time"),
        ] {
            assert = assert.stderr(contains(format!(
                "line {line}: {kind}-limit is ignored here: write it under [package.metadata.judge]\n"
            )));
        }
        assert.code(0).stderr(contains("warning").count(5));
    }
}

#[test]
fn one_problems_fault_is_one_line_and_stops_no_other() {
    let checkout = Checkout::with_samples();
    checkout.add("colonie/Cargo.toml", manifest("colour = 1"));
    for call in ["test colonie", "grade colonie .", "export colonie out"] {
        let assert = checkout.run(checkout.command().args(call.split(' ')));
        refused(assert, 2, "Cargo.toml\", line 4: unknown key `colour`");
    }
    checkout.add("sum/src/main.rs", SUM);
    checkout.judge("test sum", &[]).stdout(starts_with("AC"));
    checkout
        .run_samples(&[])
        .stdout(contains("1 passed, 1 failed"));
}

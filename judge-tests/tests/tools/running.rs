//! `judge.sh test` runs a solution as a real judge does, and survives what solutions do.

use crate::checkout::Checkout;
use crate::common::{COLONIE, Program, text};
#[cfg(target_os = "linux")]
use crate::settings::manifest;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::fs;
use std::os::unix::fs::symlink;

fn check_verdicts(verdict: &str, scripts: &[&str]) {
    let checkout = Checkout::with_samples();
    for script in scripts {
        let assert = checkout
            .judge_script(script)
            .append_context("script", script.to_string());
        assert
            .code(i32::from(verdict != "AC"))
            .stdout(starts_with(verdict));
    }
}

#[test]
fn untidy_right_answers_are_accepted() {
    let scripts = [
        r"printf 'DA\r\n2\r\n'",
        r"printf ' DA \t\n2'",
        r"printf 'DA\n2\n'; head -c 3000000 /dev/zero >&2",
        r"printf 'DA\n2\n'; yes '' | head -c 1048571",
        r"printf 'DA\n2\n' >COLONIE.OUT; echo debugging",
        r"cmp COLONIE.IN && cmp colonie.in COLONIE.IN && printf 'DA\n2\n' >colonie.out",
    ];
    check_verdicts("AC", &scripts);
}

#[test]
fn nearly_right_answers_are_not() {
    let scripts = [
        "true",
        "echo DA 2",
        r"printf 'DA\n\n2\n'",
        r"printf '\nDA\n2\n'",
        r"printf 'DA\n2\n2\n'",
        r"printf 'da\n2\n'",
        r"printf 'DA\n2\n'; echo NU >COLONIE.OUT",
        r"printf 'DA\n2\n'; yes '' | head -c 1048572",
    ];
    check_verdicts("WA", &scripts);
    check_verdicts(
        "RE",
        &[r"printf 'DA\n2\n'; exit 3", r"printf 'DA\n2\n'; kill -9 $$"],
    );
}

#[test]
fn endless_output_is_cut_off() {
    for script in [
        "exec yes",
        "yes; true",
        "exec yes >COLONIE.OUT",
        "exec cat /dev/zero",
    ] {
        let on_one_screen = predicate::function(|report: &str| report.len() < 2000);
        let flooded = starts_with("WA").and(contains("over 1 MiB of output"));
        let assert = Checkout::with_samples().judge_script(script);
        assert.code(1).stdout(flooded.and(on_one_screen));
    }
}

fn with_limit(seconds: &str, script: &str) -> assert_cmd::assert::Assert {
    Checkout::with_samples().judge(
        "test sum --time-limit",
        &[seconds, "--", "sh", "-c", script],
    )
}

/// The CPU time that the judge reports for a right script. No limit is near, so none interferes.
fn seconds_of(script: &str) -> f64 {
    let assert = with_limit("100", &format!("{script}; echo 5")).code(0);
    let report = text(&assert.get_output().stdout);
    let (_, time) = report.rsplit_once(", ").unwrap();
    time.strip_suffix(" s\n").unwrap().parse().unwrap()
}

/// To the clock, a busy machine is the same as a solution that sleeps.
#[test]
fn waiting_does_not_count_as_time() {
    assert!(seconds_of("sleep 1") < 0.5);
}

#[test]
fn the_time_of_children_counts() {
    // The system ends the child when it has used a second.
    assert!(seconds_of("(ulimit -t 1; while :; do :; done)") > 0.5);
}

#[test]
#[cfg(target_os = "linux")]
fn time_in_the_system_counts() {
    // The kernel makes these bytes, for a second. The program's own share is next to nothing.
    assert!(seconds_of("(ulimit -t 1; exec dd if=/dev/urandom of=/dev/null bs=1M)") > 0.5);
}

#[test]
fn the_limit_on_output_is_four_times_a_large_answer() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.in", "4194304");
    checkout.add("sum/samples/2.in", "4194305");
    for sample in ["1", "2"] {
        checkout.add(
            &format!("sum/samples/{sample}.out"),
            format!("5{}", " ".repeat((1 << 20) - 1)),
        );
    }
    let prints_so_many_bytes = r#"fn main() {
        let count: usize = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
        print!("5{}", " ".repeat(count - 1))
    }"#;
    checkout.add("sum/src/main.rs", prints_so_many_bytes);
    let headline = "WA on case 2, sample-2: over 4 MiB of output";
    checkout
        .judge("test sum", &[])
        .stdout(starts_with(headline));
    checkout
        .run_samples(&["sum"])
        .stdout(starts_with("AC   sum/1\nWA   sum/2\n"));
}

/// The judge has the system end a process one second after its cap on the clock. That shows the
/// limit without waiting for it. For a moment, the checker still has the caller's.
#[test]
#[cfg(target_os = "linux")]
fn a_checker_gets_five_seconds_or_the_problems_limit() {
    let checkout = Checkout::with_samples();
    let tells_its_limit = r#"fn main() { loop {
        let limits = std::fs::read_to_string("/proc/self/limits").unwrap();
        let seconds = limits.lines().nth(1).unwrap().split_whitespace().nth(3).unwrap();
        if seconds.parse().is_ok_and(|count: u32| count < 100) { println!("{} seconds", seconds); std::process::exit(1) }
    } }"#;
    checkout.add("sum/checker.rs", tells_its_limit);
    for (limit, seconds) in [(3, 2 * 5 + 2), (30, 2 * 30 + 2)] {
        checkout.add("sum/Cargo.toml", manifest(&format!("time-limit = {limit}")));
        let assert = checkout.run(checkout.command().args(["test", "sum", "--", "true"]));
        assert.stdout(contains(format!("rejects it. {seconds} seconds")));
    }
}

#[test]
fn the_clock_is_capped_at_twice_the_limit_and_a_second() {
    let assert = with_limit("0.1", "exec >&- 2>&- sleep 600");
    assert
        .code(1)
        .stdout(starts_with("TLE").and(contains("after 1.2s, with 0.")))
        .stdout(contains("s of CPU time: it waited"));
}

#[test]
fn no_process_outlives_its_case() {
    for (script, limit, ending) in [
        ("sleep 600 & while :; do :; done", "0.1", "status 1\n"),
        ("sleep 600 & exec yes >&2", "0.1", "status 1\n"),
        ("sleep 600 & echo 5", "20", "status 0\n"),
    ] {
        let call = format!("\"$0\" test sum --time-limit {limit} -- sh -c '{script}'");
        Checkout::with_samples()
            .leaving_no_process(&call)
            .stdout(ends_with(ending));
    }
}

#[test]
fn an_interruption_ends_the_solution_and_leaves_no_folder() {
    for (action, signal, status) in [
        ("test", "INT", 130),
        ("test", "TERM", 143),
        ("test", "HUP", 129),
        ("grade", "TERM", 143),
        ("grade", "HUP", 129),
    ] {
        let checkout = Checkout::with_samples();
        let started = checkout.folder().join("started");
        checkout.script(
            "mine",
            &format!("sleep 600 &\necho >{started:?}\nsleep 600"),
        );
        let script = format!(
            "mkfifo started; \"$0\" {action} sum --unconfined --time-limit 300 mine &
             read -r _ <started; kill -{signal} $!; wait $!"
        );
        checkout
            .leaving_no_process(&script)
            .stdout(format!("status {status}\n"));
    }
}

#[test]
fn under_nohup_a_hangup_is_ignored() {
    let script = "trap '' HUP; \"$0\" test sum --time-limit 20 -- sh -c 'kill -HUP $PPID; echo 5'";
    Checkout::with_samples()
        .leaving_no_process(script)
        .stdout(starts_with("AC").and(ends_with("status 0\n")));
}

#[test]
fn a_solution_need_not_read_a_large_input() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.in", "0 ".repeat(1 << 20) + "5");
    checkout.judge("test sum -- echo 5", &[]).code(0);
}

#[test]
fn what_a_solution_has_locked_or_nested_deep_is_judged_and_removed() {
    let checkout = Checkout::with_samples();
    let deep = "a/".repeat(400);
    checkout.script(
        "locks",
        "mkdir -p a/b; echo >a/b/c; echo 5 >SUM.OUT; chmod 0 SUM.OUT a/b; chmod 500 a; chmod 0 .",
    );
    checkout.script("masks", "umask 777; mkdir a; echo 5 >SUM.OUT");
    checkout.script("nests", &format!("for level in $(seq 12); do mkdir -p b/{deep}; ! [ -e c ] || mv c b/{deep}; mv b c; done; echo 5"));
    for call in ["locks nests --unconfined", "masks"] {
        let assert =
            checkout.as_ordinary_user("true", &format!("grade sum --time-limit 20 {call}"));
        assert
            .code(0)
            .stdout(contains(" AC ").and(contains(" RE ").or(contains(" WA ")).not()));
    }
}

#[test]
fn nothing_is_left_from_the_previous_case() {
    let solver = Program::solver(&COLONIE);
    let script = [
        "[ ! -e COLONIE.OUT ] && exec \"$0\"",
        solver.path.to_str().unwrap(),
    ];
    Checkout::with_samples()
        .judge("test colonie -- sh -c", &script)
        .code(0);
}

#[test]
fn the_problems_own_file_names_mean_the_cases_files() {
    let checkout = Checkout::with_samples();
    checkout.write("SUM.IN", "the caller's input");
    checkout.write("SUM.OUT", "the caller's output");
    let script = "grep -q '2 3' \"$0\" && echo 5 >\"$1\"";
    for [input, output] in [["SUM.IN", "SUM.OUT"], ["./SUM.IN", "./SUM.OUT"]] {
        checkout
            .judge("test sum -- sh -c", &[script, input, output])
            .code(0);
        assert_eq!(checkout.read("SUM.OUT"), "the caller's output");
    }
}

#[test]
fn other_paths_are_made_absolute_without_resolving_links() {
    let checkout = Checkout::with_samples();
    checkout.write("mă rog/real.sh", r#"printf '%s\n' "$0" "$@" >&2; exit 1"#);
    symlink("real.sh", checkout.folder().join("mă rog/link.sh")).unwrap();
    fs::create_dir(checkout.folder().join("sh")).unwrap();
    let here = checkout.folder().canonicalize().unwrap();
    let words = format!("  {0}/mă rog/link.sh\n  {0}\n  --help\n", here.display());
    let assert = checkout.judge("test sum -- sh", &["mă rog/link.sh", ".", "--help"]);
    assert.code(1).stdout(contains(words));
}

#[test]
fn a_program_on_the_path_may_have_a_space_in_its_name() {
    let checkout = Checkout::with_samples();
    checkout.script("bin/my sum", "echo 5");
    let mut command = checkout.command();
    command.args(["test", "sum", "--time-limit", "20", "--", "my sum"]);
    let assert = checkout.run(command.env("PATH", checkout.folder().join("bin")));
    assert.code(0).stdout(starts_with("AC"));
}

#[test]
fn cases_may_come_from_any_folder() {
    let checkout = Checkout::with_samples();
    for (name, answer) in [
        ("10/1", "wrong"),
        ("2/deep/1", "7"),
        ("2/x", "7"),
        (".hidden/1", "wrong"),
    ] {
        checkout.write(&format!("data/{name}.in"), "3 4");
        checkout.write(&format!("data/{name}.sol"), answer);
    }
    symlink("..", checkout.folder().join("data/2/up")).unwrap();
    let assert = checkout.judge("test sum --cases data -- echo 7", &[]);
    assert
        .code(1)
        .stdout(starts_with("WA on case 3, 10/1.in: "));
}

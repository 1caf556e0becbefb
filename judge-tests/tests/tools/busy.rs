//! A busy machine never causes TLE, and a program that only waits still gets it.
#![cfg(target_os = "linux")]

use crate::checkout::Checkout;
use crate::common::hard_limit;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

/// Puts the shell, and all that it starts, on one of the cores that it may use.
const ON_ONE_CORE: &str = "taskset -pc \"$(taskset -pc $$ | sed 's/.*[ ,-]//')\" $$ >/dev/null";

/// It works until its thread has had 0.15 s of a core, and then prints 5 and many blanks.
const WORKS: &str = r#"fn work() {
    let nanoseconds = || {
        let record = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        record.split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    while nanoseconds() < 150_000_000 {}
    print!("5{}", " ".repeat(600_000));
}
fn main() { std::thread::spawn(work).join().unwrap() }"#;

#[test]
#[ignore = "keeps a core busy for seconds; .ci/run runs it"]
fn waiting_for_a_core_does_not_count() {
    let checkout = Checkout::with_samples();
    checkout.write("works.rs", WORKS);
    checkout.shell("rustc -O works.rs").assert().code(0);
    checkout.script("waits-for-it", r#""$HERE/works"; true"#);
    checkout.script("sleeps", "sleep 600");
    // Beside twenty loops it takes 3 s, and the cap is at 1.6 s. The loops end with the judge.
    let script = format!(
        "{ON_ONE_CORE} || exit; for loop in $(seq 20); do (while kill -0 $$; do :; done) >&- 2>&- & done
         exec \"$0\" grade sum works waits-for-it sleeps --csv --time-limit 0.3 --unconfined"
    );
    let assert = checkout.run(&mut checkout.shell(&script));
    assert.stdout(contains("\nsleeps,TLE,").and(contains(",AC,").count(2)));
}

#[test]
#[ignore = "keeps a core busy for seconds; .ci/run runs it"]
fn nor_with_more_jobs_than_cores() {
    let checkout = Checkout::with_samples();
    checkout.write("works.rs", WORKS);
    let script = format!(
        "rustc -O works.rs && for copy in $(seq 20); do cp works copy$copy; done && {ON_ONE_CORE} &&
         exec \"$0\" grade sum copy* --csv --time-limit 0.3 --jobs 20"
    );
    checkout
        .run(&mut checkout.shell(&script))
        .stdout(contains(",AC,").count(20));
}

#[test]
fn nor_does_the_time_in_which_the_judge_is_stopped() {
    let checkout = Checkout::with_samples();
    // It fills the pipe, and sleeps on that until the judge goes on.
    let script = "judge=$PPID; (sleep 2.5; kill -CONT $judge) & kill -STOP $judge
        head -c 600000 /dev/zero | tr '\\0' ' '; sleep 0.1; echo 5";
    let assert = checkout.judge("test sum --time-limit 0.5 -- sh -c", &[script]);
    assert.code(0).stdout(starts_with("AC"));
}

#[test]
fn even_where_the_solution_sleeps_on_afterwards() {
    let checkout = Checkout::with_samples();
    checkout.script(
        "mine",
        r#"echo >"$HERE/started"; read -r _ <"$HERE/go"; echo 5"#,
    );
    // The cap is at 3 s.
    let script = "mkfifo started go; \"$0\" test sum --time-limit 1 -- ./mine & read -r _ <started
        kill -STOP $!; sleep 3.5; kill -CONT $!; sleep 0.2; timeout 20 sh -c 'echo >go'; wait $!";
    checkout
        .run(&mut checkout.shell(script))
        .code(0)
        .stdout(starts_with("AC"));
}

#[test]
fn nor_the_time_in_which_the_judge_is_slow_to_read() {
    let checkout = Checkout::with_samples();
    // It sleeps on the full pipe for about 3 s, and the cap is at 1.6 s.
    checkout.script("mine", "dd if=/dev/zero bs=64K count=50 >&2; echo 5");
    let before = checkout.on_other_system("SLOW_READS=1");
    let script = format!("{before} \"$0\" test sum --time-limit 0.3 mine");
    checkout
        .run(&mut checkout.shell(&script))
        .code(0)
        .stdout(starts_with("AC"));
}

#[test]
fn whatever_never_ends_gets_tle() {
    let checkout = Checkout::with_samples();
    let mut call = String::from("grade sum --csv --explain --time-limit 0.1 --jobs 4");
    for (name, code) in [
        ("child-computes", "sh -c 'while :; do :; done'; true"),
        ("deadlocks", "{ sleep 600; } | cat"),
        ("naps", "while :; do sleep 0.05; done"),
        ("stops", "kill -STOP $$"),
    ] {
        checkout.script(name, code);
        call += &format!(" {name}");
    }
    let assert = checkout
        .judge(&call, &[])
        .stdout(contains(",TLE,").count(4));
    let table = hard_limit::without_mention(&assert.get_output().stdout);
    for row in [
        "child-computes,TLE,0,1,sample-1,over 100ms of CPU time\n",
        "deadlocks,TLE,0,1,sample-1,still running after 1.2s: it waited\n",
    ] {
        assert!(table.contains(row), "{table}");
    }
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn even_where_it_always_seems_to_be_at_work() {
    let checkout = Checkout::with_samples();
    let with = |body: &str| {
        format!(
            "#include <signal.h>\n#include <time.h>\n#include <unistd.h>\nint main(void) {{ {body} }}"
        )
    };
    checkout.write("class/vfork.c", with("if (!vfork()) pause();"));
    // Nobody waits for these children, so their time is added to no parent's.
    checkout.write("class/relay.c", with(
        "signal(SIGCHLD, SIG_IGN); while (fork()) usleep(90000); while (clock() < CLOCKS_PER_SEC / 10) {}"
    ));
    let assert = checkout.judge("grade sum class --csv --time-limit 0.1", &[]);
    assert.stdout(contains(",TLE,").count(2));
}

//! The real scripts and the real cargo, in a copy of the workspace that gains a problem.

use crate::checkout::{Checkout, ROOT, SUM};
use crate::common::shell::Shell;
use crate::common::{PATIENCE, refused, text};
use crate::settings::manifest;
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with, starts_with};
use std::env;
use std::os::unix::fs::symlink;

fn shell(checkout: &Checkout, script: &str) -> Assert {
    let mut command = Shell::new(checkout.script_command(script), 2 * PATIENCE);
    // The copy gets a quick build of its own, from packages that are already here.
    command.env("RUSTFLAGS", "-C opt-level=0 -C debuginfo=0");
    command
        .env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_TARGET_DIR", "built");
    checkout.run(&mut command)
}

fn copy_with_sum() -> Checkout {
    let checkout = Checkout::new(&[]);
    for path in [
        "Cargo.toml",
        "Cargo.lock",
        "judge-tests",
        "problems/colonie",
        "problems/jogo-tabuleiro",
    ] {
        checkout.copy(path);
    }
    shell(
        &checkout,
        &format!("cd '{ROOT}' && cargo new --vcs none problems/sum"),
    )
    .code(0);
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/samples/1.in", "2 3\n");
    checkout.add("sum/samples/1.out", "5\n");
    checkout
}

#[test]
fn both_scripts_run_it_through_links_from_any_folder() {
    let checkout = copy_with_sum();
    for script in ["judge.sh", "run-samples.sh"] {
        symlink(
            format!("{ROOT}/scripts/{script}"),
            checkout.folder().join(script),
        )
        .unwrap();
    }
    let assert = shell(&checkout, "./run-samples.sh sum");
    assert.code(0).stdout("AC   sum/1\n1 passed, 0 failed\n");

    checkout.write("caller/mine.rs", "fn main() { println!(\"6\") }");
    checkout.write("caller/.cargo/config.toml", "build.rustc = 'absent'");
    checkout.write("caller/rust-toolchain.toml", "toolchain.path = '/absent'");
    // Rustup's variable would hide the caller's pin, so it becomes the copy's own pin.
    if let Ok(toolchain) = env::var("RUSTUP_TOOLCHAIN") {
        checkout.write(&format!("{ROOT}/rust-toolchain"), toolchain);
    }
    let judge = |call: &str| {
        let script = format!("unset RUSTUP_TOOLCHAIN; cd caller && ../judge.sh {call}");
        shell(&checkout, &script)
    };
    judge("test sum --time-limit 20")
        .code(0)
        .stdout(starts_with("AC on all 1 cases"))
        .stderr(contains("is being built").count(1));
    judge("test sum mine.rs --unconfined --time-limit 20")
        .code(1)
        .stdout(ends_with("in built/judge/sum/sample-1.in\n"))
        .stderr("");
    check_list_of_libraries(&checkout);
    refused(judge("show sum"), 2, "show is built in for");
    refused(judge("export sum package"), 2, "sum has no README.md");
    checkout.add("sum/Cargo.toml", manifest("time-limit = 2,5"));
    refused(judge("test sum"), 2, "time-limit = 2,5");
}

/// Cargo adds to that list. A file, its compiler and a command must not see that.
fn check_list_of_libraries(checkout: &Checkout) {
    let note = r#"echo "${LD_LIBRARY_PATH-none}$JUDGE_CALLER_LIBRARIES" >>"$LOG""#;
    checkout.script("notes", &format!("{note}; echo 5"));
    let compiler = format!(r#"[ -e main.c ] || exit 0; {note}; cp "$HERE/notes" main"#);
    checkout.script("bin/gcc", &compiler);
    checkout.write("a.c", "");
    for (setting, seen) in [
        ("JUDGE_CALLER_LIBRARIES=/stale", "none\n"),
        ("LD_LIBRARY_PATH=", "\n"),
        ("LD_LIBRARY_PATH='/a b:.'", "/a b:.\n"),
    ] {
        checkout.write("log", "");
        for solution in ["a.c", "-- ./notes"] {
            let call = format!("./judge.sh test sum --unconfined --time-limit 20 {solution}");
            shell(checkout, &format!("PATH=$PWD/bin:$PATH {setting} {call}")).code(0);
        }
        assert_eq!(checkout.read("log"), seen.repeat(3), "{setting}");
    }
}

#[test]
#[ignore = "builds all the tests once more; .ci/run runs it"]
fn cargo_test_runs_it_and_reports_every_failing_problem() {
    let checkout = copy_with_sum();
    let test = format!("cd '{ROOT}' && cargo test -p judge-tests --test solvers every_folder");
    shell(&checkout, &test).code(0).stdout(contains("1 passed"));

    checkout.add("sum/samples/1.out", "6\n");
    checkout.add("colonie/samples/2.out", "DA\n");
    let report = text(&shell(&checkout, &test).code(101).get_output().stdout);
    for (problem, case) in [("sum", "1, sample-1"), ("colonie", "2, sample-2")] {
        let line = format!("{problem}: src/main.rs should get AC, but:\nWA on case {case}");
        assert!(report.contains(&line), "{report}");
    }
}

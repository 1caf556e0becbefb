//! The machine's faults are not the solution's.

use crate::checkout::{Checkout, SUM};
use crate::common::refused;
use assert_cmd::assert::Assert;
use judge_tests::files;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// No file may grow past 100 KiB, or twice that in some shells.
fn with_little_room(checkout: &Checkout, call: &str) -> Assert {
    let script =
        format!("ulimit -f 200; PATH=$PWD/bin:$PATH \"$0\" test sum --time-limit 20 {call}");
    checkout.run(&mut checkout.shell(&script))
}

#[test]
fn a_compile_that_lacks_room_is_no_ce() {
    let checkout = Checkout::with_samples();
    checkout.write("a.rs", SUM);
    refused(with_little_room(&checkout, "a.rs"), 2, "no room to compile");

    // This compiler takes the judge's good program.
    let failing_with = |words: &str| {
        let gcc = format!("grep -q include main.c || {{ echo '{words}'; exit 1; }}");
        checkout.script("bin/gcc", &gcc);
    };
    checkout.write("a.c", "");
    failing_with("ld: final link failed: No space left on device");
    refused(
        checkout.with_own_programs("test sum a.c"),
        2,
        "No space left",
    );
    checkout.write("quoted.c", "#error No space left on device");
    checkout
        .with_own_programs("test sum quoted.c")
        .stdout(starts_with("CE"));

    failing_with("collect2: fatal error: ld terminated with signal 7");
    refused(with_little_room(&checkout, "a.c"), 2, "no room to compile");
    checkout
        .with_own_programs("test sum a.c")
        .stdout(starts_with("CE"));
    failing_with("main.c:1:1: error: a typo");
    with_little_room(&checkout, "a.c").stdout(starts_with("CE"));
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn a_program_that_is_larger_than_the_room_is_no_ce() {
    let checkout = Checkout::with_samples();
    checkout.write(
        "a.c",
        "int all[999999] = {5};\nint main(void) { return all[1]; }",
    );
    refused(with_little_room(&checkout, "a.c"), 2, "no room to compile");
}

#[test]
fn a_case_that_lacks_room_gives_no_verdict() {
    let large = "5\n".repeat(200_000);
    for file in ["1.in", "1.out"] {
        let checkout = Checkout::with_samples();
        checkout.add(&format!("sum/samples/{file}"), &large);
        let call = "-- sh -c 'yes 5 | head -n 200000 >SUM.OUT'";
        refused(with_little_room(&checkout, call), 2, "File too large");
    }
}

#[test]
fn a_damaged_program_is_built_again() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    // This judge has a build folder of its own.
    let script = "mkdir -p built/debug && cp \"$0\"* built/debug &&
        built/debug/judge test sum --time-limit 20";
    let judge = || checkout.run(&mut checkout.shell(script)).code(0);
    judge();
    let kept = files::walk(&checkout.folder().join("built/judge/programs"), &mut |_| {
        false
    });
    let kept = kept
        .into_iter()
        .flatten()
        .find(|it| it.extension().is_none())
        .unwrap();
    let whole = files::read(&kept).unwrap();
    for damaged in [&whole[..whole.len() / 2], &vec![0; whole.len()], &[]] {
        files::write(&kept, damaged).unwrap();
        judge();
    }
    fs::set_permissions(&kept, Permissions::from_mode(0o644)).unwrap();
    judge();
}

#[test]
fn temporary_folders_have_their_real_paths() {
    let checkout = Checkout::with_samples();
    checkout.script("mine", r#"[ "$TMPDIR" = "$(pwd -P)" ] && echo 5"#);
    with_linked_tmpdir(&checkout, "mine").code(0);
}

#[test]
#[ignore = "needs node; .ci/run installs it"]
fn so_a_module_of_javascript_knows_that_it_is_the_program() {
    let checkout = Checkout::with_samples();
    let code = "import { fileURLToPath } from 'url';
        if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(5)";
    checkout.write("a.js", code);
    with_linked_tmpdir(&checkout, "a.js").code(0);
}

fn with_linked_tmpdir(checkout: &Checkout, file: &str) -> Assert {
    let script =
        format!("ln -s \"$TMPDIR\" link; TMPDIR=$PWD/link \"$0\" test sum {file} --time-limit 20");
    checkout.run(&mut checkout.shell(&script))
}

#[test]
fn a_temporary_folder_that_cannot_be_used_is_named() {
    let checkout = Checkout::with_samples();
    checkout.script("mine", "echo 5");
    let judge =
        |call: &str| checkout.run(&mut checkout.shell(&format!("TMPDIR=absent \"$0\" {call}")));
    let cause = "cannot create a temporary folder in \"absent\": No such file";
    refused(judge("test sum mine"), 2, cause);
    judge("grade sum mine").code(2).stdout(contains(cause));
    // A problem's own file is compiled elsewhere, and its compiler must not get the blame.
    checkout.add("sum/src/main.rs", "fn main() {}");
    refused(judge("test sum ./*/problems/sum/src/main.rs"), 2, cause);

    let assert = checkout.as_ordinary_user("chmod a-w tmp*", "grade sum mine");
    assert
        .code(2)
        .stdout(contains("/tmp späce\": Permission denied"));
}

#[test]
fn so_is_one_in_which_no_program_can_start() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.write("a.rs", SUM);
    checkout.script("mine", "echo 5");
    let run = |call: &str| checkout.with_own_disk("noexec", &format!("TMPDIR=$PWD/disk {call}"));
    let Some(script) = run("./*/scripts/run-samples.sh sum") else {
        return;
    };
    let advice = ", which may be mounted noexec: set TMPDIR";
    refused(script, 2, &format!("/disk'{advice}"));
    let judge = |call: &str| run(&format!("\"$0\" {call} --time-limit 20")).unwrap();
    for call in ["test sum a.rs", "test sum a.rs --unconfined"] {
        refused(judge(call), 2, &format!("/disk\"{advice}"));
    }
    judge("grade sum a.rs mine")
        .code(2)
        .stdout(contains(advice).and(contains("mine      AC")))
        .stderr("");
    judge("test sum").code(0);

    let assert = run("cp mine disk && \"$0\" test sum disk/mine").unwrap();
    refused(assert, 2, "is its folder mounted noexec?");
}

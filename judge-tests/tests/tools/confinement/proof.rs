//! The confinement never causes a wrong mark in silence.

use super::{acting, confining_checkout, judge};
use crate::common::refused;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

const ON_THE_PATH: &str = "PATH=$PWD/bin:$PATH";
const HINT: &str = "A solution may use only its own folder";

#[test]
fn a_toolchain_that_it_hinders_gives_no_verdict() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("a.pas", "");
    checkout.write("elsewhere/runtime", "#!/bin/sh\necho 5");
    for (fpc, cause) in [
        (
            r#"cp "$HERE/elsewhere/runtime" main"#,
            "the Pascal compiler is broken",
        ),
        (
            r#"printf '#!/bin/sh\nsh "%s"' "$HERE/elsewhere/runtime" >main"#,
            "Pascal cannot run a good program",
        ),
    ] {
        checkout.script("bin/fpc", &format!("{fpc} && chmod +x main"));
        let assert = judge(&checkout, ON_THE_PATH, "test sum a.pas");
        let assert = assert.stderr(contains("Permission denied").and(contains("--unconfined")));
        refused(assert, 2, cause);
        let graded = judge(&checkout, ON_THE_PATH, "grade sum a.pas --csv");
        graded
            .code(2)
            .stdout(contains("\na.pas,,0,1,").and(contains(cause)));
        judge(&checkout, ON_THE_PATH, "test sum a.pas --unconfined").code(0);
    }
}

#[test]
fn nor_does_a_program_that_cannot_start_what_it_needs() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.script("helper", "echo 5");
    checkout.script("starts-it", r#""$HERE/helper""#);
    checkout.script("interpreted", "");
    checkout.write(
        "interpreted",
        format!("#!{}/helper", checkout.folder().display()),
    );
    for program in ["starts-it", "interpreted"] {
        let assert = judge(&checkout, "", &format!("test sum {program}"));
        refused(
            assert.stderr(contains("Permission denied")),
            2,
            "--unconfined",
        );
        judge(&checkout, "", &format!("test sum {program} --unconfined")).code(0);
    }
    checkout.script("mistypes", "absent");
    refused(
        judge(&checkout, "", "test sum mistypes"),
        2,
        "exit status: 127",
    );
    judge(&checkout, "", "test sum mistypes --unconfined").stdout(starts_with("RE"));
}

#[test]
fn a_solution_that_was_refused_something_is_told_what_it_may_use() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("notes", "");
    acting(&checkout, "fails", r#"cat "$HERE/notes""#);
    checkout.script("goes-on", r#"cat "$HERE/notes" 2>&1; true"#);
    judge(&checkout, "", "grade sum fails goes-on --explain").stdout(contains(HINT).count(2));
    judge(&checkout, "", "test sum fails").stdout(contains(HINT));

    acting(&checkout, "fails", "echo Permission denied; false");
    judge(&checkout, "", "test sum fails --unconfined").stdout(contains(HINT).not());
}

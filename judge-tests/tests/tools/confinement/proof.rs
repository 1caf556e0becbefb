//! The confinement never causes a wrong mark in silence.

use super::{acting, confining_checkout, judge};
use crate::common::refused;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

const ON_THE_PATH: &str = "PATH=$PWD/bin:$PATH";
const ADVICE: &str = "read the source first, and then use --unconfined";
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
        let assert = assert.stderr(contains("Permission denied").and(contains(ADVICE)));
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

#[test]
fn grade_counts_the_rows_with_that_advice() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("notes", "");
    acting(&checkout, "a", r#"cat "$HERE/notes""#);
    acting(&checkout, "b", r#"cat "$HERE/notes""#);
    checkout.script("gets-by", r#"cat "$HERE/notes"; echo 5"#);
    checkout.script("wrong", "echo 6");
    let line = "judge: the confinement may have decided 2 rows; --explain shows which, and why\n";
    judge(&checkout, "", "grade sum a b gets-by wrong")
        .code(0)
        .stderr(line);
    judge(&checkout, "", "grade sum a b gets-by wrong --explain")
        .stdout(contains(ADVICE).count(2))
        .stderr(line);
    judge(&checkout, "", "grade sum gets-by wrong").stderr("");

    // No verdict and CE count too, and a solution that only prints the advice does not.
    checkout.script("starts-it", r#""$HERE/wrong""#);
    let notes = checkout.folder().join("notes");
    checkout.write("a.rs", format!("fn main() {{ include_str!({notes:?}); }}"));
    checkout.script("quotes", &format!("echo '{ADVICE})' >&2; exit 1"));
    judge(&checkout, "", "grade sum starts-it a.rs quotes").stderr(line);
}

/// Each file fails, and its reason has the hint or lacks it. `NOTES` stands for a file that is hidden.
fn check_hint(is_named: bool, files: &[[&str; 2]]) {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("notes", "");
    let notes = checkout.folder().join("notes").display().to_string();
    for [name, code] in files {
        checkout.script(name, "");
        checkout.write(name, code.replace("NOTES", &notes));
        let assert = judge(&checkout, "", &format!("grade sum {name} --explain"));
        assert
            .append_context("code", code.to_string())
            .stdout(contains(" WA ").or(contains(" RE ")))
            .stdout(contains(HINT).count(is_named.into()))
            .stderr(contains("may have decided").count(is_named.into()));
    }
}

#[test]
fn a_solutions_own_words_are_no_refusal() {
    check_hint(
        false,
        &[
            ["mine", "#!/bin/sh\necho \"$0: Permission denied\""],
            ["mine", "#!/bin/sh\necho Access 'denied', 'Permission'Error"],
            [
                "a.rs",
                r#"fn main() { panic!("{}: Operation not permitted", 5) }"#,
            ],
        ],
    );
}

#[test]
#[ignore = "needs all seven languages; .ci/run installs them"]
fn in_all_languages_only_a_true_refusal_is_named() {
    let in_java = |body: &str| {
        format!(
            "import java.nio.file.*; import java.nio.file.AccessDeniedException;
            class A {{ public static void main(String[] a) throws AccessDeniedException, Exception {{ {body} }} }}"
        )
    };
    check_hint(
        false,
        &[
            ["a.py", "print('Access', 'denied')"],
            ["a.py", "import sys\nprint('Permission denied')"],
            ["a.py", "import sys\nraise PermissionError"],
            ["a.py", "print('All except root get Permission denied')"],
            ["a.pas", "begin writeln('Access denied') end."],
            ["a.js", "console.log('Access', 'denied')"],
            [
                "a.c",
                "#include <stdio.h>\nint main(void) { puts(\"Permission denied\"); }",
            ],
            ["a.java", &in_java("throw new AccessDeniedException(null);")],
        ],
    );
    let reads = r#"Files.readAllBytes(Paths.get("NOTES"));"#;
    let catches = "catch (AccessDeniedException e) { System.out.println(e); }";
    check_hint(
        true,
        &[
            [
                "a.py",
                "try: open('NOTES')\nexcept PermissionError as e: print(e)",
            ],
            [
                "a.py",
                "try: open('NOTES')\nexcept PermissionError as e: print(type(e))",
            ],
            [
                "a.py",
                "try: open('NOTES')\nexcept OSError as e: print('Permission denied', e)",
            ],
            ["a.java", &in_java(&format!("try {{ {reads} }} {catches}"))],
            [
                "a.js",
                "try { require('fs').readFileSync('NOTES') } catch (e) { if (e.code === 'EACCES') console.log(e.message) }",
            ],
            [
                "a.pas",
                "uses sysutils; begin write('Access denied'); assign(input, 'NOTES'); reset(input) end.",
            ],
        ],
    );
}

#[test]
#[ignore = "needs python3 and gcc; .ci/run installs them"]
fn what_stays_refused_is_named() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let in_c = |body: &str| {
        format!("#include <stdio.h>\n#include <sys/shm.h>\nint main(void) {{ {body}\n}}")
    };
    let naming = |what: &str| format!("{what} does not work when confined. To allow it, {ADVICE}.");
    let reads_in_a_child = format!(
        "import multiprocessing as m\ndef read(): open({:?})\nm.get_context('fork').Process(target=read).start()\nexit(1)",
        checkout.folder().join("a.py")
    );
    for (name, code, ending) in [
        (
            "a.py",
            "import multiprocessing as m; m.Pool(2)".into(),
            naming("multiprocessing"),
        ),
        (
            "a.py",
            "import multiprocessing; 1 / 0".into(),
            "division by zero".into(),
        ),
        (
            "a.py",
            reads_in_a_child,
            format!("If it needs more, {ADVICE}."),
        ),
        (
            "a.c",
            in_c("fprintf(tmpfile(), \"%d\", 5);"),
            naming("tmpfile()"),
        ),
        (
            "a.c",
            in_c("*(char *)shmat(shmget (0, 1, 0600), 0, 0) = 1;"),
            naming("shmget()"),
        ),
        (
            "a.c",
            in_c("fputs(\"no\", stderr); return !tmpfile();"),
            "status: 1. no".into(),
        ),
        (
            "a.c",
            in_c("*(volatile int *)8 = 0; // tmpfile()"),
            "for the machine.".into(),
        ),
    ] {
        checkout.write(name, code);
        judge(&checkout, "", &format!("grade sum {name} --explain"))
            .code(0)
            .stdout(contains(" RE ").and(ends_with(ending + "\n")));
    }
}

#[test]
fn a_32_bit_program_gets_no_verdict() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.script("old", "");
    checkout.write("old", b"\x7fELF\x01\x01\x01");
    refused(judge(&checkout, "", "test sum old"), 2, "a 32-bit program");
}

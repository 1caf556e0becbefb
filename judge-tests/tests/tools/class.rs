//! `grade` gives every student a row, and with `--explain` a reason.

use crate::checkout::Checkout;
use crate::common::hard_limit;
use crate::common::text;
use predicates::str::{contains, ends_with};

/// Empty files, and a compiler that makes a right program of any Pascal file.
pub fn with_files(names: &str) -> Checkout {
    let checkout = Checkout::with_samples();
    checkout.script(
        "bin/fpc",
        r"printf '#!/bin/sh\necho 5' >main && chmod +x main",
    );
    for name in names.split(' ') {
        checkout.write(name, "");
    }
    checkout
}

/// The rows of the table in CSV.
#[track_caller]
pub fn rows(checkout: &Checkout, arguments: &str, status: i32) -> Vec<String> {
    let assert = checkout.with_own_programs(&format!("grade sum --csv {arguments}"));
    let table = text(&assert.code(status).get_output().stdout);
    table.lines().skip(1).map(String::from).collect()
}

#[test]
fn an_archive_gets_a_row_unless_its_folders_row_names_it() {
    let checkout = with_files(
        "class/ana.zip class/bia/new.RAR class/bia/old.pas class/caio/a.7z class/notes.pdf \
         class/wrapper/davi/a.pas class/wrapper/eva/a.tar.gz",
    );
    checkout.script("marked-as-program.zip", "");
    let expected = [
        "class/ana.zip,,0,1,an archive: unpack it",
        "class/bia/new.RAR,,0,1,an archive: unpack it",
        "class/bia/old.pas,AC,1,1,",
        "class/caio,,0,1,no source file: it holds a.7z",
        "class/wrapper/davi/a.pas,AC,1,1,",
        "class/wrapper/eva/a.tar.gz,,0,1,an archive: unpack it",
        "marked-as-program.zip,,0,1,an archive: unpack it",
    ];
    let paths = "class class/caio/a.7z marked-as-program.zip";
    assert_eq!(rows(&checkout, paths, 0), expected);
}

#[test]
fn with_no_solution_the_rows_are_printed_and_the_status_is_2() {
    let checkout =
        with_files("class/1.zip class/2.zip class/3.zip class/4.zip class/5.zip class/6.zip");
    let expected = [
        "class,,0,1,\"no source file: it holds 1.zip, 2.zip, 3.zip, 4.zip, 5.zip, and 1 more\"",
        "class/6.zip,,0,1,an archive: unpack it",
    ];
    assert_eq!(rows(&checkout, "class", 2), expected);
}

#[test]
fn with_explain_a_loose_file_gets_a_row() {
    let checkout = with_files("class/ana.docx class/bia/a.pas class/bia/notes.txt caio.txt");
    let expected = [
        "caio.txt,,0,1,no known ending,no known ending",
        "class/ana.docx,,0,1,no known ending,no known ending",
        "class/bia/a.pas,AC,1,1,,",
    ];
    assert_eq!(rows(&checkout, "class caio.txt --explain", 0), expected);
    assert_eq!(
        rows(&checkout, "class caio.txt", 0),
        ["class/bia/a.pas,AC,1,1,"]
    );
}

#[test]
fn only_picks_one_exercise_from_the_folders() {
    let checkout =
        with_files("class/ana/SOMA.pas class/ana/media.pas class/bia/soma2.pas named.pas");
    let expected = [
        "class/ana/SOMA.pas,AC,1,1,",
        "class/bia,,0,1,no source file is named for soma: it holds soma2.pas",
        "named.pas,AC,1,1,",
    ];
    for paths in ["class", "class/*"] {
        let arguments = format!("--only soma {paths} named.pas");
        assert_eq!(rows(&checkout, &arguments, 0), expected);
    }
    checkout.write("class/caio.pas", "");
    let explained = rows(&checkout, "--only soma class --explain", 0);
    assert!(
        explained[2].starts_with("class/caio.pas,,0,1,it is not named for soma"),
        "{explained:?}"
    );
}

#[test]
fn a_folder_on_top_is_looked_into() {
    let checkout = with_files(
        "zip/__MACOSX/a.pas zip/index.html zip/a/b/ana/sum.pas zip/a/b/bia/sum.txt zip/a/b/caio/ex1.pas \
         zip/a/b/davi/Sum/src/main.pas other/eva/a.pas",
    );
    let expected = [
        "zip/a/b/ana/sum.pas,AC,1,1,",
        "zip/a/b/bia,,0,1,no source file is named for sum: it holds sum.txt",
        "zip/a/b/caio,,0,1,no source file is named for sum: it holds ex1.pas",
        "zip/a/b/davi/Sum/src/main.pas,AC,1,1,",
    ];
    assert_eq!(rows(&checkout, "zip --only sum", 0), expected);
    assert_eq!(rows(&checkout, "zip/a/b/* --only sum", 0), expected);
    assert_eq!(rows(&checkout, "zip", 0).len(), 4);
    assert!(rows(&checkout, "zip --explain", 0)[4].starts_with("zip/index.html,,"));
    assert!(!rows(&checkout, "zip other", 0).concat().contains("bia"));
}

#[test]
fn a_folder_beside_a_source_file_is_a_student_and_no_wrapper() {
    let checkout = with_files("class/ana/a.pas class/bia.pas class/notes.txt");
    let expected = ["class/ana/a.pas,AC,1,1,", "class/bia.pas,AC,1,1,"];
    assert_eq!(rows(&checkout, "class", 0), expected);
}

#[test]
fn only_looks_further_for_a_student_with_no_file_of_that_name() {
    let checkout = with_files(
        "class/ana/soma.pas class/ana/old-soma.pas class/bia/b_soma.pas class/bia/soma2.pas \
         class/caio-soma/a.pas class/davi-soma.pas class/eva-media.pas",
    );
    let expected = [
        "class/ana/soma.pas,AC,1,1,",
        "class/bia/b_soma.pas,AC,1,1,",
        "class/caio-soma,,0,1,no source file is named for soma: it holds a.pas",
        "class/davi-soma.pas,AC,1,1,",
    ];
    assert_eq!(rows(&checkout, "class --only soma", 0), expected);
    let assert = checkout.with_own_programs("grade sum class --only soma");
    assert.stderr("judge: passed over \"class/eva-media.pas\": it is not named for soma\n");
}

#[test]
fn only_finds_the_file_that_a_person_would() {
    let checkout = with_files(
        "class/ana/CalculaMedia.pas class/bia/me\u{301}dia.pas class/bia/oldMedia.pas class/caio/ex1.pas class/davi/a.pas",
    );
    let expected = [
        "class/ana/CalculaMedia.pas,AC,1,1,",
        "class/bia/me\u{301}dia.pas,AC,1,1,",
        "class/caio/ex1.pas,AC,1,1,",
        "class/davi,,0,1,no source file is named for média or ex1: it holds a.pas",
    ];
    assert_eq!(
        rows(&checkout, "class --only média --only ex1", 0),
        expected
    );
}

#[test]
fn an_unwrapped_folders_name_counts_only_in_a_class_of_one() {
    let checkout = with_files(
        "alone/ana/Sum/src/main.pas some/sum/ana/sum.pas some/sum/bia/media.pas none/sum/ana/a.pas \
         none/sum/bia/b.pas flat/sum/ana-sum.pas flat/sum/bia-media.pas",
    );
    for (class, judged) in [
        ("alone", "alone/ana/Sum/src/main.pas"),
        ("some", "some/sum/ana/sum.pas"),
        ("flat", "flat/sum/ana-sum.pas"),
    ] {
        let mut rows = rows(&checkout, &format!("{class} --only sum"), 0);
        rows.retain(|row| !row.starts_with("some/sum/bia,,"));
        assert_eq!(rows, [format!("{judged},AC,1,1,")]);
    }
    assert!(
        !rows(&checkout, "none --only sum", 2)
            .concat()
            .contains("AC")
    );
}

#[test]
fn javas_descriptions_get_no_row() {
    let checkout =
        with_files("class/ana/a.pas class/ana/src/module-info.java class/package-info.java");
    for paths in ["class --explain", "class/* --explain"] {
        assert_eq!(rows(&checkout, paths, 0), ["class/ana/a.pas,AC,1,1,,"]);
    }
}

#[test]
fn what_tools_leave_behind_gets_one_line() {
    let checkout = with_files(
        "class/ana/lib/a.pas class/ana/build/cmakefiles/a.c class/ana/venv/PyVenv.cfg \
         class/ana/venv/Lib/a.py class/ana/venv/mine.pas class/bia/node_modules/a/a.js",
    );
    let expected = [
        "class/ana/lib/a.pas,AC,1,1,",
        "class/ana/venv/mine.pas,AC,1,1,",
        "class/bia,,0,1,no source file: it holds only what tools leave behind",
    ];
    assert_eq!(rows(&checkout, "class", 0), expected);
    let alone =
        with_files("class/ana/a.pas class/ana/venv/pyvenv.cfg class/ana/build/CMakeFiles/a.c");
    assert_eq!(rows(&alone, "class", 0), ["class/ana/a.pas,AC,1,1,"]);
    let assert = checkout.with_own_programs("grade sum class");
    assert
        .stderr(contains("\n").count(1))
        .stderr(contains("\"class/ana/venv/Lib\""));
}

#[test]
fn a_program_that_has_the_problems_name_is_no_objection() {
    let checkout = with_files("class/a.pas tests/1.in");
    checkout.write("tests/1.out", "5");
    checkout.script("soma", "");
    let graded = checkout.with_own_programs("grade soma --cases tests class --csv");
    graded.code(0).stdout(ends_with("\nclass/a.pas,AC,1,1,\n"));
    let alone = checkout.with_own_programs("grade soma --cases tests");
    alone.code(2).stderr(contains("was PROBLEM left out?"));
}

#[test]
fn each_failure_has_its_reason() {
    let checkout = Checkout::with_samples();
    for (code, reason) in [
        ("echo 5", ""),
        ("echo 6", r#"line 1: expected "5", got "6""#),
        (
            "echo 'Sum: 5'",
            r#"line 1: expected "5", got "Sum: 5". If the text before the answer is a prompt, drop it: a solution must print no prompt."#,
        ),
        (
            "echo 5; exit 3",
            "ended with exit status: 3. The output was right, but a solution must end with status 0.",
        ),
        (
            "echo ValueError: no >&2; exit 1",
            "ended with exit status: 1. ValueError: no",
        ),
        ("exec yes", "over 1 MiB of output"),
        (
            r"printf '\033[2J\t\377'",
            r#"line 1: expected "5", got "\u{1b}[2J \xff""#,
        ),
    ] {
        checkout.script("mine", code);
        let assert = checkout.judge("grade sum mine --explain", &[]).code(0);
        let table = hard_limit::without_mention(&assert.get_output().stdout);
        let (headers, row) = table.trim_end().split_once('\n').unwrap();
        let column = headers.strip_suffix("reason").unwrap().len();
        let found = row.get(column..).unwrap_or_default();
        let is_cut = hard_limit::is_set() && reason.strip_suffix('.') == Some(found);
        assert!(found == reason || is_cut, "{found:?} is not {reason:?}");
    }
}

#[test]
fn the_reason_is_that_of_the_first_failure() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/2.in", "3 4");
    checkout.add("sum/samples/2.out", "7");
    checkout.script("mine", "echo 0");
    let row = r#"mine,WA,0,2,sample-1,"line 1: expected ""5"", got ""0""""#;
    checkout
        .judge("grade sum mine --csv --explain", &[])
        .stdout(ends_with(format!("\n{row}\n")));
}

#[test]
fn a_program_that_waited_is_told_from_one_that_computed() {
    let checkout = Checkout::with_samples();
    checkout.script("computes", "while :; do :; done");
    checkout.script("waits", "exec sleep 600");
    checkout
        .judge(
            "grade sum computes waits --csv --explain --time-limit 0.02",
            &[],
        )
        .stdout(contains(
            "\ncomputes,TLE,0,1,sample-1,over 20ms of CPU time\n",
        ))
        .stdout(contains("still running after 1.04s: it waited"));
}

#[test]
fn a_students_words_are_no_formula() {
    let checkout = with_files("a.pas");
    checkout.script(
        "bin/fpc",
        "grep -q begin main.pas || { echo '=1+1;@a'; exit 1; }",
    );
    let expected = ["a.pas,CE,0,1,does not compile,\"'=1+1;'@a\""];
    assert_eq!(rows(&checkout, "a.pas --explain", 0), expected);
}

#[test]
fn nor_is_a_files_name_in_any_column() {
    let checkout = with_files("class/a;=1.pas class/b/a;=1+1;.txt");
    let held = "\"no source file: it holds a;'=1+1;.txt\"";
    let expected = [
        "\"class/a;'=1.pas\",AC,1,1,,",
        &format!("class/b,,0,1,{held},{held}"),
    ];
    assert_eq!(rows(&checkout, "class --explain", 0), expected);
}

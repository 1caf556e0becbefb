//! The judge does not read on a solution's behalf.

use crate::checkout::Checkout;
use crate::class::{rows, with_files};
use predicates::str::{contains, starts_with};

const OBJECTION: &str = "a link that leads out of its folder: put a copy in its place";

fn shell(checkout: &Checkout, script: &str) {
    checkout.shell(script).assert().code(0);
}

#[test]
fn an_output_file_that_links_to_the_answer_earns_nothing() {
    let checkout = Checkout::with_samples();
    checkout.script(
        "mine",
        r#"ln -s "$HERE"/*/problems/sum/samples/1.out SUM.OUT && cat SUM.OUT >&2"#,
    );
    let assert = checkout.judge("test sum mine --unconfined", &[]);
    assert
        .stdout(starts_with("WA"))
        .stdout(contains("actual: (empty)\nstandard error:\n  5\n"));
}

#[test]
fn a_link_out_of_a_students_folder_is_named_and_not_followed() {
    let checkout = with_files("teacher/a.pas class/ana/.keep class/bia/b.pas");
    shell(
        &checkout,
        "cd class && ln -s ../bia/b.pas ana && ln -s ../../teacher bia/t && ln -s .. bia/up",
    );
    let ana = format!("class/ana,,0,1,no source file: it holds b.pas ({OBJECTION})");
    assert_eq!(
        rows(&checkout, "class", 0),
        [&ana, "class/bia/b.pas,AC,1,1,"]
    );
    // However the class is named, one file is judged.
    for paths in ["class", "class --unconfined", "class/*"] {
        let mut assert = checkout.with_own_programs(&format!("grade sum --csv {paths}"));
        for link in ["ana/b.pas", "bia/t", "bia/up"] {
            assert = assert.stderr(contains(format!("\"class/{link}\": {OBJECTION}\n")));
        }
        assert.stdout(contains(",AC,").count(1));
    }
}

#[test]
fn nor_is_one_followed_where_a_student_is_taken_for_the_class() {
    let checkout = with_files("teacher/a.pas one/ana/.keep clone/.keep");
    shell(
        &checkout,
        "ln -s ../../teacher one/ana/src && ln -s ../teacher/a.pas clone",
    );
    for path in ["one", "clone"] {
        let rows = rows(&checkout, path, 2);
        assert!(rows.len() == 1 && rows[0].contains(OBJECTION), "{rows:?}");
    }
}

#[test]
fn a_students_folder_may_be_a_link_and_hold_links_within_itself() {
    let checkout = with_files("elsewhere/.old/a.pas class/bia/b.pas");
    shell(
        &checkout,
        "ln -s ../elsewhere class/ana && ln -s .old/a.pas elsewhere",
    );
    for paths in ["class", "class/*"] {
        let expected = ["class/ana/a.pas,AC,1,1,", "class/bia/b.pas,AC,1,1,"];
        assert_eq!(rows(&checkout, paths, 0), expected);
    }
}

#[test]
fn a_folder_that_many_links_lead_to_is_read_once() {
    let files = Vec::from_iter((1..=12).map(|folder| format!("class/ana/{folder}/a.pas")));
    let checkout = with_files(&format!("{} class/ana/.old/a.pas", files.join(" ")));
    let script =
        "cd class/ana && for from in *; do for to in *; do ln -s ../$to $from/to-$to; done; done
        ln -s 1 0";
    shell(&checkout, script);
    let mut expected = Vec::from_iter(files.iter().map(|file| format!("{file},AC,1,1,")));
    assert_eq!(rows(&checkout, "class", 0), expected);

    checkout.write("class/bia.pas", "");
    shell(&checkout, "cd class/ana && ln -s .old x && ln -s .old y");
    expected.extend([
        "class/ana/x/a.pas,AC,1,1,".into(),
        "class/bia.pas,AC,1,1,".into(),
    ]);
    assert_eq!(rows(&checkout, "class", 0), expected);
}

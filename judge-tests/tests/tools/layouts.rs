//! Blanks count in an exercise with a layout, and in no other, unless the call says otherwise.

use crate::checkout::{Checkout, saved_cases};
use crate::common::{refused, text};
use crate::three_runners::Expected::{Gets, Passes};
use crate::three_runners::all_three;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::fs;

const STAIRS: &str = "  @\n @@\n@@@\n";
const COPIES: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
const ADVICE: &str = "--blanks ignore";

/// Each `[answer, output]` is a sample of one problem, and gets the verdict from the script and the
/// judge.
fn check_verdicts(verdict: &str, samples: &[[&[u8]; 2]]) {
    let checkout = Checkout::new(&[("toy/src/main.rs", COPIES)]);
    for (number, [answer, output]) in samples.iter().enumerate() {
        checkout.add(&format!("toy/samples/{number}.in"), output);
        checkout.add(&format!("toy/samples/{number}.out"), answer);
    }
    let count = samples.len();
    let passed = if verdict == "AC" { count } else { 0 };
    let answers = format!("{:?}", Vec::from_iter(samples.iter().map(|it| text(it[0]))));
    let script = checkout
        .run_samples(&[])
        .append_context("answers", answers.clone());
    script.stdout(contains(format!("{verdict}   toy/")).count(count));
    checkout.script("copies", "cat");
    let judge = checkout
        .judge("grade toy copies --csv", &[])
        .append_context("answers", answers);
    judge.stdout(contains(format!(",{verdict},{passed},{count},")));
}

/// Each answer, with an output that has one more space at its start.
fn check_shifted(verdict: &str, answers: &[&[u8]]) {
    let outputs: Vec<Vec<u8>> = answers.iter().map(|it| [b" ", *it].concat()).collect();
    let mut samples = Vec::new();
    for (answer, output) in answers.iter().zip(&outputs) {
        samples.push([*answer, output]);
    }
    check_verdicts(verdict, &samples);
}

#[test]
fn each_of_these_has_a_layout_and_makes_blanks_count_in_an_earlier_case() {
    let answers: [&[u8]; 8] = [
        STAIRS.as_ref(),
        b"a\n\n  b",
        b"rice   2\nsalt 4\n",
        b"   1   2\n  10  20\n",
        b" 1  2\n10 20\n",
        b"a: 1   b\nc\n",
        b"\xc9\xcd\xbb\r\xba   \xba\r",
        "\u{feff}\t*   *\r\n *\r\n".as_ref(),
    ];
    for answer in answers {
        check_shifted("WA", &[b"5\n", answer]);
    }
}

#[test]
fn none_of_these_has_one() {
    check_shifted(
        "AC",
        &[
            b"*   *\n\n  \n",
            b"   1 2\n  10 20\n",
            b"Total:   5\n x =    2\n",
            b" *\n**\n",
            b"*  *\n\t*  *\n",
            b"a\n   \nb   \n",
            b"a\n\t\tb\n  \tc\nd\t   \td\n",
        ],
    );
}

#[test]
fn only_the_blanks_at_the_ends_do_not_count() {
    let stairs = STAIRS.as_bytes();
    let loose = b"  @ \t\n @@\r \n@@@\x0c\n \n\n";
    check_verdicts(
        "AC",
        &[[stairs, loose], [loose, stairs], [stairs, b"  @\n @@\n@@@"]],
    );
    let wrong: [&[u8]; 5] = [
        b"@\n@@\n@@@\n",
        b"\n  @\n @@\n@@@\n",
        b"  @\n\t@@\n@@@\n",
        b"  @\n\x0c@@\n@@@\n",
        b"  @\n @@\n@@@\n\n@\n",
    ];
    check_verdicts("WA", &wrong.map(|output| [stairs, output]));
}

#[test]
fn all_three_runners_name_the_line_and_a_checker_replaces_the_rule() {
    let mut files: Vec<(&str, &[u8])> = vec![
        ("samples/1.in", b"print\n  @\n@@\n@@@\n"),
        ("samples/1.out", STAIRS.as_ref()),
    ];
    let report = all_three(&files, Gets("WA", "The first difference is on line 2"));
    assert!(
        report.contains("blanks count, since the answer of 1.in has a layout"),
        "{report}"
    );
    files.push(("checker.rs", b"fn main() {}"));
    all_three(&files, Passes);
}

#[test]
fn the_reason_quotes_both_lines_with_their_blanks() {
    let checkout = Checkout::with_samples();
    let wide = format!("{:>70}", "@");
    checkout.add("sum/samples/1.out", format!("{STAIRS}{wide}\n"));
    let reason = |output: &str| {
        checkout.script("mine", &format!("printf '{output}'"));
        let assert = checkout.judge("grade sum mine --explain", &[]);
        let table = text(&assert.get_output().stdout);
        table.split_once("sample-1").unwrap().1.trim().to_owned()
    };
    let why =
        "differs only in its blanks, and blanks count, since the answer of sample-1 has a layout.";
    for (output, quoted) in [
        ("@\n@@\n@", r#"line 1: expected "  @", got "@""#),
        ("\t@", r#"line 1: expected "  @", got "\t@""#),
        (
            &format!("{STAIRS} {wide}"),
            &format!(r#"line 4: expected "{wide}", got " {wide}""#),
        ),
    ] {
        let number = &quoted["line ".len()..][..1];
        assert_eq!(reason(output), format!("{quoted}. Line {number} {why}"));
    }
    // These are wrong under any rule.
    assert_eq!(reason("  @\n  #"), r#"line 2: expected " @@", got "  #""#);
    assert_eq!(reason("  @\n @ @"), r#"line 2: expected " @@", got " @ @""#);
    assert_eq!(
        reason(STAIRS),
        format!(r#"line 4: expected "{wide}", got nothing"#)
    );

    checkout.script("mine", r"printf '@\n@@\n@@@\n@'");
    let report = contains(why).and(contains(r#"line 1: expected "  @", got "@""#));
    checkout.judge("test sum mine", &[]).code(1).stdout(report);
    let assert = checkout.judge("test sum mine --tolerance 0", &[]);
    assert.code(0).stdout(starts_with("AC"));
}

/// Only the frame of 5 shows a layout. The input is a frame's inside.
fn with_frames() -> Checkout {
    let checkout = Checkout::with_samples();
    for size in 3..=5 {
        let inside = " ".repeat(size - 2);
        checkout.write(&format!("cases/{size}.in"), format!("{inside}\n"));
        checkout.write(&format!("cases/{size}.out"), format!("#\n#{inside}#\n"));
    }
    checkout.script("right", r##"printf '#\n#%s# \n' "$(cat)""##);
    checkout.script("too-wide", r##"printf '#\n# %s#\n' "$(cat)""##);
    checkout
}

#[test]
fn grade_names_the_case_and_counts_the_rows_that_the_guess_has_touched() {
    let checkout = with_frames();
    checkout.script("worse", r##"grep -qx ' ' || printf '#\n# #\n'"##);
    checkout.script("wrong", "echo");
    let call = "grade frame --cases cases right too-wide worse wrong --csv --explain";
    let assert = checkout.judge(call, &["--jobs", "2"]).code(0);
    let table = text(&assert.get_output().stdout);
    let rows: Vec<&str> = table.lines().collect();
    let why = "blanks count, since the answer of 5.in has a layout";
    assert_eq!(rows[1], "right,AC,3,3,,");
    assert!(rows[2].starts_with("too-wide,WA,0,3,3.in,"), "{table}");
    assert_eq!(rows[2].matches(why).count(), 1, "{table}");
    assert!(
        rows[3].contains("got nothing. Also on 4.in: ") && rows[3].contains(why),
        "{table}"
    );
    assert!(!rows[4].contains("blanks"), "{table}");
    assert.stderr(ends_with(format!(
        "in 2 rows; if they are not meant to count, add {ADVICE}\n"
    )));

    for option in [["--blanks", "ignore"], ["--tolerance", "0"]] {
        checkout
            .judge(call, &option)
            .stdout(contains("\ntoo-wide,AC,3,3,").and(contains("\nworse,WA,2,3,")))
            .stderr(contains("blanks").not());
    }
}

#[test]
fn test_names_the_option_and_saves_what_the_case_needs_to_fail_again() {
    let checkout = with_frames();
    let saved = saved_cases("saved-frame");
    let _ = fs::remove_dir_all(&saved);
    for folder in ["cases", saved.to_str().unwrap()] {
        checkout
            .judge("test saved-frame too-wide --cases", &[folder])
            .code(1)
            .stdout(starts_with("WA on case 1, 3.in").and(contains(ADVICE)))
            .stdout(contains("the answer of 5.in has a layout").and(ends_with("/3.in\n")));
    }
    assert_eq!(saved.read_dir().unwrap().count(), 4);
    checkout
        .judge(
            "test saved-frame too-wide --cases cases --blanks ignore",
            &[],
        )
        .code(0);
}

#[test]
fn the_option_makes_blanks_count_where_there_is_no_layout() {
    let checkout = with_frames();
    checkout.shell("rm cases/5.*").assert().code(0);
    checkout
        .judge("test sum too-wide --cases cases", &[])
        .code(0);
    let count = ["--cases", "cases", "--blanks", "count"];
    checkout.judge("test sum right", &count).code(0);
    let reason = contains("Line 2 differs only in its blanks, and blanks count.");
    let assert = checkout.judge("test sum too-wide", &count);
    assert
        .code(1)
        .stdout(reason.clone().and(contains(ADVICE).not()));
    let assert = checkout.judge("grade sum too-wide --explain", &count);
    assert.code(0).stdout(reason).stderr("");
}

#[test]
fn count_goes_with_neither_a_tolerance_nor_a_checker() {
    let checkout = with_frames();
    checkout.add("colonie/checker.rs", "fn main() {}");
    for command in ["test", "grade"] {
        let judge =
            |call: &str| checkout.judge(&format!("{command} {call} --cases cases right"), &[]);
        refused(judge("sum --blanks count --tolerance 0"), 2, "--tolerance");
        refused(judge("colonie --blanks count"), 2, "a checker");
        refused(judge("sum --blanks all"), 2, "needs count or ignore");
        judge("sum --blanks ignore --tolerance 0").code(0);
        judge("colonie --blanks ignore").code(0);
    }
}

#[test]
fn secret_and_usual_generated_cases_are_of_the_exercise_and_an_added_one_stands_alone() {
    let generator = |seed: u32| {
        format!(
            r#"fn main() {{ print!("{{}}", if std::env::args().nth(1).unwrap() == "{seed}" {{ {STAIRS:?} }} else {{ "5" }}) }}"#
        )
    };
    let checkout = Checkout::new(&[
        ("toy/samples/1.in", "5\n"),
        ("toy/samples/1.out", "5\n"),
        ("toy/generator.rs", &generator(200)),
        ("toy/simulation.rs", COPIES),
    ]);
    checkout.script("shifts", "printf ' '; cat");
    let check = |call: &str, headline: &str, layout: &str| {
        checkout
            .judge(call, &[])
            .stdout(contains(headline))
            .stdout(contains(format!("the answer of {layout} has a layout")));
    };
    check(
        "test toy shifts --seed 199 --stress 2",
        "WA on case 103, seed-200",
        "seed-200",
    );
    checkout.add("toy/generator.rs", generator(77));
    check("test toy shifts", "WA on case 1, sample-1", "seed-77");
    checkout.add("toy/secret/a.in", STAIRS);
    checkout.add("toy/secret/a.out", STAIRS);
    check(
        "test toy shifts --seed 1",
        "WA on case 1, sample-1",
        "secret/a.in",
    );
}

#[test]
fn the_other_answers_are_read_only_when_needed_and_once_for_a_class() {
    let checkout = with_frames();
    // The rows are judged in order. This one takes the layout away when it meets the last case.
    let squeezes = r#"[ "$(cat SUM.IN)" != '   ' ] || printf '#\n# #\n' >"$HERE/cases/5.out""#;
    let call = "grade sum --cases cases a too-wide --csv --unconfined";
    checkout.script("a", &format!("{squeezes}; \"$HERE/too-wide\""));
    checkout
        .judge(call, &[])
        .stdout(ends_with("\ntoo-wide,WA,0,3,3.in\n"));

    let checkout = with_frames();
    checkout.script("a", &format!("{squeezes}; echo"));
    checkout
        .judge(call, &[])
        .stdout(ends_with("\ntoo-wide,AC,3,3,\n"));
}

#[test]
fn writing_an_answer_with_a_layout_says_what_follows() {
    let write = |solution: &str, more: &[&str]| {
        let checkout = with_frames();
        checkout.shell("rm cases/[45].out").assert().code(0);
        checkout
            .judge(
                &format!("test sum --cases cases --write-answers {solution}"),
                more,
            )
            .code(0)
    };
    let said = contains("since the answer of 5.in has a layout").and(contains(ADVICE));
    write("right", &[]).stderr(said.and(contains("now fails").not()));
    write("right", &["--blanks", "ignore"]).stderr("");
    write("too-wide", &[]).stderr(contains("so it now fails"));
}

#[test]
fn an_ac_that_the_guess_has_forgiven_is_named() {
    let checkout = Checkout::with_samples();
    for (name, input) in [("1", "100000"), ("2", "5"), ("3", "80")] {
        checkout.write(&format!("cases/{name}.in"), format!("{input}\n"));
        checkout.write(&format!("cases/{name}.out"), format!("{input:>6}\n"));
    }
    checkout.script("right", r#"printf '%6d \t\r\n \n' "$(cat)""#);
    checkout.script("wrong", "sed s/80/81/");
    let flat = ["a", "b", "c", "d", "e", "f"];
    for name in flat {
        checkout.script(name, "cat");
    }
    let judge = |call: &str| checkout.judge(call, &["--cases", "cases"]);
    let line = |place: &str| {
        format!(
            "judge: no answer has a layout, so other blanks than an answer's passed in {place}; \
             if they are meant to count, add --blanks count\n"
        )
    };
    judge("test sum a").code(0).stderr(line("\"2.in\""));
    judge("grade sum a right wrong --csv --explain")
        .stdout(contains("\na,AC,3,3,,\nright,AC,3,3,,\nwrong,WA,2,3,"))
        .stderr(line(r#"2 rows: "a", "wrong""#));
    judge("grade sum wrong").stderr(line("1 row: \"wrong\""));
    judge("test sum wrong").stderr("");
    judge(&format!("grade sum --jobs 2 {}", flat.join(" ")))
        .stderr(line(r#"6 rows: "a", "b", "c", "d", "e", and 1 more"#));

    checkout.add("colonie/checker.rs", "fn main() {}");
    for call in [
        "sum right",
        "sum a --blanks ignore",
        "sum a --blanks count",
        "sum a --tolerance 0",
        "colonie a",
    ] {
        judge(&format!("test {call}")).stderr("");
        judge(&format!("grade {call}")).stderr("");
    }
}

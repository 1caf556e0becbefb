//! `judge.sh export` takes any problem that has a statement.

use crate::checkout::{Checkout, SUM};
use crate::common::{refused, text};
use crate::settings::manifest;
use assert_cmd::assert::Assert;
use judge_tests::{files, folders};
use predicates::prelude::*;
use predicates::str::contains;

fn with_statement(page: &str) -> Checkout {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/README.md", page);
    checkout
}

fn export(checkout: &Checkout) -> Assert {
    checkout.run(checkout.command().args(["export", "sum", "out"]))
}

fn names_in(checkout: &Checkout, folder: &str) -> Vec<String> {
    let folder = checkout.folder().join(folder);
    let paths = files::walk(&folder).into_iter().map(Result::unwrap);
    paths
        .map(|path| path.strip_prefix(&folder).unwrap().display().to_string())
        .collect()
}

#[test]
fn the_title_is_the_first_heading_and_the_statement_is_the_rest() {
    let streams = "Read from standard input and write to standard output.\n";
    for (page, title, statement) in [
        (
            "# Sum\n\nAdd.\n\n## Input\n",
            "Sum",
            "Add.\n\n## Input\n".to_owned(),
        ),
        (
            "\u{feff}\r\n# Sum #\r\nAdd.\r\n## Files and time\r\nNo.",
            "Sum",
            format!("Add.\n\n{streams}"),
        ),
        ("Sum\n===\nAdd.", "Sum", "Add.\n".into()),
        (
            "```\n# no ≤\n```\n## C#\nAdd.",
            "C#",
            "```\n# no ≤\n```\nAdd.\n".into(),
        ),
        (
            "# \"A\\B\": a\u{301}\u{7}\nAdd.",
            "\\\"A\\\\B\\\": a\u{301}\\u0007",
            "Add.\n".into(),
        ),
        (
            "# Sum\n1 ≤ `≤` $a≥b$",
            "Sum",
            "1 $\\le$ `≤` $a\\ge b$\n".into(),
        ),
        ("# Sum\r\rAdd.\r", "Sum", "Add.\n".into()),
        ("Add.", "sum", "Add.\n".into()),
    ] {
        let checkout = with_statement(page);
        export(&checkout).code(0);
        let yaml = checkout.read("out/problem.yaml");
        assert!(yaml.contains(&format!("\n  en: \"{title}\"\n")), "{yaml}");
        assert_eq!(checkout.read("out/statement/problem.en.md"), statement);
    }
}

#[test]
fn the_limits_and_the_uuid() {
    let checkout = with_statement("# Sum");
    checkout.add(
        "sum/Cargo.toml",
        manifest("time-limit = 2.5\nmemory-limit = 256"),
    );
    checkout.add("sum/secret/1.in", "");
    checkout.add("sum/secret/1.out", "0".repeat(9 << 20));
    export(&checkout).code(0);
    // The hash was worked out apart from the judge, from the definition of FNV-1a.
    let yaml = "problem_format_version: 2023-07-draft\nname:\n  en: \"Sum\"\n\
        uuid: a68db5f6-b88b-8822-836d-bc799a77f8b8\nlimits:\n  memory: 256\n  output: 36\n  time_limit: 2.5\n";
    assert_eq!(checkout.read("out/problem.yaml"), yaml);
    assert_eq!(checkout.read("out/domjudge-problem.ini"), "timelimit=2.5\n");
}

#[test]
fn what_the_format_forbids_is_mended() {
    let checkout = with_statement("# Sum");
    for name in ["a b", "a_b", "ação/1"] {
        checkout.add(
            &format!("sum/secret/{name}.in"),
            format!("\u{feff}{name}\r\n1"),
        );
        checkout.add(&format!("sum/secret/{name}.out"), "1\r\n2");
    }
    for name in ["-a.b", "erro à", "erro é"] {
        checkout.add(
            &format!("sum/wrong/{name}.rs"),
            format!("//! Verdict: WA\r\n// {name}"),
        );
    }
    checkout.add("sum/wrong/greedy.rs", "//! Verdict: MLE");
    export(&checkout).code(0);
    let cases = ["001-a_b", "002-a_b", "003-a__o_1"]
        .map(|it| [".ans", ".in"].map(|end| it.to_owned() + end));
    assert_eq!(names_in(&checkout, "out/data/secret"), cases.concat());
    assert_eq!(checkout.read("out/data/secret/001-a_b.in"), "a b\n1\n");
    assert_eq!(checkout.read("out/data/secret/002-a_b.ans"), "1\n2\n");
    let submissions = [
        "accepted/sum.rs",
        "run_time_error/greedy.rs",
        "wrong_answer/_a_b.rs",
        "wrong_answer/erro__-2.rs",
        "wrong_answer/erro__.rs",
    ];
    assert_eq!(names_in(&checkout, "out/submissions"), submissions);
    let second = checkout.read("out/submissions/wrong_answer/erro__-2.rs");
    assert_eq!(second, "//! Verdict: WA\n// erro é\n");
}

#[test]
fn what_is_missing_gets_a_warning_and_no_stand_in() {
    let checkout = with_statement("# Sum\n![A ring](ring.png)");
    checkout.add(
        "sum/src/main.rs",
        "fn main() { std::fs::read(\"sum.in\").unwrap(); }",
    );
    export(&checkout)
        .code(0)
        .stderr(contains("no input.ctd, and verifyproblem needs one"))
        .stderr(contains("no case beyond the samples"))
        .stderr(contains("README.md\" are not exported"))
        .stderr(contains("seems to read a file"))
        .stderr(contains("DOMjudge").not());
    assert!(!checkout.folder().join("out/input_validators").exists());
}

#[test]
fn a_faulty_problem_writes_nothing() {
    let checkout = with_statement("# Sum");
    checkout.add("sum/simulation.rs", SUM);
    checkout.add("sum/generator.rs", "fn main() { std::process::exit(3) }");
    refused(export(&checkout), 1, "generator.rs failed on seed-1");
    assert!(!checkout.folder().join("out").exists());
}

#[test]
fn the_checker_builds_and_answers_as_a_package_must() {
    let checkout = with_statement("# Sum");
    checkout.add("sum/Cargo.toml", manifest(""));
    // It needs edition 2021, and ends with the status that the output names.
    let checker = r#"fn main() {
        let files: Vec<String> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
        print!("{}", files.concat());
        std::process::exit(i32::try_from(files[1].trim().parse::<u8>().unwrap()).unwrap())
    }"#;
    checkout.add("sum/checker.rs", checker);
    export(&checkout).code(0).stderr(contains("DOMjudge 8.3"));
    checkout.write("feed back/.keep", "");
    checkout
        .shell("out/output_validator/checker/build")
        .assert()
        .code(0);
    let run =
        "cd out/data/sample && ../../output_validator/checker/run *.in *.ans '../../../feed back/'";
    for (output, status) in [("0\n", 42), ("1\n", 43), ("2\n", 43), ("3\n", 1)] {
        checkout
            .shell(run)
            .write_stdin(output)
            .assert()
            .code(status);
        let message = folders::read(&checkout.folder().join("feed back/judgemessage.txt"));
        assert_eq!(text(&message.unwrap()), format!("2 3\n{output}5\n"));
    }
}

//! `judge.sh export` takes any problem that has a statement.

use crate::checkout::{Checkout, SUM};
use crate::common::{refused, text};
use crate::settings::manifest;
use assert_cmd::assert::Assert;
use judge_tests::files;
use predicates::prelude::*;
use predicates::str::contains;
use std::os::unix::fs::symlink;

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
    let paths = files::walk(&folder, &mut |_| false)
        .into_iter()
        .map(Result::unwrap);
    paths
        .map(|path| path.strip_prefix(&folder).unwrap().display().to_string())
        .collect()
}

#[test]
fn the_page_gives_the_title_and_the_statement() {
    let checkout = with_statement("# \"A\\B\": a\u{301}\u{7}\nR$ 5, 1≤N≤9\n## Files and time\nNo.");
    export(&checkout).code(0);
    let yaml = checkout.read("out/problem.yaml");
    assert!(
        yaml.contains("\n  en: \"\\\"A\\\\B\\\": a\u{301}\\u0007\"\n"),
        "{yaml}"
    );
    let statement =
        "R\\$ 5, 1$\\le$N$\\le$&#57;\n\nRead from standard input and write to standard output.\n";
    assert_eq!(checkout.read("out/statement/problem.en.md"), statement);
    assert!(checkout.read("out/problem.txt").contains("\nR$ 5, 1≤N≤9\n"));
}

#[test]
fn pictures_are_copied_or_else_leave_their_text_and_a_warning() {
    let checkout = with_statement(
        "# Sum\n![a](um%20c%C3%A9u.PNG) ![b](old/um_c_u.png) ![c](a.svg) ![d](absent.png) \
         ![e](https://example.org/a.png) ![f](../colonie/a.png) ![g](link.png)",
    );
    checkout.add("sum/README.pt.md", "# Soma\n![a](<um céu.PNG>)");
    let bytes = b"\x89PNG\r\n\x1a\n\r\n\0";
    for name in [
        "sum/um céu.PNG",
        "sum/old/um_c_u.png",
        "sum/a.svg",
        "colonie/a.png",
    ] {
        checkout.add(name, bytes);
    }
    symlink("../colonie/a.png", checkout.problem("sum").join("link.png")).unwrap();
    export(&checkout)
        .code(0)
        .stderr(contains(
            "\"a.svg\", which is not exported: it is no PNG or JPEG",
        ))
        .stderr(contains(
            "\"absent.png\", which is not exported: there is no such file",
        ))
        .stderr(contains(
            "/a.png\", which is not exported: it is on the web",
        ))
        .stderr(contains("it is outside the problem's folder").count(2));
    let written = [
        "problem.en.md",
        "problem.pt.md",
        "um_c_u-2.png",
        "um_c_u.png",
    ];
    assert_eq!(names_in(&checkout, "out/statement"), written);
    let copy = files::read(&checkout.folder().join("out/statement/um_c_u.png"));
    assert_eq!(copy.unwrap(), bytes);
    let statement = "![a](um_c_u.png) ![b](um_c_u-2.png) c d e f g\n";
    assert_eq!(checkout.read("out/statement/problem.en.md"), statement);
    assert_eq!(
        checkout.read("out/statement/problem.pt.md"),
        "![a](um_c_u.png)&nbsp;\n"
    );
    assert!(
        checkout
            .read("out/problem.txt")
            .contains("\na b c d e f g\n")
    );
}

#[test]
fn the_solution_is_tried_on_the_package_which_does_not_depend_on_that() {
    let reads_a_file = "fn main() { std::fs::read(\"sum.in\").unwrap(); println!(\"5\") }";
    for (code, warning) in [
        (
            SUM,
            "gets WA on secret/b.in, which is data/secret/002-b.in: line 1: expected \"3\"",
        ),
        (
            reads_a_file,
            "gets RE on sample-1, which is data/sample/001-sample-1.in",
        ),
        ("fn", "does not compile: line 1: error"),
    ] {
        let checkout = with_statement("# Sum");
        checkout.add("sum/Cargo.toml", manifest("time-limit = 20"));
        checkout.add("sum/src/main.rs", code);
        checkout.add("sum/simulation.rs", SUM);
        for (name, answer) in [("a", "2"), ("b", "3"), ("c", "4")] {
            checkout.add(&format!("sum/secret/{name}.in"), "1 1");
            checkout.add(&format!("sum/secret/{name}.out"), answer);
        }
        let once = contains(warning).and(contains("warning: src/main.rs").count(1));
        export(&checkout).code(0).stderr(once);
        assert_eq!(names_in(&checkout, "out/data").len(), 2 * 4 + 2);
        // The simulation may be too slow for a secret case.
        assert_eq!(names_in(&checkout, "out/submissions"), ["accepted/sum.rs"]);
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
        uuid: a68db5f6-b88b-8822-836d-bc799a77f8b8\nlimits:\n  memory: 256\n  output: 36\n  time_limit: 2.5\n  time_resolution: 2.5\n";
    assert_eq!(checkout.read("out/problem.yaml"), yaml);
    assert_eq!(checkout.read("out/domjudge-problem.ini"), "timelimit=2.5\n");
}

#[test]
fn the_package_allows_the_output_that_the_judge_does() {
    for (answer_bytes, limits) in [
        (2 << 20, ""),
        ((2 << 20) + 1, "  output: 9\n  validation_output: 9\n"),
        (6 << 20, "  output: 24\n  validation_output: 24\n"),
    ] {
        let checkout = with_statement("# Sum");
        checkout.add("sum/checker.rs", "fn main() {}");
        checkout.add("sum/samples/1.out", "0".repeat(answer_bytes));
        export(&checkout).code(0);
        let yaml = checkout.read("out/problem.yaml");
        assert!(
            yaml.contains(&format!("  memory: 2048\n{limits}  time_limit")),
            "{yaml}"
        );
    }
}

#[test]
fn a_page_past_a_limit_is_refused() {
    let page = |bytes: usize| format!("# Sum\n{}", " ".repeat(bytes - 6));
    for (page, cause) in [
        (page((4 << 20) + 1), "README.md\" is over 4 MiB"),
        (
            format!("# Sum\n{}", ">".repeat(33)),
            "README.md\" line 2 has blocks nested over 32 deep",
        ),
    ] {
        let checkout = with_statement(&page);
        refused(export(&checkout), 1, cause);
        assert!(!checkout.folder().join("out").exists());
    }
    export(&with_statement(&page(4 << 20))).code(0);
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
    assert_eq!(
        names_in(&checkout, "out/data/secret"),
        [cases.concat(), vec!["testdata.yaml".into()]].concat()
    );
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
    let checkout = with_statement("# Sum");
    export(&checkout)
        .code(0)
        .stderr(contains("no input.ctd, and verifyproblem needs one"))
        .stderr(contains("no case beyond the samples"))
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
        .shell("TMPDIR=/absent out/output_validator/checker/build")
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
        let message = files::read(&checkout.folder().join("feed back/judgemessage.txt"));
        assert_eq!(text(&message.unwrap()), format!("2 3\n{output}5\n"));
    }
}

#[test]
fn every_translation_is_exported_or_named() {
    let checkout = with_statement("# Sum");
    let page = "# Soma\nSome.\n## Arquivos e tempo\nMore.";
    for code in ["pt-BR", "no", "de", "en", "en-GB", "old", "pt-br"] {
        checkout.add(&format!("sum/README.{code}.md"), page);
    }
    export(&checkout)
        .code(0)
        .stderr(contains("a second page in English").count(2))
        .stderr(contains("code is like pt or pt-BR").count(2));
    let names = "  en: \"Sum\"\n  de: \"Soma\"\n  \"no\": \"Soma\"\n  pt-BR: \"Soma\"\nuuid";
    assert!(checkout.read("out/problem.yaml").contains(names));
    assert!(
        checkout
            .read("out/statement/problem.de.md")
            .ends_with("\nMore.\n")
    );
    assert!(
        checkout
            .read("out/statement/problem.pt-BR.md")
            .ends_with(" saída padrão.\n")
    );
}

#[test]
fn with_no_english_page_the_first_language_gives_the_plain_text() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    checkout.add("sum/README.ro.md", "# Suma");
    checkout.add("sum/README.pt.md", "# Soma");
    export(&checkout).code(0);
    assert_eq!(
        names_in(&checkout, "out/statement"),
        ["problem.pt.md", "problem.ro.md"]
    );
    assert!(checkout.read("out/problem.txt").starts_with("Soma\n"));
}

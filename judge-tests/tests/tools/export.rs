//! `judge.sh export` writes a whole package, and harms nothing. `.ci/run` has Kattis verify it.

use crate::common::{BOARD, COLONIE, OURS, Program, files_in, refused, samples, text};
use judge_tests::files;
use judge_tests::problems::built_in::BuiltIn;
use judge_tests::problems::folders::folder_of;
use predicates::str::contains;
use std::collections::BTreeMap;

/// Each exported file's text, by its path in the package.
fn export(problem: &BuiltIn) -> BTreeMap<String, String> {
    let judge = Program::judge();
    let assert = judge
        .command()
        .args(["export", problem.name, "new/one"])
        .assert();
    // Off Linux, a busy machine may hold the solution up past the cap on the clock.
    let errors = text(&assert.code(0).get_output().stderr);
    assert!(
        errors.is_empty() || errors.ends_with("the machine is busy\n"),
        "{errors}"
    );
    let (folder, mut package) = (judge.folder().join("new/one"), BTreeMap::new());
    for path in files::walk(&folder, &mut |_| false)
        .into_iter()
        .map(Result::unwrap)
    {
        let name = path.strip_prefix(&folder).unwrap().display().to_string();
        package.insert(name, files::read_text(&path).unwrap());
    }
    package
}

#[test]
fn a_package_holds_the_problems_own_files_and_cases() {
    for (problem, language) in [(&COLONIE, "ro"), (&BOARD, "pt")] {
        let own = |file: &str| files::read_text(&folder_of(problem.name).join(file)).unwrap();
        let mut expected = BTreeMap::from([
            ("domjudge-problem.ini".into(), "timelimit=1\n".into()),
            ("input_validators/input.ctd".into(), own("input.ctd")),
            (
                format!("submissions/accepted/{}.rs", problem.name),
                own("src/main.rs"),
            ),
            ("submissions/accepted/linear.rs".into(), own("linear.rs")),
            (
                "submissions/accepted/simulation.rs".into(),
                own("simulation.rs"),
            ),
        ]);
        for path in files_in(problem, "wrong", "rs") {
            let (name, code) = (files::stem(&path), files::read_text(&path).unwrap());
            let group = match code.lines().nth(1).unwrap() {
                "//! Verdict: TLE" => "time_limit_exceeded",
                "//! Verdict: RE" => "run_time_error",
                _ => "wrong_answer",
            };
            expected.insert(format!("submissions/{group}/{name}.rs"), code);
        }
        for (group, cases) in [
            ("sample", samples(problem)),
            ("secret", problem.named_cases()),
        ] {
            let flags = "output_validator_flags: case_sensitive\n";
            expected.insert(format!("data/{group}/testdata.yaml"), flags.into());
            for (index, case) in cases.iter().enumerate() {
                let path = format!("data/{group}/{:03}-{}", index + 1, case.name);
                expected.insert(format!("{path}.in"), text(&case.input));
                expected.insert(format!("{path}.ans"), text(&case.answer));
            }
        }

        let mut package = export(problem);
        let second = format!("statement/problem.{language}.md");
        for written in [
            "problem.yaml",
            "problem.txt",
            "statement/problem.en.md",
            &second,
        ] {
            package.remove(written).expect(written);
        }
        assert_eq!(
            Vec::from_iter(package.keys()),
            Vec::from_iter(expected.keys())
        );
        for (path, content) in package {
            assert_eq!(content, expected[&path], "{path}");
        }
    }
}

#[test]
fn each_statement_keeps_its_limits_and_names_the_streams() {
    let packages = BTreeMap::from(OURS.map(|problem| (problem.name, export(problem))));
    for (problem, language, title, limits, streams) in [
        (&COLONIE, "en", "Colonie", "1 ≤ N ≤ 100", "standard input"),
        (
            &COLONIE,
            "ro",
            "Colonie",
            "1 ≤ N ≤ 100",
            "intrarea standard",
        ),
        (
            &BOARD,
            "en",
            "Jogo de Tabuleiro",
            "2 ≤ N ≤ 100",
            "standard input",
        ),
        (
            &BOARD,
            "pt",
            "Jogo de Tabuleiro",
            "2 ≤ N ≤ 100",
            "entrada padrão",
        ),
    ] {
        let package = &packages[problem.name];
        let page = &package[&format!("statement/problem.{language}.md")];
        assert!(
            page.contains(&limits.replace('≤', r"$\le$")) && page.contains(streams),
            "{page}"
        );
        assert!(!page.contains(".IN") && !page.contains(".md"), "{page}");
        // A PDF keeps letters, but may drop any other sign outside ASCII.
        assert!(
            page.chars()
                .all(|found| found.is_ascii() || found.is_alphabetic()),
            "{page}"
        );

        // Kattis knows a problem by its uuid.
        let (uuid, source) = match problem.name {
            "colonie" => ("50648c25-7826-449a-be66-249b50fe2da0", "Jocul vieții 1D"),
            _ => ("e9e4c2b1-40d5-4add-bfa4-27a5c76f3319", "Brazilian Olympiad"),
        };
        let (yaml, plain) = (&package["problem.yaml"], &package["problem.txt"]);
        assert!(
            yaml.contains(&format!("\n  {language}: \"{title}\"\n")),
            "{yaml}"
        );
        let credit = format!("\nuuid: {uuid}\nsource: \"{source}");
        assert!(yaml.contains(&credit), "{yaml}");
        assert!(yaml.ends_with("\n  time_limit: 1.0\n"), "{yaml}");
        assert!(
            plain.starts_with(title) && plain.contains(limits),
            "{plain}"
        );
        assert!(
            plain.contains("standard input") && !plain.contains(['`', '#', '$']),
            "{plain}"
        );
    }
}

#[test]
fn the_same_command_writes_the_same_bytes() {
    for problem in OURS {
        assert!(export(problem) == export(problem), "{}", problem.name);
    }
}

#[test]
fn a_folder_in_use_is_refused() {
    let judge = Program::judge();
    judge.write("mine/.notes", "keep");
    let export = |folder| judge.command().args(["export", "colonie", folder]).assert();
    refused(export("mine"), 2, "is not empty");
    refused(export("mine/.notes"), 2, "cannot use");
    assert_eq!(judge.read("mine/.notes"), "keep");
    assert!(!judge.folder().join("mine/problem.yaml").exists());
}

#[test]
fn a_name_that_kattis_rejects_gets_a_warning() {
    let judge = Program::judge();
    let assert = judge
        .command()
        .args(["export", "jogo-tabuleiro", "jogo-tabuleiro"])
        .assert();
    assert.code(0).stderr(contains("only a-z and 0-9"));
}

#[test]
fn its_data_serve_as_cases_without_a_warning() {
    let judge = Program::judge();
    judge
        .command()
        .args(["export", "colonie", "out"])
        .assert()
        .code(0);
    let call = "test colonie --cases out/data --time-limit 20".split(' ');
    let assert = judge.command().args(call).assert();
    assert
        .code(0)
        .stdout(contains("AC on all 80 cases"))
        .stderr("");
}

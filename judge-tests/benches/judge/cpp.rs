//! The time from a C++ file with `bits/stdc++.h` to its verdict on one sample.

use crate::common::{self, Contender, Expected, Table};
use crate::{Fallible, SECONDS_EACH, script};
use judge_tests::files::{self, Scratch};
use judge_tests::problems::folders::folder_of;
use judge_tests::workspace::workspace;

const TABLE: Table = Table(&[
    "C++, on one sample                ",
    "g++, oj ms",
    "judge.sh",
]);
const CLASS_SIZE: usize = 30;
const TYPOS: usize = 3;

/// Each is added to the program, and makes it need one standard or none.
const NEEDS_20: &str = "bool has_one(const std::set<int> &all) { return all.contains(1); }\n";
const NEEDS_14: &str = "using namespace std;\nint data;\nauto get_data() { return data; }\n";
const TYPO: &str = "int one() { return 1 }\n";

pub fn compare() -> Fallible {
    let folder = Scratch::new()?;
    let write = |name: &str, content: &[u8]| files::write(&folder.0.join(name), content);
    for file in ["1.in", "1.out"] {
        let sample = folder_of("colonie").join("samples").join(file);
        write(&format!("cases/{file}"), &files::read(&sample)?)?;
    }
    write("empty", b"")?;
    let program = workspace().join("judge-tests/benches/programs/colonie.cpp");
    let code = files::read_text(&program)?;
    for (name, more) in [
        ("17", ""),
        ("20", NEEDS_20),
        ("14", NEEDS_14),
        ("typo", TYPO),
    ] {
        write(&format!("{name}.cpp"), format!("{code}{more}").as_bytes())?;
    }

    // In each, `$0` is the script and `$1` the folder of the precompiled headers.
    let cache = common::build_folder().join("stdc++");
    let shell = |code: &str, holding: &str| Contender {
        words: vec![
            "sh".into(),
            "-c".into(),
            code.into(),
            script().into(),
            cache.clone().into(),
        ],
        input: folder.0.join("empty"),
        output: Expected::Holding(holding.into()),
    };
    let judge = |name: &str| {
        format!(r#"echo // >>{name}.cpp && "$0" test colonie --cases cases {name}.cpp"#)
    };
    let typo_by_hand = || shell("! g++ -O2 -std=gnu++17 typo.cpp 2>&1", "error: expected");
    let typos_ce = format!("{}; [ $? = 1 ]", judge("typo"));

    TABLE.print_head();
    let by_hand = |standard: &str| {
        let call = format!("g++ -O2 -std=gnu++{standard} {standard}.cpp && oj test -d cases");
        shell(&call, "success: 1 cases")
    };
    let first_use = shell(
        &format!(r#"rm -rf -- "$1" && {}"#, judge("17")),
        "AC on all 1 ",
    );
    print_row("a C++17 file, from no cache", [by_hand("17"), first_use])?;
    // This row leaves all the headers for the next ones.
    let from_no_cache = shell(&format!(r#"rm -rf -- "$1" && {typos_ce}"#), "CE: ");
    print_row(
        "a typo's CE, from no cache",
        [typo_by_hand(), from_no_cache],
    )?;
    for (standard, holding) in [
        ("17", "AC on all 1 "),
        ("20", "needed C++20"),
        ("14", "needed C++14"),
    ] {
        print_row(
            &format!("the verdict of a C++{standard} file"),
            [by_hand(standard), shell(&judge(standard), holding)],
        )?;
    }
    // The judge is stopped once the line is read, and the time includes its tidying up.
    let first_error = r#"rm -f pipe && mkfifo pipe && { "$0" test colonie --cases cases typo.cpp 2>pipe &
        head -n 1 pipe; kill $!; wait; }"#;
    print_row(
        "a typo's first error",
        [typo_by_hand(), shell(first_error, "error: expected")],
    )?;
    print_row("a typo's CE", [typo_by_hand(), shell(&typos_ce, "CE: ")])?;

    for typos in [0, TYPOS] {
        let mut table = String::new();
        for student in 1..=CLASS_SIZE {
            let file = format!("class/{student}.cpp");
            let (more, row) = if student <= typos {
                (TYPO, "CE,0,1,does not compile")
            } else {
                ("", "AC,1,1,")
            };
            write(&file, format!("// {student}\n{code}{more}").as_bytes())?;
            table += &format!("{file},{row}\n");
        }
        let by_hand = "for file in class/*; do ! g++ -O2 $file || oj test -d cases || exit; done";
        let grade = r#"rm -rf -- "$1" && "$0" grade colonie --cases cases class --csv"#;
        print_row(
            &format!("{CLASS_SIZE} files, {typos} typos, from no cache"),
            [shell(by_hand, "success: 1 cases"), shell(grade, &table)],
        )?;
    }
    Ok(())
}

fn print_row(title: &str, contenders: [Contender; 2]) -> Fallible {
    let measures = common::times_in_turn(&contenders, SECONDS_EACH)?;
    TABLE.print_row(&[
        title.into(),
        format!("{:.0}", measures[0].seconds * 1e3),
        measures[1].time_over(&measures[0]),
    ]);
    Ok(())
}

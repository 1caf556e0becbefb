use super::{Namings, pair};
use std::path::{Path, PathBuf};

/// `input=answer` for each pair, `a?b?c` for each unclear group, and then the lone files.
fn outcome(names: &str, namings: Namings) -> String {
    let paths: Vec<PathBuf> = names.split(' ').map(PathBuf::from).collect();
    let pairing = pair(&paths, namings);
    let joined = |paths: &[&Path], sign: &str| {
        Vec::from_iter(paths.iter().map(|path| path.to_str().unwrap())).join(sign)
    };
    let mut parts = Vec::new();
    for pair in &pairing.pairs {
        parts.push(joined(&[pair.input, pair.answer], "="));
    }
    for group in &pairing.unclear {
        parts.push(joined(group, "?"));
    }
    parts.push(joined(&pairing.lone, " "));
    parts.join(" ").trim().into()
}

#[track_caller]
fn check(rows: &[[&str; 2]]) {
    for [names, expected] in rows {
        assert_eq!(outcome(names, Namings::All), *expected, "{names}");
    }
}

#[test]
fn every_naming() {
    for case in [
        "1.in=1.out",
        "1.IN=1.Ans",
        "readme.in=readme.sol",
        "test1.in=test1.ok",
        "01=01.a",
        "IN/Input3.TXT=OUT/Output3.TXT",
        "UP.IN.1=UP.out.1",
        "in/example_00.in=out/example_00.out",
        "in/login_index=out/login_index",
        "in_ação.txt=out_ação.txt",
        "task.in.1a=task.out.1a",
        "in/max_input.txt=out/max_input.txt",
        "in/all_in_one_00.in=out/all_in_one_00.out",
        "in/1.in=out/1.in",
        "two-in-a-row/input1.txt=two-in-a-row/output1.txt",
        "Test01/SUM.INP=Test01/SUM.OUT",
        "001.dat=001.ans",
        "I.1=O.1",
        "wedstrijd.invoer=wedstrijd.uitvoer",
        "invoer/1.txt=uitvoer/1.txt",
        "questions/1.in=answers/1.out",
        "1.inp=answers/1.ans",
    ] {
        check(&[[&case.replace('=', " "), case]]);
    }
}

#[test]
fn the_rules_are_tried_in_order() {
    let answers = [
        "in/1.out",
        "in/1.ans",
        "in/1.sol",
        "out/1.out",
        "in/1.in.a",
        "in/1.ok",
    ];
    for first in 0..answers.len() {
        let names = format!("in/1.in {}", answers[first..].join(" "));
        check(&[[&names, &format!("in/1.in={}", answers[first])]]);
    }
    check(&[
        ["IN/1 OUT/1 in/1 out/1", "IN/1=OUT/1 in/1=out/1"],
        ["1.dat 1.in 1.ans", "1.in=1.ans 1.dat"],
        [
            "in/in.txt in/out.txt out/out.txt",
            "in/in.txt=out/out.txt in/out.txt=out/out.txt",
        ],
        [
            "a/1.inp a/1.out b/1.inp b/1.out",
            "a/1.inp=a/1.out b/1.inp=b/1.out",
        ],
        ["1.in 1.out q/1.in a/1.out", "1.in=1.out q/1.in=a/1.out"],
        ["1.dat 1.ans 2.in 2.out", "1.dat=1.ans 2.in=2.out"],
    ]);
}

#[test]
fn a_loose_rule_never_chooses() {
    for group in [
        "in/x_in?in/x_out?out/x_in",
        "in/x_in.in?in/x_out.out?out/x_in.out",
        "1.inp?1.OUT?1.out",
        "1.INP?1.inp?1.out",
        "q/1.in?a/1.out?b/1.out",
        "p/1.in?q/1.in?a/1.out",
        "q/1.in?a/1.out?output/1.txt",
    ] {
        check(&[[&group.replace('?', " "), group]]);
    }
}

#[test]
fn a_stem_that_is_unclear_pairs_no_lone_files() {
    check(&[[
        "1.inp 1.OUT 1.out q/1.in a/1.ans",
        "1.inp?1.OUT?1.out q/1.in a/1.ans",
    ]]);
}

#[test]
fn what_only_looks_like_half_of_a_case() {
    for names in [
        "2.in 3.OUT out/4.ans 5.sol",
        "input/input1.txt out/7 task.in.2 02 03.a 4.ok ans5.txt",
        "6.in.gz 6.out.gz",
        "1.inp 2.dat 3.invoer 4.uitvoer I.5 O.6",
        "1.dat 1.out",
        "q/1.in a/2.out",
    ] {
        check(&[[names, names]]);
    }
}

#[test]
fn statements_sources_and_leftovers_are_passed_over() {
    check(&[["login.txt Makefile main.o o-problema.txt", ""]]);
    let patterns = "1.X~ 1.X.bak 1.X.orig 1.X:Zone.Identifier Xput.tex Xput.md X.cpp X.h X/README";
    for pattern in patterns.split(' ') {
        let names = [pattern.replace('X', "in"), pattern.replace('X', "out")];
        check(&[[&names.join(" "), ""]]);
    }
}

#[test]
fn the_plain_naming_is_the_first_rule_alone() {
    let names = "1.in 1.ans input1.txt output1.txt 01 01.a 2.dat 2.ans";
    assert_eq!(outcome(names, Namings::Plain), "1.in=1.ans 2.ans");
}

mod further;
mod random_trees;

use super::{Namings, Pairing, pair};
use std::path::{Path, PathBuf};

/// A file in the folder `resource` starts with a zero byte.
fn paired(paths: &[PathBuf], namings: Namings) -> Pairing<'_> {
    pair(paths, namings, |path| {
        let is_resource = path.starts_with("resource");
        if is_resource { vec![0] } else { Vec::new() }
    })
}

/// `input=answer` for each pair, `a?b?c` for each unclear group, `a!b!c` for each contested one,
/// and then the lone files.
fn outcome(names: &str, namings: Namings) -> String {
    let paths: Vec<PathBuf> = names.split(' ').map(PathBuf::from).collect();
    let pairing = paired(&paths, namings);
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
    for group in &pairing.contested {
        parts.push(joined(group, "!"));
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
        "entrada2.txt=saida2.txt",
        "Entrada/1.txt=SAI\u{301}DA/1.txt",
        "intrare1.txt=ieșire1.txt",
        "input1.txt=expected1.txt",
        "in/1=expected/1",
        "1.in=1.expected",
        "sum.in.c=sum.out.c",
        "I.c=O.c",
        "questions/I.1=answers/O.1",
        "sum.inp=SUM.out",
        "AÇÃO.in=ação.ans",
        "questions/A.in=answers/a.out",
        "1.inp=1.cor",
        "resource/1.INP=resource/1.cor",
        "A.in=a.RES",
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
            "a/1.inp a/1.out b/1.inp b/1.out",
            "a/1.inp=a/1.out b/1.inp=b/1.out",
        ],
        ["1.in 1.out q/1.in a/1.out", "1.in=1.out q/1.in=a/1.out"],
        ["input1 output1 expected1", "input1=output1"],
        ["entrada1 saida1 saída1", "entrada1=saida1 saída1"],
        [
            "q/1.in a/1.out expected/1.txt",
            "q/1.in=a/1.out expected/1.txt",
        ],
        [
            "a/S.inp a/s.out b/s.inp b/S.out",
            "a/S.inp=a/s.out b/s.inp=b/S.out",
        ],
        ["1.dat 1.ans 2.in 2.out", "1.dat=1.ans 2.in=2.out"],
        ["1.inp 1.cor 1.out", "1.inp=1.out"],
        ["q/1.in q/1.res a/1.out", "q/1.in=a/1.out"],
        ["A.in A.res a.in a.res", "A.in=A.res a.in=a.res"],
        ["resource/1.in resource/1.res", "resource/1.in"],
    ]);
}

#[test]
fn a_loose_rule_never_chooses() {
    for group in [
        "in/x_in?in/x_out?out/x_in",
        "in/x_in.in?in/x_out.out?out/x_in.out",
        "1.inp?1.OUT?1.out",
        "1.INP?1.inp?1.out",
        "1.in?1.RES?1.res",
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
        "entrada_avó saída_avô",
    ] {
        check(&[[names, names]]);
    }
}

#[test]
fn statements_sources_and_leftovers_are_passed_over() {
    check(&[
        ["login.txt Makefile main.o o-problema.txt", ""],
        ["gen_input.py gen_output.py", ""],
        ["A.cpp I.cpp O.cpp", ""],
        ["one/I.cpp two/O.cpp config.in.h", ""],
    ]);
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

#[test]
fn no_file_serves_in_two_cases() {
    check(&[
        [
            "in/x_in in/x_out out/x_in out/x_out",
            "in/x_in=out/x_in in/x_out=out/x_out",
        ],
        [
            "in/x_in.in in/x_out.in out/x_in.out out/x_out.out",
            "in/x_in.in=out/x_in.out in/x_out.in=out/x_out.out",
        ],
        [
            "input1 input1.a output1 output1.a",
            "input1=input1.a output1=output1.a",
        ],
        [
            "in/in.txt in/out.txt out/out.txt",
            "in/out.txt=out/out.txt in/in.txt",
        ],
        ["1.in 1.IN 1.out", "1.IN!1.in!1.out"],
        ["in_in in_out out_out", "in_in!in_out!out_out"],
    ]);
}

#[test]
fn two_folders_with_cases_of_their_own_are_not_joined() {
    check(&[
        [
            "a/1.in a/1.out a/2.in b/1.in b/1.out b/2.out",
            "a/1.in=a/1.out b/1.in=b/1.out a/2.in?b/2.out",
        ],
        [
            "a/in/1 a/out/1 a/in/2.in b/in/1 b/out/1 b/out/2.out",
            "a/in/1=a/out/1 b/in/1=b/out/1 a/in/2.in?b/out/2.out",
        ],
        [
            "1.in 1.out 2.in b/1.in b/1.out b/2.out",
            "1.in=1.out b/1.in=b/1.out 2.in?b/2.out",
        ],
        [
            "a/1.in a/1.out a/2.in b/2.out",
            "a/1.in=a/1.out a/2.in=b/2.out",
        ],
    ]);
}

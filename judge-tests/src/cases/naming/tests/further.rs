//! Which files are further answers, and of which case.

use super::paired;
use crate::cases::naming::Namings;
use std::path::PathBuf;

/// Each row has the files, and then `input=further` for each further answer.
#[track_caller]
fn check(rows: &[[&str; 2]]) {
    for [names, expected] in rows {
        let paths: Vec<PathBuf> = names.split(' ').map(PathBuf::from).collect();
        let pairing = paired(&paths, Namings::All);
        let mut found = Vec::new();
        for pair in &pairing.pairs {
            for further in pairing.further_answers.get(pair.input).unwrap_or(&vec![]) {
                found.push(format!("{}={}", pair.input.display(), further.display()));
            }
        }
        assert_eq!(found.join(" "), *expected, "{names}");
    }
}

#[test]
fn one_has_an_ending_or_a_mark_and_the_answers_words() {
    for [input, answer, others] in [
        ["1.in", "1.out", "1.ANS 1.sol 1.ok 1.cor 1.res"],
        [
            "1.in",
            "1.out",
            "1.exp 1.Expect 1.out.correct ANSWERS/1.txt",
        ],
        ["1.inp", "1.out", "1.ans gabaritos/1"],
        ["in/1.in", "in/1.out", "out/1.out outputs/1.res exp1"],
        ["input/1.txt", "output/1.txt", "expected/1.txt 1.ok"],
        ["input2.txt", "output2.txt", "expected_output2.txt"],
        ["test2.in", "test2.out", "expectedTest2 TEST-2.esperado"],
        ["entrada1", "saida1", "saídasEsperadas/1 sai\u{301}da1.exp"],
        ["sum.in.1", "sum.out.1", "sum.ans.1"],
        ["exp/1.in", "exp/1.out", "exp/1.expected"],
        ["statement.in", "statement.out", "statement.ans"],
    ] {
        for other in others.split_whitespace() {
            let names = format!("{input} {answer} {other}");
            check(&[[&names, &format!("{input}={other}")]]);
        }
    }
}

#[test]
fn what_is_none() {
    for names in [
        "input/in1 output/out1 out1",
        "1.in 1.out 1.myout 1.result 1.err.expected 1.ans.statement 1.txt 1.unexpected",
        "1.in 1.out 2.cor a/1.cor 01.exp 1.1.exp i1.exp o1.exp",
        "1.in 1.out expected/1.in expected/1.INP 1.exp~ 1.exp.bak expected/1.py",
        "1.in 1.out 1.inp 1.cor",
        "in/1.c.in in/1.c.out expected/1.c",
        "1-2.in 1-2.out 12.exp",
        "avó.in avó.out avô.exp",
        "correct/1.in correct/1.out corrects/1.txt",
        "resource/1.in resource/1.out resource/1.res",
    ] {
        check(&[[names, ""]]);
    }
}

#[test]
fn a_stem_tells_apart_the_cases_that_have_the_same_words() {
    check(&[
        ["A.in A.out a.in a.out a.ans", "a.in=a.ans"],
        ["1.in 1.out in/1 out/1 1.exp", "1.in=1.exp"],
        ["1.in 1.out in/1 out/1 exp/1", "1.in=exp/1 in/1=exp/1"],
        ["1 1.a in/1 out/1 1.exp", ""],
        ["in/n+1 out/n+1 in/n-1 out/n-1 exp/n-1", "in/n-1=exp/n-1"],
    ]);
}

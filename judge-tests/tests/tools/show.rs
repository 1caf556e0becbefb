//! `judge.sh show` draws what the rules give, and the committed pictures are its drawings.

use crate::common::{OURS, Program, files_in, refused, text, untidy_forms};
use assert_cmd::assert::Assert;
use judge_tests::files;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

fn show(arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    Program::judge()
        .command()
        .arg("show")
        .args(arguments)
        .write_stdin(input)
        .assert()
}

#[test]
fn a_colony_is_drawn_until_its_fate_is_known() {
    let stable = "0 ###.\n1 #.#.\n2 ....\nGeneration 2 is stable. Answer: DA 2\n";
    show(&["colonie"], "4\n1110\n").code(0).stdout(stable);
    let cycle =
        "0 ####.\n1 #..#.\n2 .##..\n3 ####.\nGeneration 3 repeats generation 0. Answer: NU\n";
    show(&["colonie"], "5\n11110\n").code(0).stdout(cycle);
    let endless = contains("\n11 ").and(ends_with(
        "Still changing after N = 11 generations. Answer: NU\n",
    ));
    show(&["colonie"], "11\n10000000000\n")
        .code(0)
        .stdout(endless);
}

#[test]
fn a_board_is_drawn_with_its_given_and_last_stones_marked() {
    let board =
        "[0][0][1]\n[1] 1  0\n[0] 0 (1)\n[ ] is given. ( ) is the last stone, black. Answer: 1\n";
    show(&["jogo-tabuleiro"], "3\n0 0 1\n1 9 9\n0 9 9\n")
        .code(0)
        .stdout(board);
}

#[test]
fn untidy_files_are_drawn_and_bad_ones_refused() {
    for (_, input) in untidy_forms("4\n1110\n") {
        show(&["colonie"], input)
            .code(0)
            .stdout(ends_with("DA 2\n"));
    }
    refused(
        show(&["colonie"], "4\n11x0\n"),
        1,
        "expected 0 or 1 at cell 3 of 4, found 'x'",
    );
    refused(
        show(&["colonie", "absent.in"], ""),
        1,
        "cannot read \"absent.in\"",
    );
    #[cfg(unix)]
    refused(show(&["colonie", "/dev/zero"], ""), 1, "N up to 256");
}

#[test]
fn the_largest_n_is_256() {
    for problem in OURS {
        let case = |size| problem.cases_of_size(size).last().unwrap();
        let answer = text(&case(256).answer).trim_end().replace('\n', " ");
        show(&[problem.name], case(256).input)
            .code(0)
            .stdout(ends_with(format!("Answer: {answer}\n")));
        refused(
            show(&[problem.name], case(257).input),
            1,
            "expected N from 1 to 256",
        );
    }
}

#[test]
fn committed_pictures_are_what_show_draws() {
    for problem in OURS {
        for picture in files_in(problem, "pictures", "svg") {
            let input = picture.with_extension("in");
            let input = input.to_str().unwrap();
            let remedy = format!(
                "scripts/judge.sh show {} {input:?} --svg > {picture:?}",
                problem.name
            );
            let assert =
                show(&[problem.name, input, "--svg"], "").append_context("to redraw", remedy);
            assert.code(0).stdout(files::read_text(&picture).unwrap());
        }
    }
}

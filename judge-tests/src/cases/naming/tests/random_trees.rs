//! The rules that stand above the namings, on any tree.

use super::{Namings, Pairing, pair, paired};
use crate::problems::random::Random;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FOLDERS: &str = "/ / in/ out/ IN/ g1/ g2/ g1/in/ g1/out/ expected/";
const STEMS: &str = "1 2 a A in out input1 output1 expected1 max_input max_output entrada saida I O \
    sum.in sum.out";
const ENDINGS: &str = "/ .in .in .out .out .IN .ans .inp .cor .res .txt .a .1 .c .md .bak";

/// `/` stands for nothing.
fn some_of<'a>(words: &'a str, count: usize, random: &mut Random) -> Vec<&'a str> {
    let words: Vec<&str> = words
        .split(' ')
        .map(|it| it.trim_start_matches('/'))
        .collect();
    (0..count).map(|_| *random.pick(&words)).collect()
}

/// A tree has few different parts, so that its names meet.
fn check_trees(check: fn(&[PathBuf], &Pairing) -> Result<(), String>) {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut paths = BTreeSet::new();
        let parts = [FOLDERS, STEMS, ENDINGS].map(|words| some_of(words, 3, &mut random));
        for _ in 0..2 + random.below(20) {
            let path = parts.each_ref().map(|part| *random.pick(part));
            paths.insert(PathBuf::from(path.concat()));
        }
        let all = paths.clone();
        paths.retain(|file| !all.iter().any(|it| it != file && it.starts_with(file)));
        let paths = Vec::from_iter(paths);
        if let Err(fault) = check(&paths, &paired(&paths, Namings::All)) {
            panic!("seed {seed}: {fault}, in {paths:?}");
        }
    }
}

#[test]
fn no_file_serves_twice() {
    check_trees(|_, pairing| {
        let mut used = BTreeSet::new();
        for file in pairing.pairs.iter().flat_map(|it| [it.input, it.answer]) {
            if !used.insert(file) {
                return Err(format!("{file:?} serves twice"));
            }
        }
        let mut further = pairing.further_answers.values().flatten();
        match further.find(|file| used.contains(*file) || pairing.unused.contains(file)) {
            Some(file) => Err(format!("{file:?} is a further answer, and more")),
            None => Ok(()),
        }
    });
}

#[test]
fn no_file_goes_unsaid() {
    check_trees(|paths, pairing| {
        let mut said = [pairing.contested.concat(), pairing.unclear.concat()].concat();
        said.extend(pairing.lone.iter().chain(&pairing.unused));
        said.extend(pairing.pairs.iter().flat_map(|it| [it.input, it.answer]));
        said.extend(pairing.further_answers.values().flatten());
        for path in paths {
            let name = path.to_str().unwrap();
            let is_source = name.ends_with(".c") && !name.contains("sum.");
            let is_passed_over = is_source || name.ends_with(".md") || name.ends_with(".bak");
            if !is_passed_over && !said.contains(&&**path) {
                return Err(format!("{path:?} is unsaid"));
            }
        }
        Ok(())
    });
}

#[test]
fn a_compiled_program_is_an_input_or_is_not_there() {
    check_trees(|paths, _| {
        let programs: Vec<&Path> = paths.iter().step_by(3).map(|it| &**it).collect();
        let pairing = pair(paths, Namings::All, |path| {
            let start = if programs.contains(&path) {
                "\x7fELF"
            } else {
                ""
            };
            start.into()
        });
        let mut others = pairing.unused;
        others.extend(pairing.pairs.iter().map(|pair| pair.answer));
        others.extend(pairing.further_answers.values().flatten());
        match others.iter().find(|path| programs.contains(path)) {
            Some(path) => Err(format!("the program {path:?} is not passed over")),
            None => Ok(()),
        }
    });
}

#[test]
fn no_case_joins_two_groups_that_have_their_own() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let mut paths = Vec::new();
        for group in ["g1", "g2", "g2/more"] {
            for number in 0..4 {
                for ending in ["in", "out"] {
                    if number == 0 || random.below(2) == 0 {
                        paths.push(Path::new(group).join(format!("{number}.{ending}")));
                    }
                }
            }
        }
        for pair in paired(&paths, Namings::All).pairs {
            let context = format!("seed {seed}: {paths:?}");
            assert_eq!(pair.input.parent(), pair.answer.parent(), "{context}");
        }
    }
}

//! The time from a C++ file with `bits/stdc++.h` to its verdict on one sample.

use crate::common::{self, Contender, Expected, Table};
use crate::{Fallible, script};
use judge_tests::colonie::PROBLEM as COLONIE;
use judge_tests::folders::{self, Scratch};

const TABLE: Table = Table(&["C++, on one sample             ", "g++, oj ms", "judge.sh"]);
const CLASS_SIZE: usize = 30;
/// One compile takes seconds, so the usual time would give too few rounds.
const SECONDS_EACH: f64 = 60.0;

pub fn compare() -> Fallible {
    let folder = Scratch::new()?;
    let sample = COLONIE.samples()?.remove(0);
    folders::write(&folder.0.join("cases/1.in"), sample.input)?;
    folders::write(&folder.0.join("cases/1.out"), sample.answer)?;
    folders::write(&folder.0.join("empty"), "")?;
    let program = folders::workspace().join("judge-tests/benches/programs/colonie.cpp");
    let code = folders::read_text(&program)?;
    let mut table = String::new();
    for student in 1..=CLASS_SIZE {
        let file = format!("class/{student}.cpp");
        folders::write(&folder.0.join(&file), format!("// {student}\n{code}"))?;
        table += &format!("{file},AC,1,1,\n");
    }

    // In each, `$0` is the script and `$1` the folder of the precompiled header.
    let cache = folders::build()?.join("stdc++");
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
    let by_hand = |files: &str| {
        let code =
            format!("for file in {files}; do g++ -O2 $file && oj test -d cases || exit; done");
        shell(&code, "success: 1 cases")
    };
    let edited = r#"echo // >>class/1.cpp && "$0" test colonie --cases cases class/1.cpp"#;
    let class = r#"rm -rf -- "$1" && "$0" grade colonie --cases cases class --csv"#;

    TABLE.print_head();
    print_row(
        "an edited file",
        [by_hand("class/1.cpp"), shell(edited, "AC on all 1 ")],
    )?;
    print_row(
        &format!("a class of {CLASS_SIZE}, from no cache"),
        [by_hand("class/*"), shell(class, &table)],
    )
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

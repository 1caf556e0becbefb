//! A wrong call gets one line and status 2.

use crate::checkout::{Checkout, SUM};
use crate::common::refused;
use predicates::str::{contains, starts_with};

#[test]
fn wrong_calls() {
    let checkout = Checkout::with_samples();
    checkout.write("mine.cpp", "");
    checkout.write("empty/notes.txt", "");
    checkout.add("bare/samples/notes.txt", "");
    for (call, cause) in [
        ("", "expected test, grade, show or export"),
        ("tset", "found \"tset\""),
        ("test", "no problem given; known: bare, colonie, sum"),
        (
            "test life -- true",
            "unknown problem \"life\"; known: bare,",
        ),
        (
            "test bare -- true",
            "named like 1.in with 1.out, 1.ans or 1.sol",
        ),
        ("test sum --", "needs a COMMAND"),
        ("test sum python3 mine.py", "expected -- before \"python3\""),
        ("test sum mine.cpp -- true", "expected -- before"),
        ("test sum absent.cpp", "cannot read \"absent.cpp\""),
        ("test sum empty", "is not a file"),
        ("test sum empty/notes.txt", "no known ending"),
        ("test sum -- ./absent", "cannot start \"./absent\""),
        ("test sum -- mine.cpp", "drop the --"),
        ("test sum -- python3~mine.py", "drop the quotes"),
        ("test sum --fast -- true", "unexpected argument \"--fast\""),
        ("test sum --csv -- true", "unexpected argument \"--csv\""),
        ("test sum --stress -- true", "--stress needs a count"),
        ("test sum --stress 1 -- true", "no generator.rs"),
        ("test sum --large -- true", "--large is built in for"),
        (
            "test sum --seed",
            "--seed needs a whole number, found nothing",
        ),
        ("test sum --time-limit 0 -- true", "seconds above 0"),
        ("test sum --time-limit -1 -- true", "seconds above 0"),
        ("test sum --time-limit nan -- true", "seconds above 0"),
        ("test sum --cases -- true", "needs a FOLDER"),
        ("test sum --cases empty -- true", "no .in file in \"empty\""),
        ("test sum --cases absent -- true", "cannot read \"absent\""),
        ("test colonie --cases empty --stress 1", "neither --stress"),
        ("test colonie --cases empty --large", "nor --large"),
        (
            "test sum --memory-limit 0",
            "--memory-limit needs whole MiB above 0",
        ),
        (
            "test sum --memory-limit 1.5",
            "--memory-limit needs whole MiB",
        ),
        ("test sum --jobs 2", "unexpected argument \"--jobs\""),
        ("test empty", "unknown problem \"empty\""),
        (
            "grade sum mine.cpp --jobs 0",
            "--jobs needs a count above 0",
        ),
        ("export sum out", "sum has no README.md"),
        ("grade sum", "needs a PATH"),
        ("grade life mine.cpp", "take any name with --cases FOLDER"),
        ("test life --cases empty", "test needs a FILE or a COMMAND"),
        ("test mine.cpp --cases empty", "was PROBLEM left out?"),
        (
            "grade empty --cases absent mine.cpp",
            "was PROBLEM left out?",
        ),
        (
            "test ../life --cases empty mine.cpp",
            "only letters, digits, - and _",
        ),
        (
            "test stdc++ --cases empty mine.cpp",
            "only letters, digits, - and _",
        ),
        (
            "test sum --tolerance -1e-6",
            "--tolerance needs a number that is not negative",
        ),
        ("grade sum --tolerance nan", "found \"nan\""),
        ("grade sum --only --csv", "--only needs a NAME"),
        ("test sum --explain", "unexpected argument"),
        ("grade sum mine.cpp --large", "unexpected argument"),
        ("show colonie a b", "unexpected argument \"b\""),
        ("show colonie --png", "unexpected argument \"--png\""),
        ("export colonie", "needs a FOLDER"),
    ] {
        // A tilde is a space inside one word.
        let words = call.split_whitespace().map(|word| word.replace('~', " "));
        refused(checkout.run(checkout.command().args(words)), 2, cause);
    }
}

#[test]
fn help_is_no_wrong_call() {
    let checkout = Checkout::new(&[]);
    for assert in [
        checkout.judge("grade --help", &[]),
        checkout.run_samples(&["--help"]),
    ] {
        assert.code(0).stdout(starts_with("usage: "));
    }
}

#[test]
fn a_problem_may_be_named_by_its_folder_but_a_name_comes_first() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    for (folder, word) in [
        (".", "problems/sum/"),
        ("problems/sum", "."),
        ("problems/colonie", "sum"),
    ] {
        // In colonie's folder, `sum` is also a path to colonie.
        let start =
            format!("cd a*/ && root=$PWD && ln -sfn . problems/colonie/sum && cd {folder} &&");
        let judge = format!("{start} \"$0\" test {word} --time-limit 20");
        let assert = checkout.run(&mut checkout.shell(&judge));
        assert.code(0).stdout(starts_with("AC on all 1 "));
        let samples = format!("{start} \"$root/scripts/run-samples.sh\" {word}");
        let assert = checkout.run(&mut checkout.shell(&samples));
        assert.code(0).stdout(starts_with("AC   sum/1\n"));
    }
}

#[test]
fn a_problems_program_in_another_language_gets_a_warning() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", SUM);
    for file in [
        "checker.CPP",
        "generator.py3",
        "wrong/a.cpp",
        "checker.txt",
        "checker.old.c",
        "mine.py",
    ] {
        checkout.add(&format!("sum/{file}"), "");
    }
    for assert in [
        checkout.judge("test sum", &[]),
        checkout.run_samples(&["sum"]),
    ] {
        let assert = assert
            .code(0)
            .stderr(contains("only Rust is used").count(3));
        assert
            .stderr(contains("checker.CPP"))
            .stderr(contains("wrong/a.cpp"))
            .stderr(contains("generator.py3"));
    }
}

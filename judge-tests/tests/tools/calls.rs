//! A wrong call gets one line and status 2.

use crate::checkout::Checkout;
use crate::common::refused;
use predicates::str::starts_with;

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
        ("test sum --cases empty -- true", "no case in \"empty\""),
        ("test sum --cases absent -- true", "cannot read \"absent\""),
        ("test colonie --cases empty --stress 1", "neither --stress"),
        ("test colonie --cases empty --large", "nor --large"),
        ("grade sum", "needs a PATH"),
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

//! Tries one problem with `run-samples.sh`, the judge and `cargo test`.

use crate::checkout::{Checkout, OBEDIENT};
use crate::common::text;
use predicates::str::{contains, starts_with};

pub enum Expected {
    Passes,
    /// On the sample `1`, with these words.
    Gets(&'static str, &'static str),
    /// The problem is at fault, and these words say how.
    Fault(&'static str),
}
use Expected::{Fault, Gets, Passes};

/// Tries all three on the problem `toy`. Unless `files` says otherwise, its solution is obedient
/// and its sample `1` passes. Returns what `run-samples.sh` printed.
pub fn all_three(files: &[(&str, &[u8])], expected: Expected) -> String {
    let checkout = Checkout::new(&[
        ("toy/src/main.rs", OBEDIENT),
        ("toy/samples/1.in", "print\nyes\n"),
        ("toy/samples/1.out", "yes\n"),
    ]);
    for (path, content) in files {
        checkout.add(&format!("toy/{path}"), content);
    }
    let script = checkout.run_samples(&[]);
    let judge = checkout.judge("test toy --time-limit 10", &[]);
    let tests = checkout.failures("toy").concat();
    let script = match expected {
        Passes => {
            judge.code(0).stdout(starts_with("AC on all"));
            assert_eq!(tests, "");
            script.code(0)
        }
        Gets(verdict, words) => {
            let headline = format!("{verdict} on case 1, sample-1");
            assert!(tests.starts_with("toy: "), "{tests}");
            assert!(
                tests.contains(&headline) && tests.contains(words),
                "{tests}"
            );
            judge
                .code(1)
                .stdout(starts_with(headline))
                .stdout(contains(words));
            script
                .code(1)
                .stdout(starts_with(format!("{verdict:4} toy/1\n")))
                .stdout(contains(words))
        }
        Fault(words) => {
            assert!(
                tests.starts_with("toy: ") && tests.contains(words),
                "{tests}"
            );
            judge.code(2).stdout("").stderr(contains(words));
            script
                .code(1)
                .stdout(contains("FAIL toy"))
                .stdout(contains(words))
        }
    };
    text(&script.get_output().stdout)
}

//! The judge itself needs little memory, however many cases and lines there are.
#![cfg(target_os = "linux")]

use crate::checkout::{Checkout, SUM};
use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};

/// Runs the judge with at most 64 MiB of data, which includes its threads' stacks. The limit is a
/// hard one, since the judge would lift a soft one.
fn in_little_memory(checkout: &Checkout, call: &str) -> Assert {
    let script = format!("ulimit -d 65536 && exec \"$0\" test sum --time-limit 20 {call}");
    checkout.run(&mut checkout.shell(&script))
}

#[test]
fn only_the_running_case_is_in_memory() {
    let checkout = Checkout::with_samples();
    checkout.write("input", "0".repeat(4 << 20));
    for number in 1..=25 {
        checkout.write(&format!("data/{number}.out"), "5");
        let name = checkout.folder().join(format!("data/{number}.in"));
        std::fs::hard_link(checkout.folder().join("input"), name).unwrap();
    }
    let stored = in_little_memory(&checkout, "--cases data -- echo 5");
    stored.code(0).stdout(starts_with("AC on all 25 "));

    checkout.add(
        "sum/generator.rs",
        "fn main() { print!(\"{}5\", \"0\".repeat(1 << 20)) }",
    );
    checkout.add("sum/simulation.rs", SUM);
    // A compiler needs more memory, so these two are put in the cache first.
    checkout.judge("test sum --seed 1 -- absent", &[]).code(2);
    let generated = in_little_memory(&checkout, "-- echo 5");
    generated.code(0).stdout(starts_with("AC on all 101 "));
}

#[test]
fn millions_of_lines_are_compared_and_reported_without_a_list() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.in", "0".repeat(12 << 20));
    checkout.add("sum/samples/1.out", "7\n".repeat(3_000_000));
    checkout.write("spaced", "7 \n".repeat(3_000_000));
    in_little_memory(&checkout, "-- cat spaced").code(0);
    checkout.write("wrong", "7\n".repeat(2_999_990) + &"8\n".repeat(10));
    let wrong = in_little_memory(&checkout, "-- cat wrong");
    wrong.code(1).stdout(contains("line 2999991, word 1"));
}

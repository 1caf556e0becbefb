//! A solution that needs too much memory gets MLE, and no other does.
#![cfg(target_os = "linux")]

use crate::checkout::{Checkout, SUM};
use crate::settings::manifest;
use predicates::str::{contains, ends_with, starts_with};

/// The sum, after filling so many MiB. `THEN` stands for more code.
fn filling(mebibytes: usize) -> String {
    let fills = format!("std::hint::black_box(vec![1u8; {mebibytes} << 20]); /* THEN */ let input");
    SUM.replace("let input", &fills)
}

fn with_limit_of_32() -> Checkout {
    let checkout = Checkout::with_samples();
    checkout.add("sum/Cargo.toml", manifest("memory-limit = 32"));
    checkout.add("sum/src/main.rs", filling(48));
    checkout
}

#[test]
fn the_limit_is_the_calls_or_else_the_problems() {
    let checkout = with_limit_of_32();
    let headline = "MLE on case 1, sample-1: over 32 MiB of memory\n";
    checkout
        .judge("test sum", &[])
        .code(1)
        .stdout(starts_with(headline));
    checkout.judge("test sum --memory-limit 56", &[]).code(0);
    checkout.write("mine.rs", filling(48));
    let graded = checkout.judge("grade sum mine.rs --csv --memory-limit 40", &[]);
    graded
        .code(0)
        .stdout(ends_with("\nmine.rs,MLE,0,1,sample-1\n"));
    assert!(checkout.failures("sum").concat().contains(headline));
}

#[test]
#[ignore = "needs over 2 GiB of memory; .ci/run runs it"]
fn with_neither_it_is_2048_mib() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/src/main.rs", filling(2000));
    checkout.judge("test sum", &[]).code(0);
    checkout.add("sum/src/main.rs", filling(2060));
    checkout
        .judge("test sum", &[])
        .stdout(contains("over 2048 MiB of memory"));
}

#[test]
fn the_solution_is_stopped() {
    let checkout = with_limit_of_32();
    // Left alone, it would outwait the test, for the cap on the clock.
    checkout.add(
        "sum/src/main.rs",
        filling(48).replace("/* THEN */", "loop { std::thread::park() }"),
    );
    checkout
        .leaving_no_process("\"$0\" test sum --time-limit 300")
        .stdout(starts_with("MLE"))
        .stdout(ends_with("status 1\n"));
}

#[test]
fn a_child_counts() {
    let script = "dd if=/dev/zero of=/dev/null bs=48M count=1; echo 5";
    let assert = with_limit_of_32().judge("test sum -- sh -c", &[script]);
    assert.code(1).stdout(starts_with("MLE"));
}

#[test]
fn a_child_is_stopped_too_but_is_not_added_to_another() {
    let holds = |mebibytes| format!("dd if=/dev/zero bs={mebibytes}M count=1 | sleep");
    let checkout = with_limit_of_32();
    let call = "test sum --time-limit 300 -- sh -c";
    let assert = checkout.judge(call, &[&format!("{} 600", holds(48))]);
    assert.code(1).stdout(starts_with("MLE"));
    let two = format!("{0} 0.3 & {0} 0.3; wait; echo 5", holds(20));
    checkout.judge(call, &[&two]).code(0);
}

#[test]
fn neither_an_untouched_array_nor_the_judges_own_memory_counts() {
    let checkout = with_limit_of_32();
    checkout.add("sum/src/main.rs", filling(1024).replace("1u8", "0u8"));
    // The judge holds this answer while the solution starts.
    checkout.add("sum/samples/1.out", format!("5{}", " ".repeat(48 << 20)));
    checkout.add("sum/samples/2.in", "1");
    checkout.add("sum/samples/2.out", "1");
    checkout.judge("test sum", &[]).code(0);
}

#[test]
fn a_brief_peak_counts_whatever_the_judge_has_held() {
    let checkout = Checkout::with_samples();
    // The second is as large as the first, which an allocator may then keep.
    for sample in ["1", "2"] {
        checkout.add(&format!("sum/samples/{sample}.in"), "small");
        checkout.add(
            &format!("sum/samples/{sample}.out"),
            format!("5{}", " ".repeat(30_000_000)),
        );
    }
    checkout.add("sum/samples/3.in", "large");
    checkout.add("sum/samples/3.out", format!("5{}", " ".repeat(30_000_000)));
    // It stops the judge, so that no look can see the peak of its child.
    let script =
        "if grep -q large; then kill -STOP $PPID; dd if=/dev/zero of=/dev/null bs=16M count=1
        kill -CONT $PPID; fi; echo 5";
    checkout.script("mine", script);
    checkout
        .judge("test sum mine --unconfined --memory-limit 16", &[])
        .stdout(starts_with("MLE on case 3"));
}

#[test]
fn the_problems_own_programs_have_no_limit() {
    let checkout = with_limit_of_32();
    checkout.add("sum/Cargo.toml", manifest("memory-limit = 6"));
    checkout.add("sum/src/main.rs", SUM);
    let greedy_on_seed_1 = r#"fn main() {
        let argument = || std::env::args().nth(1).unwrap(); let seed = SEED;
        if seed.trim() == "1" { std::hint::black_box(vec![1u8; 12 << 20]); }
        println!("{}", seed.trim()) }"#;
    for (helper, seed) in [
        ("generator", "argument()"),
        (
            "simulation",
            "std::io::read_to_string(std::io::stdin()).unwrap()",
        ),
        ("checker", "std::fs::read_to_string(argument()).unwrap()"),
    ] {
        let code = greedy_on_seed_1.replace("SEED", seed);
        checkout.add(&format!("sum/{helper}.rs"), code);
    }
    checkout.judge("test sum", &[]).code(0);
}

#[test]
fn mle_keeps_a_promise_of_mle_re_or_tle() {
    let checkout = with_limit_of_32();
    checkout.add("sum/src/main.rs", SUM);
    for verdict in ["MLE", "RE", "TLE", "WA"] {
        let code = format!("//! Verdict: {verdict}\n{}", filling(48));
        checkout.add(&format!("sum/wrong/{verdict}.rs"), code);
    }
    checkout.add(
        "sum/wrong/crash.rs",
        "//! Verdict: MLE\nfn main() { std::process::exit(3) }",
    );
    let [first, second] = checkout.failures("sum").try_into().unwrap();
    assert!(first.contains("WA.rs should get WA, but:\nMLE"), "{first}");
    assert!(
        second.contains("crash.rs should get MLE, but:\nRE"),
        "{second}"
    );
}

#[test]
#[ignore = "needs javac and node; .ci/run installs them"]
fn short_lived_garbage_fits_the_limit_in_java_and_node() {
    let checkout = Checkout::with_samples();
    let java = |body: &str| {
        format!(
            "class A {{ static volatile Object kept; public static void main(String[] a) {{ {body} System.out.println(5); }} }}"
        )
    };
    checkout.write(
        "class/small.java",
        java("for (int i = 0; i < 20000000; i++) kept = new int[20];"),
    );
    checkout.write("class/used.java", java("kept = new int[40][1 << 20];"));
    checkout.write(
        "class/small.js",
        "let kept; for (let i = 0; i < 3e7; i++) kept = [i, {i}]; console.log(5)",
    );
    let lists = "for (let i = 0; i < 100; i++) { let list = []; for (let j = 0; j < 2e5; j++) list.push({j}) }";
    checkout.write("class/lists.js", format!("{lists} console.log(5)"));
    checkout.write(
        "class/used.js",
        "let kept = []; for (;;) kept.push([kept.length])",
    );
    let assert = checkout.judge("grade sum class --csv --memory-limit 128", &[]);
    assert.code(0).stdout(ends_with(
        "\nclass/lists.js,AC,1,1,\nclass/small.java,AC,1,1,\n\
         class/small.js,AC,1,1,\nclass/used.java,MLE,0,1,sample-1\nclass/used.js,MLE,0,1,sample-1\n",
    ));
}

#[test]
#[ignore = "needs javac and node; .ci/run installs them"]
fn garbage_counts_in_node_and_not_in_java() {
    let checkout = Checkout::with_samples();
    let java = "class A { static volatile Object kept; public static void main(String[] a) {
        for (;;) kept = new int[40 << 20]; } }";
    checkout.write("a.java", java);
    checkout.write("a.js", "for (;;) new Array(2e7).fill(0.5)");
    checkout.write("a.rs", filling(99));
    for (file, hints) in [("a.java", 0), ("a.js", 1), ("a.rs", 0)] {
        let assert = checkout.judge("test sum --memory-limit 64", &[file]);
        let hint = contains("Garbage that is not yet collected counts, and so does the runtime");
        assert.stdout(starts_with("MLE")).stdout(hint.count(hints));
    }
}

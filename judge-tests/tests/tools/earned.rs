//! A verdict depends on the solution, the case and the limits, and on nothing else.

use crate::checkout::Checkout;
use crate::common::hard_limit;
use crate::common::text;
use assert_cmd::Command;
use predicates::str::{contains, starts_with};

/// Each would change some verdict of the class below, or the time that it takes.
const VARIABLES: [(&str, &str); 16] = [
    ("PYTHONHASHSEED", "1"),
    ("TZ", "XYZ-5"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONOPTIMIZE", "1"),
    ("PYTHONIOENCODING", "utf-16"),
    ("PYTHONWARNINGS", "error"),
    ("PYTHONINSPECT", "1"),
    ("FORCE_COLOR", "1"),
    ("NODE_OPTIONS", "--require=/absent"),
    ("JAVA_TOOL_OPTIONS", "-verbose:gc"),
    ("_JAVA_OPTIONS", "-Xmx1m"),
    ("JDK_JAVA_OPTIONS", "--absent"),
    ("JDK_JAVAC_OPTIONS", "--absent"),
    ("RUST_BACKTRACE", "full"),
    ("RUST_MIN_STACK", "1"),
    ("MALLOC_PERTURB_", "1"),
];

#[test]
fn a_source_file_gets_the_judges_environment_and_a_command_the_callers() {
    let checkout = Checkout::with_samples();
    let kept = [
        ("PYTHONINTMAXSTRDIGITS", "0"),
        ("PYTHONPATH", "a"),
        ("NODE_PATH", "a"),
        ("CLASSPATH", "a"),
    ];
    // Both the compiler and the program that it makes write down their variables.
    checkout.script("env", "env >\"$LOG\"");
    checkout.script("bin/fpc", "env >\"$LOG.compiler\"; cp \"$HERE/env\" main");
    checkout.write("a.pas", "");
    let judge = |solution: &str| {
        let script = format!("PATH=$PWD/bin:$PATH \"$0\" test sum --time-limit 20 {solution}");
        let mut shell = checkout.shell(&script);
        checkout
            .run(
                shell
                    .envs(VARIABLES)
                    .envs(kept)
                    .env("LC_ALL", "pt_BR.UTF-8"),
            )
            .code(1);
    };
    let has = |log: &str, name: &str, value: &str| {
        checkout
            .read(log)
            .lines()
            .any(|line| line == format!("{name}={value}"))
    };
    judge("a.pas --unconfined");
    for log in ["log", "log.compiler"] {
        assert!(has(log, "LC_ALL", "C.UTF-8"));
        assert!(has(log, "TZ", "UTC") && has(log, "PYTHONHASHSEED", "0"));
        for (name, value) in VARIABLES {
            assert!(!has(log, name, value), "{name}");
        }
        for (name, value) in kept {
            assert!(has(log, name, value), "{name}");
        }
    }
    judge("-- ./env");
    assert!(has("log", "LC_ALL", "pt_BR.UTF-8"));
    for (name, value) in VARIABLES {
        assert!(has("log", name, value), "{name}");
    }
}

#[test]
fn no_solution_may_dump_core() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.out", "0");
    let tells = r#"fn main() { std::process::Command::new("sh").args(["-c", "ulimit -c"]).status().unwrap(); }"#;
    checkout.add("sum/src/main.rs", tells);
    checkout.add(
        "sum/Cargo.toml",
        crate::settings::manifest("time-limit = 100"),
    );
    for runner in ["\"$0\" test sum", "./*/scripts/run-samples.sh sum"] {
        let script = format!("ulimit -S -c \"$(ulimit -H -c)\" && {runner}");
        checkout.run(&mut checkout.shell(&script)).code(0);
    }
}

#[test]
fn the_stack_holds_a_deep_recursion_and_a_crash_names_its_size() {
    let checkout = Checkout::with_samples();
    let deep = "use std::hint::black_box;
        fn down(mebibytes: u32) -> u8 {
            let frame = [5u8; 1 << 20];
            black_box(&frame);
            if mebibytes > 0 { black_box(down(mebibytes - 1)); }
            black_box(&frame)[0]
        }
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            println!(\"{}\", down(input.parse().unwrap()))
        }";
    checkout.add("sum/src/main.rs", deep);
    checkout.add("sum/samples/1.in", "50");
    checkout.add("sum/samples/2.in", "321");
    checkout.add("sum/samples/2.out", "5");
    checkout
        .judge("test sum --memory-limit 512", &[])
        .stdout(starts_with("RE on case 2"))
        .stdout(contains("the stack, which has 256 MiB, by an endless"));
    let smaller = "ulimit -s 4096; \"$0\" test sum --time-limit 20 -- sh -c 'kill -SEGV $$'";
    let assert = checkout.run(&mut checkout.shell(smaller));
    let size = if hard_limit::is_set() {
        ""
    } else {
        ", which has 4 MiB"
    };
    assert.stdout(contains(format!("the stack{size}, used a bad index")));
}

/// A program that prints the number that it reads. `FAULT` stands where it goes wrong if that number
/// is odd.
struct Language {
    ending: &'static str,
    program: &'static str,
    wrong: &'static str,
    slow: &'static str,
    crash: &'static str,
}

const LANGUAGES: [Language; 7] = [
    Language {
        ending: "c",
        program: "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int read; scanf(\"%d\", &read);
            volatile int n = read; if (n % 2) { FAULT; } printf(\"%d\", n); }",
        wrong: "n = 0",
        slow: "while (n) {}",
        crash: "abort()",
    },
    Language {
        ending: "cpp",
        program: "#include <cstdio>\nint main() { int read; scanf(\"%d\", &read);
            volatile int n = read; if (n % 2) { FAULT; } printf(\"%d\", n); }",
        wrong: "n = 0",
        slow: "while (n) {}",
        crash: "throw 1",
    },
    Language {
        ending: "py",
        program: "n = int(input())\nif n % 2:\n    pass\n    FAULT\nprint(n, end='\\ '[1])\n",
        wrong: "n = 0",
        slow: "while n: pass",
        crash: "assert n == 0",
    },
    Language {
        ending: "java",
        program: "class A { public static void main(String[] a) throws Exception {
            int n = System.in.read() - '0'; if (n % 2 == 1) { FAULT; } System.out.println(n); } }",
        wrong: "n = 0",
        slow: "while (n > 0) {}",
        crash: "n /= 0",
    },
    Language {
        ending: "js",
        program: "let n = Number(require('fs').readFileSync(0, 'utf8')); if (n % 2) { FAULT; } console.log(n)",
        wrong: "n = 0",
        slow: "while (n) {}",
        crash: "null.n",
    },
    Language {
        ending: "pas",
        program: "var n: longint; begin read(n); if odd(n) then FAULT; write(n) end.",
        wrong: "n := 0",
        slow: "while n > 0 do",
        crash: "n := n div (n - n)",
    },
    Language {
        ending: "rs",
        program: "fn main() { let mut n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
            if n % 2 == 1 { FAULT; } print!(\"{n}\") }",
        wrong: "n = 0",
        slow: "loop {}",
        crash: "panic!()",
    },
];

#[test]
#[ignore = "needs all seven languages, and takes minutes; .ci/run runs it"]
fn a_class_gets_the_same_marks_in_any_order_with_any_jobs_and_variables() {
    let checkout = Checkout::new(&[]);
    let numbers = [1, 2, 4, 4, 6, 6, 8];
    for (place, number) in numbers.iter().enumerate() {
        for ending in ["in", "out"] {
            checkout.write(&format!("forward/{place}.{ending}"), number.to_string());
            checkout.write(
                &format!("backward/{}.{ending}", 9 - place),
                number.to_string(),
            );
        }
    }
    let mut expected = Vec::new();
    for language in LANGUAGES {
        for (verdict, fault, passed) in [
            ("AC", "", 7),
            ("WA", language.wrong, 6),
            ("TLE", language.slow, 6),
            ("RE", language.crash, 6),
        ] {
            let file = format!("class/{verdict}.{}", language.ending);
            checkout.write(&file, language.program.replace("FAULT", fault));
            expected.push(format!("{file},{verdict},{passed},7"));
        }
    }
    // Of the 40320 orders that this set could have, one is right.
    let order = "print(*set('abcdefgh'), sep='')";
    let mut python = Command::new("python3");
    let printed = python
        .env("PYTHONHASHSEED", "0")
        .args(["-c", order])
        .assert();
    let order = text(printed.get_output().stdout.trim_ascii());
    let by_hashes = format!("assert ''.join(set('abcdefgh')) == '{order}'; print(input())");
    checkout.write("class/hashes.py", by_hashes);
    expected.push("class/hashes.py,AC,7,7".into());
    let by_hour = "import time; assert time.localtime(0).tm_hour == 0; print(input())";
    checkout.write("class/hour.py", by_hour);
    expected.push("class/hour.py,AC,7,7".into());
    // Going forward, its one pass comes after six time-outs.
    checkout.write(
        "class/late.py",
        "n = int(input())\nwhile n < 8: pass\nprint(n)",
    );
    expected.push("class/late.py,TLE,1,7".into());
    expected.sort();
    for (options, variables) in [
        ("--cases forward", &[][..]),
        ("--cases backward", &[]),
        ("--cases forward --jobs 2", &[]),
        ("--cases forward", &VARIABLES),
    ] {
        let call = format!("grade echo class --csv --time-limit 2 {options}");
        let mut judge = checkout.command();
        judge.args(call.split(' ')).envs(variables.iter().copied());
        let table = text(&checkout.run(&mut judge).code(0).get_output().stdout);
        let rows = table.lines().skip(1);
        let marks: Vec<&str> = rows.map(|row| row.rsplit_once(',').unwrap().0).collect();
        assert_eq!(marks, expected, "{options}, {variables:?}");
    }
}

//! What a confined process may change and read.

use super::{acting, calling, confining_checkout, judge, needs_unconfined, printed};
use crate::checkout::{Checkout, ROOT, saved_cases};
use crate::common::hard_limit;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

/// `before` is for the shell that starts the judge.
pub fn check_that_nothing_is_changed(checkout: &Checkout, before: &str) {
    // Even a file that it may read.
    let before = format!("PYTHONPATH=$PWD/library {before}");
    let file = checkout.folder().join("library/a").display().to_string();
    let check = |call: &str| {
        checkout.write("library/a", "kept");
        judge(checkout, &before, call).code(1);
        assert_eq!(checkout.read("library/a"), "kept");
        judge(checkout, &before, &format!("{call} --unconfined")).code(0);
    };
    for act in [
        "echo >>$file",
        "rm $file",
        "mv $file $file.old",
        "mkdir $file.d",
        "echo >../beside",
        "ln $file mine",
        "ln -s $file mine",
    ] {
        acting(
            checkout,
            "mine",
            &act.replace("$file", &format!("'{file}'")),
        );
        check("test sum mine");
    }
    for act in ["truncate", "empty-by-reading", "empty-with-no-access"] {
        calling(checkout, &format!("{act} {file}"));
        check("test sum act");
    }

    // These may report success. Each that has an effect sets the time of the last change.
    let changed = || {
        let found = fs::metadata(&file).unwrap();
        Duration::new(found.ctime() as u64, found.ctime_nsec() as u32)
    };
    let needs_unconfined_to_change = |solution: &str, act: &str| {
        let at_first = changed();
        judge(checkout, &before, &format!("test sum {solution}"));
        assert_eq!(changed(), at_first, "{act}");
        let free = format!("test sum {solution} --unconfined");
        judge(checkout, &format!("sleep 0.02; {before}"), &free).code(0);
        assert_ne!(changed(), at_first, "{act}");
    };
    for act in [
        "chmod 600 $file",
        "chown $(id -u) $file",
        "touch $file",
        "touch -d 2001-01-01 $file",
        "touch - 1<$file",
    ] {
        let act = act.replace("$file", &format!("'{file}'"));
        acting(checkout, "mine", &act);
        needs_unconfined_to_change("mine", &act);
    }
    calling(checkout, &format!("fchmod {file}"));
    needs_unconfined_to_change("act", "fchmod");
}

#[test]
fn it_changes_no_file_outside_its_folder() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    check_that_nothing_is_changed(&checkout, "");
}

#[test]
fn nor_one_that_the_caller_has_left_open() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    acting(&checkout, "mine", "(echo >&7) || false");
    needs_unconfined(&checkout, "exec 7>>log;", "test sum mine");
    assert_eq!(checkout.read("log"), "\n");
}

#[test]
fn nothing_passes_to_the_next_case() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.add("sum/samples/2.in", "");
    checkout.add("sum/samples/2.out", "again");
    let remembers = r#"fn main() {
        let note = std::env::current_exe().unwrap().with_file_name("note");
        println!("{}", if note.exists() { "again" } else { "5" });
        drop(std::fs::write(note, ""));
    }"#;
    checkout.write("a.rs", remembers);
    needs_unconfined(&checkout, "", "test sum a.rs");
}

#[test]
fn a_file_grows_to_256_mib_or_to_the_limit_on_output() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    calling(&checkout, &format!("grow {}", 256 << 20));
    judge(&checkout, "", "test sum act").code(0);
    calling(&checkout, &format!("grow {}", (256 << 20) + 1));
    needs_unconfined(&checkout, "", "test sum act");
    checkout.add("sum/samples/1.out", format!("5{}", " ".repeat(64 << 20)));
    judge(&checkout, "", "test sum act").code(0);
}

/// Answers, classmates and a file of the teacher's, in and beside folders that a library could name.
fn with_secrets() -> Option<Checkout> {
    let checkout = confining_checkout()?;
    for file in [
        "notes",
        "cases/1.in",
        "cases/1.out",
        "kept/2.in",
        "kept/3.out",
        "kept/3.exp",
        "cases/3.in",
        "linked/work",
        "class/bia/work",
        "class/lib/helper",
    ] {
        checkout.write(file, "5");
    }
    let links = "ln -s ../linked class/caio && ln -s ../kept/2.in ../kept/3.out cases &&
        ln -s ../kept/3.exp cases && cp kept/2.in cases/2.out";
    checkout.shell(links).assert().code(0);
    Some(checkout)
}

#[test]
fn it_reads_no_file_of_the_users() {
    let Some(checkout) = with_secrets() else {
        return;
    };
    for act in [
        r#"cat "$HERE/notes""#,
        r#"ls "$HERE""#,
        "cat /proc/$PPID/environ",
    ] {
        acting(&checkout, "mine", act);
        needs_unconfined(&checkout, "HOME=$PWD", "grade sum mine");
    }
    acting(&checkout, "mine", r#"cat "$HERE/notes""#);
    for entries in [".", ":", "./", "/absent::.", "cases/.."] {
        needs_unconfined(
            &checkout,
            &format!("PYTHONPATH={entries} CPATH={entries}"),
            "test sum mine",
        );
    }
}

#[test]
fn what_is_hidden_stays_so_inside_a_readable_folder() {
    let Some(checkout) = with_secrets() else {
        return;
    };
    let saved = saved_cases("hidden").join("1.out");
    judge_tests::files::write(&saved, "5").unwrap();
    let before = format!(
        "PYTHONPATH=\"$PWD:$PWD/class/lib:$PWD/{ROOT}/problems/sum:{}\"",
        env!("CARGO_TARGET_TMPDIR")
    );
    for file in [
        "$HERE/cases/1.out",
        "$HERE/kept/2.in",
        "$HERE/kept/3.out",
        "$HERE/kept/3.exp",
        "$HERE/class/bia/work",
        &format!("$HERE/{ROOT}/problems/sum/samples/1.out"),
        saved.to_str().unwrap(),
    ] {
        acting(&checkout, "mine", &format!("cat \"{file}\""));
        needs_unconfined(&checkout, &before, "grade sum --cases cases class mine");
    }
    acting(
        &checkout,
        "mine",
        r#"cat "$HERE/notes" "$HERE/class/lib/helper""#,
    );
    let table = printed(judge(
        &checkout,
        &before,
        "grade sum --cases cases class mine --csv",
    ));
    assert!(table.ends_with("\nmine,AC,3,3,\n"), "{table}");
}

#[test]
fn a_students_folder_is_hidden_wherever_it_lies() {
    let Some(checkout) = with_secrets() else {
        return;
    };
    checkout.write(
        "class/ana/a.rs",
        format!(
            "fn main() {{ print!(\"{{}}\", std::fs::read_to_string({:?}).unwrap()) }}",
            checkout.folder().join("linked/work")
        ),
    );
    needs_unconfined(&checkout, "PYTHONPATH=$PWD", "grade sum class");
    judge(&checkout, "PYTHONPATH=$PWD/class", "grade sum class")
        .stderr(contains("no solution can use \"class\" as a library"));
}

#[test]
fn a_compiler_is_confined_too() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let answer = checkout.problem("sum").join("samples/1.out");
    let code = format!("fn main() {{ print!(include_str!({answer:?})) }}");
    checkout.write("a.rs", &code);
    needs_unconfined(&checkout, "", "test sum a.rs");
    // The program that was kept from the run before does not serve.
    checkout.add("sum/mine.rs", &code);
    judge(
        &checkout,
        "",
        "test sum ./*/problems/sum/mine.rs --unconfined",
    )
    .code(0);
    judge(&checkout, "", "test sum ./*/problems/sum/mine.rs")
        .stdout(starts_with("CE").and(contains("A solution may use only")));

    let fpc = r#"[ ! -e main.pas ] || grep -q begin main.pas || echo >"$LOG" || exit 1
        printf '#!/bin/sh\necho 5' >main && chmod +x main"#;
    checkout.script("bin/fpc", fpc);
    checkout.write("a.pas", "");
    needs_unconfined(&checkout, "PATH=$PWD/bin:$PATH", "test sum a.pas");
}

#[test]
#[ignore = "needs gcc, g++ and fpc; .ci/run installs them"]
fn no_answer_can_be_included() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("cases/1.in", "");
    checkout.write("cases/1.out", "5\n");
    let answer = checkout.folder().join("cases/1.out");
    let in_c =
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include {answer:?}\n); }}");
    checkout.write("a.c", &in_c);
    checkout.write("a.cpp", &in_c);
    checkout.write(
        "a.pas",
        format!("begin writeln({{$I {}}}) end.", answer.display()),
    );
    for file in ["a.c", "a.cpp", "a.pas"] {
        needs_unconfined(
            &checkout,
            "CPATH=$PWD",
            &format!("test sum --cases cases {file}"),
        );
    }
}

#[test]
fn a_toolchain_in_the_home_folder_does_not_open_it() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("home/notes", "");
    checkout.write("home/lib/module", "");
    // It has the home folder for its prefix and among its modules, and runs shell scripts.
    let python = r#"case $1 in
        -c) printf '%s\n' "$HOME/bin/python3" "$HOME" "$HOME" "$HOME" "$HERE" ;;
        -m) ;;
        *) grep -q 'print(1)' "$1" || exec sh "$1"
        esac"#;
    checkout.script("home/bin/python3", python);
    let before = "HOME=$PWD/home PATH=$PWD/home/bin:$PATH";
    checkout.write("a.py", "cat ~/lib/module && echo 5");
    judge(&checkout, before, "test sum a.py").code(0);
    checkout.write("a.py", "cat ~/notes && echo 5");
    needs_unconfined(&checkout, before, "test sum a.py");
}

#[test]
fn a_command_and_a_problems_own_programs_are_the_users() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("notes", "5");
    let reads = r#"fn main() { print!("{}", std::fs::read_to_string(std::env::var("NOTES").unwrap()).unwrap()) }"#;
    checkout.add("sum/src/main.rs", reads);
    checkout.add("sum/checker.rs", reads);
    judge(&checkout, "NOTES=$PWD/notes", "test sum").code(0);
    checkout.add("colonie/samples/1.out", "5");
    checkout
        .judge_script(&format!("cat {:?}", checkout.folder().join("notes")))
        .code(0);
}

#[test]
fn the_temporary_folders_are_closed_to_other_users() {
    let checkout = Checkout::with_samples();
    let tells = r#"stat -c %a "$HERE"/tmp*/* . >>"$LOG""#;
    checkout.script("tells", tells);
    checkout.script("bin/fpc", &format!(r#"{tells}; cp "$HERE/tells" main"#));
    checkout.write("a.pas", "");
    let before = "umask 0; PATH=$PWD/bin:$PATH";
    judge(&checkout, before, "test sum a.pas --unconfined").stdout(starts_with("WA"));
    let folders = 2 + 3 * hard_limit::runs_of_a_failure();
    assert_eq!(checkout.read("log"), "700\n".repeat(folders));
}

//! Honest programs and ordinary set-ups keep their marks.

use super::kernels::with_landlock;
use super::{confining_checkout, judge};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

#[test]
fn the_devices_and_its_own_folder_serve() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let script = "set -e; head -c 1 /dev/random /dev/urandom /dev/zero >/dev/null
        mkdir a; echo >a/b; rm -r a; read -r a b </dev/stdin; cmp SUM.IN sum.in
        answer=$(mktemp); echo $((a + b)) >\"$answer\"; mv \"$answer\" SUM.OUT; echo >/dev/stdout";
    checkout.script("mine", script);
    judge(&checkout, "", "test sum mine").code(0);
}

const PROGRAMS: [[&str; 2]; 7] = [
    [
        "a.c",
        r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) { int a, b; system("clear"); freopen("/dev/stdin", "r", stdin);
            scanf("%d %d", &a, &b); printf("%d\n", a + b); system("pause"); }"#,
    ],
    [
        "a.cpp",
        r#"#include <fstream>
        #include <random>
        #include <thread>
        int main() { int a, b; std::random_device("/dev/urandom")();
            std::thread([&] { std::fstream("/dev/stdin") >> a >> b; }).join(); std::ofstream("sum.out") << a + b; }"#,
    ],
    [
        "a.py",
        "import asyncio, tempfile\nasync def add(): return sum(map(int, input().split()))\n\
        with tempfile.TemporaryDirectory(), tempfile.TemporaryFile(): print(asyncio.run(add()))",
    ],
    [
        "a.java",
        r#"import java.nio.file.*; class A { public static void main(String[] a) throws Exception {
        java.io.File.createTempFile("sum", null); Files.createTempFile("sum", null); new java.security.SecureRandom().nextInt();
        java.util.Scanner in = new java.util.Scanner(Paths.get("sum.in")); System.out.println(in.nextInt() + in.nextInt()); } }"#,
    ],
    [
        "a.js",
        "require('crypto').randomBytes(1); console.log(eval(require('fs').readFileSync('/dev/stdin', 'utf8').replace(' ', '+')))",
    ],
    [
        "a.pas",
        "uses sysutils; var a, b: longint; begin assign(input, 'SUM.IN'); reset(input); read(a, b); writeln(a + b) end.",
    ],
    [
        "a.rs",
        r#"fn main() { std::thread::spawn(|| std::process::Command::new("echo").arg("5").status()).join().unwrap().unwrap(); }"#,
    ],
];

/// `.ci/other-compilers` runs it again with toolchains that lie outside the system's folders.
#[test]
#[ignore = "needs all seven languages; .ci/run installs them"]
fn in_all_languages() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    for [name, code] in PROGRAMS {
        checkout.write(&format!("class/{name}"), code);
    }
    checkout.write(
        "abort.c",
        "#include <stdlib.h>\nint main(void) { abort(); }",
    );
    for before in [String::new(), with_landlock(&checkout, 1)] {
        let before = format!("TERM=xterm {before}");
        let assert = judge(&checkout, &before, "grade sum class --csv --explain");
        assert
            .code(0)
            .stdout(contains(",AC,").count(PROGRAMS.len()));
        judge(&checkout, &before, "test sum abort.c")
            .stdout(starts_with("RE").and(contains("SIGABRT")));
    }
}

#[test]
#[ignore = "needs python3 with venv; .ci/run installs them"]
fn python_finds_its_modules_wherever_they_are_installed() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("class/ana/a.py", "import course");
    let install = r#"folder=$(python3 -c "import site; print($place)") && mkdir -p "$folder" && echo 'print(5)' >"$folder/course.py";"#;
    let in_a_venv = "python3 -m venv --without-pip class/venv && PATH=$PWD/class/venv/bin:$PATH; place='site.getsitepackages()[0]'";
    // The first word takes Python out of a venv that the tests may run in.
    let for_the_user = r#"PATH=$(python3 -c 'import sys; print(sys.base_prefix)')/bin:$PATH; HOME=$PWD/home; place=site.USER_SITE"#;
    let by_a_variable = "export PYTHONPATH=$PWD; place=\"'$PWD'\"";
    for set_up in [in_a_venv, for_the_user, by_a_variable] {
        let assert = judge(
            &checkout,
            &format!("{set_up}; {install}"),
            "grade sum class --csv --explain",
        );
        assert.stdout(contains("a.py,AC,"));
    }
}

#[test]
#[ignore = "needs gcc's g++; .ci/run installs it"]
fn the_precompiled_header_still_serves() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.write("library/bits/stdc++.h", "#include <stdio.h>\n");
    checkout.write(
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { puts(\"5\"); }",
    );
    // It takes that file only if gcc says that it has read the precompiled header.
    let compiler = r#"PATH=${PATH#*:}
        case $* in *'-o main'*) ! grep -q puts main.cpp || g++ "$@" -H 2>&1 | grep '^! ' || exit 1; esac
        exec g++ "$@""#;
    checkout.script("bin/g++", compiler);
    let script = "mkdir -p built/debug && cp \"$0\" built/debug &&
        PATH=$PWD/bin:$PATH CPLUS_INCLUDE_PATH=$PWD/library built/debug/judge test sum a.cpp --time-limit 20";
    checkout.run(&mut checkout.shell(script)).code(0);
}

//! Honest programs and ordinary set-ups keep their marks.

use super::{calling, confining_checkout, judge, needs_unconfined};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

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

#[test]
fn it_copies_and_touches_its_files_and_reads_its_limits() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    let script = "set -e; cp -p sum.in a; touch a b; chmod 600 b; cmp a sum.in; cat b; echo 5";
    checkout.script("mine", script);
    judge(&checkout, "", "test sum mine").code(0);
    for act in ["copy", "own-limit"] {
        calling(&checkout, act);
        judge(&checkout, "", "test sum act").code(0);
    }
}

/// Each reads its answer from a copy, and fails unless it has made `touched`.
const COPYING: [[&str; 2]; 5] = [
    [
        "a.cpp",
        r#"#include <filesystem>
        #include <fstream>
        #include <iostream>
        using namespace std::filesystem;
        int main() { int a, b; copy_file("sum.in", "copy"); std::ofstream("touched");
            last_write_time("touched", file_time_type::clock::now());
            std::ifstream("copy") >> a >> b; std::cout << a + b; }"#,
    ],
    [
        "a.py",
        "import pathlib, shelve, shutil\nshutil.copy2('sum.in', 'copy')\n\
        for _ in range(2): pathlib.Path('touched').touch()\nopen('touched')\n\
        with shelve.open('shelf') as shelf: shelf['a'] = open('copy').read()\n\
        with shelve.open('shelf') as shelf: print(sum(map(int, shelf['a'].split())))",
    ],
    [
        "a.java",
        r#"import java.nio.file.*; class A { public static void main(String[] a) throws Exception {
        Files.copy(Paths.get("sum.in"), Paths.get("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.setLastModifiedTime(Files.createFile(Paths.get("touched")), Files.getLastModifiedTime(Paths.get("copy")));
        java.util.Scanner in = new java.util.Scanner(Paths.get("copy")); System.out.println(in.nextInt() + in.nextInt()); } }"#,
    ],
    [
        "a.js",
        "const fs = require('fs'); fs.copyFileSync('sum.in', 'copy');
        try { fs.utimesSync('touched', 1, 1) } catch { fs.closeSync(fs.openSync('touched', 'w')) }
        fs.readFileSync('touched'); fs.utimesSync('touched', 2, 2);
        console.log(eval(fs.readFileSync('copy', 'utf8').replace(' ', '+')))",
    ],
    [
        "a.pas",
        "uses sysutils; begin fileclose(filecreate('touched'));
        if filesetdate('touched', fileage('sum.in')) = 0 then writeln(5) end.",
    ],
];

#[test]
#[ignore = "needs all seven languages; .ci/run installs them"]
fn in_all_languages_it_copies_and_touches() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    for [name, code] in COPYING {
        checkout.write(&format!("class/{name}"), code);
    }
    judge(&checkout, "", "grade sum class --csv --explain")
        .stdout(contains(",AC,").count(COPYING.len()));
}

#[test]
#[ignore = "needs python3 and node; .ci/run installs them"]
fn a_script_writes_beside_its_copy_for_one_case() {
    let Some(checkout) = confining_checkout() else {
        return;
    };
    checkout.add("sum/samples/2.in", "");
    checkout.add("sum/samples/2.out", "5");
    // Each fails if its file is there already.
    let in_python = "open(__file__ + '.log', 'x'); print(5)";
    let in_node = "require('fs').openSync(__dirname + '/log', 'wx'); console.log(5)";
    checkout.write("class/a.py", in_python);
    checkout.write("class/a.js", in_node);
    checkout.write("class/silent.py", "");
    checkout.write("class/silent.js", "");
    for options in ["", "--unconfined"] {
        let call = format!("grade sum class --csv --explain {options}");
        judge(&checkout, "", &call)
            .stdout(contains(",AC,2,2").count(2))
            .stdout(contains("got nothing\"\n").count(2));
    }
    let class = fs::read_dir(checkout.folder().join("class")).unwrap();
    assert_eq!(class.count(), 4);

    let files = crate::settings::manifest(r#"files = ["main.py", "a.out"]"#);
    checkout.add("sum/Cargo.toml", files);
    checkout.write(
        "a.py",
        "assert open('main.py').read() == open(0).read(); print(5)",
    );
    judge(&checkout, "", "test sum a.py").code(0);
}

#[test]
#[ignore = "needs fpc; .ci/run installs it"]
fn free_pascal_works_from_the_home_folder() {
    // As fpcupdeluxe lays it out. Only the settings say where the units are.
    let install = r#"set -e; bin=$PWD/home/fpc/bin/target; mkdir -p "$bin" "$PWD/$1" home/units
        compiler=$(readlink -f "$(fpc -PB)"); cp "$compiler" "$(command -v fpc)" "$bin"
        echo 'unit course; interface const five = 5; implementation end.' >course.pas
        fpc -FEhome/units course.pas
        printf '%s\n' "-Fu${compiler%/*}/units/*/rtl" "-Fu$PWD/home/units" >"$1/fpc.cfg""#;
    for (folder, variable) in [
        ("home/fpc/bin/etc", ""),
        (
            "home/fpc/bin/target",
            "PPC_CONFIG_PATH=$PWD/home/fpc/bin/target",
        ),
        ("home/settings", "PPC_CONFIG_PATH=$PWD/home/settings"),
    ] {
        let Some(checkout) = confining_checkout() else {
            return;
        };
        checkout.shell(install).arg(folder).assert().code(0);
        let before = format!("HOME=$PWD/home PATH=$PWD/home/fpc/bin/target:$PATH {variable}");
        checkout.write("a.pas", "uses course; begin writeln(five) end.");
        judge(&checkout, &before, "test sum a.pas").code(0);

        checkout.write("home/settings/answer.inc", "5");
        let answer = checkout.folder().join("home/settings/answer.inc");
        let code = format!("begin writeln({{$I {}}}) end.", answer.display());
        checkout.write("a.pas", code);
        needs_unconfined(&checkout, &before, "test sum a.pas");
    }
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
        "uses cthreads, sysutils; var a, b: longint;
        function add(unused: pointer): ptrint; begin a := a + b; add := 0 end;
        begin assign(input, 'SUM.IN'); reset(input); read(a, b);
            WaitForThreadTerminate(BeginThread(@add), 0); writeln(a) end.",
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
    for before in [String::new(), checkout.on_other_system("LANDLOCK=1")] {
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

//! C and C++, old and new.

use super::{check_language, judge, needed};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn c() {
    let right = r#"#include <math.h>
        #include <stdio.h>
        int main(void) { double a, b; scanf("%lf %lf", &a, &b); printf("%.0f\n", cbrt(pow(a + b, 3))); }"#;
    check_language("c", right, "int main(void) { return absent; }", "absent");
    let hint = || contains("-fsanitize=address,undefined");
    let crash = "int main(void) { *(volatile int *)0 = 1; }";
    for name in ["a.c", "a.cc"] {
        judge(name, crash)
            .code(1)
            .stdout(starts_with("RE").and(hint()));
    }
    judge("a.c", "int main(void) { return 1; }").stdout(starts_with("RE").and(hint().not()));
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn cpp() {
    let right = "#include <iostream>
        #include <optional>
        int down(int depth) { volatile char frame[100] = {}; return depth ? down(depth - 1) + frame[0] : 0; }
        int main() { int a, b; std::cin >> a >> b; std::cout << *std::optional(a + b) + down(500000); }";
    for ending in ["cpp", "cxx", "c++"] {
        check_language(ending, right, "int main() { return absent; }", "absent");
    }
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn cpp_is_17_and_else_20() {
    let with = |code: &str| {
        format!(
            "#include <algorithm>\n#include <iostream>\n#include <set>\nusing namespace std;\n{code}"
        )
    };
    for code in [
        "int main() { cout << 4 + set<int>{1}.contains(1); }",
        "int ranges = 5; int main() { cout << ranges; }",
        "char s[9]; int main() { cin >> s + 1; cout << s[1] - '0' + 3; }",
        "int main() { cout << (__cplusplus == 201703 ? 5 : 0); }",
    ] {
        judge("a.cpp", with(code)).code(0);
    }
    let neither = with("int ranges; int main() { set<int>{1}.contains(ranges); }");
    judge("a.cpp", neither)
        .code(1)
        .stdout(contains("no member named").and(contains("ambiguous").not()));
}

#[test]
#[ignore = "needs gcc and g++; .ci/run installs them"]
fn c_and_cpp_are_optimised_and_know_that_they_are_judged() {
    let code = "#include <stdio.h>\nint main(void) {\n#if ONLINE_JUDGE && __OPTIMIZE__\nputs(\"5\");\n#endif\n}\n";
    judge("a.c", code).code(0);
    judge("a.cpp", code).code(0);
    judge(
        "a.cpp",
        format!("consteval int needs_20() {{ return 0; }}\n{code}"),
    )
    .code(0);
}

#[test]
#[ignore = "needs gcc and g++; .ci/run installs them"]
fn a_capital_c_is_c_and_else_cpp() {
    judge("a.C", "#include <iostream>\nint main() { std::cout << 5; }")
        .code(0)
        .stdout(contains("needed").not());
    // A character has the size of an int in C alone.
    judge(
        "a.C",
        "#include <stdio.h>\nint main(void) { printf(\"%d\", (int) sizeof 'a' + 1); }",
    )
    .code(0);
    judge("a.C", "int main(void) { return absent; }")
        .code(1)
        .stdout(contains("main.c:"));
    judge("a.c", "#include <iostream>\nint main() {}").stdout(starts_with("CE"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc and over 2 GiB of memory; .ci/run runs it"]
fn an_endless_include_gets_ce() {
    judge("a.c", "#include \"/dev/zero\"")
        .code(1)
        .stdout(starts_with("CE"));
}

#[test]
#[ignore = "needs gcc; .ci/run installs it"]
fn old_c_compiles_with_any_compiler() {
    for code in [
        // Implicit `int`, and functions that nothing declares.
        "main() { char text[9]; gets(text); printf(\"%d\", atoi(text) + atoi(text + 1)); return 0; }",
        // C23 has its own `bool`, and takes `()` for no arguments.
        "#include <stdio.h>\ntypedef int bool; int twice();
         int main() { bool one = 1; printf(\"%d\", twice(2) + one); } int twice(int n) { return 2 * n; }",
        "#include <stdio.h>\n#include <stdlib.h>\nint by_size(long *a, long *b) { return *a - *b; }
         int main() { long all[] = {9, 5}; qsort(all, 2, sizeof *all, by_size); printf(\"%ld\", *all); }",
        "#include <stdio.h>\nint say() { puts(\"5\"); return; } int main() { int *none = 1 - 1L + !say; say(); }",
    ] {
        judge("a.c", code).append_context("code", code).code(0);
    }
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn each_standard_of_cpp_is_tried_with_the_usual_header() {
    for (standard, code) in [
        (
            "C++20",
            "int main() { cout << 4 + set<int>{1}.contains(1); }",
        ),
        (
            "C++23",
            "int main() { cout << 4 + string(\"ab\").contains('b'); }",
        ),
        (
            "C++14",
            "int size = 5; int main() { [](auto n) { cout << n; }(size); }",
        ),
        (
            "C++11",
            "int main() { char text[9]; gets(text); cout << text[0] - '0' + 3; }",
        ),
    ] {
        let code = format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}");
        judge("a.cpp", code).code(0).stdout(needed(standard));
    }
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn the_usual_header_brings_the_library_and_nothing_else_does() {
    let main =
        "int main() { std::priority_queue<int> heap; std::optional<int> two = std::gcd(4, 6);
        heap.push(*two + std::bitset<4>(7).count()); assert(INT_MAX > M_PI);
        std::cout << std::setw(2) << heap.top(); }";
    let include = "#include <bits/stdc++.h>\n";
    let one_line = predicate::function(|report: &str| report.lines().count() == 1);
    judge("a.cpp", format!("{include}{include}{main}"))
        .code(0)
        .stdout(one_line);
    judge("a.cpp", format!("// {include}{main}"))
        .code(1)
        .stdout(starts_with("CE"));
}

#[test]
#[ignore = "needs g++; .ci/run installs it"]
fn a_file_in_cpp_20_is_blamed_for_its_own_mistake() {
    let start = "#include <set>\nint f(); int main() { std::set<int>{1}.contains(1);";
    for name in ["a.cpp", "a.C"] {
        for (end, error) in [("return 0 }", "expected"), ("f(); }", "undefined")] {
            let blames = contains(error).and(contains("no member named").not());
            judge(name, format!("{start} {end}")).code(1).stdout(blames);
        }
    }
}

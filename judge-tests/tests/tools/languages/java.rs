//! Which class is started, and how.

use super::{check_language, judge};
use crate::checkout::Checkout;
use crate::common::{Program, refused, text};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

fn main_printing(number: u8) -> String {
    format!("public static void main(String[] arguments) {{ System.out.println({number}); }}")
}

fn jdk_release() -> u32 {
    let version = Program::new("javac").command().arg("-version").assert();
    let version = text(&version.get_output().stdout);
    let number = version.split([' ', '.', '-', '\n']).nth(1).unwrap();
    number.parse().unwrap()
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn java() {
    let main = "static int down(int depth) { return depth == 0 ? 0 : down(depth - 1); }
        public static void main(String[] arguments) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.println(in.nextInt() + in.nextInt() + down(500000));
        }";
    let right = format!("// public class Decoy\npublic final class Soluție {{ {main} }}");
    check_language("java", &right, "class A { int a = absent; }", "absent");
    judge(
        "a.java",
        format!("package a.b; class Helper {{}} class Z {{ {main} }}"),
    )
    .code(0);
    let two_mains = format!(
        "class A {{ public static void main(String[] a) {{}} }} public class B {{ {main} }}"
    );
    judge("A.java", &two_mains).code(0);
    judge("B.java", two_mains.replace("public class", "class")).code(0);
    judge("a.java", [b"// solu\xe7\xe3o\n", right.as_bytes()].concat()).code(0);
    judge("a.java", "class A {}")
        .code(1)
        .stdout(starts_with("CE").and(contains("no class has a main")));
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn the_class_that_is_started_declares_main() {
    for (name, code) in [
        // A class inside a method names that method, and so does one that calls it.
        (
            "a.java",
            "class Z { public static void main(String[] a) { new Object() { { System.out.println(5); } }; } }",
        ),
        (
            "a.java",
            "class A { void again() { Z.main(null); } } class Z { RIGHT }",
        ),
        (
            "a.java",
            "class A { private static void main(String[] a) {} } class Z { RIGHT }",
        ),
        ("a.java", "public class A { static class Inner { RIGHT } }"),
        (
            "a.java",
            "interface A { long BIG = 1L << 40; double HALF = 0.5; Runnable R = () -> {}; RIGHT }",
        ),
        // The public class, then Main, then the one named as the file.
        (
            "A.java",
            "class A { WRONG } class Main { WRONG } public class Z { RIGHT }",
        ),
        (
            "A.java",
            "class A { WRONG } class Main { RIGHT } public class Z {}",
        ),
        (
            "Y.java",
            "class A { WRONG } class Y { RIGHT } public class Z {}",
        ),
    ] {
        let code = code
            .replace("RIGHT", &main_printing(5))
            .replace("WRONG", &main_printing(6));
        judge(name, &code).append_context("code", code).code(0);
    }
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn a_short_main_starts_from_java_25_on() {
    let verdict = if jdk_release() >= 25 { "AC" } else { "CE" };
    for code in [
        "void main() { IO.println(5); }",
        "class A { static void main(String[] a) { System.out.println(5); } }",
        "abstract class A { void main() {} } class Z { void main() { System.out.println(5); } }",
    ] {
        judge("a.java", code).stdout(starts_with(verdict));
    }
    let both = format!(
        "class A {{ void main() {{}} }} class Z {{ {} }}",
        main_printing(5)
    );
    judge("a.java", both).code(0);
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn java_knows_that_it_is_judged() {
    let code = "class A { public static void main(String[] a) {
        if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(5); } }";
    judge("a.java", code).code(0);
}

/// Judges the body of `main`, with a `java` that gets these flags first.
fn with_flags(flags: &str, body: &str, answer: &str) -> assert_cmd::assert::Assert {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.out", answer);
    checkout.script(
        "bin/java",
        &format!("PATH=${{PATH#*:}} exec java {flags} \"$@\""),
    );
    checkout.write(
        "a.java",
        format!("class A {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    // A confined run would pass that script by.
    checkout.with_own_programs("test sum a.java --unconfined")
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn java_prints_a_decimal_point_in_any_country() {
    let in_brazil = "-Duser.language=pt -Duser.country=BR";
    with_flags(in_brazil, "System.out.printf(\"%.1f\", 1.5);", "1.5").code(0);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs javac and 3 GiB of memory; .ci/run runs it"]
fn the_heap_grows_to_the_limit_on_a_small_machine() {
    for (mebibytes, verdict) in [(954, "AC"), (1900, "AC"), (2100, "MLE"), (9000, "MLE")] {
        let body =
            format!("long[] all = new long[{mebibytes} << 17]; System.out.println(all[9] + 5);");
        with_flags("-XX:MaxRAM=4g", &body, "5").stdout(starts_with(verdict));
    }
}

/// A class with `body` in its `main`, which then prints 5.
fn doing(body: &str) -> String {
    format!(
        "class A {{ static volatile Object kept, spare; public static void main(String[] a) {{
         {body} System.out.println(5); }} }}"
    )
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn the_memory_limit_is_on_live_data() {
    let checkout = Checkout::with_samples();
    // 89 MiB are just under 70 % of the limit.
    for (verdict, body) in [
        (
            "AC",
            "kept = new long[89 << 17]; for (int i = 0; i < 100; i++) spare = new long[1 << 20];",
        ),
        (
            "AC",
            "for (int i = 0; i < 400; i++) kept = new int[1 << 20];",
        ),
        (
            "AC",
            "int[][] all = new int[89 << 10][]; for (int i = 0; i < 2000000; i++) all[i % all.length] = new int[250];",
        ),
        ("MLE", "kept = new long[129 << 17];"),
        (
            "MLE",
            "for (int i = 0; i < 129 << 15; i++) kept = new Object[] {kept, a, a, a};",
        ),
        (
            "MLE",
            "try { kept = new long[1 << 30]; } catch (Throwable caught) {}",
        ),
        ("RE", "System.exit(3);"),
    ] {
        checkout.write("a.java", doing(body));
        let assert = checkout.judge("test sum --memory-limit 128 a.java", &[]);
        assert
            .append_context("body", body)
            .stdout(starts_with(verdict));
    }
    checkout.write(
        "a.java",
        doing("kept = new long[100 << 17]; while (a != null) spare = new long[1 << 20];"),
    );
    let endless = checkout.judge("test sum --memory-limit 128 a.java --time-limit 2", &[]);
    endless.stdout(starts_with("TLE"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs javac; .ci/run installs it"]
fn java_starts_in_8_gib_of_addresses() {
    let checkout = Checkout::with_samples();
    checkout.write("a.java", doing(""));
    let script = "ulimit -v 8388608; \"$0\" test sum a.java --time-limit 20";
    checkout.run(&mut checkout.shell(script)).code(0);
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn a_runtime_that_cannot_run_a_good_program_gives_no_verdict() {
    let checkout = Checkout::with_samples();
    checkout.script("bin/java", "echo UnsupportedClassVersionError >&2; exit 1");
    checkout.write("class/right.java", doing(""));
    checkout.write("class/typo.java", doing("absent();"));
    let cause = "Java cannot run a good program here: ended with exit status: 1. UnsupportedClass";
    refused(
        checkout.with_own_programs("test sum class/right.java"),
        2,
        cause,
    );
    let graded = checkout.with_own_programs("grade sum class --csv");
    graded
        .code(2)
        .stdout(contains(".java,,0,1,").count(2))
        .stdout(contains(cause).count(2));
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn a_library_on_the_class_path_is_there_at_run_time() {
    let checkout = Checkout::with_samples();
    checkout.write(
        "Course.java",
        "public class Course { public static void start() {} }",
    );
    checkout.write("a.java", doing("Course.start();"));
    checkout
        .shell("mkdir library; javac -d library Course.java")
        .assert()
        .code(0);
    for class_path in ["$PWD/library", ".:library"] {
        let script = format!("CLASSPATH={class_path} \"$0\" test sum a.java --time-limit 20");
        checkout.run(&mut checkout.shell(&script)).code(0);
    }
    // A dot would show it the classes in the caller's folder.
    let script = "cd library && CLASSPATH=. \"$0\" test sum ../a.java --time-limit 20";
    let assert = checkout.run(&mut checkout.shell(script));
    assert.stdout(starts_with("CE").and(contains("Course")));
}

#[test]
#[ignore = "needs javac; .ci/run installs it"]
fn the_jvms_own_words_stay_out_of_the_answer() {
    // It logs its collector, and lists its flags.
    let talkative = "-Xlog:gc -XX:+PrintCommandLineFlags";
    with_flags(talkative, "System.out.println(5);", "5").code(0);
}

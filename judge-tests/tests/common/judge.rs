//! The judge that the tests run.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, process};

/// Where the system cannot confine, this stands for the judge, so that the other tests still run.
const ADDS_UNCONFINED: &str = r#"#!/bin/sh
case $1 in test | grade) action=$1 && shift && set -- "$action" --unconfined "$@" ;; esac
exec "$0-itself" "$@"
"#;

/// The judge saves failed cases in the build folder that it stands in. Under this second name it has
/// one of its own, so that no case of a test lands among a user's. To copy it, take `"$0"*`.
pub static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("debug");
    fs::create_dir_all(&folder).unwrap();
    let built = Path::new(env!("CARGO_BIN_EXE_judge"));
    let link = |name: &Path| {
        fs::hard_link(built, name)
            .or_else(|_| fs::copy(built, name).map(drop))
            .unwrap()
    };
    let judge = folder.join(built.file_name().unwrap());
    if can_confine() || !cfg!(unix) {
        replace(&judge, link);
    } else {
        replace(&folder.join("judge-itself"), link);
        replace(&judge, |name| write_script(name, ADDS_UNCONFINED));
    }
    judge
});

/// Made aside and renamed, since another run of the tests may be using the name.
fn replace(path: &Path, make: impl Fn(&Path)) {
    let aside = path.with_file_name(process::id().to_string());
    make(&aside);
    fs::rename(&aside, path).unwrap();
    let _ = fs::remove_file(aside); // it stays if both names were one file already
}

/// A shell writes it. A file that this process had open could not be started while another thread
/// forks.
fn write_script(path: &Path, code: &str) {
    let mut shell = process::Command::new("sh");
    shell.args(["-c", r#"printf %s "$1" >"$0" && chmod 755 "$0""#]);
    assert!(shell.arg(path).arg(code).status().unwrap().success());
}

/// What `target/judge` is to a user.
pub fn build_folder() -> PathBuf {
    let tests_own = Path::new(env!("CARGO_TARGET_TMPDIR"));
    tests_own.canonicalize().unwrap().join("judge")
}

pub fn can_confine() -> bool {
    landlock_version() > 0 && ["x86_64", "aarch64"].contains(&env::consts::ARCH)
}

/// The kernel is asked, and not the judge, so that a fault in the judge skips no test.
pub fn landlock_version() -> i64 {
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    {
        const CREATE_RULESET: i64 = 444;
        unsafe extern "C" {
            fn syscall(number: i64, ...) -> i64;
        }
        // SAFETY: with these arguments the call only gives its version.
        unsafe { syscall(CREATE_RULESET, 0i64, 0i64, 1i64) }
    }
    #[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
    0
}

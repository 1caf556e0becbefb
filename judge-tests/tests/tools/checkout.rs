//! A made-up checkout in an awkward path, with a caller's folder around it.

use crate::common::folder::examine;
use crate::common::judge::build_folder;
use crate::common::shell::Shell;
use crate::common::{PATIENCE, Program, skip};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::workspace::workspace;
use std::fs::{self, Permissions};
use std::ops::Deref;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::{io, process};

pub const ROOT: &str = "a fólder";

/// The problem `sum`: the input is a line of numbers.
pub const SUM: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", input.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>());
}"#;

/// Does what the first line of its input says, with the rest. `TOY` stands for a problem's name.
pub const OBEDIENT: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    assert_eq!(input, std::fs::read_to_string("TOY.IN").unwrap());
    assert_eq!(input, std::fs::read_to_string("TOY.IN".to_lowercase()).unwrap());
    match input.split_once('\n').unwrap() {
        ("print", text) => { print!("{}", text); eprintln!("a remark") }
        ("upper", text) => { std::fs::write("TOY.OUT", text).unwrap(); println!("a remark") }
        ("lower", text) => std::fs::write("TOY.OUT".to_lowercase(), text).unwrap(),
        ("crash", text) => { print!("{}", text); std::process::exit(3) }
        ("flood", text) => loop { print!("{}", text.repeat(100000)) },
        ("spawn", _) => drop(std::process::Command::new("sleep").arg("600").spawn()),
        _ => loop { drop(std::env::var("TIMER").map(std::fs::File::create)); std::thread::park() },
    }
}"#;

/// Where the tests' judge saves a problem's failed cases.
pub fn saved_cases(problem: &str) -> PathBuf {
    build_folder().join(problem)
}

/// The judge, run from the caller's folder.
pub struct Checkout(Program);

impl Deref for Checkout {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.0
    }
}

impl Checkout {
    /// With these files under `problems`.
    pub fn new(files: &[(&str, &str)]) -> Checkout {
        let checkout = Checkout(Program::judge());
        checkout.copy("scripts");
        fs::create_dir(checkout.root().join("problems")).unwrap();
        fs::create_dir(checkout.folder().join("tmp späce")).unwrap();
        for (path, content) in files {
            checkout.add(path, content);
        }
        checkout
    }

    /// With `sum` and `colonie`, each of which has one sample and no solution.
    pub fn with_samples() -> Checkout {
        Checkout::new(&[
            ("sum/samples/1.in", "2 3\n"),
            ("sum/samples/1.out", "5\n"),
            ("colonie/samples/1.in", "4\n1110\n"),
            ("colonie/samples/1.out", "DA\n2\n"),
        ])
    }

    pub fn root(&self) -> PathBuf {
        self.folder().join(ROOT)
    }

    pub fn add(&self, path: &str, content: impl AsRef<[u8]>) {
        self.write(&format!("{ROOT}/problems/{path}"), content);
    }

    /// Writes a shell script that can be run, in the caller's folder. `$HERE` stands for that folder
    /// and `$LOG` for its `log`. They are written in, since the judge would not pass them on.
    pub fn script(&self, name: &str, code: &str) {
        let here = self.folder().display();
        self.write(
            name,
            format!("#!/bin/sh\nHERE='{here}' LOG='{here}/log'\n{code}"),
        );
        fs::set_permissions(self.folder().join(name), Permissions::from_mode(0o755)).unwrap();
    }

    /// Copies a file or a folder of the real checkout.
    pub fn copy(&self, path: &str) {
        let to = self.root().join(path);
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        let mut copy = Command::new("cp");
        copy.arg("-R").arg(workspace().join(path)).arg(to);
        copy.assert().code(0);
    }

    pub fn problem(&self, name: &str) -> PathBuf {
        self.root().join("problems").join(name)
    }

    /// What `cargo test` would report of a problem.
    pub fn failures(&self, name: &str) -> Vec<String> {
        examine(&self.path, &self.problem(name)).failures
    }

    /// Runs a command on this checkout, which must leave no temporary file.
    pub fn run(&self, command: &mut Command) -> Assert {
        let temporary = self.folder().join("tmp späce");
        command.env("CARGO_MANIFEST_DIR", self.root().join("judge-tests"));
        let assert = command.env("TMPDIR", &temporary).assert();
        let left: Vec<_> = fs::read_dir(temporary).unwrap().collect();
        let status = assert.get_output().status; // a time-out shows here as a signal
        assert!(left.is_empty(), "{left:?} was left, after {status}");
        assert
    }

    /// The judge, with the words of `call` and then `more`, and time to spare unless they set it.
    pub fn judge(&self, call: &str, more: &[&str]) -> Assert {
        let (action, rest) = call.split_once(' ').unwrap();
        let mut command = self.command();
        command.args([action, "--time-limit", "20"]);
        self.run(command.args(rest.split(' ')).args(more))
    }

    /// The judge, with the caller's folder `bin` first on the PATH.
    pub fn with_own_programs(&self, call: &str) -> Assert {
        let script = format!("PATH=$PWD/bin:$PATH exec \"$0\" {call} --time-limit 20");
        self.run(&mut self.shell(&script))
    }

    /// Judges a shell script on colonie's one sample, whose answer is DA and 2.
    pub fn judge_script(&self, script: &str) -> Assert {
        let cases = format!("{ROOT}/problems/colonie/samples");
        self.judge("test colonie --cases", &[&cases, "--", "sh", "-c", script])
    }

    /// The script times a run with `sleep`. The one here is a wait on the pipe `$TIMER`, so time is
    /// up when a program opens that to say that it hangs, and never because the machine is busy.
    pub fn run_samples(&self, arguments: &[&str]) -> Assert {
        self.script("timer/sleep", "exec cat \"$TIMER\"");
        let script = format!(
            "export TIMER=\"$PWD/timer/pipe\" PATH=\"$PWD/timer:$PATH\"
             [ -p \"$TIMER\" ] || mkfifo \"$TIMER\"
             exec '{ROOT}/scripts/run-samples.sh' \"$@\""
        );
        self.run(self.shell(&script).args(arguments))
    }

    /// The shell's words for a judge on the system that `variables` describe to `other_system.rs`.
    pub fn on_other_system(&self, variables: &str) -> String {
        let source = workspace().join("judge-tests/tests/tools/programs/other_system.rs");
        let mut build = self.shell("[ -e libother_system.so ] || rustc -O \"$1\"");
        build.arg(source).assert().code(0);
        format!("{variables} LD_PRELOAD=$PWD/libother_system.so")
    }

    /// Root reads any file, so it runs the judge as another user, from a copy that all can reach.
    /// The shell's words `last` come just before.
    pub fn as_ordinary_user(&self, last: &str, call: &str) -> Assert {
        let prepare = format!("cp \"$0\"* . && chmod -R a+rwX . && {last} && id -u");
        let user = self.shell(&prepare).assert().code(0);
        let mut judge = process::Command::new(self.folder().join("judge"));
        if user.get_output().stdout == b"0\n" {
            judge.uid(65534);
        }
        judge.current_dir(self.folder()).args(call.split(' '));
        self.run(&mut judge.into())
    }

    /// Runs a script that alone sees a new file system, with these options, in the folder `disk`.
    pub fn with_own_disk(&self, options: &str, script: &str) -> Option<Assert> {
        let mount = format!("mkdir -p disk && mount -t tmpfs -o {options} tmpfs disk");
        let inside = |script: &str| {
            let mut shell = self.shell("exec unshare -rm sh -c \"$1\" \"$0\"");
            self.run(shell.arg(format!("{mount} && {{ {script}; }}")))
        };
        if !inside("true").get_output().status.success() {
            skip("no file system can be mounted here");
            return None;
        }
        Some(inside(script))
    }

    /// Runs a script in which `$0` is the judge. Whatever it starts inherits a pipe, so a process
    /// that is left makes this time out, if it lasts as long as `sleep 600`.
    pub fn leaving_no_process(&self, script: &str) -> Assert {
        let piped = format!("{{ {script}; echo \"status $?\"; }} 3>&1 | cat");
        let mut shell = self.script_command(&piped);
        // SAFETY: `signal` may be called between fork and exec.
        unsafe { shell.pre_exec(heed_hangups) };
        self.run(&mut Shell::new(shell, PATIENCE)).code(0)
    }
}

/// Under `nohup` the tests ignore SIGHUP, and a shell cannot undo that for what it starts.
fn heed_hangups() -> io::Result<()> {
    const SIGHUP: i32 = 1;
    const SIG_DFL: usize = 0;
    unsafe extern "C" {
        fn signal(signal: i32, handler: usize) -> usize;
    }
    // SAFETY: this only restores the default.
    unsafe { signal(SIGHUP, SIG_DFL) };
    Ok(())
}

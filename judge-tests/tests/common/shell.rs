//! A shell that nothing outlives. assert_cmd's own time-out would end the shell alone, and then wait
//! for ever on the pipes that a program below it holds.
#![cfg_attr(not(unix), allow(unused))]

use assert_cmd::Command;
use std::io::Write;
use std::ops::{Deref, DerefMut};
#[cfg(unix)]
use std::os::unix::process::CommandExt;
use std::process::{self, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// It leads the group, and ends it. A line means that the work is done. Its input closes without one
/// at the time-out, or when the tests are killed, and then a judge gets a moment to end its solution.
const LEADER: &str = "trap '' TERM
    read -r _ || { kill -TERM 0; kill -CONT 0; sleep 2; }
    kill -KILL 0";

/// A process group, which ends when this is dropped or its time is up.
pub struct Group {
    pub id: u32,
    _lives: Sender<()>,
}

impl Group {
    /// The command will start in it.
    pub fn around(command: &mut process::Command, time: Duration) -> Group {
        let (lives, dropped) = mpsc::channel();
        #[cfg(not(unix))]
        return Group {
            id: 0,
            _lives: lives,
        };
        #[cfg(unix)]
        {
            let mut leader = process::Command::new("sh");
            leader
                .args(["-c", LEADER])
                .process_group(0)
                .stdin(Stdio::piped());
            leader.stdout(Stdio::null()).stderr(Stdio::null());
            let mut leader = leader.spawn().unwrap();
            let id = leader.id();
            command.process_group(id as i32);
            thread::spawn(move || {
                if dropped.recv_timeout(time) != Err(RecvTimeoutError::Timeout) {
                    let _ = leader.stdin.as_ref().unwrap().write_all(b"\n");
                }
                leader.wait().unwrap(); // this closes its input
            });
            Group { id, _lives: lives }
        }
    }
}

pub struct Shell {
    command: Command,
    _group: Group,
}

impl Shell {
    pub fn new(mut shell: process::Command, time: Duration) -> Shell {
        let _group = Group::around(&mut shell, time);
        let mut command = Command::from_std(shell);
        if !cfg!(unix) {
            command.timeout(time); // there the group is empty
        }
        Shell { command, _group }
    }
}

impl Deref for Shell {
    type Target = Command;

    fn deref(&self) -> &Command {
        &self.command
    }
}

impl DerefMut for Shell {
    fn deref_mut(&mut self) -> &mut Command {
        &mut self.command
    }
}

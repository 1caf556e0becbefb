//! Confines a process between its fork and its exec.

use super::Role;
use super::cores::Cores;
use super::grants::Grant;
use super::landlock::Landlock;
use super::raw::{checked, syscall};
use super::seccomp::Filter;
use crate::running::ulimits;
use std::ffi::{c_long, c_ulong};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

const PR_SET_NO_NEW_PRIVS: i32 = 38;
const CAPABILITY_VERSION_3: u32 = 0x2008_0522;
const CLOSE_RANGE: c_long = 436;
const CLOSE_RANGE_CLOEXEC: c_long = 4;
/// The one after the three streams.
const FIRST_OTHER_FILE: u32 = 3;

unsafe extern "C" {
    fn prctl(option: i32, ...) -> i32;
    /// The header is a version and a process. The data are three sets, each in two halves.
    fn capset(header: &mut [u32; 2], data: &[u32; 6]) -> i32;
}

/// One that can confine.
pub(crate) struct Kernel {
    landlock: Landlock,
    cores: Cores,
}

impl Kernel {
    /// An error says what this system lacks.
    pub(crate) fn find() -> Result<Kernel, String> {
        let landlock = Landlock::find().map_err(|error| format!("Landlock is missing: {error}"))?;
        Filter::require_support()?;
        let cores = Cores::find().map_err(|error| format!("its cores are unknown: {error}"))?;
        Ok(Kernel { landlock, cores })
    }

    pub(super) fn confine(
        &self,
        command: &mut Command,
        grants: &[Grant],
        role: Role,
        file_bytes: u64,
    ) -> io::Result<()> {
        // The child could report only an error's number.
        close_at_exec(u32::MAX)
            .map_err(|error| io::Error::other(format!("close_range: {error}")))?;
        let core = match role {
            Role::Solution { .. } => self.cores.take(),
            Role::Compiler => None,
        };
        let ruleset = self.landlock.ruleset(grants)?;
        let filter = Filter::new(role);
        // The command keeps the closure, and so the core, until it is dropped.
        let in_child = move || {
            if let Some(core) = &core {
                core.enter();
            }
            // Landlock does not guard a file that the caller has left open.
            close_at_exec(FIRST_OTHER_FILE)?;
            ulimits::limit_file_size(file_bytes);
            give_up_privileges()?;
            ruleset.enforce()?;
            filter.install()
        };
        // SAFETY: the closure allocates nothing, and only makes system calls.
        unsafe { command.pre_exec(in_child) };
        Ok(())
    }
}

/// Every file from this number on.
fn close_at_exec(first: u32) -> io::Result<()> {
    let first = first as c_long;
    // SAFETY: the call takes only numbers.
    checked(unsafe { syscall(CLOSE_RANGE, first, c_long::MAX, CLOSE_RANGE_CLOEXEC) }).map(drop)
}

fn give_up_privileges() -> io::Result<()> {
    let (on, unused): (c_ulong, c_ulong) = (1, 0);
    // SAFETY: these take numbers, and arrays of the sizes that the version asks for.
    unsafe {
        checked(capset(&mut [CAPABILITY_VERSION_3, 0], &[0; 6]).into())?;
        // Without this, root would get the capabilities back at its exec.
        checked(prctl(PR_SET_NO_NEW_PRIVS, on, unused, unused, unused).into())?;
    }
    Ok(())
}

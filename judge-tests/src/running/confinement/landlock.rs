//! Landlock, by which a process gives up files and signals. The numbers are from `linux/landlock.h`.

use super::grants::{Access, Grant};
use super::raw::{checked, syscall};
use std::ffi::c_long;
use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::{io, ptr};

const CREATE_RULESET: c_long = 444;
const ADD_RULE: c_long = 445;
const RESTRICT_SELF: c_long = 446;
const NO_FLAGS: c_long = 0;
const ASK_FOR_VERSION: c_long = 1;
const RULE_ON_A_PATH: c_long = 1;
/// Opens a file only to refer to it.
const O_PATH: i32 = 0o10_000_000;

const EXECUTE: u64 = 1 << 0;
const WRITE_FILE: u64 = 1 << 1;
const READ_FILE: u64 = 1 << 2;
const READ_DIR: u64 = 1 << 3;
const REMOVE_DIR: u64 = 1 << 4;
const REMOVE_FILE: u64 = 1 << 5;
const MAKE_DIR: u64 = 1 << 7;
const MAKE_REG: u64 = 1 << 8;
/// Besides those above, the rights to make links, devices, pipes and sockets. Nobody gets these.
const ALL_OF_VERSION_1: u64 = (1 << 13) - 1;
/// Renaming across folders, which version 1 always refuses.
const REFER: u64 = 1 << 13;
const TRUNCATE: u64 = 1 << 14;
const SCOPE_SIGNAL: u64 = 1 << 1;

const READING: u64 = EXECUTE | READ_FILE | READ_DIR;
const WRITING: u64 = WRITE_FILE | TRUNCATE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER;
/// A rule on a file takes no others.
const FILES_RIGHTS: u64 = EXECUTE | READ_FILE | WRITE_FILE | TRUNCATE;

/// What this kernel can withhold, as `struct landlock_ruleset_attr`.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Landlock {
    files: u64,
    /// The filter refuses every socket, so this stays 0.
    network: u64,
    scopes: u64,
}

/// `struct landlock_path_beneath_attr`.
#[repr(C, packed)]
struct Rule {
    rights: u64,
    file: i32,
}

pub(super) struct Ruleset(OwnedFd);

impl Landlock {
    pub(super) fn find() -> io::Result<Landlock> {
        // SAFETY: with this flag the call reads no memory.
        let version = checked(unsafe {
            syscall(CREATE_RULESET, ptr::null::<u8>(), 0usize, ASK_FOR_VERSION)
        })?;
        let from = |first: c_long, bits: u64| if version >= first { bits } else { 0 };
        let mut landlock = Landlock {
            files: ALL_OF_VERSION_1 | from(2, REFER) | from(3, TRUNCATE),
            network: 0,
            scopes: from(6, SCOPE_SIGNAL),
        };
        // A kernel of RHEL 9 refuses the scope that it reports.
        if landlock.ruleset(&[]).is_err() {
            landlock.scopes = 0;
            landlock.ruleset(&[])?;
        }
        Ok(landlock)
    }

    pub(super) fn ruleset(self, grants: &[Grant]) -> io::Result<Ruleset> {
        // SAFETY: the call reads `self`, and gives a new descriptor.
        let ruleset = unsafe {
            let made = syscall(CREATE_RULESET, &raw const self, size_of::<Self>(), NO_FLAGS);
            Ruleset(OwnedFd::from_raw_fd(checked(made)? as i32))
        };
        for grant in grants {
            let mut options = File::options();
            let file = match options.read(true).custom_flags(O_PATH).open(&grant.path) {
                Ok(file) => file,
                // An entry may be out of the user's own reach, or gone.
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => continue,
                Err(_) if !grant.path.exists() => continue,
                Err(error) => return Err(error),
            };
            let mut rights = match grant.access {
                Access::List => READ_DIR,
                Access::Read => READING,
                Access::Write => (READING | WRITING) & self.files,
            };
            if !file.metadata()?.is_dir() {
                rights &= FILES_RIGHTS;
            }
            ruleset.add(&Rule {
                rights,
                file: file.as_raw_fd(),
            })?;
        }
        Ok(ruleset)
    }
}

impl Ruleset {
    fn add(&self, rule: &Rule) -> io::Result<()> {
        // SAFETY: the call only reads the rule.
        checked(unsafe {
            syscall(
                ADD_RULE,
                self.number(),
                RULE_ON_A_PATH,
                ptr::from_ref(rule),
                NO_FLAGS,
            )
        })
        .map(drop)
    }

    /// On this thread and all that it starts, for good.
    pub(super) fn enforce(&self) -> io::Result<()> {
        // SAFETY: the call takes only numbers.
        checked(unsafe { syscall(RESTRICT_SELF, self.number(), NO_FLAGS) }).map(drop)
    }

    fn number(&self) -> c_long {
        self.0.as_raw_fd().into()
    }
}

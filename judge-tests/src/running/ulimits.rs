//! The limits that `ulimit` sets: those of the caller, and those that the judge passes on.

#[cfg(unix)]
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

const STACK_BYTES: u64 = 256 << 20;
/// Too small for a core. Where Linux pipes cores to a program, it ignores 0 and stops only at 1.
const CORE_BYTES: u64 = 1;

// These numbers are the same on Linux, macOS and the BSDs, but for the last, which is Linux's.
const RLIMIT_CPU: i32 = 0;
const RLIMIT_FSIZE: i32 = 1;
const RLIMIT_DATA: i32 = 2;
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const RLIMIT_AS: i32 = 9;

/// `struct rlimit`, which has 64-bit fields everywhere but on some 32-bit Linux systems. Those
/// offer this form under the names that end in 64.
#[repr(C)]
#[derive(Default)]
struct Limit {
    soft: u64,
    hard: u64,
}

#[cfg(all(
    unix,
    not(any(target_env = "gnu", target_env = "uclibc", target_os = "android"))
))]
unsafe extern "C" {
    safe fn getrlimit(resource: i32, limit: &mut Limit) -> i32;
    safe fn setrlimit(resource: i32, limit: &Limit) -> i32;
    safe fn prlimit(id: u32, resource: i32, new: &Limit, old: &mut Limit) -> i32;
}

#[cfg(all(
    unix,
    any(target_env = "gnu", target_env = "uclibc", target_os = "android")
))]
unsafe extern "C" {
    #[link_name = "getrlimit64"]
    safe fn getrlimit(resource: i32, limit: &mut Limit) -> i32;
    #[link_name = "setrlimit64"]
    safe fn setrlimit(resource: i32, limit: &Limit) -> i32;
    #[link_name = "prlimit64"]
    safe fn prlimit(id: u32, resource: i32, new: &Limit, old: &mut Limit) -> i32;
}

fn read(resource: i32) -> Option<Limit> {
    let mut limit = Limit::default();
    #[cfg(unix)]
    if getrlimit(resource, &mut limit) == 0 {
        return Some(limit);
    }
    None
}

/// `None` if there is none.
fn hard(resource: i32) -> Option<u64> {
    let hard = read(resource)?.hard;
    (hard < i64::MAX as u64).then_some(hard)
}

/// For this process, and so for all that it starts, as far as the hard limit allows.
fn set_soft(resource: i32, wanted: u64) {
    #[cfg(unix)]
    if let Some(mut limit) = read(resource) {
        limit.soft = limit.hard.min(wanted);
        setrlimit(resource, &limit);
    }
}

/// Each thread takes a whole stack, so a large one may not fit under a hard `ulimit -v` or `-d`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stack {
    Large,
    Callers,
}

impl Stack {
    /// The one that a program inherits from the judge.
    pub(crate) fn inherited() -> Stack {
        match hard_limit_on_memory() {
            Some(_) => Stack::Callers,
            None => Stack::Large,
        }
    }

    pub(crate) fn give_to(self, command: &mut Command) {
        #[cfg(unix)]
        if self == Stack::Large && Stack::inherited() == Stack::Callers {
            let in_child = || {
                set_soft(RLIMIT_STACK, STACK_BYTES);
                Ok(())
            };
            // SAFETY: the closure allocates nothing, and only makes system calls.
            unsafe { command.pre_exec(in_child) };
        }
    }

    /// If that is known, and at most the large one's.
    pub(crate) fn bytes(self) -> Option<u64> {
        let limit = read(RLIMIT_STACK)?;
        let most = if self == Stack::Large {
            limit.hard
        } else {
            limit.soft
        };
        Some(most.min(STACK_BYTES))
    }
}

/// A caller's soft limits would end a solution within its own, or the judge within a class.
pub(crate) fn lift_soft_limits() {
    set_soft(RLIMIT_CPU, u64::MAX);
    if cfg!(target_os = "linux") {
        set_soft(RLIMIT_AS, u64::MAX);
        set_soft(RLIMIT_DATA, u64::MAX);
    }
}

/// A sentence that names it, if there is one.
pub(crate) fn hard_limit_on_memory() -> Option<String> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let mut limits = Vec::new();
    for (resource, flag) in [(RLIMIT_AS, "-v"), (RLIMIT_DATA, "-d")] {
        if let Some(bytes) = hard(resource) {
            limits.push(format!("`ulimit {flag}` of {} KiB", bytes >> 10));
        }
    }
    (!limits.is_empty()).then(|| format!("The judge ran under a hard {}.", limits.join(" and ")))
}

/// For a fault that such a limit may have caused.
pub(crate) fn with_limit_on_memory(fault: String) -> String {
    match hard_limit_on_memory() {
        Some(limit) => format!("{}. {limit}", fault.trim_end_matches(['.', ' '])),
        None => fault,
    }
}

pub(crate) fn hard_cpu_seconds() -> Option<u64> {
    hard(RLIMIT_CPU)
}

pub(crate) fn require_cpu_time(time_limit: Duration) -> Result<(), String> {
    match hard_cpu_seconds() {
        Some(seconds) if seconds <= time_limit.as_secs() => Err(format!(
            "a hard `ulimit -t` of {seconds} s could end a solution within its limit of {time_limit:?}"
        )),
        _ => Ok(()),
    }
}

/// What the judge starts from here on has the inherited stack, and dumps no core.
pub(super) fn set_for_programs() {
    if Stack::inherited() == Stack::Large {
        set_soft(RLIMIT_STACK, STACK_BYTES);
    }
    set_soft(RLIMIT_CORE, CORE_BYTES);
}

/// An endless loop then ends even if the judge is killed outright.
#[cfg(target_os = "linux")]
pub(super) fn limit_cpu_time(id: u32, most_time: Duration) {
    let hard = hard_cpu_seconds().unwrap_or(u64::MAX);
    let hard = hard.min(most_time.as_secs().min(1 << 30) + 1);
    prlimit(
        id,
        RLIMIT_CPU,
        &Limit { soft: hard, hard },
        &mut Limit::default(),
    );
}

/// Lowers this process's limit on the size of a file, for good.
#[cfg(target_os = "linux")]
pub(super) fn limit_file_size(bytes: u64) {
    if let Some(limit) = read(RLIMIT_FSIZE) {
        let soft = limit.soft.min(bytes);
        setrlimit(RLIMIT_FSIZE, &Limit { soft, hard: soft });
    }
}

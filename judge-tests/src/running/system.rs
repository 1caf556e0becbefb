//! The system calls that std lacks: CPU time, memory, process groups and pipes.
//! Without Unix, time is the clock's and only the program's own process is ended.

use super::ulimits;
use crate::files;
use std::ffi::{CString, c_char, c_long};
use std::fs::File;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::prelude::*;
#[cfg(windows)]
use std::os::windows::prelude::*;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

// These numbers are the same on Linux, macOS and the BSDs.
const WNOHANG: i32 = 1;
const WUNTRACED: i32 = 2;
const SIGFPE: i32 = 8;
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGTERM: i32 = 15;
const SIGXCPU: i32 = 24;
const RUSAGE_SELF: i32 = 0;
// These are not.
const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
const SIG_BLOCK: i32 = if IS_LINUX { 0 } else { 1 };
const SIG_SETMASK: i32 = if IS_LINUX { 2 } else { 3 };
const SIGCONT: i32 = if IS_LINUX { 18 } else { 19 };
const SIGTSTP: i32 = if IS_LINUX { 20 } else { 18 };

/// `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    microseconds: c_long,
}

impl Time {
    fn duration(&self) -> Duration {
        // On macOS only the lower 32 bits are the microseconds.
        Duration::new(self.seconds as u64, self.microseconds as u32 * 1000)
    }
}

/// `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    user_time: Time,
    system_time: Time,
    /// `ru_maxrss`, in KiB on Linux.
    peak_memory: c_long,
    /// Room for the other counters on any system.
    rest: [c_long; 32],
}

#[cfg(unix)]
unsafe extern "C" {
    fn access(path: *const c_char, rights: i32) -> i32;
    safe fn kill(id: i32, signal: i32) -> i32;
    safe fn getrusage(whose: i32, usage: &mut Usage) -> i32;
    safe fn getpgid(id: i32) -> i32;
    safe fn geteuid() -> u32;
    safe fn wait4(id: i32, status: &mut i32, flags: i32, usage: &mut Usage) -> i32;
}

/// Otherwise glibc keeps the memory of a large answer once it is freed, and solutions inherit it.
pub(crate) fn give_freed_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const M_TRIM_THRESHOLD: i32 = -1;
        const M_MMAP_THRESHOLD: i32 = -3;
        unsafe extern "C" {
            safe fn mallopt(setting: i32, bytes: i32) -> i32;
        }
        mallopt(M_TRIM_THRESHOLD, 512 << 10);
        mallopt(M_MMAP_THRESHOLD, 256 << 10);
    }
}

/// Makes the command start by a real fork. The file then gets that process's peak of memory.
pub(super) fn fork_and_report_peak(command: &mut Command) -> io::Result<File> {
    #[cfg(unix)]
    {
        let (reader, mut writer) = std::os::unix::net::UnixStream::pair()?;
        let in_child = move || {
            let mut usage = Usage::default();
            getrusage(RUSAGE_SELF, &mut usage);
            writer.write_all(&(usage.peak_memory as u64).to_ne_bytes())
        };
        // SAFETY: the closure allocates nothing, and only makes system calls.
        unsafe { command.pre_exec(in_child) };
        Ok(OwnedFd::from(reader).into())
    }
    #[cfg(not(unix))]
    Err(io::ErrorKind::Unsupported.into())
}

/// The CPU time of the judge itself, as `ulimit -t` counts it.
pub(super) fn own_time() -> Duration {
    // Linux counts ticks for that, and their sum drifts from the true time.
    #[cfg(target_os = "linux")]
    {
        // Linux numbers such a clock by a process, 0 for the caller, and by what it counts.
        const OWN_PROCESS: i32 = 0;
        const CPUCLOCK_PROF: i32 = 0; // user and system ticks
        const OWN_TICKS_CLOCK: i32 = (!OWN_PROCESS << 3) | CPUCLOCK_PROF;
        unsafe extern "C" {
            safe fn clock_gettime(clock: i32, seconds_and_nanos: &mut [c_long; 2]) -> i32;
        }
        let mut time = [0; 2];
        if clock_gettime(OWN_TICKS_CLOCK, &mut time) == 0 {
            return Duration::new(time[0] as u64, time[1] as u32);
        }
    }
    let mut usage = Usage::default();
    #[cfg(unix)]
    getrusage(RUSAGE_SELF, &mut usage);
    usage.user_time.duration() + usage.system_time.duration()
}

/// Whether the system would refuse to start a program, confined or not, as on a `noexec` mount.
pub(crate) fn is_barred(program: &Path) -> bool {
    const X_OK: i32 = 1;
    #[cfg(unix)]
    if let Ok(path) = CString::new(program.as_os_str().as_bytes()) {
        // SAFETY: the path ends in a zero byte.
        return files::is_program(program) && unsafe { access(path.as_ptr(), X_OK) } != 0;
    }
    false
}

/// The signal that ended a program.
fn signal(status: ExitStatus) -> Option<i32> {
    #[cfg(unix)]
    return status.signal();
    #[cfg(not(unix))]
    return None;
}

/// A shell reports its child's signal as a status.
fn shows_signal(status: ExitStatus, number: i32) -> bool {
    signal(status) == Some(number) || (cfg!(unix) && status.code() == Some(128 + number))
}

/// Whether a program died of a bad address, as it does at the end of its stack.
pub(crate) fn is_segmentation_fault(status: ExitStatus) -> bool {
    shows_signal(status, SIGSEGV)
}

pub(crate) fn is_arithmetic_fault(status: ExitStatus) -> bool {
    signal(status) == Some(SIGFPE)
}

pub(crate) fn is_kill(status: ExitStatus) -> bool {
    signal(status) == Some(SIGKILL)
}

/// Whether it is a signal by which the system or a person ends a program, and no crash.
pub(crate) fn is_ended_from_outside(status: ExitStatus) -> bool {
    let signals = [SIGKILL, SIGTERM, SIGXCPU];
    signals.iter().any(|&number| shows_signal(status, number))
}

/// Starts a program in a process group of its own, with its stack and no core dump.
pub(crate) fn start(command: &mut Command, most_time: Duration) -> io::Result<Child> {
    ulimits::set_for_programs();
    let child = spawn_in_own_group(command)?;
    #[cfg(target_os = "linux")]
    ulimits::limit_cpu_time(child.id(), most_time);
    Ok(child)
}

/// A Ctrl-Z may reach the child while it is still in the judge's group. It would stop before its exec
/// and out of the reach of `fg`, and the judge would wait for ever. So that signal is held back.
#[cfg(unix)]
fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    /// Room for any system's `sigset_t`.
    type Signals = [u64; 16];
    unsafe extern "C" {
        safe fn sigaddset(set: &mut Signals, signal: i32) -> i32;
        safe fn pthread_sigmask(how: i32, new: &Signals, old: &mut Signals) -> i32;
    }
    let (mut held, mut before) = (Signals::default(), Signals::default());
    sigaddset(&mut held, SIGTSTP);
    pthread_sigmask(SIG_BLOCK, &held, &mut before);
    let child = command.process_group(0).spawn();
    pthread_sigmask(SIG_SETMASK, &before, &mut held);
    child
}

#[cfg(not(unix))]
fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// The whole group at once, since the program itself may wait long for a core among its children.
pub(super) fn stop(child: &mut Child) {
    #[cfg(unix)]
    kill(-(child.id() as i32), SIGKILL);
    let _ = child.kill();
}

pub(super) fn is_in_group(id: u32, group: u32) -> bool {
    #[cfg(unix)]
    return getpgid(id as i32) == group as i32;
    #[cfg(not(unix))]
    return false;
}

#[cfg(unix)]
pub(super) fn is_root() -> bool {
    geteuid() == 0
}

/// What the system knows of a program that has ended.
pub(crate) struct Exit {
    pub status: ExitStatus,
    /// CPU time, with that of the children that it waited for.
    pub time: Duration,
    /// The most resident memory that it or one of those children had. The count starts from what
    /// it has `Inherited`.
    pub peak_kibibytes: u64,
}

/// `None` while the program runs. Once it has ended, so does the rest of its group.
#[cfg(unix)]
pub(crate) fn exit(child: &mut Child, _clock: Duration) -> io::Result<Option<Exit>> {
    let id = child.id() as i32;
    let mut status = 0;
    let mut usage = Usage::default();
    let status = match wait4(id, &mut status, WNOHANG | WUNTRACED, &mut usage) {
        0 => return Ok(None),
        -1 => return Err(io::Error::last_os_error()),
        _ => ExitStatus::from_raw(status),
    };
    if let Some(signal) = status.stopped_signal() {
        // A program that clears its mask gets the Ctrl-Z that was held back.
        if signal == SIGTSTP {
            kill(id, SIGCONT);
        }
        return Ok(None);
    }
    kill(-id, SIGKILL);
    Ok(Some(Exit {
        status,
        time: usage.user_time.duration() + usage.system_time.duration(),
        peak_kibibytes: usage.peak_memory as u64,
    }))
}

#[cfg(not(unix))]
pub(crate) fn exit(child: &mut Child, clock: Duration) -> io::Result<Option<Exit>> {
    Ok(child.try_wait()?.map(|status| Exit {
        status,
        time: clock,
        peak_kibibytes: 0,
    }))
}

/// What the system knows a pipe by.
#[cfg(unix)]
pub(super) type PipeId = RawFd;
#[cfg(windows)]
pub(super) type PipeId = RawHandle;

#[cfg(unix)]
pub(super) fn pipe_id(pipe: &impl AsRawFd) -> PipeId {
    pipe.as_raw_fd()
}

#[cfg(windows)]
pub(super) fn pipe_id(pipe: &impl AsRawHandle) -> PipeId {
    pipe.as_raw_handle()
}

/// Which pipes can be read without blocking. It waits for one, but no longer than `wait`.
#[cfg(unix)]
pub(super) fn ready(pipes: [Option<PipeId>; 2], wait: Duration) -> [bool; 2] {
    const POLLIN: i16 = 1;
    /// `struct pollfd`. A negative id is passed over.
    #[repr(C)]
    struct Question {
        id: RawFd,
        asked: i16,
        answered: i16,
    }
    unsafe extern "C" {
        fn poll(questions: &mut [Question; 2], count: c_long, milliseconds: i32) -> i32;
    }
    let mut questions = pipes.map(|pipe| Question {
        id: pipe.unwrap_or(-1),
        asked: POLLIN,
        answered: 0,
    });
    // SAFETY: the count is the array's.
    unsafe { poll(&mut questions, 2, wait.as_millis() as i32) };
    questions.map(|it| it.answered != 0)
}

#[cfg(windows)]
pub(super) fn ready(pipes: [Option<PipeId>; 2], wait: Duration) -> [bool; 2] {
    unsafe extern "system" {
        fn PeekNamedPipe(
            pipe: RawHandle,
            copy: usize,
            size: u32,
            copied: usize,
            held: &mut u32,
            left: usize,
        ) -> i32;
    }
    let is_ready = |pipe| {
        let mut held = 0;
        // SAFETY: only the count of bytes is asked for. The call fails on a closed pipe.
        unsafe { PeekNamedPipe(pipe, 0, 0, 0, &mut held, 0) == 0 || held > 0 }
    };
    let ready = pipes.map(|pipe| pipe.is_some_and(is_ready));
    if ready == [false; 2] {
        std::thread::sleep(wait.min(Duration::from_millis(1)));
    }
    ready
}

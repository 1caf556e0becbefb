//! Resident memory in KiB, as Linux's `/proc` shows it. Elsewhere nothing is known.

use super::system;
use crate::files::read_lossy;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{self, Command};

/// Linux counts resident pages lazily, so two readings of one peak may differ by about this.
const SLACK: u64 = 2048;

pub(super) fn now(id: u32) -> Option<u64> {
    of_process(id, "VmRSS:")
}

pub(super) fn peak_so_far(id: u32) -> Option<u64> {
    // For a moment after it starts, a process is still the judge and shows the judge's memory.
    let judge = fs::read_link("/proc/self/exe").ok()?;
    if fs::read_link(format!("/proc/{id}/exe")).is_ok_and(|running| running == judge) {
        return None;
    }
    of_process(id, "VmHWM:")
}

/// How many processes the kernel has killed for lack of memory.
pub(crate) fn kills() -> Option<u64> {
    number_in("/proc/vmstat".as_ref(), "oom_kill ")
}

/// Where the system's count of a program's peak starts. As a rule that is the judge's own peak, and
/// after a real fork it is the judge's memory of that moment.
pub(super) struct Inherited {
    /// On which the forked process tells how much that is.
    report: Option<File>,
}

impl Inherited {
    /// A fork is slower, so it is only for a `limit` that the judge's own peak may pass, with `more`.
    pub(super) fn arrange(command: &mut Command, limit: u64, more: u64) -> io::Result<Inherited> {
        let mut report = None;
        if own_peak().is_some_and(|own| own + more + SLACK > limit) {
            report = Some(system::fork_and_report_peak(command)?);
        }
        Ok(Inherited { report })
    }

    /// Whether a peak is surely the program's own.
    pub(super) fn is_below(&self, peak: u64) -> bool {
        self.amount().is_some_and(|amount| peak > amount + SLACK)
    }

    fn amount(&self) -> Option<u64> {
        let Some(mut report) = self.report.as_ref() else {
            return own_peak();
        };
        let mut bytes = [0; 8];
        report.read_exact(&mut bytes).ok()?;
        Some(u64::from_ne_bytes(bytes))
    }
}

fn own_peak() -> Option<u64> {
    of_process(process::id(), "VmHWM:")
}

fn of_process(id: u32, label: &str) -> Option<u64> {
    let folder = Path::new("/proc").join(id.to_string());
    // Once the first thread has ended, only the others show the memory.
    number_in(&folder.join("status"), label).or_else(|| {
        let mut threads = fs::read_dir(folder.join("task")).ok()?.flatten();
        threads.find_map(|thread| number_in(&thread.path().join("status"), label))
    })
}

fn number_in(file: &Path, label: &str) -> Option<u64> {
    let text = read_lossy(file)?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

//! Watches a process and all below it, through Linux's `/proc`.
//!
//! The cap on the clock ends a program that only waits, and must spare one that waits for a core.
//! So it counts the tree's CPU time, and the time in which no thread of the tree was ready to run.
//! That is sampled, since the kernel adds up a wait for a core only once it is over.

use super::{memory, system};
use crate::files;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A look costs about a millisecond, and a quick program ends before the first.
const PERIOD: Duration = Duration::from_millis(40);
/// Of a longer time between two looks, the judge was paused or had no core for the rest.
const MOST_WATCHED: Duration = Duration::from_millis(80);

/// Without this, the cap is on the plain clock.
fn can_be_watched() -> bool {
    Path::new("/proc/thread-self/children").exists()
}

/// What is known of a program that has reached the cap.
pub(crate) fn cause_of_delay() -> &'static str {
    if can_be_watched() {
        "it waited"
    } else {
        "it waited, or the machine is busy"
    }
}

pub(super) struct Tree {
    root: u32,
    /// With this limit, all of the root's group is watched, and so are orphans.
    most_processes: Option<usize>,
    pub has_too_many_processes: bool,
    last_look: Instant,
    idle_time: Duration,
    /// Each process's own, as last seen. A child that nobody waits for leaves no other trace.
    own_times: HashMap<u32, Duration>,
    pub cpu_time: Duration,
    /// The most resident memory that the processes were seen to have together.
    pub joint_peak_kibibytes: u64,
    /// The most that any one of them was seen to have.
    pub single_peak_kibibytes: u64,
}

impl Tree {
    pub(super) fn new(root: u32, most_processes: Option<usize>) -> Tree {
        Tree {
            root,
            most_processes,
            has_too_many_processes: false,
            last_look: Instant::now(),
            idle_time: Duration::ZERO,
            own_times: HashMap::new(),
            cpu_time: Duration::ZERO,
            joint_peak_kibibytes: 0,
            single_peak_kibibytes: 0,
        }
    }

    /// What counts towards the cap.
    pub(super) fn counted_time(&self) -> Duration {
        self.cpu_time + self.idle_time
    }

    /// Looks, if that is due. A program also sleeps on a full pipe, and then `waits_for_judge`.
    pub(super) fn watch(&mut self, waits_for_judge: impl Fn() -> bool) {
        let gap = self.last_look.elapsed();
        if gap < PERIOD {
            return;
        }
        self.last_look += gap;
        let mut others = Vec::new();
        if let Some(most) = self.most_processes {
            others = group_of(self.root);
            if others.len() > most {
                self.has_too_many_processes = true;
                return;
            }
        }
        if !can_be_watched() {
            self.idle_time += gap;
        } else if !self.look(others) && !waits_for_judge() {
            self.idle_time += gap.min(MOST_WATCHED);
        }
    }

    /// Notes the time and the memory, and tells whether anything is at work. What is `waiting` is
    /// read after the root's tree.
    fn look(&mut self, mut waiting: Vec<u32>) -> bool {
        let (mut is_at_work, mut time, mut kibibytes) = (false, Duration::ZERO, 0);
        let mut seen = HashSet::new();
        waiting.push(self.root);
        while let Some(id) = waiting.pop() {
            if !seen.insert(id) {
                continue;
            }
            // A parent is read before its children, so none counts both alive and as waited for.
            let Some(process) = Process::read(id) else {
                is_at_work = true; // it has just ended
                continue;
            };
            is_at_work |= process.is_at_work;
            time += process.record.own_time + process.record.childrens_time;
            self.own_times.insert(id, process.record.own_time);
            if !process.lends_its_memory {
                kibibytes += memory::now(id).unwrap_or(0);
            }
            let own_peak = memory::peak_so_far(id).unwrap_or(0);
            self.single_peak_kibibytes = self.single_peak_kibibytes.max(own_peak);
            waiting.extend(process.children);
        }
        self.cpu_time = self.cpu_time.max(time).max(self.own_times.values().sum());
        self.joint_peak_kibibytes = self.joint_peak_kibibytes.max(kibibytes);
        is_at_work
    }
}

/// The newest process comes first.
fn group_of(leader: u32) -> Vec<u32> {
    let mut group = Vec::new();
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        match entry.file_name().to_string_lossy().parse() {
            Ok(id) if system::is_in_group(id, leader) => group.push(id),
            _ => {}
        }
    }
    group.reverse();
    group
}

struct Process {
    record: Record,
    /// Whether a thread is ready to run, or waits for the disk.
    is_at_work: bool,
    /// To a child, after `vfork`.
    lends_its_memory: bool,
    children: Vec<u32>,
}

impl Process {
    fn read(id: u32) -> Option<Process> {
        let folder = PathBuf::from(format!("/proc/{id}"));
        let mut process = Process {
            record: Record::read(&folder)?,
            is_at_work: false,
            lends_its_memory: false,
            children: Vec::new(),
        };
        for thread in fs::read_dir(folder.join("task")).ok()?.flatten() {
            let state = Record::read(&thread.path()).map(|it| it.state);
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            match state {
                // The wait in `vfork` looks like one for the disk, and may last for ever.
                Some('D') if !children.is_empty() => process.lends_its_memory = true,
                Some('R' | 'D') | None => process.is_at_work = true,
                _ => {}
            }
            process
                .children
                .extend(children.split(' ').flat_map(str::parse::<u32>));
        }
        Some(process)
    }
}

/// From the file `stat` of a process or a thread: see proc_pid_stat(5).
struct Record {
    state: char,
    own_time: Duration,
    /// Of those that it has waited for.
    childrens_time: Duration,
}

impl Record {
    fn read(folder: &Path) -> Option<Record> {
        let text = files::read_lossy(&folder.join("stat"))?;
        let (_id_and_name, fields) = text.rsplit_once(") ")?;
        // User and system time, its own and then its children's, in hundredths of a second.
        let mut times = fields.split(' ').skip(11).flat_map(str::parse::<u64>);
        let mut next_two = || Some(Duration::from_millis(10 * (times.next()? + times.next()?)));
        Some(Record {
            state: fields.chars().next()?,
            own_time: next_two()?,
            childrens_time: next_two()?,
        })
    }
}

/// The CPU time of a running process, with that of the children that it has waited for.
pub(super) fn time_so_far(id: u32) -> Option<Duration> {
    let record = Record::read(format!("/proc/{id}").as_ref())?;
    Some(record.own_time + record.childrens_time)
}

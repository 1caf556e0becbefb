//! Gives each solution one core, so that a loop of `fork` leaves the judge another.

use super::raw::checked;
use std::cmp::Reverse;
use std::sync::{Arc, Mutex};
use std::{fs, io};

/// `cpu_set_t`, which has a bit for each of 1024 cores.
type Set = [u64; 16];

unsafe extern "C" {
    fn sched_getaffinity(id: i32, bytes: usize, set: &mut Set) -> i32;
    fn sched_setaffinity(id: i32, bytes: usize, set: &Set) -> i32;
    safe fn sched_getcpu() -> i32;
}

/// A core is taken for as long as a clone of this is held.
#[derive(Clone)]
pub(super) struct Core {
    number: usize,
    /// Its highest frequency, which most virtual machines do not tell.
    kilohertz: Option<u64>,
    holders: Arc<()>,
}

/// Those that the judge may use.
pub(super) struct Cores(Mutex<Vec<Core>>);

impl Cores {
    pub(super) fn find() -> io::Result<Cores> {
        let mut set = Set::default();
        // SAFETY: the size is the set's.
        checked(unsafe { sched_getaffinity(0, size_of::<Set>(), &mut set) }.into())?;
        let mut cores = Vec::new();
        for number in 0..64 * set.len() {
            if set[number / 64] & (1 << (number % 64)) != 0 {
                let file = format!("/sys/devices/system/cpu/cpu{number}/cpufreq/cpuinfo_max_freq");
                let text = fs::read_to_string(file).unwrap_or_default();
                cores.push(Core::new(number, text.trim().parse().ok()));
            }
        }
        Ok(Cores(Mutex::new(cores)))
    }

    pub(super) fn take(&self) -> Option<Core> {
        let cores = self.0.lock().unwrap();
        best(&cores, sched_getcpu().max(0) as usize).cloned()
    }
}

/// Of those with the fewest solutions, the fastest. Of equals, the next after the thread's `own`: its
/// watch then delays no solution, and two judges seldom take the same core.
fn best(cores: &[Core], own: usize) -> Option<&Core> {
    let can_compare = cores.iter().all(|core| core.kilohertz.is_some());
    // All within a tenth of the fastest are equal, or jobs would crowd onto its hyperthreads.
    let fastest = cores
        .iter()
        .filter_map(|core| core.kilohertz)
        .max()
        .unwrap_or(0);
    let fast_enough = fastest - fastest / 10;
    cores.iter().min_by_key(|core| {
        let holders = Arc::strong_count(&core.holders);
        let speed = match core.kilohertz {
            Some(kilohertz) if can_compare => kilohertz.min(fast_enough),
            _ => 0,
        };
        let comes_round_again = core.number <= own;
        (holders, Reverse(speed), comes_round_again, core.number)
    })
}

impl Core {
    fn new(number: usize, kilohertz: Option<u64>) -> Core {
        Core {
            number,
            kilohertz,
            holders: Arc::new(()),
        }
    }

    /// Keeps this process, and all that it starts, on the core, unless that has been taken away.
    pub(super) fn enter(&self) {
        let mut set = Set::default();
        set[self.number / 64] = 1 << (self.number % 64);
        // SAFETY: the size is the set's.
        unsafe { sched_setaffinity(0, size_of::<Set>(), &set) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cores_that_jobs_take_in_turn() {
        for (speeds, own, expected) in [
            ("?", 0, &[0, 0][..]),
            ("? ?", 0, &[1, 0, 1]),
            ("3 3 3", 1, &[2, 0, 1]),
            ("5 3", 0, &[0, 1, 0]),
            ("3 5 3 5", 1, &[3, 1, 2, 0]),
            ("5500 5800 5800 5500 4300", 2, &[3, 0, 1, 2, 4]),
            ("100 89 90", 0, &[2, 0, 1]),
            ("3 ? 5", 0, &[1, 2, 0]),
        ] {
            let mut cores = Vec::new();
            for (number, speed) in speeds.split(' ').enumerate() {
                cores.push(Core::new(number, speed.parse().ok()));
            }
            let mut taken = Vec::new();
            for &number in expected {
                let core = best(&cores, own).unwrap();
                assert_eq!(core.number, number, "{speeds}, job {}", taken.len());
                taken.push(core.clone());
            }
        }
    }
}

//! Gives each solution one core, so that a loop of `fork` leaves the judge another.

use super::linux::checked;
use std::io;
use std::sync::{Arc, Mutex};

/// `cpu_set_t`, which has a bit for each of 1024 cores.
type Set = [u64; 16];

unsafe extern "C" {
    fn sched_getaffinity(id: i32, bytes: usize, set: &mut Set) -> i32;
    fn sched_setaffinity(id: i32, bytes: usize, set: &Set) -> i32;
    safe fn sched_getcpu() -> i32;
}

/// A core is taken for as long as a clone of this is held.
#[derive(Clone)]
pub(super) struct Core(Arc<usize>);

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
                cores.push(Core(Arc::new(number)));
            }
        }
        Ok(Cores(Mutex::new(cores)))
    }

    /// Of those with the fewest solutions, the next after this thread's own. The thread's watch then
    /// delays no solution, and two judges seldom take the same core.
    pub(super) fn take(&self) -> Option<Core> {
        let cores = self.0.lock().unwrap();
        let own = sched_getcpu().max(0) as usize;
        let rank = |core: &&Core| {
            let holders = Arc::strong_count(&core.0);
            let comes_round_again = *core.0 <= own;
            (holders, comes_round_again, *core.0)
        };
        cores.iter().min_by_key(rank).cloned()
    }
}

impl Core {
    /// Keeps this process, and all that it starts, on the core, unless that has been taken away.
    pub(super) fn enter(&self) {
        let mut set = Set::default();
        set[*self.0 / 64] = 1 << (*self.0 % 64);
        // SAFETY: the size is the set's.
        unsafe { sched_setaffinity(0, size_of::<Set>(), &set) };
    }
}

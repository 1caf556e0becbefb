//! What would end the judge before it has tidied up: a signal, or a hard `ulimit -t`.

use super::{system, ulimits};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

// These numbers are the same on Linux, macOS and the BSDs.
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;
const SIGXFSZ: i32 = 25;
/// Stands in for a signal, once the judge is near its own limit on CPU time.
const OUT_OF_TIME: i32 = -1;
/// The judge stops when this much of that limit is left, or a quarter of it if that is less.
const LAST_SECONDS: f64 = 5.0;

#[cfg(unix)]
unsafe extern "C" {
    fn signal(signal: i32, handler: usize) -> usize;
    safe fn raise(signal: i32) -> i32;
}

static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

/// From here on, Ctrl-C and its like make runs fail, so that all is tidied on the way out.
pub(crate) fn defer_interruptions() {
    extern "C" fn note(number: i32) {
        INTERRUPTION.store(number, Relaxed);
    }
    #[cfg(unix)]
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler only stores a number.
        unsafe {
            if signal(number, note as *const () as usize) == SIG_IGN && number == SIGHUP {
                signal(number, SIG_IGN); // under nohup
            }
        }
    }
    // A write past `ulimit -f` then fails as any other. Ignoring it would pass that on to children.
    extern "C" fn carry_on(_number: i32) {}
    // SAFETY: the handler does nothing.
    #[cfg(unix)]
    unsafe {
        signal(SIGXFSZ, carry_on as *const () as usize);
    }
}

pub(crate) fn interrupted() -> bool {
    if let Some(seconds) = ulimits::hard_cpu_seconds() {
        let left = seconds as f64 - system::own_time().as_secs_f64();
        if left < LAST_SECONDS.min(seconds as f64 / 4.0) {
            let _ = INTERRUPTION.compare_exchange(0, OUT_OF_TIME, Relaxed, Relaxed);
        }
    }
    INTERRUPTION.load(Relaxed) != 0
}

/// Dies of the deferred signal, if there was one, so that a calling script stops too. An error names
/// the other cause.
pub(crate) fn obey_interruption() -> Result<(), String> {
    let number = INTERRUPTION.load(Relaxed);
    if number == OUT_OF_TIME {
        let seconds = ulimits::hard_cpu_seconds().unwrap_or_default();
        return Err(format!(
            "stopped, since the judge itself has nearly used up a hard `ulimit -t` of {seconds} s"
        ));
    }
    #[cfg(unix)]
    if number != 0 {
        // SAFETY: this only restores the default.
        unsafe { signal(number, SIG_DFL) };
        raise(number);
    }
    Ok(())
}

//! Signals that would end the judge before it has tidied up.

use std::sync::atomic::{AtomicI32, Ordering};

// These numbers are the same on Linux, macOS and the BSDs.
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;
const SIGXFSZ: i32 = 25;

#[cfg(unix)]
unsafe extern "C" {
    fn signal(signal: i32, handler: usize) -> usize;
    safe fn raise(signal: i32) -> i32;
}

static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

/// From here on, Ctrl-C and its like make runs fail, so that all is tidied on the way out.
pub(crate) fn defer_interruptions() {
    extern "C" fn note(number: i32) {
        INTERRUPTION.store(number, Ordering::Relaxed);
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
    INTERRUPTION.load(Ordering::Relaxed) != 0
}

/// Dies of the deferred signal, if there was one, so that a calling script stops too.
pub(crate) fn obey_interruption() {
    #[cfg(unix)]
    if let number @ 1.. = INTERRUPTION.load(Ordering::Relaxed) {
        // SAFETY: this only restores the default.
        unsafe { signal(number, SIG_DFL) };
        raise(number);
    }
}

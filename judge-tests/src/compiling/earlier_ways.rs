//! What became of the ways before one, when several are tried at once.

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(2);

/// Whether a way has refused the code, once that is known.
pub(super) type Refused = OnceLock<bool>;

#[derive(Clone, Copy)]
pub(super) struct EarlierWays<'a>(pub &'a [Refused]);

impl EarlierWays<'_> {
    pub(super) const NONE: EarlierWays<'static> = EarlierWays(&[]);

    /// Whether one of them has done anything but refuse the code, so that no later way counts.
    pub(super) fn have_decided(self) -> bool {
        self.0.iter().any(|refused| refused.get() == Some(&false))
    }

    /// Waits until that is known.
    pub(super) fn all_refuse(self) -> bool {
        while !self.have_decided() {
            if self.0.iter().all(|refused| refused.get() == Some(&true)) {
                return true;
            }
            thread::sleep(POLL);
        }
        false
    }
}

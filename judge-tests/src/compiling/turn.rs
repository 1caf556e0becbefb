//! A way's place among those that are tried at once.

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(2);

/// Whether a way has refused the code, once that is known.
pub(crate) type Refused = OnceLock<bool>;

/// It holds what became of the earlier ways.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a>(pub &'a [Refused]);

impl Turn<'_> {
    pub(crate) const FIRST: Turn<'static> = Turn(&[]);

    /// Whether an earlier way has decided the result.
    pub(crate) fn is_unwanted(self) -> bool {
        self.0.iter().any(|refused| refused.get() == Some(&false))
    }

    /// Waits to see whether all the earlier ways refuse the code.
    pub(crate) fn proves_needed(self) -> bool {
        while !self.is_unwanted() {
            if self.0.iter().all(|refused| refused.get() == Some(&true)) {
                return true;
            }
            thread::sleep(POLL);
        }
        false
    }
}

//! System calls by their numbers, and their errors.

use std::ffi::c_long;
use std::io;

unsafe extern "C" {
    pub(super) fn syscall(number: c_long, ...) -> c_long;
}

/// What a system call returned, or its error.
pub(super) fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(result)
}

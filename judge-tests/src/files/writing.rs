//! Writing a user's file, on disks that may report a failure late.

use super::{Scratch, cannot};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// `ENOTSUP`, for which std may have no kind. The second is that of macOS and the BSDs.
const NOT_SUPPORTED: i32 = if cfg!(target_os = "linux") { 95 } else { 45 };

/// Writes a file, and makes the folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), String> {
    let write_and_close = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(path)?;
        file.write_all(content.as_ref())?;
        close(file)
    };
    write_and_close().map_err(|error| cannot("write", path, error))
}

/// The file appears whole or not at all, and whatever has its name is neither replaced nor followed.
pub(crate) fn write_new(path: &Path, content: &[u8]) -> Result<(), String> {
    let folder = Scratch::inside(&path.with_file_name(""))?;
    // Hidden, so that what a killed judge leaves is in no case.
    let aside = folder.0.join(".unfinished");
    let write_and_name = || {
        let mut file = File::create_new(&aside)?;
        file.write_all(content)?;
        sync(&file)?;
        close(file)?; // a VirtualBox share renames no open file
        match fs::hard_link(&aside, path) {
            // Not every file system has hard links.
            Err(_) if path.symlink_metadata().is_err() => fs::rename(&aside, path),
            linked => linked,
        }
    };
    write_and_name().map_err(|error| cannot("write", path, error))
}

/// A network's disk may say only now that it is full. Some, such as SMB on macOS, cannot sync at all.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_not_supported(&error) => Ok(()),
        other => other,
    }
}

fn is_not_supported(error: &io::Error) -> bool {
    error.kind() == ErrorKind::Unsupported
        || error.kind() == ErrorKind::InvalidInput // Linux's EINVAL, where a file system lacks the call
        || error.raw_os_error() == Some(NOT_SUPPORTED)
}

/// Dropping the file would ignore the result, and an rclone mount reports a full disk nowhere else.
fn close(file: File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::fd::{IntoRawFd, RawFd};
        unsafe extern "C" {
            fn close(file: RawFd) -> i32;
        }
        // SAFETY: the file has given up its descriptor.
        if unsafe { close(file.into_raw_fd()) } != 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

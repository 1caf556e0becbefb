//! A library to preload, which plays another system. Each variable changes one thing:
//!
//! - `LANDLOCK` is Landlock's version, and 0 stands for none.
//! - With `NO_SCOPES`, the kernel refuses the scopes that it reports.
//! - `close_range` fails for the range that starts at `NO_CLOSE_RANGE`, or for `any`.
//! - The user may not open the path `CLOSED`.
//! - `VMSTAT` stands in for `/proc/vmstat`.
//! - With `SLOW_READS`, the process has no core for a while after each large read.
//! - `fsync` fails with the error whose number is `SYNC_ERROR`.
//! - For a file below the folder `FULL_AT_CLOSE`, `close` reports a full disk.
//! - With `SHARED_FOLDER`, there are no hard links, and an open file cannot be renamed.
#![crate_type = "cdylib"]

use std::ffi::{c_char, c_void, CStr, CString};
use std::path::Path;
use std::time::Duration;
use std::{env, fs, mem, thread};

const CREATE_RULESET: i64 = 444;
const CLOSE_RANGE: i64 = 436;
const ASK_FOR_VERSION: i64 = 1;
const EPERM: i32 = 1;
const EACCES: i32 = 13;
const EINVAL: i32 = 22;
const ETXTBSY: i32 = 26;
const ENOSPC: i32 = 28;
const ENOSYS: i32 = 38;
const RTLD_NEXT: isize = -1;

type Syscall = extern "C" fn(i64, i64, i64, i64, i64, i64, i64) -> i64;
type Open = extern "C" fn(*const c_char, i32, u32) -> i32;
type Read = extern "C" fn(i32, *mut u8, usize) -> isize;
type OnFile = extern "C" fn(i32) -> i32;
type Link = extern "C" fn(i32, *const c_char, i32, *const c_char, i32) -> i32;
type Rename = extern "C" fn(*const c_char, *const c_char) -> i32;

extern "C" {
    fn dlsym(library: isize, name: *const c_char) -> *const c_void;
    fn __errno_location() -> *mut i32;
}

/// The name ends in a zero byte.
fn real(name: &str) -> *const c_void {
    unsafe { dlsym(RTLD_NEXT, name.as_ptr().cast()) }
}

fn fail(error: i32) -> i32 {
    unsafe { *__errno_location() = error };
    -1
}

fn is_set_to(name: &str, value: &str) -> bool {
    env::var(name).is_ok_and(|found| found == value)
}

#[no_mangle]
extern "C" fn syscall(number: i64, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64) -> i64 {
    if number == CREATE_RULESET {
        match env::var("LANDLOCK").map(|version| version.parse().unwrap()) {
            Ok(0) => return fail(ENOSYS).into(),
            Ok(version) if c == ASK_FOR_VERSION => return version,
            _ => {}
        }
        let has_scopes = a != 0 && unsafe { (*(a as *const [u64; 3]))[2] != 0 };
        if has_scopes && env::var("NO_SCOPES").is_ok() {
            return fail(EINVAL).into();
        }
    } else if number == CLOSE_RANGE {
        for value in ["any", &a.to_string()] {
            if is_set_to("NO_CLOSE_RANGE", value) {
                return fail(EPERM).into();
            }
        }
    }
    let real: Syscall = unsafe { mem::transmute(real("syscall\0")) };
    real(number, a, b, c, d, e, f)
}

#[no_mangle]
unsafe extern "C" fn open64(path: *const c_char, flags: i32, mode: u32) -> i32 {
    let real: Open = mem::transmute(real("open64\0"));
    let name = CStr::from_ptr(path).to_string_lossy();
    match env::var("VMSTAT").map(|other| CString::new(other).unwrap()) {
        Ok(other) if name == "/proc/vmstat" => real(other.as_ptr(), flags, mode),
        _ if is_set_to("CLOSED", &name) => fail(EACCES),
        _ => real(path, flags, mode),
    }
}

#[no_mangle]
extern "C" fn read(file: i32, buffer: *mut u8, size: usize) -> isize {
    let real: Read = unsafe { mem::transmute(real("read\0")) };
    let count = real(file, buffer, size);
    if count >= 1 << 15 && env::var("SLOW_READS").is_ok() {
        thread::sleep(Duration::from_millis(60));
    }
    count
}

#[no_mangle]
extern "C" fn fsync(file: i32) -> i32 {
    let real: OnFile = unsafe { mem::transmute(real("fsync\0")) };
    match env::var("SYNC_ERROR") {
        Ok(number) => fail(number.parse().unwrap()),
        Err(_) => real(file),
    }
}

#[no_mangle]
extern "C" fn close(file: i32) -> i32 {
    let real: OnFile = unsafe { mem::transmute(real("close\0")) };
    let is_full = env::var("FULL_AT_CLOSE").is_ok_and(|folder| {
        let path = fs::read_link(format!("/proc/self/fd/{file}"));
        path.is_ok_and(|it| it.starts_with(folder))
    });
    let result = real(file);
    if is_full {
        return fail(ENOSPC);
    }
    result
}

#[no_mangle]
extern "C" fn linkat(a: i32, from: *const c_char, b: i32, to: *const c_char, flags: i32) -> i32 {
    let real: Link = unsafe { mem::transmute(real("linkat\0")) };
    if env::var("SHARED_FOLDER").is_ok() {
        return fail(EPERM);
    }
    real(a, from, b, to, flags)
}

#[no_mangle]
unsafe extern "C" fn rename(from: *const c_char, to: *const c_char) -> i32 {
    let real: Rename = mem::transmute(real("rename\0"));
    if env::var("SHARED_FOLDER").is_ok() {
        let name = CStr::from_ptr(from).to_string_lossy();
        for open in fs::read_dir("/proc/self/fd").unwrap().flatten() {
            if fs::read_link(open.path()).is_ok_and(|it| it == Path::new(&*name)) {
                return fail(ETXTBSY);
            }
        }
    }
    real(from, to)
}

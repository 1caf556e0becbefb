//! A library to preload. With it, Landlock's version is that of `LANDLOCK`, and 0 stands for none.
#![crate_type = "cdylib"]

use std::ffi::{c_char, c_void};
use std::{env, mem};

const CREATE_RULESET: i64 = 444;
const ASK_FOR_VERSION: i64 = 1;
const ENOSYS: i32 = 38;
const RTLD_NEXT: isize = -1;

type Syscall = extern "C" fn(i64, i64, i64, i64, i64, i64, i64) -> i64;

extern "C" {
    fn dlsym(library: isize, name: *const c_char) -> *const c_void;
    fn __errno_location() -> *mut i32;
}

#[no_mangle]
extern "C" fn syscall(number: i64, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64) -> i64 {
    if number == CREATE_RULESET {
        let version = env::var("LANDLOCK").unwrap().parse().unwrap();
        if version == 0 {
            unsafe { *__errno_location() = ENOSYS };
            return -1;
        } else if c == ASK_FOR_VERSION {
            return version;
        }
    }
    let real: Syscall = unsafe { mem::transmute(dlsym(RTLD_NEXT, "syscall\0".as_ptr().cast())) };
    real(number, a, b, c, d, e, f)
}

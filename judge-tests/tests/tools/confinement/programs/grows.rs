//! Grows in the way that its input names, up to the count that follows, and then prints 5. All that
//! it starts ends within seconds.

use std::io::{self, Read};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{hint, ptr, thread};

const LIFE: Duration = Duration::from_secs(5);
/// Long enough for the judge to see everything.
const PAUSE: Duration = Duration::from_secs(1);
const READ_AND_WRITE: i32 = 3;
const SHARED_AND_ANONYMOUS: i32 = 0x21;
const EXIT_THREAD: i64 = if cfg!(target_arch = "aarch64") {
    93
} else {
    60
};

extern "C" {
    fn fork() -> i32;
    fn wait(status: *mut i32) -> i32;
    fn _exit(status: i32) -> !;
    fn syscall(number: i64, ...) -> i64;
    fn mmap(at: usize, size: usize, rights: i32, flags: i32, file: i32, from: i64) -> *mut u8;
}

fn in_child(work: impl FnOnce()) {
    if unsafe { fork() } == 0 {
        work();
        unsafe { _exit(0) }
    }
}

fn in_orphan(work: impl FnOnce()) {
    in_child(|| in_child(work));
    unsafe { wait(ptr::null_mut()) };
}

/// Every process forks until they have started `count` between them, and then spins.
fn fork_in_a_loop(count: usize) {
    let shared = unsafe { mmap(0, 8, READ_AND_WRITE, SHARED_AND_ANONYMOUS, -1, 0) };
    let (forks, started) = (unsafe { &*shared.cast::<AtomicUsize>() }, Instant::now());
    while started.elapsed() < LIFE {
        if forks.fetch_add(1, Ordering::Relaxed) < count {
            unsafe { fork() };
        }
    }
}

fn hold(mebibytes: usize) {
    let memory = hint::black_box(vec![1u8; mebibytes << 20]);
    thread::sleep(LIFE);
    drop(memory);
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let (way, count) = input.split_once(' ').unwrap();
    let count: usize = count.parse().unwrap();
    let rest = || thread::sleep(LIFE);
    match way {
        "children" => (0..count).for_each(|_| in_child(rest)),
        "orphans" => (0..count).for_each(|_| in_orphan(rest)),
        "threads" => (0..count).for_each(|_| drop(thread::spawn(rest))),
        "one-by-one" => (0..count).for_each(|_| {
            in_child(|| {});
            unsafe { wait(ptr::null_mut()) };
        }),
        "loop" => fork_in_a_loop(count),
        "orphans-memory" => in_orphan(|| hold(count)),
        "memory-without-first-thread" => {
            thread::spawn(move || {
                thread::sleep(PAUSE / 10);
                let memory = hint::black_box(vec![1u8; count << 20]);
                thread::sleep(LIFE);
                println!("nobody stopped it, with {} bytes", memory.len());
            });
            unsafe { syscall(EXIT_THREAD, 0) };
        }
        _ => panic!("no such way"),
    }
    thread::sleep(PAUSE);
    println!("5");
}

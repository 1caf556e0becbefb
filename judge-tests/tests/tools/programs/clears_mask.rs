//! Lets every signal through, as Node does when it starts, and prints 5.

extern "C" {
    fn sigprocmask(how: i32, new: *const [u64; 16], old: *mut [u64; 16]) -> i32;
}

fn main() {
    const SIG_SETMASK: i32 = 2;
    unsafe { sigprocmask(SIG_SETMASK, &[0; 16], &mut [0; 16]) };
    println!("5");
}

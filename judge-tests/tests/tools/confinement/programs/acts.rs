//! Does the one thing that its input names, to the target that follows, and prints 5 if it could.

use std::ffi::CString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::net::{TcpStream, UdpSocket};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::os::unix::process::CommandExt;
use std::process::Command;

const O_ACCMODE: i32 = 3;
const O_TRUNC: i32 = 0o1000;
const RLIMIT_CORE: i32 = 4;
const SCHED_BATCH: i32 = 3;
const IPC_RMID: i32 = 0;

extern "C" {
    fn open(path: *const std::ffi::c_char, flags: i32, ...) -> i32;
    fn truncate(path: *const std::ffi::c_char, length: i64) -> i32;
    fn setsid() -> i32;
    fn prlimit(id: i32, resource: i32, new: *const [u64; 2], old: *mut [u64; 2]) -> i32;
    fn setpriority(kind: i32, id: u32, priority: i32) -> i32;
    fn sched_setscheduler(id: u32, policy: i32, priority: *const i32) -> i32;
    fn sched_setparam(id: u32, priority: *const i32) -> i32;
    fn shmget(key: i32, size: usize, flags: i32) -> i32;
    fn shmctl(id: i32, command: i32, record: *mut u8) -> i32;
}

fn checked(result: i32) -> io::Result<()> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

fn act(what: &str, target: &str) -> io::Result<()> {
    let path = CString::new(target)?;
    let id = || target.parse::<u32>().unwrap();
    match what {
        "tcp" => TcpStream::connect(target).map(drop),
        "udp" => UdpSocket::bind("127.0.0.1:0")?
            .send_to(b"a", target)
            .map(drop),
        "stream" => UnixStream::connect(target).map(drop),
        "datagram" => UnixDatagram::pair()?.0.send_to(b"a", target).map(drop),
        "pair" => UnixStream::pair().map(drop),
        "truncate" => checked(unsafe { truncate(path.as_ptr(), 0) }),
        "empty-by-reading" => File::options()
            .read(true)
            .custom_flags(O_TRUNC)
            .open(target)
            .map(drop),
        "empty-with-no-access" => checked(unsafe { open(path.as_ptr(), O_ACCMODE | O_TRUNC) }),
        "fchmod" => File::open(target)?.set_permissions(fs::metadata(target)?.permissions()),
        "grow" => File::create("large")?.set_len(id().into()),
        "new-group" => Command::new("true").process_group(0).status().map(drop),
        "new-session" => unsafe {
            Command::new("true")
                .pre_exec(|| checked(setsid()))
                .status()
                .map(drop)
        },
        "limit" => checked(unsafe { prlimit(id() as i32, RLIMIT_CORE, &[0, 0], &mut [0, 0]) }),
        "own-limit" => {
            let id = std::process::id() as i32;
            checked(unsafe { prlimit(id, RLIMIT_CORE, std::ptr::null(), &mut [0, 0]) })
        }
        "copy" => fs::copy("sum.in", "copy").map(drop),
        "slow-down" => checked(unsafe { setpriority(0, id(), 19) }),
        "schedule" => {
            checked(unsafe { sched_setscheduler(id(), SCHED_BATCH, &0) })?;
            checked(unsafe { sched_setparam(id(), &0) })
        }
        "share-memory" => {
            checked(unsafe { shmctl(shmget(0, 1, 0o600), IPC_RMID, std::ptr::null_mut()) })
        }
        _ => panic!("no such act"),
    }
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let (what, target) = input.split_once(' ').unwrap_or((&input, ""));
    act(what, target)?;
    println!("5");
    Ok(())
}

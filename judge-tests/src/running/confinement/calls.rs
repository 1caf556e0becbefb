//! The system calls that Landlock leaves open, and what a confined process is answered.

use super::Role;
use Answer::{Allowed, Missing, Pretended, Refused};
use Test::{Always, HasAnyOf, IsNotNull, Shows};
use std::ffi::c_long;

const IS_ARM: bool = cfg!(target_arch = "aarch64");
pub(super) const IS_KNOWN: bool = (IS_ARM || cfg!(target_arch = "x86_64"))
    && cfg!(all(target_endian = "little", target_pointer_width = "64"));
/// Stands for an old call that Arm lacks.
const ABSENT: u32 = u32::MAX;

const fn number(on_x86_64: u32, on_arm: u32) -> u32 {
    if IS_ARM { on_arm } else { on_x86_64 }
}

/// `AUDIT_ARCH_X86_64` or `AUDIT_ARCH_AARCH64`.
pub(super) const ARCHITECTURE: u32 = number(0xc000_003e, 0xc000_00b7);
pub(super) const SECCOMP: c_long = number(317, 277) as c_long;

const REFUSED: &[u32] = &[
    number(41, 198),  // socket
    number(425, 425), // io_uring_setup, which makes sockets too
    // A process that left its group would outlive its case.
    number(112, 157), // setsid
    number(109, 154), // setpgid
    // Landlock guards this one only from version 3 on.
    number(76, 45), // truncate
    // What these reach is the user's, or would pass to the next case.
    number(29, 194),  // shmget
    number(30, 196),  // shmat
    number(31, 195),  // shmctl
    number(64, 190),  // semget
    number(65, 193),  // semop
    number(66, 191),  // semctl
    number(220, 192), // semtimedop
    number(68, 186),  // msgget
    number(69, 189),  // msgsnd
    number(70, 188),  // msgrcv
    number(71, 187),  // msgctl
    number(240, 180), // mq_open
    number(241, 181), // mq_unlink
    number(248, 217), // add_key
    number(249, 218), // request_key
    number(250, 219), // keyctl
    number(251, 30),  // ioprio_set
    // A new namespace comes with capabilities.
    number(272, 97), // unshare
];

const PRETENDED: &[u32] = &[
    // These change any file, and copying one calls them.
    number(92, ABSENT),  // chown
    number(93, 55),      // fchown
    number(94, ABSENT),  // lchown
    number(260, 54),     // fchownat
    number(132, ABSENT), // utime
    number(235, ABSENT), // utimes
    number(261, ABSENT), // futimesat
    UTIMENSAT,
    number(188, 5),  // setxattr
    number(189, 6),  // lsetxattr
    number(190, 7),  // fsetxattr
    number(197, 14), // removexattr
    number(198, 15), // lremovexattr
    number(199, 16), // fremovexattr
    // A solution stays on its core.
    number(203, 122), // sched_setaffinity
];

/// They too change any file, but a linker needs them.
const PRETENDED_TO_SOLUTIONS: &[u32] = &[
    number(90, ABSENT), // chmod
    number(91, 52),     // fchmod
    number(268, 53),    // fchmodat
];

/// A filter cannot see these calls' flags. Libraries fall back on the older calls.
const SAID_TO_BE_MISSING: &[u32] = &[
    435, // clone3
    437, // openat2
];
/// Calls that are newer than Landlock are said to be missing too, since some change any file.
pub(super) const NEWEST: u32 = 446;

const OPEN: u32 = number(2, ABSENT);
const OPENAT: u32 = number(257, 56);
const IOCTL: u32 = number(16, 29);
const PRLIMIT: u32 = number(302, 261);
const SETPRIORITY: u32 = number(141, 140);
const UTIMENSAT: u32 = number(280, 88);

const O_ACCMODE: u32 = 3;
const O_TRUNC: u32 = 0o1000;
const FS_IOC_SETFLAGS: u32 = 0x4008_6602;
const FS_IOC_FSSETXATTR: u32 = 0x401c_5820;
const CLONE_NEWUSER: u32 = 0x1000_0000;
const CLONE_PARENT: u32 = 0x8000;
const SOCK_DGRAM: u32 = 2;
const ALL_BITS: u32 = u32::MAX;

/// Each test starts with the place of its argument, from 0.
const BY_ARGUMENT: &[Rule] = &[
    // `asyncio` needs a pair of streams, but a pair for datagrams can send to any socket.
    refuse(number(53, 199), HasAnyOf(1, SOCK_DGRAM)), // socketpair
    // With the second flag the new process would be the judge's child, and never be waited for.
    refuse(number(56, 220), HasAnyOf(0, CLONE_NEWUSER | CLONE_PARENT)), // clone
    // Landlock misses a file that is opened for neither reading nor writing, and before version 3
    // one that is emptied as it is opened for reading.
    refuse(OPEN, Shows(1, O_ACCMODE, O_ACCMODE)),
    refuse(OPEN, Shows(1, O_ACCMODE | O_TRUNC, O_TRUNC)),
    refuse(OPENAT, Shows(2, O_ACCMODE, O_ACCMODE)),
    refuse(OPENAT, Shows(2, O_ACCMODE | O_TRUNC, O_TRUNC)),
    // These work on a file that is only readable.
    refuse(IOCTL, Shows(1, ALL_BITS, FS_IOC_SETFLAGS)),
    refuse(IOCTL, Shows(1, ALL_BITS, FS_IOC_FSSETXATTR)),
    // Python's `Path.touch()` sets a path's times to now, and makes the file only if that fails.
    rule(UTIMENSAT, IsNotNull(2), Pretended),
    refuse(UTIMENSAT, IsNotNull(1)),
    // With any id but 0, these would limit or slow another process, such as the judge.
    rule(PRLIMIT, Shows(0, ALL_BITS, 0), Allowed),
    refuse(PRLIMIT, IsNotNull(2)), // without a new limit it only reads
    refuse(number(314, 274), HasAnyOf(0, ALL_BITS)), // sched_setattr
    refuse(SETPRIORITY, HasAnyOf(0, ALL_BITS)),
    refuse(SETPRIORITY, HasAnyOf(1, ALL_BITS)),
    // So would these, but glibc calls them with a new thread's id, as for each of Free Pascal's.
    rule(number(142, 118), HasAnyOf(0, ALL_BITS), Pretended), // sched_setparam
    rule(number(144, 119), HasAnyOf(0, ALL_BITS), Pretended), // sched_setscheduler
];

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub call: u32,
    pub test: Test,
    pub answer: Answer,
}

#[derive(Clone, Copy)]
pub(super) enum Test {
    Always,
    /// These bits.
    HasAnyOf(u32, u32),
    /// Through this mask, this value.
    Shows(u32, u32, u32),
    IsNotNull(u32),
}

/// As the filter returns it. All but the first are an error's number, and skip the call.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    Allowed = 0x7fff_0000,
    /// 0, which is success.
    Pretended = 0x0005_0000,
    /// EPERM.
    Refused = 0x0005_0001,
    /// ENOSYS.
    Missing = 0x0005_0026,
}

const fn rule(call: u32, test: Test, answer: Answer) -> Rule {
    Rule { call, test, answer }
}

const fn refuse(call: u32, test: Test) -> Rule {
    rule(call, test, Refused)
}

/// The first that fits counts. A call that none fits is allowed.
pub(super) fn rules(role: Role) -> Vec<Rule> {
    let mut rules = BY_ARGUMENT.to_vec();
    let mut add = |calls: &[u32], answer| {
        rules.extend(calls.iter().map(|&call| rule(call, Always, answer)));
    };
    add(REFUSED, Refused);
    add(PRETENDED, Pretended);
    add(SAID_TO_BE_MISSING, Missing);
    if let Role::Solution { .. } = role {
        add(PRETENDED_TO_SOLUTIONS, Pretended);
    }
    rules
}

//! The system calls that Landlock leaves open, and that a confined process is refused.

use super::Role;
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
    // These change any file.
    number(76, 45),      // truncate, which Landlock guards only from version 3 on
    number(92, ABSENT),  // chown
    number(93, 55),      // fchown
    number(94, ABSENT),  // lchown
    number(260, 54),     // fchownat
    number(132, ABSENT), // utime
    number(235, ABSENT), // utimes
    number(261, ABSENT), // futimesat
    number(280, 88),     // utimensat
    number(188, 5),      // setxattr
    number(189, 6),      // lsetxattr
    number(190, 7),      // fsetxattr
    number(197, 14),     // removexattr
    number(198, 15),     // lremovexattr
    number(199, 16),     // fremovexattr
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

/// They too change any file, but a linker needs them.
const REFUSED_TO_SOLUTIONS: &[u32] = &[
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

const O_ACCMODE: u32 = 3;
const O_TRUNC: u32 = 0o1000;
const FS_IOC_SETFLAGS: u32 = 0x4008_6602;
const FS_IOC_FSSETXATTR: u32 = 0x401c_5820;
const CLONE_NEWUSER: u32 = 0x1000_0000;
const SOCK_DGRAM: u32 = 2;
const ALL_BITS: u32 = u32::MAX;

/// With any id but 0, a call would limit or slow another process, such as the judge.
const OTHER_ID: Test = has_any(0, ALL_BITS);

const REFUSED_FOR_AN_ARGUMENT: &[Rule] = &[
    // `asyncio` needs a pair of streams, but a pair for datagrams can send to any socket.
    if_any(number(53, 199), &[has_any(1, SOCK_DGRAM)]), // socketpair
    if_any(number(56, 220), &[has_any(0, CLONE_NEWUSER)]), // clone
    if_any(number(2, ABSENT), &unguarded_opening(1)),   // open
    if_any(number(257, 56), &unguarded_opening(2)),     // openat
    if_any(number(16, 29), &SETTING_ATTRIBUTES),        // ioctl
    if_any(number(302, 261), &[OTHER_ID]),              // prlimit64
    if_any(number(142, 118), &[OTHER_ID]),              // sched_setparam
    if_any(number(144, 119), &[OTHER_ID]),              // sched_setscheduler
    if_any(number(203, 122), &[OTHER_ID]),              // sched_setaffinity
    if_any(number(314, 274), &[OTHER_ID]),              // sched_setattr
    if_any(number(141, 140), &[OTHER_ID, has_any(1, ALL_BITS)]), // setpriority
];

/// They work on a file that is only readable.
const SETTING_ATTRIBUTES: [Test; 2] = [
    has_exactly(1, ALL_BITS, FS_IOC_SETFLAGS),
    has_exactly(1, ALL_BITS, FS_IOC_FSSETXATTR),
];

/// Landlock misses a file that is opened for neither reading nor writing, and before version 3 one
/// that is emptied as it is opened for reading.
const fn unguarded_opening(flags: u32) -> [Test; 2] {
    [
        has_exactly(flags, O_ACCMODE, O_ACCMODE),
        has_exactly(flags, O_ACCMODE | O_TRUNC, O_TRUNC),
    ]
}

#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub call: u32,
    pub refusal: Refusal,
}

#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Always,
    AsMissing,
    IfAny(&'static [Test]),
}

/// Of some of the lower 32 bits of an argument, which counts from 0.
pub(super) struct Test {
    pub argument: u32,
    pub mask: u32,
    /// Without one, any value but 0 is refused.
    pub refused_value: Option<u32>,
}

const fn if_any(call: u32, tests: &'static [Test]) -> Rule {
    Rule {
        call,
        refusal: Refusal::IfAny(tests),
    }
}

const fn has_any(argument: u32, mask: u32) -> Test {
    Test {
        argument,
        mask,
        refused_value: None,
    }
}

const fn has_exactly(argument: u32, mask: u32, value: u32) -> Test {
    Test {
        argument,
        mask,
        refused_value: Some(value),
    }
}

/// No call has two.
pub(super) fn rules(role: Role) -> Vec<Rule> {
    let mut rules = REFUSED_FOR_AN_ARGUMENT.to_vec();
    let mut add = |calls: &[u32], refusal| {
        rules.extend(calls.iter().map(|&call| Rule { call, refusal }));
    };
    add(REFUSED, Refusal::Always);
    add(SAID_TO_BE_MISSING, Refusal::AsMissing);
    if let Role::Solution { .. } = role {
        add(REFUSED_TO_SOLUTIONS, Refusal::Always);
    }
    rules
}

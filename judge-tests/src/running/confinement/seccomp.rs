//! The seccomp filter that gives the answers of `calls.rs`. It never kills, since the JVM tries a
//! socket as it starts.

use super::Role;
use super::calls::{self, Answer, Rule, Test};
use super::raw::{checked, syscall};
use std::env::consts::ARCH;
use std::ffi::c_long;
use std::{io, ptr};

/// For each process, the kernel compiles the filter and tries every call on it. Skipping whole groups
/// of calls makes that several times quicker.
const GROUP_SIZE: usize = 8;

// Classic BPF, and the offsets in `struct seccomp_data`.
const LOAD: u16 = 0x20;
const AND: u16 = 0x54;
const IF_EQUAL: u16 = 0x15;
const IF_GREATER: u16 = 0x25;
const IF_ANY_BIT: u16 = 0x45;
const RETURN: u16 = 0x06;
const CALL_OFFSET: u32 = 0;
const ARCHITECTURE_OFFSET: u32 = 4;
const ARGUMENTS_OFFSET: u32 = 16;
const EFAULT: i32 = 14;

const SET_MODE_FILTER: c_long = 1;
/// Without it, a kernel before 5.16 makes filtered programs slower, against Spectre.
const FLAG_SPEC_ALLOW: c_long = 4;

/// `struct sock_filter`.
#[repr(C)]
struct Instruction {
    code: u16,
    skip_if_true: u8,
    skip_if_false: u8,
    operand: u32,
}

/// `struct sock_fprog`.
#[repr(C)]
struct Instructions {
    count: u16,
    first: *const Instruction,
}

pub(super) struct Filter(Vec<Instruction>);

impl Filter {
    pub(super) fn require_support() -> Result<(), String> {
        if !calls::IS_KNOWN {
            return Err(format!(
                "the judge does not know the system calls of {ARCH}"
            ));
        }
        // A kernel that takes filters gets as far as the null pointer.
        match set_filter(ptr::null()) {
            Err(error) if error.raw_os_error() != Some(EFAULT) => {
                Err(format!("seccomp is missing: {error}"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn new(role: Role) -> Filter {
        let mut rules = calls::rules(role);
        rules.sort_by_key(|rule| rule.call);
        let by_call: Vec<&[Rule]> = rules.chunk_by(|a, b| a.call == b.call).collect();
        let mut all = vec![
            // A 32-bit program's calls have other numbers.
            plain(LOAD, ARCHITECTURE_OFFSET),
            branch(IF_EQUAL, calls::ARCHITECTURE, 0, 2),
            plain(LOAD, CALL_OFFSET),
            branch(IF_GREATER, calls::NEWEST, 0, 1),
            give(Answer::Missing),
        ];
        for group in by_call.chunks(GROUP_SIZE) {
            let mut inside: Vec<Instruction> = group.iter().flat_map(|it| of_call(it)).collect();
            inside.push(give(Answer::Allowed));
            let last = group[group.len() - 1][0].call;
            all.push(branch(IF_GREATER, last, inside.len(), 0));
            all.extend(inside);
        }
        all.push(give(Answer::Allowed));
        Filter(all)
    }

    /// On this thread and all that it starts, for good.
    pub(super) fn install(&self) -> io::Result<()> {
        set_filter(&Instructions {
            count: self.0.len() as u16,
            first: self.0.as_ptr(),
        })
    }
}

/// The rules are those of one call. The number of the call that is made is loaded before them.
fn of_call(rules: &[Rule]) -> Vec<Instruction> {
    // Each argument has 64 bits, and the lower half comes first.
    let load = |argument: u32, half: u32| plain(LOAD, ARGUMENTS_OFFSET + 8 * argument + 4 * half);
    let mut inside = Vec::new();
    for rule in rules {
        // A test that fails skips the answer.
        match rule.test {
            Test::Always => {}
            Test::HasAnyOf(argument, bits) => {
                inside.extend([load(argument, 0), branch(IF_ANY_BIT, bits, 0, 1)]);
            }
            Test::Shows(argument, mask, value) => {
                inside.extend([load(argument, 0), plain(AND, mask)]);
                inside.push(branch(IF_EQUAL, value, 0, 1));
            }
            Test::IsNotNull(argument) => {
                inside.extend([load(argument, 0), branch(IF_EQUAL, 0, 0, 2)]);
                inside.extend([load(argument, 1), branch(IF_EQUAL, 0, 1, 0)]);
            }
        }
        inside.push(give(rule.answer));
    }
    if !matches!(rules[rules.len() - 1].test, Test::Always) {
        inside.push(give(Answer::Allowed));
    }
    inside.insert(0, branch(IF_EQUAL, rules[0].call, 0, inside.len()));
    inside
}

fn give(answer: Answer) -> Instruction {
    plain(RETURN, answer as u32)
}

fn plain(code: u16, operand: u32) -> Instruction {
    branch(code, operand, 0, 0)
}

fn branch(code: u16, operand: u32, skip_if_true: usize, skip_if_false: usize) -> Instruction {
    let short = |count| u8::try_from(count).expect("a group is short");
    Instruction {
        code,
        skip_if_true: short(skip_if_true),
        skip_if_false: short(skip_if_false),
        operand,
    }
}

fn set_filter(instructions: *const Instructions) -> io::Result<()> {
    // SAFETY: the call only reads the instructions, and refuses a bad address.
    checked(unsafe {
        syscall(
            calls::SECCOMP,
            SET_MODE_FILTER,
            FLAG_SPEC_ALLOW,
            instructions,
        )
    })
    .map(drop)
}

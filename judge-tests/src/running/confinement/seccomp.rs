//! The seccomp filter that refuses what `calls.rs` lists. It answers with an error and never
//! kills, since the JVM tries a socket as it starts.

use super::Role;
use super::calls::{self, Refusal, Rule};
use super::linux::{checked, syscall};
use std::env::consts::ARCH;
use std::ffi::c_long;
use std::{io, ptr};

/// For each process, the kernel compiles the filter and tries every call on it. Skipping whole groups
/// of rules makes that several times quicker.
const GROUP_SIZE: usize = 8;

// Classic BPF, and the offsets in `struct seccomp_data`.
const LOAD: u16 = 0x20;
const AND: u16 = 0x54;
const IF_EQUAL: u16 = 0x15;
const IF_GREATER: u16 = 0x25;
const RETURN: u16 = 0x06;
const CALL_OFFSET: u32 = 0;
const ARCHITECTURE_OFFSET: u32 = 4;
const ARGUMENTS_OFFSET: u32 = 16;
const ALLOW: u32 = 0x7fff_0000;
const FAIL_WITH: u32 = 0x0005_0000;
const EPERM: u32 = 1;
const EFAULT: i32 = 14;
const ENOSYS: u32 = 38;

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
        let mut steps = vec![
            // A 32-bit program's calls have other numbers.
            step(LOAD, ARCHITECTURE_OFFSET),
            branch(IF_EQUAL, calls::ARCHITECTURE, NEXT, Missing),
            step(LOAD, CALL_OFFSET),
            branch(IF_GREATER, calls::NEWEST, Missing, NEXT),
        ];
        for group in rules.chunks(GROUP_SIZE) {
            let mut inside: Vec<Step> = group.iter().flat_map(steps_of).collect();
            inside.push(step(RETURN, ALLOW));
            let last = group[group.len() - 1].call;
            steps.push(branch(IF_GREATER, last, Skip(inside.len()), NEXT));
            steps.extend(inside);
        }
        steps.push(step(RETURN, ALLOW));
        steps.push(step(RETURN, FAIL_WITH | EPERM));
        steps.push(step(RETURN, FAIL_WITH | ENOSYS));
        Filter(assembled(&steps))
    }

    /// On this thread and all that it starts, for good.
    pub(super) fn install(&self) -> io::Result<()> {
        set_filter(&Instructions {
            count: self.0.len() as u16,
            first: self.0.as_ptr(),
        })
    }
}

/// Where a branch leads.
#[derive(Clone, Copy)]
enum Target {
    Skip(usize),
    Refused,
    Missing,
}
use Target::{Missing, Refused, Skip};
const NEXT: Target = Skip(0);

struct Step {
    code: u16,
    operand: u32,
    if_true: Target,
    if_false: Target,
}

fn step(code: u16, operand: u32) -> Step {
    branch(code, operand, NEXT, NEXT)
}

fn branch(code: u16, operand: u32, if_true: Target, if_false: Target) -> Step {
    Step {
        code,
        operand,
        if_true,
        if_false,
    }
}

/// The call's number is loaded before them.
fn steps_of(rule: &Rule) -> Vec<Step> {
    let tests = match rule.refusal {
        Refusal::Always => return vec![branch(IF_EQUAL, rule.call, Refused, NEXT)],
        Refusal::AsMissing => return vec![branch(IF_EQUAL, rule.call, Missing, NEXT)],
        Refusal::IfAny(tests) => tests,
    };
    let mut steps = Vec::new();
    for test in tests {
        steps.push(step(LOAD, ARGUMENTS_OFFSET + 8 * test.argument));
        steps.push(step(AND, test.mask));
        steps.push(match test.refused_value {
            Some(value) => branch(IF_EQUAL, value, Refused, NEXT),
            None => branch(IF_EQUAL, 0, NEXT, Refused),
        });
    }
    steps.push(step(RETURN, ALLOW));
    steps.insert(0, branch(IF_EQUAL, rule.call, NEXT, Skip(steps.len())));
    steps
}

/// The last two steps are those of `Refused` and `Missing`.
fn assembled(steps: &[Step]) -> Vec<Instruction> {
    let mut instructions = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let after = steps.len() - index - 1;
        let distance = |target| {
            let skipped = match target {
                Skip(count) => count,
                Refused => after - 2,
                Missing => after - 1,
            };
            u8::try_from(skipped).expect("the filter is short")
        };
        instructions.push(Instruction {
            code: step.code,
            skip_if_true: distance(step.if_true),
            skip_if_false: distance(step.if_false),
            operand: step.operand,
        });
    }
    instructions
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

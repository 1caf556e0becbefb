//! Only Linux can confine a process.

use super::Role;
use super::grants::Grant;
use std::io;
use std::process::Command;

pub(crate) enum Kernel {}

impl Kernel {
    pub(crate) fn find() -> Result<Kernel, String> {
        Err("it is not Linux".into())
    }

    pub(super) fn confine(&self, _: &mut Command, _: &[Grant], _: Role, _: u64) -> io::Result<()> {
        match *self {}
    }
}

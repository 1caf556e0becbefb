//! Something that can be started.

use crate::internal::files::Scratch;
use crate::internal::languages::language::Language;
use crate::internal::running::environment;
use std::ffi::OsString;
use std::process::Command;

pub struct Program {
    pub(super) program: OsString,
    pub(super) arguments: Vec<OsString>,
    /// Known if it was compiled here.
    pub(crate) language: Option<&'static Language>,
    /// The way of compiling that it needed, if its own judge may lack that.
    pub(crate) unusual_way: Option<&'static str>,
    /// Holds its files for as long as it is needed.
    pub(super) _build: Option<Scratch>,
}

impl Program {
    pub fn command(program: OsString, arguments: impl IntoIterator<Item = OsString>) -> Program {
        Program {
            program,
            arguments: arguments.into_iter().collect(),
            language: None,
            unusual_way: None,
            _build: None,
        }
    }

    pub(crate) fn start(&self) -> Command {
        self.start_within(None)
    }

    pub(crate) fn start_within(&self, memory_mebibytes: Option<u64>) -> Command {
        let mut command = Command::new(&self.program);
        if let Some(language) = self.language {
            environment::set(&mut command);
            if let Some(limit) = memory_mebibytes {
                command.args((language.memory_flags)(limit));
            }
        }
        command.args(&self.arguments);
        command
    }

    pub(crate) fn quoted(&self) -> String {
        let mut text = format!("{:?}", self.program);
        for argument in &self.arguments {
            text += &format!(" {argument:?}");
        }
        text
    }
}

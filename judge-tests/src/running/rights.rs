//! Whose code a process runs, and so what it is given.

use super::confinement::{Confinement, Role};
use super::environment;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The one way to advise that option. Whoever was refused something may have been after the answers.
pub(crate) const ADVICE: &str = "read the source first, and then use --unconfined";

/// For a confined solution or compiler whose words show that it was refused something.
pub(crate) fn what_may_be_used() -> String {
    format!(
        "A solution may use only its own folder, its input, the system's files and its libraries, \
         and no network. If it needs more, {ADVICE}."
    )
}

/// Whether a whole fault has been through `with_advice`.
pub(crate) fn has_advice(fault: &str) -> bool {
    fault.ends_with(&format!("{ADVICE})"))
}

#[derive(Clone)]
pub(crate) enum Rights {
    /// A command after `--`, which runs as it would in the caller's shell.
    Command,
    /// A problem's own program.
    Own,
    /// Anyone's file, under `--unconfined`.
    Unconfined,
    Confined(Confinement),
}

impl Rights {
    pub(crate) fn is_confined(&self) -> bool {
        matches!(self, Rights::Confined(_))
    }

    /// The same, for a process that must also read this file or folder, wherever that lies.
    pub(crate) fn with_own(&self, path: PathBuf) -> Rights {
        let mut rights = self.clone();
        if let Rights::Confined(confinement) = &mut rights {
            confinement.add_own(path);
        }
        rights
    }

    /// Makes the command run in `folder`, with these rights. Variables must be set after this.
    pub(crate) fn apply(
        &self,
        command: &mut Command,
        folder: &Path,
        role: Role,
    ) -> Result<(), String> {
        command.current_dir(folder);
        match self {
            Rights::Command => {}
            Rights::Own => environment::set_for_own_program(command),
            Rights::Unconfined => environment::set_short_list(command, folder),
            Rights::Confined(confinement) => {
                environment::set_short_list(command, folder);
                let applied = confinement.apply(command, folder, role);
                applied
                    .map_err(|error| self.with_advice(&format!("cannot confine it: {error}")))?;
            }
        }
        Ok(())
    }

    /// For a fault that the confinement may have caused.
    pub(crate) fn with_advice(&self, fault: &str) -> String {
        if !self.is_confined() {
            return fault.into();
        }
        let fault = fault.trim_end();
        format!("{fault} (if the confinement is the cause, {ADVICE})")
    }
}

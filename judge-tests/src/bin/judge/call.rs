//! What every command needs to understand its call, or to refuse it.

use judge_tests::problem::Problem;
use judge_tests::problems::folder::Folder;
use std::ffi::{OsStr, OsString};

/// Why a command could not do its work.
pub enum Stop {
    Failed(String),
    /// Also a fault that leaves a solution without a verdict.
    WrongCall(String),
}

impl From<String> for Stop {
    fn from(fault: String) -> Stop {
        Stop::WrongCall(fault)
    }
}

pub fn find_problem(name: Option<&OsString>) -> Result<Folder, Stop> {
    let folders = Folder::all()?;
    let known: Vec<&str> = folders.iter().map(|folder| &*folder.name).collect();
    let fault = name.map_or("no problem given".into(), |name| {
        format!("unknown problem {name:?}")
    });
    let fault = format!("{fault}; known: {}", known.join(", "));
    let is_named = |folder: &Folder| name.is_some_and(|name| *name == *folder.name);
    Ok(folders.into_iter().find(is_named).ok_or(fault)?)
}

/// `user` is the command or the option that needs the module.
pub fn module_for(user: &str, problem: &Folder) -> Result<&'static Problem, Stop> {
    let Folder { name, module, .. } = problem;
    let fault = format!("{user} needs a module, and {name} has none: see judge-tests/README.md");
    Ok(module.ok_or(fault)?)
}

pub fn is_option(word: &OsStr) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-")
}

pub fn unexpected(word: &OsStr) -> Stop {
    wrong_call(&format!("unexpected argument {word:?}"))
}

pub fn wrong_call(fault: &str) -> Stop {
    Stop::WrongCall(format!("{fault}; try --help"))
}

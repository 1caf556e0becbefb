//! Runs a program in a folder of its own, with the input in every place where it may look.

use super::confinement::{MOST_PROCESSES, Role};
use super::process::{self, Limits, Run};
use super::rights::Rights;
use crate::case::Content;
use crate::files::{self, Scratch, cannot};
use crate::text::has_word;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each is read, and may be given to a checker.
const MOST_STRAYS: usize = 16;

/// Files that a program may use in place of the streams.
#[derive(Clone, Default)]
pub(crate) struct FileNames {
    pub inputs: Vec<String>,
    /// The first that the program makes counts.
    pub outputs: Vec<String>,
}

impl FileNames {
    pub(crate) fn add(&mut self, input: &str, output: &str) {
        self.inputs.push(input.into());
        self.outputs.push(output.into());
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &str> {
        self.inputs.iter().chain(&self.outputs).map(String::as_str)
    }
}

pub(crate) struct FolderRun {
    /// Its output is that of the output file, if the program made one.
    pub run: Run,
    pub output_file: Option<OutputFile>,
    /// The first few of the other files that the program made.
    pub strays: Vec<Stray>,
    /// Whether standard input held something, and none of that was read.
    pub left_input_unread: bool,
}

impl FolderRun {
    /// Whether it gave no word, on standard output or in an output file.
    pub(crate) fn is_silent(&self) -> bool {
        let printed_too = self.output_file.as_ref().is_some_and(|it| it.also_printed);
        !has_word(&self.run.output) && !printed_too
    }
}

pub(crate) struct Stray {
    pub name: OsString,
    /// Up to the limit on output.
    pub content: Vec<u8>,
}

pub(crate) struct OutputFile {
    pub name: String,
    /// Whether a word went to standard output as well.
    pub also_printed: bool,
}

/// A `script` is copied into the folder, so that it can write beside itself.
pub(crate) fn run(
    mut command: Command,
    rights: &Rights,
    script: Option<&Path>,
    input: &Content,
    names: &FileNames,
    limits: Limits,
) -> Result<FolderRun, String> {
    let scratch = Scratch::new()?;
    // An outer folder holds an input that has no name, and catches what is written to `..`. A
    // confined program cannot write there, and is quicker to set up without it.
    let inner;
    let (folder, stdin) = if rights.is_confined() && !names.inputs.is_empty() {
        (&scratch.0, scratch.0.join(&names.inputs[0]))
    } else {
        inner = Scratch::inside(&scratch.0)?;
        (&inner.0, scratch.0.join("input"))
    };
    // The input is a file, since a pipe would block on a program that never reads. It is a copy, so
    // that the program can change nothing but its own.
    input.save(&stdin)?;
    for name in &names.inputs {
        give_name(&stdin, &folder.join(name))?;
    }
    let mut given: Vec<PathBuf> = names.all().map(|name| folder.join(name)).collect();
    if let Some(script) = script {
        let mut copy = folder.join(script.file_name().unwrap_or_default());
        // A problem may call its input `main.py`.
        while given.contains(&copy) {
            copy.set_file_name(format!("_{}.{}", files::stem(&copy), files::ending(&copy)));
        }
        files::write(&copy, files::read(script)?)?;
        command.arg(&copy);
        given.push(copy);
    }
    let outputs: Vec<PathBuf> = names.outputs.iter().map(|it| folder.join(it)).collect();
    let cannot_read = |error| cannot("read", &stdin, error);
    // The two share their position.
    let mut input = File::open(&stdin).map_err(cannot_read)?;
    command.stdin(input.try_clone().map_err(cannot_read)?);
    let has_input = input.metadata().map_err(cannot_read)?.len() > 0;
    let role = Role::Solution {
        input: &stdin,
        output_bytes: limits.output_bytes() as u64,
    };
    rights.apply(&mut command, folder, role)?;
    let most_processes = rights.is_confined().then_some(MOST_PROCESSES);
    let run = process::run(&mut command, limits, most_processes, &outputs, || false);
    let mut run = match run {
        Ok(run) => run,
        Err(fault) if fault == process::NO_MEMORY => return Err(fault),
        Err(fault) => return Err(rights.with_advice(&fault)),
    };

    files::restore_access(folder);
    let mut output_file = None;
    if let Some(index) = outputs.iter().position(|path| is_plain_file(path)) {
        output_file = Some(OutputFile {
            name: names.outputs[index].clone(),
            also_printed: has_word(&run.output),
        });
        run.output = read_output(&outputs[index], limits)?;
    }
    Ok(FolderRun {
        run,
        output_file,
        strays: strays(folder, &given, limits),
        left_input_unread: has_input && input.stream_position().is_ok_and(|at| at == 0),
    })
}

/// A hard link costs nothing, but not every file system has them.
fn give_name(file: &Path, name: &Path) -> Result<(), String> {
    // Where names ignore their letter case, the name may be there already.
    if fs::hard_link(file, name).is_err() && !name.exists() {
        fs::copy(file, name).map_err(|error| cannot("write", name, error))?;
    }
    Ok(())
}

/// The judge can read more than the program, so it follows no link that the program made.
fn is_plain_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|it| it.is_file())
}

fn read_output(path: &Path, limits: Limits) -> Result<Vec<u8>, String> {
    files::restore_access(path);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(limits.output_bytes() as u64)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| cannot("read", path, error))?;
    Ok(bytes)
}

fn strays(folder: &Path, given: &[PathBuf], limits: Limits) -> Vec<Stray> {
    let mut strays = Vec::new();
    for path in files::entries(folder).unwrap_or_default() {
        if strays.len() < MOST_STRAYS && !given.contains(&path) && is_plain_file(&path) {
            strays.push(Stray {
                name: path.file_name().unwrap_or_default().into(),
                content: read_output(&path, limits).unwrap_or_default(),
            });
        }
    }
    strays
}

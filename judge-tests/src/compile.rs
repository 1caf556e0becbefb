//! Builds one source file as a judge does: alone in a folder, with bare `rustc -O`.

use crate::folders::{self, cannot};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

/// The program is kept under a hash of the source and the compiler's version, so it is never stale.
pub fn compile(source: &Path) -> Result<PathBuf, String> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);

    let code = folders::read(source)?;
    let mut hasher = DefaultHasher::new();
    (&code, rustc(&["-vV"], Path::new("."))?).hash(&mut hasher);
    let programs = folders::build()?.join("programs");
    let name = format!("{:016x}{}", hasher.finish(), env::consts::EXE_SUFFIX);
    let program = programs.join(&name);
    if !program.exists() {
        // Built aside and renamed, so that another process never starts half a program.
        let aside = folders::Scratch(programs.join(process::id().to_string()));
        folders::write(&aside.0.join("main.rs"), code)?;
        rustc(&["-O", "main.rs", "-o", &name], &aside.0)
            .map_err(|errors| format!("{source:?} does not compile:\n{errors}"))?;
        fs::rename(aside.0.join(&name), &program).map_err(|e| cannot("write", &program, e))?;
    }
    Ok(program)
}

fn rustc(arguments: &[&str], folder: &Path) -> Result<Vec<u8>, String> {
    match Command::new("rustc")
        .args(arguments)
        .current_dir(folder)
        .output()
    {
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(output) => Err(String::from_utf8_lossy(&output.stderr).into()),
        Err(error) => Err(format!("cannot start rustc: {error}")),
    }
}

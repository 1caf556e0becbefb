//! The rights of the files that a call names, and what is hidden from them.

use super::arguments::Arguments;
use super::stop::Stop;
use super::terminal::warn;
use crate::cases::stored::{self, LoneInput};
use crate::compiling::toolchain::{Options, Toolchains};
use crate::messages::Messages;
use crate::problems::folders;
use crate::problems::problem::Problem;
use crate::running::confinement::{Confinement, Hidden, Kernel};
use crate::running::environment;
use crate::running::rights::Rights;
use crate::{files, workspace};
use std::env;
use std::path::{Path, PathBuf};

/// `None` under `--unconfined`. An error says that this system cannot confine, and why.
pub(crate) fn kernel(arguments: &Arguments) -> Result<Option<Kernel>, String> {
    if arguments.unconfined {
        return Ok(None);
    }
    let found = Kernel::find();
    found
        .map(Some)
        .map_err(|lack| format!("this system cannot confine a solution ({lack})"))
}

/// They confine if there is a `kernel`. `class` has the paths that hold other people's files.
pub(crate) fn toolchains(
    kernel: Option<Kernel>,
    options: Options,
    problem: &Problem,
    arguments: &Arguments,
    class: &[PathBuf],
) -> Result<Toolchains, Stop> {
    let build_folder = workspace::build().map_err(Stop::NoVerdict)?;
    let mut rights = Rights::Unconfined;
    if let Some(kernel) = kernel {
        let mut hidden = Hidden::default();
        hide_workspace(&mut hidden, problem, &build_folder);
        hide_cases(&mut hidden, &arguments.cases);
        hide_folders(
            &mut hidden,
            &[class, &arguments.cases, &[env::temp_dir()]].concat(),
        );
        rights = Rights::Confined(Confinement::new(kernel, hidden, &course(arguments)));
    }
    Ok(Toolchains::new(options, rights, &build_folder))
}

/// The caller's folder, and the parent of each path of the call. A link has two.
fn course(arguments: &Arguments) -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from(".")];
    for path in [arguments.all_paths(), arguments.cases.clone()].concat() {
        folders.push(path.with_file_name("."));
        folders.extend(files::real(&path).parent().map(PathBuf::from));
    }
    folders
}

fn hide_workspace(hidden: &mut Hidden, problem: &Problem, build_folder: &Path) {
    hidden.add_secret(&workspace::workspace().join("problems"));
    hidden.add_secret(&workspace::workspace().join(".git"));
    hidden.add_secret(build_folder);
    // A problem's folder, or anything in it, may be a link.
    for name in folders::names().unwrap_or_default() {
        hidden.add_secret(&folders::folder_of(&name));
    }
    for file in files::walk(&problem.folder, &mut |_| false)
        .iter()
        .flatten()
    {
        hidden.add_secret(file);
    }
    // They hold exported packages and programs that know the answers. Under `cargo test`, the last
    // two are named as libraries.
    for folder in ["", "debug", "debug/deps"] {
        hidden.add_private(&build_folder.with_file_name(folder));
    }
}

/// File by file, since each may be a link. A faulty folder is named when its cases are wanted.
fn hide_cases(hidden: &mut Hidden, folders: &[PathBuf]) {
    for folder in folders {
        let found =
            stored::under(folder, LoneInput::GetsAnswer, Messages::NONE).unwrap_or_default();
        for case in found.cases.iter().chain(&found.unanswered) {
            hidden.add_secret(&case.input);
            hidden.add_secret(&case.answer);
            for further in &case.further_answers {
                hidden.add_secret(further);
            }
        }
    }
}

/// A toolchain or a library inside one of them stays readable.
fn hide_folders(hidden: &mut Hidden, folders: &[PathBuf]) {
    let libraries: Vec<PathBuf> = environment::libraries()
        .iter()
        .map(|it| files::real(it))
        .collect();
    for folder in folders {
        hidden.add_private(folder);
        if libraries.contains(&files::real(folder)) {
            warn(&format!(
                "no solution can use {folder:?} as a library, since it may hold answers or other \
                 solutions: give the library a folder of its own"
            ));
        }
    }
}

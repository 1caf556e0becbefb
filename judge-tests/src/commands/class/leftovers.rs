//! What is in a class's folders, and is nobody's work.

use crate::files;
use std::path::Path;

/// They are in most downloads, and never hold a source file.
const CLUTTER: [&str; 2] = ["__MACOSX", "__pycache__"];
const TOOLS_FOLDERS: [&str; 2] = ["node_modules", "CMakeFiles"];
/// They describe a module or a package of Java, and hold no program.
const TOOLS_FILES: [&str; 2] = ["module-info.java", "package-info.java"];
/// It marks a virtual environment of Python, whose other parts lie beside it.
const ENVIRONMENT_FILE: [&str; 1] = ["pyvenv.cfg"];
const ENVIRONMENT_FOLDERS: [&str; 5] = ["bin", "lib", "lib64", "include", "Scripts"];

pub(crate) fn is_clutter(path: &Path) -> bool {
    CLUTTER.iter().any(|name| path.ends_with(name))
}

pub(crate) fn is_left_by_a_tool(path: &Path) -> bool {
    if is_called(path, &ENVIRONMENT_FOLDERS) && path.is_dir() {
        let beside = files::entries(&path.with_file_name(".")).unwrap_or_default();
        return beside.iter().any(|it| is_called(it, &ENVIRONMENT_FILE));
    }
    is_called(path, &ENVIRONMENT_FILE)
        || is_called(path, &TOOLS_FILES)
        || (is_called(path, &TOOLS_FOLDERS) && path.is_dir())
}

fn is_called(path: &Path, names: &[&str]) -> bool {
    let own = path.file_name().unwrap_or_default();
    names.iter().any(|name| own.eq_ignore_ascii_case(name))
}

//! The environment in which a source file is compiled and run, whoever calls the judge.

use std::process::Command;

/// They change what a compiler takes, or how a runtime prints or behaves. Those that find a program
/// or a library are not here. Nor is `PYTHONINTMAXSTRDIGITS`, a limit on which judges differ.
const REMOVED: &[&str] = &[
    // Any language
    "FORCE_COLOR",
    "NO_COLOR",
    "LANGUAGE",
    "POSIXLY_CORRECT",
    // The C and C++ libraries, and what `stdbuf` tells them
    "GLIBC_TUNABLES",
    "GLIBCXX_FORCE_NEW",
    "GLIBCXX_TUNABLES",
    "MALLOC_ARENA_MAX",
    "MALLOC_CHECK_",
    "MALLOC_MMAP_MAX_",
    "MALLOC_MMAP_THRESHOLD_",
    "MALLOC_PERTURB_",
    "MALLOC_TOP_PAD_",
    "MALLOC_TRIM_THRESHOLD_",
    "_STDBUF_E",
    "_STDBUF_I",
    "_STDBUF_O",
    // Python
    "PYTHONASYNCIODEBUG",
    "PYTHONBREAKPOINT",
    "PYTHONCOERCECLOCALE",
    "PYTHONDEBUG",
    "PYTHONDEVMODE",
    "PYTHONFAULTHANDLER",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONLEGACYWINDOWSSTDIO",
    "PYTHONMALLOC",
    "PYTHONMALLOCSTATS",
    "PYTHONNODEBUGRANGES",
    "PYTHONOPTIMIZE",
    "PYTHONPERFSUPPORT",
    "PYTHONPROFILEIMPORTTIME",
    "PYTHONPYCACHEPREFIX",
    "PYTHONTRACEMALLOC",
    "PYTHONUNBUFFERED",
    "PYTHONUTF8",
    "PYTHONVERBOSE",
    "PYTHONWARNDEFAULTENCODING",
    "PYTHONWARNINGS",
    "PYTHON_COLORS",
    "PYTHON_GIL",
    "PYTHON_JIT",
    // Java
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_LAUNCHER_DEBUG",
    "_JAVA_OPTIONS",
    // Node
    "NODE_DEBUG",
    "NODE_DEBUG_NATIVE",
    "NODE_DISABLE_COLORS",
    "NODE_NO_WARNINGS",
    "NODE_OPTIONS",
    "NODE_PENDING_DEPRECATION",
    "NODE_V8_COVERAGE",
    // Rust
    "RUSTC_BOOTSTRAP",
    "RUST_BACKTRACE",
    "RUST_LIB_BACKTRACE",
    "RUST_MIN_STACK",
];

pub(crate) fn set(command: &mut Command) {
    for name in REMOVED {
        command.env_remove(name);
    }
    // Otherwise a program may read and print decimal commas, or be unable to spell.
    command.env("LC_ALL", "C.UTF-8");
    command.env("TZ", "UTC");
    // Otherwise the order of a set of strings changes from run to run.
    command.env("PYTHONHASHSEED", "0");
}

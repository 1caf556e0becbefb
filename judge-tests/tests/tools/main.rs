//! What the scripts do.
#![cfg(unix)]

#[path = "../common/mod.rs"]
pub mod common;

mod answers;
mod any_name;
mod busy;
mod calls;
mod checkout;
mod class;
mod compiled_files;
mod compilers;
mod confinement;
mod doubtful_answers;
mod doubtful_runs;
mod earned;
mod encodings;
mod explaining;
mod export;
mod export_any;
mod export_layouts;
mod further_answers;
mod generators;
mod grade;
mod hangs;
mod harmless;
mod languages;
mod large_data;
mod last_lines;
mod layouts;
mod links;
mod machine;
mod manual;
mod memory_limit;
mod namings;
mod new_problem;
mod pandoc;
mod precompiled;
mod random_classes;
mod run_samples;
mod running;
mod settings;
mod show;
mod side_by_side;
mod starved;
mod statements;
mod stored_files;
mod three_runners;
mod ulimits;

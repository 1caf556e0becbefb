//! A problem is a folder under `problems/`. For our two, more is built in.

pub mod built_in;
pub mod colonie;
pub mod folders;
pub mod jogo_tabuleiro;
pub mod manifest;
pub mod problem;
pub mod random;
pub mod reader;
pub mod wrong;

pub const BUILT_IN: &[&built_in::BuiltIn] = &[&colonie::PROBLEM, &jogo_tabuleiro::PROBLEM];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manifests_declare_what_is_built_in() {
        for built_in in BUILT_IN {
            let folder = folders::folder_of(built_in.name);
            let settings = manifest::settings(built_in.name, &folder).unwrap();
            assert_eq!(settings.time_limit, built_in.time_limit);
            let pairs = settings.files.inputs.iter().zip(&settings.files.outputs);
            let pairs: Vec<_> = pairs.map(|(input, output)| (&**input, &**output)).collect();
            assert_eq!(pairs, built_in.files);
        }
    }
}

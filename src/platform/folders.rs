//! Where the program keeps things, by each system's custom.

use std::path::PathBuf;

pub(crate) const PROGRAM_NAME: &str = "mazewright";

pub(crate) fn settings_file() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(PROGRAM_NAME).join("settings.ron"))
}

pub(crate) fn own_problems() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(PROGRAM_NAME).join("problems"))
}

pub(crate) fn recovery() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join(PROGRAM_NAME).join("recovery"))
}

pub(crate) fn counterexamples() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join(PROGRAM_NAME).join("counterexamples"))
}

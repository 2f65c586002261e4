//! Where compilers and runtimes install themselves without joining the PATH.

use std::path::PathBuf;
use std::{env, fs};

/// Each pattern is an environment variable and a path below it, in which `*` is any folder. The places that
/// have newer compilers come first.
const PATTERNS: &[(&str, &str)] = &[
    ("SystemDrive", "msys64/ucrt64/bin"),
    ("SystemDrive", "msys64/mingw64/bin"),
    ("SystemDrive", "msys64/clang64/bin"),
    ("SystemDrive", "mingw64/bin"),
    ("ProgramFiles", "CodeBlocks/MinGW/bin"),
    ("ProgramFiles(x86)", "CodeBlocks/MinGW/bin"),
    ("ProgramFiles(x86)", "Embarcadero/Dev-Cpp/*/bin"),
    ("ProgramFiles", "mingw-w64/*/mingw64/bin"),
    ("SystemDrive", "TDM-GCC-64/bin"),
    ("SystemDrive", "MinGW/bin"),
    ("ProgramFiles(x86)", "Dev-Cpp/*/bin"),
    ("ProgramFiles", "Dev-Cpp/*/bin"),
    ("JAVA_HOME", "bin"),
    ("ProgramFiles", "Java/*/bin"),
    ("ProgramFiles", "Eclipse Adoptium/*/bin"),
    ("ProgramFiles", "Microsoft/*/bin"),
    ("ProgramFiles", "Amazon Corretto/*/bin"),
    ("ProgramFiles", "Zulu/*/bin"),
    ("USERPROFILE", ".jdks/*/bin"),
    ("LOCALAPPDATA", "Programs/Python/*"),
    ("USERPROFILE", "anaconda3"),
    ("ProgramFiles", "nodejs"),
];

/// A program that is started from the Dock does not have these on its PATH.
const ON_MACOS: [&str; 2] = ["/opt/homebrew/bin", "/usr/local/bin"];

pub(super) fn on_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter(|folder| folder.is_absolute()).collect()
}

pub(super) fn of_installers() -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        PATTERNS.iter().flat_map(|&(variable, rest)| expand(variable, rest)).collect();
    if cfg!(target_os = "macos") {
        folders.extend(ON_MACOS.map(PathBuf::from));
    }
    folders
}

fn expand(variable: &str, rest: &str) -> Vec<PathBuf> {
    let Some(mut root) = env::var_os(variable) else { return Vec::new() };
    // A bare `C:` is the current folder of that drive, and not its root.
    root.push(std::path::MAIN_SEPARATOR_STR);
    let mut folders = vec![PathBuf::from(root)];
    for part in rest.split('/') {
        folders = match part {
            "*" => folders.into_iter().flat_map(newest_first).collect(),
            _ => folders.into_iter().map(|folder| folder.join(part)).collect(),
        };
    }
    folders
}

/// Lists what is in `folder`, ordered by the first number in each name, so that `jdk-21` comes before
/// `jdk1.8`.
fn newest_first(folder: PathBuf) -> Vec<PathBuf> {
    let mut inside: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    inside.sort_by_cached_key(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (name.split(|sign: char| !sign.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok()), name)
    });
    inside.reverse();
    inside
}

//! Reads files and standard input up to the size limit, and has a few helpers for paths.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::{Result, io_cause};
use crate::limits::{MAX_BYTES, check_length};
use crate::words::msg;

/// The path `-` stands for standard input.
pub(crate) fn load(path: &Path) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        return read_limited(io::stdin().lock(), 0);
    }
    if path.is_dir() {
        return Err(msg!("io-folder").into());
    }
    let file = File::open(path).map_err(|error| io_cause(&error))?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    check_length(length)?;
    read_limited(file, length as usize)
}

fn read_limited(reader: impl Read, expected: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(|error| io_cause(&error))?;
    check_length(bytes.len() as u64)?;
    Ok(bytes)
}

/// Lists the files with this extension in order of name. A missing folder gives an empty list.
pub(crate) fn with_extension(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
        .collect();
    paths.sort();
    paths
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Reads a path that the user typed. It accepts the quotes that Windows' "Copy as path" adds, and `~` for the
/// home folder.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches('"');
    match (typed.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

/// A failure is ignored here, because writing the file will report it.
pub(crate) fn create_folder_for(path: &Path) {
    let _ = path.parent().map(std::fs::create_dir_all);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_and_a_folder_are_refused() {
        assert_eq!(read_limited(io::repeat(b'.'), 0).unwrap_err().key(), "read-too-long");
        assert_eq!(load(&std::env::temp_dir()).unwrap_err().key(), "io-folder");
    }
}

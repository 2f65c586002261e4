//! Getting bytes from a file or standard input, and never more than the limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::{Result, io_cause};
use crate::limits::{MAX_BYTES, check_length};
use crate::words::msg;

/// `-` is standard input.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_and_a_folder_are_refused() {
        assert_eq!(read_limited(io::repeat(b'.'), 0).unwrap_err().key(), "read-too-long");
        assert_eq!(load(&std::env::temp_dir()).unwrap_err().key(), "io-folder");
    }
}

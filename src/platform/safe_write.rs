//! Writing a file so that, whatever happens, it is wholly the old one or wholly the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Result, io_cause};
use crate::words::msg;

const MAX_LINKS: usize = 40;
/// While another program holds the file, the tries are this many milliseconds apart.
const PAUSES: [u64; 7] = [10, 20, 50, 100, 250, 500, 1000];
/// These are Windows' ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
const IN_USE: [i32; 2] = [32, 33];

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

fn write_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    replace(path, fill).map_err(|error| {
        let cause = if is_in_use(&error) { msg!("io-in-use") } else { io_cause(&error) };
        msg!("write-failed", path = path, cause = cause).into()
    })
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe is written to, not replaced.
        Ok(old) if !old.is_file() => return fill(&mut File::options().write(true).open(path)?),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => {
            // A rename would get past the permissions of somebody else's file.
            with_retries(|| File::options().write(true).open(path))?;
            Some(old)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = behind_links(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made by `File::options`, a new file gets the user's usual permissions and not a temporary file's.
    let mut beside = tempfile::Builder::new()
        .prefix(".mazewright-")
        .suffix(".tmp")
        .make_in(folder, |name| File::options().write(true).create_new(true).open(name))?;
    if let Some(old) = old {
        keep_owner(beside.as_file(), &old);
        beside.as_file().set_permissions(old.permissions())?;
    }
    fill(beside.as_file_mut())?;
    beside.as_file().sync_all()?;
    let mut beside = beside.into_temp_path();
    with_retries(|| fs::rename(&beside, &target))?;
    beside.disable_cleanup(true);
    // Only some systems can sync a folder, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On Windows a virus scanner, the search index or a sync client holds a new file for a moment.
fn with_retries<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Windows refuses a rename over an open file with "permission denied".
    let may_pass = |error: &io::Error| {
        is_in_use(error) || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied)
    };
    for pause in PAUSES {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    attempt()
}

fn is_in_use(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    // Only the administrator may give a file away; anybody else keeps at most its group.
    let _ = fchown(file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(file, None, Some(old.gid())));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &fs::Metadata) {}

#[cfg(test)]
mod tests;

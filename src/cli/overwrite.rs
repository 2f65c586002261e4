//! Which files a subcommand may replace.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::Result;
use crate::formats;
use crate::platform::{files, folders};
use crate::words::msg;

pub(super) struct Overwrite {
    /// `-` is standard input.
    inputs: Vec<PathBuf>,
    is_forced: bool,
}

impl Overwrite {
    /// The user's folder of problems counts as read too.
    pub fn new(inputs: impl IntoIterator<Item = impl AsRef<Path>>, is_forced: bool) -> Self {
        let own = folders::own_problems().map(|folder| files::with_extension(&folder, "ron"));
        let inputs = inputs.into_iter().map(|path| path.as_ref().to_owned());
        Self { inputs: inputs.chain(own.into_iter().flatten()).collect(), is_forced }
    }

    pub fn check_is_no_input(&self, output: &Path) -> Result<()> {
        // Opening a pipe or a device could block, and writing to one replaces nothing.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let Some(written) = handle(output) else { return Ok(()) };
        let mut read = (self.inputs.iter())
            .filter_map(|path| if path == Path::new("-") { Handle::stdin().ok() } else { handle(path) });
        if read.any(|read| read == written) {
            return Err(msg!("write-is-input", path = output).into());
        }
        Ok(())
    }

    /// An input is never replaced, and a maze or a problem file only by force.
    pub fn check(&self, output: &Path) -> Result<()> {
        self.check_is_no_input(output)?;
        let holds_work = || {
            output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
                || files::load(output).is_ok_and(|bytes| formats::is_ron(&bytes))
        };
        if !self.is_forced
            && output.metadata().is_ok_and(|old| old.is_file() && old.len() > 0)
            && holds_work()
        {
            return Err(msg!("write-needs-force", path = output).into());
        }
        Ok(())
    }
}

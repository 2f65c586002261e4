//! Finds the Python behind a version manager's shim. A shim is a script that takes longer than most runs do.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::limits::RunLimits;
use super::process::{self, RunKind};
use crate::task::TaskHandle;

const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(10), megabytes: 512 };

/// Returns `None` if `tool` is not a Python shim. `folder` is where the program will run, which may decide
/// the version.
pub(super) fn interpreter_behind(tool: &Path, folder: &Path, task: &TaskHandle) -> Option<PathBuf> {
    if !tool.parent()?.ends_with("shims") || !tool.file_name()?.to_str()?.starts_with("py") {
        return None;
    }
    let mut command = Command::new(tool);
    command.args(["-c", "import sys; print(sys.executable)"]).current_dir(folder);
    let run = process::run(command, RunKind::Tool, b"", LIMITS, &|| task.is_cancelled()).ok()?;
    Some(PathBuf::from(run.output.trim())).filter(|interpreter| interpreter.is_file())
}

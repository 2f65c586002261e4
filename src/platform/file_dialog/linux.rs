//! Shows the desktop portal's file dialog where there is one, and else zenity's. rfd would run zenity too,
//! but without a title or a parent window, and with no way to close it.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use raw_window_handle::RawWindowHandle;

use super::{DialogOutcome, FileRequest, Mode, ParentWindow, with_rfd};
use crate::task::TaskHandle;

/// Zenity is told to put ASCII's record separator between paths, since a path is unlikely to contain one.
const SEPARATOR: u8 = 0x1e;

pub(super) fn choose(
    mut request: FileRequest,
    parent: &dyn ParentWindow,
    task: &TaskHandle,
) -> DialogOutcome {
    // A dialog that starts in a folder that is gone does not open at all.
    request.folder =
        request.folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("/")).into();
    let has_portal = has_portal();
    if has_portal != Some(true)
        && let Ok(child) = zenity(&request, x11_id(parent)).spawn()
    {
        return wait_for(child, task).unwrap_or(DialogOutcome::Unavailable);
    }
    if has_portal == Some(false) { DialogOutcome::Unavailable } else { with_rfd(&request, parent)(task) }
}

/// Asks D-Bus for the portal's file chooser. Returns `None` if `dbus-send` is not installed.
fn has_portal() -> Option<bool> {
    let answer = Command::new("dbus-send")
        .args(["--session", "--print-reply", "--reply-timeout=5000", "--dest=org.freedesktop.portal.Desktop"])
        .args(["/org/freedesktop/portal/desktop", "org.freedesktop.DBus.Properties.Get"])
        .args(["string:org.freedesktop.portal.FileChooser", "string:version"])
        .output();
    Some(answer.ok()?.status.success())
}

fn x11_id(window: &dyn ParentWindow) -> Option<String> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => Some(handle.window.to_string()),
        RawWindowHandle::Xcb(handle) => Some(handle.window.to_string()),
        _ => None,
    }
}

fn zenity(request: &FileRequest, parent: Option<String>) -> Command {
    let mut command = Command::new("zenity");
    command.arg("--file-selection").arg(format!("--title={}", request.title));
    if let Some(parent) = parent {
        command.arg(format!("--attach={parent}"));
    }
    let start = match &request.mode {
        Mode::Open => request.folder.join(""),
        Mode::OpenSeveral => {
            command.arg("--multiple").arg(format!("--separator={}", char::from(SEPARATOR)));
            request.folder.join("")
        }
        Mode::Save { name } => {
            command.args(["--save", "--confirm-overwrite"]);
            request.folder.join(name)
        }
        Mode::Folder => {
            command.arg("--directory");
            request.folder.join("")
        }
    };
    command.arg("--filename").arg(start);
    for filter in &request.filters {
        let pattern =
            |&extension: &&str| if extension == "*" { "*".to_owned() } else { format!("*.{extension}") };
        let patterns: Vec<String> = filter.extensions.iter().map(pattern).collect();
        command.arg(format!("--file-filter={} | {}", filter.name, patterns.join(" ")));
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn wait_for(mut zenity: Child, task: &TaskHandle) -> io::Result<DialogOutcome> {
    const CANCELLED: i32 = 1;
    while zenity.try_wait()?.is_none() {
        if task.is_cancelled() {
            zenity.kill()?;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    let output = zenity.wait_with_output()?;
    Ok(match output.stdout.strip_suffix(b"\n") {
        Some(paths) if output.status.success() && paths.contains(&SEPARATOR) => DialogOutcome::PickedSeveral(
            paths.split(|&byte| byte == SEPARATOR).map(|path| OsStr::from_bytes(path).into()).collect(),
        ),
        Some(path) if output.status.success() => DialogOutcome::Picked(OsStr::from_bytes(path).into()),
        _ if output.status.code().is_none_or(|code| code == CANCELLED) => DialogOutcome::Cancelled,
        _ => DialogOutcome::Unavailable,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zenity_gets_a_title_and_a_parent_and_a_name_stays_a_name() {
        let mode = Mode::Save { name: "--help.ron".into() };
        let request =
            FileRequest { title: "미로 저장".into(), mode, folder: "/a".into(), filters: Vec::new() };
        let command = zenity(&request, Some("77".into()));
        for wanted in ["--title=미로 저장", "--attach=77", "/a/--help.ron"] {
            assert!(command.get_args().any(|arg| arg == wanted), "{wanted}");
        }
    }
}

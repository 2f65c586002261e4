//! Looks for what a window needs of the system, so that the user can be told what is missing.

use crate::words::Message;
#[cfg(all(unix, not(target_os = "macos")))]
use crate::words::msg;

/// Returns what is missing, if there is no display or a library cannot be loaded. Without this check winit
/// would panic, or fail obscurely.
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) fn missing_from_system() -> Option<Message> {
    const X11: &[(&str, &str)] = &[
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];
    const WAYLAND: &[(&str, &str)] =
        &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = match (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"), is_set("DISPLAY")) {
        (true, _) => WAYLAND,
        (_, true) => X11,
        _ => return Some(msg!("window-no-display")),
    };
    // SAFETY: these are the system libraries that winit loads next. They are never unloaded.
    #[allow(unsafe_code)]
    let loads = |library: &str| unsafe { libloading::Library::new(library) }.map(std::mem::forget).is_ok();
    let (libraries, packages): (Vec<&str>, Vec<&str>) =
        needed.iter().copied().filter(|(library, _)| !loads(library)).unzip();
    (!libraries.is_empty())
        .then(|| msg!("window-no-library", libraries = libraries.join(", "), packages = packages.join(" ")))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(super) fn missing_from_system() -> Option<Message> {
    None
}

//! Keeps the first window clear of the taskbar. eframe fits it only to the whole monitor, and Windows,
//! unlike other systems' window managers, leaves it wherever it falls.
#![allow(unsafe_code)]

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetWindowRect, SWP_NOACTIVATE, SWP_NOZORDER, SetWindowPos,
};

/// Moves and shrinks the window, frame and all, as little as it takes.
pub(crate) fn fit(window: &impl HasWindowHandle) {
    let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw()) else {
        return;
    };
    let window = handle.hwnd.get() as HWND;
    let mut frame = RECT::default();
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the window is open, both structs are valid, and `monitor` says how long it is.
    let is_measured = unsafe {
        GetWindowRect(window, &mut frame) != 0
            && GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) != 0
    };
    if !is_measured {
        return;
    }
    let area = monitor.rcWork;
    let width = (frame.right - frame.left).min(area.right - area.left);
    let height = (frame.bottom - frame.top).min(area.bottom - area.top);
    let left = frame.left.clamp(area.left, area.right - width);
    let top = frame.top.clamp(area.top, area.bottom - height);
    let flags = SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: the window is open, and with `SWP_NOZORDER` the second one is not looked at.
    unsafe { SetWindowPos(window, std::ptr::null_mut(), left, top, width, height, flags) };
}

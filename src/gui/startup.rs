//! Opening the window, and saying plainly why it cannot be opened.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;

use super::app::App;
use super::system_check::missing_from_system;
use crate::art::Art;
use crate::editor::settings::{SMALLEST_WINDOW, Settings};
use crate::editor::{Action, Editor, Host};
use crate::error::Result;
use crate::platform::tasks::{Waker, without_panic};
use crate::platform::{file_dialog, folders, interrupt};
use crate::problems::Problem;
use crate::words::{Language, Message, msg};

/// Whether windows go through X11 or Wayland, which may not be running.
const HAS_DISPLAY_SERVER: bool = cfg!(all(unix, not(target_os = "macos")));

/// What the command line has asked for.
pub(crate) struct Opening {
    pub files: Vec<PathBuf>,
    pub problem: Option<Problem>,
    /// Where `problem` was read from, if it was given as a path.
    pub problem_file: Option<PathBuf>,
}

pub(crate) fn open(opening: Opening) -> Result<()> {
    let language = Language::of_system();
    let opened = match missing_from_system() {
        Some(cause) => Err(msg!("window-failed", cause = cause)),
        None => run(opening, language),
    };
    opened.map_err(|message| {
        // On Windows the console is closed by now, so the error needs a message box.
        if cfg!(windows) {
            rfd::MessageDialog::new()
                .set_title("Mazewright")
                .set_description(language.format(&message))
                .show();
        }
        message.into()
    })
}

fn run(Opening { files, problem, problem_file }: Opening, language: Language) -> Result<(), Message> {
    leave_console();
    let settings_file = folders::settings_file();
    let settings = Settings::load(settings_file.as_deref());
    let mut viewport = egui::ViewportBuilder::default()
        .with_title("Mazewright")
        .with_app_id(folders::PROGRAM_NAME)
        .with_inner_size(settings.window)
        .with_maximized(settings.maximized)
        .with_min_inner_size(SMALLEST_WINDOW);
    if let Some(icon) = Art::ICON.render(128) {
        viewport = viewport.with_icon(egui::IconData {
            width: icon.width(),
            height: icon.height(),
            rgba: icon.take_demultiplied(),
        });
    }
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        has_opened.set(true);
        #[cfg(windows)]
        if !settings.maximized
            && let Some(window) = creation.winit_window()
        {
            crate::platform::work_area::fit(window);
        }
        let ctx = creation.egui_ctx.clone();
        let waker: Waker = Arc::new(move || ctx.request_repaint());
        interrupt::listen(waker.clone());
        let recovery_folder = folders::recovery();
        let file_dialogs = creation.winit_window().map(|window| file_dialog::of_system(window.clone()));
        let problems_folder = folders::own_problems();
        let host = Host {
            waker,
            settings_file,
            recovery_folder,
            problems_folder,
            counterexamples_folder: folders::counterexamples(),
            file_dialogs,
            language,
        };
        let mut app = App::new(&creation.egui_ctx, Editor::new(host, settings, files, problem));
        if let Some(path) = problem_file {
            app.apply(Action::RememberProblemFile(path));
        }
        Ok(Box::new(app))
    });
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let cause = match without_panic(|| Ok(eframe::run_native(folders::PROGRAM_NAME, options, create))) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) if HAS_DISPLAY_SERVER => {
            msg!("window-no-connection")
        }
        Ok(Err(_)) if cfg!(windows) => msg!("window-no-graphics-windows"),
        Ok(Err(_)) if cfg!(target_os = "macos") => msg!("window-no-graphics-macos"),
        Ok(Err(_)) => msg!("window-no-graphics-linux"),
        Err(panic) => panic.message(),
    };
    Err(msg!(if has_opened.get() { "window-crashed" } else { "window-failed" }, cause = cause))
}

/// The program is a console one, so that subcommands print and shells wait for them. The editor
/// lets go of the console, which closes it if it was opened just for us.
#[cfg(windows)]
#[allow(unsafe_code)]
fn leave_console() {
    // SAFETY: the function has no preconditions.
    unsafe { windows_sys::Win32::System::Console::FreeConsole() };
}

#[cfg(not(windows))]
fn leave_console() {}

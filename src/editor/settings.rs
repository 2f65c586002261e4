//! What is remembered between launches.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::{Job, Waker};
use crate::error::Result;
use crate::formats::decode;
use crate::platform::{files, safe_write};
use crate::words::Language;

const MOST_RECENT: usize = 10;
pub(crate) const SMALLEST_WINDOW: [f32; 2] = [760.0, 500.0];
pub(crate) const SIDE_PANEL_WIDTHS: [f32; 2] = [280.0, 640.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tab {
    Why,
    Text,
    Try,
    Check,
}

/// Stored files must open in every later release: add fields, but never rename or retype one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub window: [f32; 2],
    pub maximized: bool,
    pub toolbox: bool,
    pub side_panel: bool,
    pub side_panel_width: f32,
    pub tab: Tab,
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub live_solving: bool,
    pub solution_in_pictures: bool,
    /// The id of the problem that was open last.
    pub problem: String,
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            window: [1200.0, 760.0],
            maximized: false,
            toolbox: true,
            side_panel: true,
            side_panel_width: 290.0,
            tab: Tab::Why,
            theme: Theme::System,
            language: None,
            live_solving: true,
            solution_in_pictures: true,
            problem: String::new(),
            recent: Vec::new(),
        }
    }
}

impl Settings {
    /// The defaults, if the file is missing or damaged.
    pub fn load(path: Option<&Path>) -> Self {
        let stored = path.and_then(|path| ron::from_str(&decode(&files::load(path).ok()?).text).ok());
        let (mut settings, usual): (Self, _) = (stored.unwrap_or_default(), Self::default());
        if !(0..2).all(|axis| (SMALLEST_WINDOW[axis]..=16_000.0).contains(&settings.window[axis])) {
            settings.window = usual.window;
        }
        if !(SIDE_PANEL_WIDTHS[0]..=SIDE_PANEL_WIDTHS[1]).contains(&settings.side_panel_width) {
            settings.side_panel_width = usual.side_panel_width;
        }
        // Starting in the mode that hides the answer and does not paint would look broken.
        if settings.tab == Tab::Try {
            settings.tab = usual.tab;
        }
        settings.recent.truncate(MOST_RECENT);
        settings
    }

    pub(super) fn remember(&mut self, path: &Path) {
        // RON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|recent| recent != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }

    fn write(&self, path: &Path) -> Result<()> {
        let _ = path.parent().map(std::fs::create_dir_all);
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().new_line("\n"));
        text.map_or(Ok(()), |text| safe_write::write(path, text.as_bytes()))
    }
}

/// Writes settings a moment after they stop changing. They are not worth an error message.
pub(super) struct Store {
    path: Option<PathBuf>,
    latest: Settings,
    job: Job<()>,
}

impl Store {
    pub fn new(path: Option<PathBuf>, stored: Settings) -> Self {
        Self { path, latest: stored, job: Job::default() }
    }

    pub fn follow(&mut self, settings: &Settings) {
        let _ = self.job.poll();
        let Some(path) = self.path.as_ref().filter(|_| self.latest != *settings).cloned() else { return };
        self.latest = settings.clone();
        let (settings, nobody): (_, Waker) = (settings.clone(), std::sync::Arc::new(|| {}));
        self.job.start(&nobody, move |task| {
            for _ in 0..20 {
                std::thread::sleep(Duration::from_millis(20));
                task.check()?;
            }
            settings.write(&path)
        });
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let is_pending = self.job.poll().is_none() && self.job.is_running();
        self.job.stop();
        let _ = self.path.as_ref().filter(|_| is_pending).map(|path| self.latest.write(path));
    }
}

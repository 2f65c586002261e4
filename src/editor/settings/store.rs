//! Keeps the settings file in step with one editor.

use std::path::{Path, PathBuf};

use super::Settings;
use super::merge::{self, Change};
use crate::error::Result;
use crate::platform::delayed_write::DelayedWrite;
use crate::platform::shared_file;

pub(in crate::editor) struct SettingsStore {
    writer: Option<DelayedWrite<Settings>>,
    /// The settings as they were last handed to the writer.
    newest: Settings,
}

impl SettingsStore {
    pub fn new(path: Option<PathBuf>, loaded: Settings) -> Self {
        let mut written = loaded.clone();
        let writer = path.map(|path| {
            DelayedWrite::new(move |settings: Settings| {
                // After a failure, the same changes are part of the next write.
                if write_changes(&path, &written, &settings).is_ok() {
                    written = settings;
                }
            })
        });
        Self { writer, newest: loaded }
    }

    pub fn follow(&mut self, settings: &Settings) {
        if self.newest != *settings {
            self.newest = settings.clone();
            self.write();
        }
    }

    fn write(&self) {
        if let Some(writer) = &self.writer {
            writer.set(self.newest.clone());
        }
    }
}

impl Drop for SettingsStore {
    /// Writes once more, since another editor may have taken a file off the list that is still open in this
    /// one.
    fn drop(&mut self) {
        if !self.newest.open_files.is_empty() {
            self.write();
        }
    }
}

fn write_changes(path: &Path, before: &Settings, after: &Settings) -> Result<()> {
    shared_file::update(path, || {
        let stored = Settings::as_stored(path);
        let merged = merge::settings(&Change { stored: stored.as_ref().unwrap_or(before), before, after });
        ron::ser::to_string_pretty(&merged, ron::ser::PrettyConfig::new().new_line("\n")).ok()
    })
}

//! The commands that change a setting.

use crate::editor::command::Command;
use crate::editor::settings::Settings;

/// Returns whether the setting that the command changes is on. Other commands give `None`.
pub(super) fn is_on(settings: &Settings, command: Command) -> Option<bool> {
    Some(match command {
        Command::LiveSolving => settings.live_solving,
        Command::RunOnSave => settings.runs_on_save,
        Command::Toolbox => settings.toolbox,
        Command::SidePanel => settings.side_panel,
        Command::Theme(theme) => settings.theme == theme,
        Command::Language(language) => settings.language == language,
        _ => return None,
    })
}

pub(super) fn run(settings: &mut Settings, command: Command) {
    match command {
        Command::LiveSolving => settings.live_solving = !settings.live_solving,
        Command::RunOnSave => settings.runs_on_save = !settings.runs_on_save,
        Command::Toolbox => settings.toolbox = !settings.toolbox,
        Command::SidePanel => settings.side_panel = !settings.side_panel,
        Command::Page(_) | Command::Check(_) => settings.side_panel = true,
        Command::Theme(theme) => settings.theme = theme,
        Command::Language(language) => settings.language = language,
        _ => {}
    }
}

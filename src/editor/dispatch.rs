//! What each command does, and when it can be used.

use super::command::{Command, Reshape};
use super::dialog::Dialog;
use super::drawing::{LARGEST_BRUSH, Tool};
use super::errands::Errand;
use super::settings::Tab;
use super::{Editor, Request};
use crate::grid::Tile;
use crate::maze::Maze;
use crate::problems::Severity;

impl Editor {
    pub fn can(&self, command: Command) -> bool {
        let (history, has_selection) = (&self.document.history, self.drawing.selection.is_some());
        if self.has_errand(Errand::Rework)
            && !matches!(command, Command::Cancel | Command::ZoomIn | Command::ZoomOut | Command::Fit)
        {
            return false;
        }
        match command {
            Command::Undo if self.is_walking() => self.walking.steps() > 0,
            Command::Undo => history.can_undo() || self.drawing.is_busy(),
            Command::Redo => history.can_redo() && !self.is_walking(),
            Command::Delete if self.is_walking() => self.walking.steps() > 0,
            Command::Delete => has_selection || self.drawing.by_keyboard,
            Command::Cut | Command::Reshape(Reshape::Crop) => has_selection,
            Command::FillSelection => has_selection && !self.spec().is_unique(self.drawing.tile),
            Command::Reshape(Reshape::WallsToFloor | Reshape::WallsToTrash) => {
                self.maze().grid.count(Tile::Wall) > 0
            }
            Command::CopyOutput => {
                self.solving.solution().is_some_and(|solution| solution.answer().is_some())
            }
            Command::Solve => !self.document.has_notice(Severity::StopsSolving),
            Command::Play
            | Command::StepBack
            | Command::StepForward
            | Command::FirstTick
            | Command::LastTick => self.replay().is_some(),
            Command::Tile(index) => index < self.spec().tiles.len(),
            _ => true,
        }
    }

    /// `None` unless the command is a switch or one of a choice.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        let settings = &self.settings;
        Some(match command {
            Command::Problem(problem) => self.maze().problem == problem,
            Command::Tool(tool) => self.drawing.tool == tool,
            Command::Tile(index) => self.spec().tiles.get(index)?.tile == self.drawing.tile,
            Command::FilledRectangle => self.drawing.is_filled,
            Command::SolutionInPictures => settings.solution_in_pictures,
            Command::LiveSolving => settings.live_solving,
            Command::Tab(tab) => settings.side_panel && settings.tab == tab,
            Command::Reasons => self.layers.reasons,
            Command::OptimalCells => self.solving.ask.optimal_cells,
            Command::Toolbox => settings.toolbox,
            Command::SidePanel => settings.side_panel,
            Command::Theme(theme) => settings.theme == theme,
            Command::Language(language) => settings.language == language,
            _ => return None,
        })
    }

    pub fn run(&mut self, command: Command) {
        self.fit_to_document();
        if !self.can(command) {
            return;
        }
        match command {
            Command::Cancel => return self.cancel(),
            Command::Undo | Command::Delete if self.is_walking() => return self.walk_back(),
            Command::Undo if self.drawing.is_busy() => return self.abandon_gesture(),
            Command::ZoomIn | Command::ZoomOut | Command::Fit => {}
            _ => self.end_gesture(),
        }
        let flip = |switch: &mut bool| *switch = !*switch;
        match command {
            Command::New => self.after_unsaved(|editor| editor.dialogs.push(Dialog::New(editor.size_form()))),
            Command::Open => self.after_unsaved(Self::pick_and_open),
            Command::Gallery => self.dialogs.push(Dialog::Gallery),
            Command::Save => self.save(Box::new(|_| {})),
            Command::SaveAs => self.save_as(Box::new(|_| {})),
            Command::ExportText => self.with_judge_text(Self::export_text),
            Command::ExportPicture(format) => self.export_picture(format),
            Command::CopyPicture => self.copy_picture(),
            Command::SolutionInPictures => flip(&mut self.settings.solution_in_pictures),
            Command::TestSet => self.dialogs.push(Dialog::TestSet { count: 20, seed: 1 }),
            Command::Quit => self.request_close(),
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::Cut => {
                self.copy_selection();
                self.fill_selection(Tile::Floor);
            }
            Command::Copy if self.drawing.selection.is_some() => self.copy_selection(),
            Command::Copy | Command::CopyInput => self.with_judge_text(Self::copy_input),
            Command::CopyOutput => self.copy_output(),
            Command::Paste => self.requests.push(Request::Paste),
            Command::SelectAll => {
                self.drawing.selection = Some(self.maze().grid.size().area());
                self.drawing.tool = Tool::Select;
            }
            Command::Delete => self.fill_selection(Tile::Floor),
            Command::FillSelection => self.fill_selection(self.drawing.tile),
            Command::Details => self
                .dialogs
                .push(Dialog::Details { title: self.maze().title.clone(), notes: self.maze().notes.clone() }),
            Command::Resize => self.dialogs.push(Dialog::Resize(self.resize_form())),
            Command::Generate => self.dialogs.push(Dialog::Generate(self.generate_form())),
            Command::Reshape(reshape) => self.reshape(reshape),
            Command::Problem(problem) => self.document.change(Maze { problem, ..self.maze().clone() }),
            Command::Tool(tool) => {
                self.drawing.tool = tool;
                self.stop_walking();
            }
            Command::Tile(index) => {
                self.choose_tile(self.spec().tiles[index].tile);
                self.stop_walking();
            }
            Command::LargerBrush => self.drawing.brush = (self.drawing.brush + 1).min(LARGEST_BRUSH),
            Command::SmallerBrush => self.drawing.brush = (self.drawing.brush - 1).max(1),
            Command::FilledRectangle => flip(&mut self.drawing.is_filled),
            Command::Solve => {
                self.walking.is_revealed |= self.is_walking();
                self.solving.start(&self.document, &self.host.waker);
            }
            Command::Cancel => {}
            Command::LiveSolving => flip(&mut self.settings.live_solving),
            Command::Play => self.toggle_playing(),
            Command::StepBack => self.seek(self.tick().map_or(0, |tick| tick.saturating_sub(1))),
            Command::StepForward => self.seek(self.tick().map_or(1, |tick| tick + 1)),
            Command::FirstTick => self.seek(0),
            Command::LastTick => self.seek(usize::MAX),
            Command::Tab(tab) => (self.settings.tab, self.settings.side_panel) = (tab, true),
            Command::ZoomIn => self.requests.push(Request::Zoom(1.25)),
            Command::ZoomOut => self.requests.push(Request::Zoom(0.8)),
            Command::Fit => self.requests.push(Request::Fit),
            Command::Reasons => flip(&mut self.layers.reasons),
            Command::OptimalCells => flip(&mut self.solving.ask.optimal_cells),
            Command::Toolbox => flip(&mut self.settings.toolbox),
            Command::SidePanel => flip(&mut self.settings.side_panel),
            Command::Theme(theme) => self.settings.theme = theme,
            Command::Language(language) => self.switch_language(language),
            Command::Help => self.dialogs.push(Dialog::Help),
        }
    }

    fn stop_walking(&mut self) {
        if self.is_walking() {
            self.settings.tab = Tab::Why;
        }
    }

    /// Esc undoes the most recent kind of thing that is still going on.
    fn cancel(&mut self) {
        if self.drawing.is_busy() || self.has_errand(Errand::Rework) {
            self.abandon_gesture();
        } else if self.can_cancel_work() {
            [Errand::Load, Errand::Export, Errand::Copy]
                .into_iter()
                .for_each(|kind| self.cancel_errands(kind));
        } else if self.solving.progress().is_some() {
            self.solving.cancel();
        } else if self.checking.progress().is_some() {
            self.checking.cancel();
        } else if self.tick().is_some() {
            self.playback.stop();
        } else {
            self.drawing.selection = None;
            self.solving.ask.focus = None;
        }
    }
}

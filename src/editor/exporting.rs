//! Taking things out: to the clipboard, and to files other than the maze's own.

use super::command::Reshape;
use super::dialog::Question;
use super::errands::Errand;
use super::picker::Pick;
use super::{Editor, Request};
use crate::error::Result;
use crate::formats::{clip, judge_text};
use crate::generate::TestSet;
use crate::grid::Tile;
use crate::maze::Maze;
use crate::picture::export::{Export, Format};
use crate::picture::text;
use crate::platform::safe_write;
use crate::problems::Severity;
use crate::task::TaskHandle;
use crate::words::msg;

impl Editor {
    /// Walls that the judge has no letter for must become something else first.
    pub(super) fn with_judge_text(&mut self, then: fn(&mut Self, Maze)) {
        let Some(notice) =
            self.document.notices().iter().find(|notice| notice.severity == Severity::StopsJudgeText)
        else {
            return then(self, self.maze().clone());
        };
        let answers = ["do-walls-to-trash", "do-walls-to-floor"];
        self.ask(Question::new("walls-title", notice.message.clone(), &answers, move |editor, answer| {
            let (reshape, tile) =
                [(Reshape::WallsToTrash, Tile::Trash), (Reshape::WallsToFloor, Tile::Floor)][answer];
            let maze = editor.maze().with_grid(editor.maze().grid.with_replaced(Tile::Wall, tile));
            editor.reshape(reshape);
            then(editor, maze);
        }));
    }

    fn copy_text(&mut self, done: &'static str, make: impl FnOnce() -> Result<String> + Send + 'static) {
        self.errand(
            Errand::Copy,
            |_| make(),
            move |editor, text| {
                editor.requests.push(Request::CopyText(text));
                editor.toast(msg!(done));
            },
        );
    }

    pub(super) fn copy_input(&mut self, maze: Maze) {
        let is_legal = self.document.notices().iter().all(|notice| notice.severity == Severity::Remark);
        self.copy_text(if is_legal { "toast-copied-input" } else { "toast-copied-illegal" }, move || {
            judge_text::write(&maze)
        });
    }

    pub(super) fn copy_output(&mut self) {
        let answer =
            self.solving.solution().and_then(|solution| solution.answer()).unwrap_or_default().to_owned();
        self.copy_text("toast-copied-output", move || Ok(answer + "\n"));
    }

    pub(super) fn copy_selection(&mut self) {
        let (Some(area), grid) = (self.drawing.selection, self.maze().grid.clone()) else { return };
        self.copy_text("toast-copied-selection", move || Ok(clip::write(&grid.cropped(area)?)));
    }

    pub fn copy_heat_map(&mut self) {
        let Some((why, layer)) = self.solving.why().cloned().zip(self.layers.heat) else { return };
        self.copy_text("toast-copied-numbers", move || {
            Ok(why.layers.get(layer).map(|layer| text::field(&layer.field)).unwrap_or_default())
        });
    }

    fn export(&self) -> Export {
        let with_solution =
            self.settings.solution_in_pictures && !self.document.has_notice(Severity::StopsSolving);
        Export {
            solution: with_solution.then_some((self.layers, self.solving.ask)),
            is_dark: self.is_dark,
            language: self.language(),
        }
    }

    pub(super) fn copy_picture(&mut self) {
        let (export, maze) = (self.export(), self.maze().clone());
        self.errand(
            Errand::Copy,
            move |task| export.pixels(&maze, task),
            |editor, picture| {
                let size = [picture.width() as usize, picture.height() as usize];
                editor.requests.push(Request::CopyPicture { size, rgba: picture.take() });
                editor.toast(msg!("toast-copied-picture"));
            },
        );
    }

    fn export_file(
        &mut self,
        endings: &'static [&'static str],
        make: impl FnOnce(&TaskHandle) -> Result<Vec<u8>> + Send + 'static,
    ) {
        self.pick("pick-export", Pick::Save(endings), |editor, path| {
            let done = msg!("toast-exported", path = &*path);
            editor.errand(
                Errand::Export,
                move |task| safe_write::write(&path, &make(task)?),
                |editor, ()| editor.toast(done),
            );
        });
    }

    pub(super) fn export_text(&mut self, maze: Maze) {
        self.export_file(&["txt", "in"], move |_| Ok(judge_text::write(&maze)?.into_bytes()));
    }

    pub(super) fn export_picture(&mut self, format: Format) {
        let (export, maze) = (self.export(), self.maze().clone());
        self.export_file(if format == Format::Png { &["png"] } else { &["svg"] }, move |task| {
            export.bytes(&maze, format, task)
        });
    }

    pub fn write_test_set(&mut self, count: usize, seed: u64) {
        let set = TestSet { problem: self.maze().problem, count, seed };
        self.pick("pick-folder", Pick::Folder, move |editor, folder| {
            let done = msg!("tests-written", count = count, path = &*folder);
            editor.errand(
                Errand::Export,
                move |task| set.write(&folder, false, task),
                |editor, ()| editor.toast(done),
            );
        });
    }
}

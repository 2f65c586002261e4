//! Keeping the parts of a tab in step with its document.

use super::Tab;
use super::request::Request;
use crate::editor::dialogs::Form;
use crate::editor::document::{Document, Revision};
use crate::editor::results::{PuzzleProgress, SolveMode};
use crate::editor::settings::{Page, Settings};
use crate::grid::Size;
use crate::problems::Problem;
use crate::words::msg;

/// What a tab remembers of its document, to tell what has changed since the last `sync`.
#[derive(Clone, Copy)]
pub(super) struct SyncedState {
    revision: Revision,
    problem: Problem,
    size: Size,
}

impl SyncedState {
    pub fn of(document: &Document) -> Self {
        let maze = document.maze();
        Self { revision: document.revision(), problem: maze.problem, size: maze.grid.size() }
    }
}

impl Tab {
    /// Fits every part to the document. It runs after each action and each finished task, so that
    /// nothing ever meets a result, a selection or a walk of another size.
    pub(in crate::editor) fn sync(&mut self, settings: &Settings) {
        let new = SyncedState::of(&self.document);
        let old = std::mem::replace(&mut self.synced, new);
        if old.revision != new.revision {
            self.walk.forget();
            if self.is_case_solved() {
                self.walk.is_solved = true;
                self.walk.is_revealed = true;
            }
            self.playback.stop();
        }
        if old.problem != new.problem {
            self.check.forget();
            self.layers.heat = None;
            self.solving.options.states = Default::default();
            if new.problem.spec().tile(self.tools.tile).is_none() {
                self.tools.tile = new.problem.spec().terrain();
            }
        }
        if old.size != new.size {
            self.tools.selection = None;
            self.request(Request::Fit);
        }
        if self.is_open_puzzle() && self.page != Page::Text {
            self.turn_to(Page::Try);
        }
        self.solving.follow(&self.document, self.solve_mode(settings));
        if self.page == Page::Text {
            self.text_panel.follow(&self.document);
        }
        if self.is_walking() {
            self.tools.selection = None;
        } else {
            self.walk.is_revealed = false;
        }
        self.tools.remember_selection(&self.document);
        self.sync_previews();
    }

    /// A walk is graded against the solution, so Play solves live whatever the setting is.
    fn solve_mode(&self, settings: &Settings) -> SolveMode {
        if settings.live_solving || self.is_walking() { SolveMode::Live } else { SolveMode::OnRequest }
    }

    fn is_case_solved(&self) -> bool {
        let Some(PuzzleProgress::Open(solved)) = &self.puzzle else { return false };
        solved.contains(&self.maze().case_index())
    }

    fn sync_previews(&mut self) {
        let generate_form = self.dialogs.forms().find_map(|form| match form {
            Form::Generate(form) => Some(form),
            _ => None,
        });
        self.generated.follow(generate_form, &self.document);
        let export_form = self.dialogs.forms().find_map(|form| match form {
            Form::Export(form) => Some(form),
            _ => None,
        });
        self.export_preview.follow(export_form, self.document.maze(), &self.open_mazes, &self.solving);
        if self.dialogs.is_empty() {
            self.open_mazes.clear();
        }
    }

    /// Keeps the preview of a new problem in step with its form. It needs the user's `own` problems, whose
    /// ids are taken.
    pub(in crate::editor) fn sync_problem_preview(&mut self, own: &[Problem]) {
        let form = self.dialogs.forms().find_map(|form| match form {
            Form::OwnProblem(form) => Some(form),
            _ => None,
        });
        self.problem_preview.follow(form, self.document.maze(), own);
    }

    /// Takes in finished results, and starts those that are due.
    pub(in crate::editor) fn update_in_front(&mut self, settings: &Settings) {
        self.solving.update(&self.document, self.solve_mode(settings));
        self.solving.is_lagging = self.tools.is_busy() && self.solving.looks_stale();
        if self.is_walking() {
            self.walk.update(&self.document, self.solving.solution());
        }
        self.walk.clock.run_if(self.hides_solution());
        self.poll_results();
    }

    /// Takes in finished results, and starts no solving, since nobody would see it.
    pub(in crate::editor) fn update_in_background(&mut self) {
        self.solving.update_in_background();
        self.walk.clock.run_if(false);
        self.poll_results();
    }

    fn poll_results(&mut self) {
        if self.walk.poll() {
            self.request(Request::Celebrate);
            let maze = self.document.maze();
            if let Some(puzzle) = &mut self.puzzle {
                puzzle.solve_case(maze.case_index(), maze.case_count());
            }
        }
        self.generated.poll();
        self.export_preview.poll();
        self.problem_preview.poll();
        self.recovery.follow(&self.document);
        if let Some(error) = self.recovery.failure() {
            self.report(&msg!("recovery-failed", cause = error.message()).into());
        }
    }
}

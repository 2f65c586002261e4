//! One document with all that belongs to it: tools, results, dialogs, tasks and its recovery copy.
//! Code that holds a `&mut Tab` can change no other; it asks the workspace through a [`TabEvent`].

mod request;
mod scene;
mod tasks;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) use request::Request;
pub(crate) use tasks::{Launched, TaskKind, TaskResult, Tasks};

use super::dialogs::{Dialog, DialogId, DialogStack, Form, JudgeTextUse, OpenMaze, PathPurpose, Question};
use super::document::{Document, Revision};
use super::files::RecoveryCopy;
use super::results::{
    CheckRun, ExportPreview, GeneratePreview, Playback, PuzzleProgress, Solving, TextPanel, Walk,
};
use super::settings::Page;
use super::tools::{Edit, ToolState, shapes};
use crate::error::{Error, Result};
use crate::generate::test_set::TestSet;
use crate::grid::{Area, Grid, Pos, Size};
use crate::maze::Maze;
use crate::picture::Layers;
use crate::picture::export::Export;
use crate::platform::tasks::Waker;
use crate::problems::{Problem, Replay, Spec};
use crate::words::{Language, Message, msg};

/// A change to more cells than this is made on another thread.
pub(super) const QUICK_CELLS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TabId(u64);

/// What a tab was opened as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TabKind {
    Blank,
    /// By its place among the examples.
    Example(usize),
    /// It is kept in a list, so an untouched one gives way to the next.
    Counterexample,
    Other,
}

/// What a tab wants of the workspace.
pub(super) enum TabEvent {
    Window(Request),
    Open(Box<Tab>),
    /// Bring the tab of this file to the front.
    ShowFile(PathBuf),
    /// Ask in whichever tab is in front by then.
    AskInFront(Question),
    AskForPath(PathPurpose),
    UsedFile(PathBuf),
    UsedProblem(Problem),
    UsedExport(Export),
    ChoseSource(PathBuf),
    PastedCode(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Closing {
    Requested,
    /// The user has agreed to lose this revision, and no later one.
    Discarding(Revision),
}

pub(crate) struct Tab {
    pub id: TabId,
    pub kind: TabKind,
    pub document: Document,
    pub page: Page,
    /// What the reader had to say of the file or the paste, until it is dismissed.
    pub warnings: Vec<Message>,
    pub tools: ToolState,
    pub solving: Solving,
    pub layers: Layers,
    pub playback: Playback,
    pub walk: Walk,
    /// Set if it was opened as a puzzle.
    pub puzzle: Option<PuzzleProgress>,
    pub text_panel: TextPanel,
    pub check: CheckRun,
    pub generated: GeneratePreview,
    pub export_preview: ExportPreview,
    /// For the open dialog, if it can use the mazes of all tabs.
    pub open_mazes: Vec<OpenMaze>,
    /// The cells that the window shows.
    pub visible: Option<Area>,
    /// These two wait for their paths.
    pub(super) chosen_export: Option<(Export, Vec<Maze>)>,
    pub(super) chosen_test_set: Option<TestSet>,
    pub dialogs: DialogStack,
    pub tasks: Tasks,
    /// Saves that wait for the one in progress: to a chosen path, or else to the document's own.
    pub(super) queued_saves: VecDeque<Option<PathBuf>>,
    /// What walls are being replaced for.
    pub(super) after_bulk_edit: Option<JudgeTextUse>,
    pub(super) closing: Option<Closing>,
    pub(super) recovery: RecoveryCopy,
    pub(super) events: Vec<TabEvent>,
    /// The state of the document that the other parts were last fitted to.
    synced: (Revision, Problem, Size),
}

impl Tab {
    pub(super) fn new(
        document: Document,
        kind: TabKind,
        recovery_folder: Option<PathBuf>,
        waker: &Waker,
    ) -> Self {
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        let maze = document.maze();
        Self {
            id: TabId(LAST_ID.fetch_add(1, Relaxed)),
            kind,
            page: Page::Why,
            warnings: Vec::new(),
            tools: ToolState::new(maze.problem.spec()),
            solving: Solving::new(&document, waker),
            layers: Layers::default(),
            playback: Playback::default(),
            walk: Walk::new(waker),
            puzzle: None,
            text_panel: TextPanel::default(),
            check: CheckRun::new(waker),
            generated: GeneratePreview::new(waker),
            export_preview: ExportPreview::new(waker),
            open_mazes: Vec::new(),
            visible: None,
            chosen_export: None,
            chosen_test_set: None,
            dialogs: DialogStack::default(),
            tasks: Tasks::new(waker),
            queued_saves: VecDeque::new(),
            after_bulk_edit: None,
            closing: None,
            recovery: RecoveryCopy::new(recovery_folder, waker),
            events: Vec::new(),
            synced: (document.revision(), maze.problem, maze.grid.size()),
            document,
        }
    }

    /// A tab for another document, which opens on the same page of the side panel.
    pub(super) fn sibling(&self, document: Document, kind: TabKind) -> Self {
        let mut tab = Self::new(document, kind, self.recovery.folder.clone(), &self.tasks.waker);
        let is_for_drawing = self.puzzle.is_some() || kind == TabKind::Blank;
        tab.page = if self.is_walking() && is_for_drawing { Page::Why } else { self.page };
        tab
    }

    pub fn maze(&self) -> &Maze {
        self.document.maze()
    }

    pub fn spec(&self) -> &'static Spec {
        self.maze().problem.spec()
    }

    pub fn name(&self, language: Language) -> String {
        self.document.origin.name(self.maze(), language)
    }

    pub fn is_walking(&self) -> bool {
        self.page == Page::Try || self.is_open_puzzle()
    }

    /// Until it is solved or given up, nothing may change it or show its answer.
    pub fn is_open_puzzle(&self) -> bool {
        matches!(self.puzzle, Some(PuzzleProgress::Open(_)))
    }

    pub fn hides_solution(&self) -> bool {
        self.is_walking() && !self.walk.is_revealed
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.solving.why().filter(|_| !self.hides_solution())?.replay.as_ref()
    }

    pub fn last_tick(&self) -> Option<usize> {
        Some(self.replay()?.last_tick)
    }

    pub fn tick(&self) -> Option<usize> {
        self.playback.tick(self.last_tick()?)
    }

    pub(super) fn seek(&mut self, tick: usize) {
        if let Some(last) = self.last_tick() {
            self.playback.seek(tick, last);
        }
    }

    pub fn pointed_cell(&self) -> Option<Pos> {
        self.tools.cursor?.inside(self.maze().grid.size())
    }

    /// The user is in the middle of something here, so no other tab may come to the front.
    pub(super) fn holds_attention(&self) -> bool {
        !self.dialogs.is_empty() || self.tools.is_busy() || self.walk.is_dragging
    }

    /// Nothing would be lost if another tab took its place.
    pub(super) fn is_untouched(&self) -> bool {
        let is_working = !self.tasks.is_empty() || self.check.progress().is_some();
        !self.document.was_edited() && !self.holds_attention() && !is_working && self.walk.steps() == 0
    }

    pub(super) fn request(&mut self, request: Request) {
        self.events.push(TabEvent::Window(request));
    }

    pub(super) fn open_tab(&mut self, new: Self) {
        self.events.push(TabEvent::Open(Box::new(new)));
    }

    pub(super) fn toast(&mut self, message: Message) {
        self.request(Request::Toast(message));
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) -> DialogId {
        if !self.tools.is_floating() {
            self.finish_gesture();
        }
        self.dialogs.push(dialog)
    }

    pub(super) fn open_form(&mut self, form: Form) {
        self.open_dialog(Dialog::Form(form));
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.open_dialog(Dialog::Question(question));
    }

    /// Shows a failure. It also stops a close that is waiting, so that it is seen.
    pub(super) fn report(&mut self, error: &Error) {
        self.closing = None;
        self.ask(Question::Error(error.message()));
    }

    pub(super) fn finish_gesture(&mut self) {
        self.walk.is_dragging = false;
        let Some(marker) = self.tools.finish(&mut self.document) else { return };
        // A click on a marker that the explanation offers as a choice chooses it, and else paints over it.
        let choices = self.solving.why().map_or(&[][..], |why| &why.choices);
        if choices.iter().any(|choice| choice.on_grid && choice.key == marker) {
            return self.toggle_choice(marker);
        }
        let mut maze = self.maze().clone();
        shapes::put(&mut maze.grid, marker, self.tools.tile, self.spec());
        self.document.change(maze);
    }

    pub(super) fn abandon_gesture(&mut self) {
        self.walk.is_dragging = false;
        self.cancel_bulk_edit();
        self.tools.abandon(&mut self.document);
    }

    /// Before the maze is changed in some other way.
    pub(super) fn finish_editing(&mut self) {
        self.cancel_bulk_edit();
        self.finish_gesture();
    }

    fn cancel_bulk_edit(&mut self) {
        self.tasks.cancel(TaskKind::BulkEdit);
        self.after_bulk_edit = None;
    }

    /// One undo step.
    pub(super) fn replace_maze(&mut self, maze: Maze) {
        self.finish_editing();
        self.tools.selection = None;
        self.document.change(maze);
    }

    /// Changes the grid as one undo step, or as the preview of the gesture in progress.
    pub(super) fn bulk_edit<E: Into<Edit>>(
        &mut self,
        change: impl FnOnce(&Grid) -> Result<E> + Send + 'static,
    ) {
        let grid = self.maze().grid.clone();
        if grid.size().cells() > QUICK_CELLS {
            return self
                .tasks
                .start(TaskKind::BulkEdit, move |_| Ok(TaskResult::Edited(Box::new(change(&grid)?.into()))));
        }
        match change(&grid) {
            Ok(edit) => self.finish_bulk_edit(edit.into()),
            Err(error) => self.report(&error),
        }
    }

    pub(super) fn finish_bulk_edit(&mut self, Edit { mut grid, placed }: Edit) {
        if grid.size().cells() != self.maze().grid.size().cells() {
            shapes::open_corner_ends(&mut grid, self.spec());
        }
        self.document.preview_grid(grid);
        if !self.tools.is_busy() {
            self.document.commit();
        }
        if let Some(placed) = placed {
            self.tools.select_placed(placed, &self.document);
        }
    }

    /// Looks at one of the explanation's alternatives, or stops looking at it.
    pub(super) fn toggle_choice(&mut self, key: Pos) {
        let focus = &mut self.solving.options.focus;
        *focus = if *focus == Some(key) { None } else { Some(key) };
        self.playback.stop();
    }

    /// Fits every part to the document. It runs after each action and each finished task, so that
    /// nothing ever meets a result, a selection or a walk of another size.
    pub(super) fn sync(&mut self, live_solving: bool) {
        let (old_revision, old_problem, old_size) = self.synced;
        let (problem, size) = (self.maze().problem, self.maze().grid.size());
        self.synced = (self.document.revision(), problem, size);
        if old_revision != self.document.revision() {
            self.walk.forget();
            self.playback.stop();
        }
        if old_problem != problem {
            self.layers.heat = None;
            self.solving.options.states = Default::default();
            if problem.spec().tile(self.tools.tile).is_none() {
                self.tools.tile = problem.spec().terrain();
            }
        }
        if old_size != size {
            self.tools.selection = None;
            self.request(Request::Fit);
        }
        if self.is_open_puzzle() && self.page != Page::Text {
            self.page = Page::Try;
        }
        let is_case_solved = matches!(&self.puzzle, Some(PuzzleProgress::Open(solved)) if solved.contains(&self.maze().case_index()));
        if is_case_solved && old_revision != self.document.revision() {
            (self.walk.is_solved, self.walk.is_revealed) = (true, true);
        }
        self.solving.follow(&self.document, live_solving || self.is_walking());
        if self.page == Page::Text {
            self.text_panel.follow(&self.document);
        }
        if self.is_walking() {
            self.tools.selection = None;
        } else {
            self.walk.is_revealed = false;
        }
        let generate_form = self.dialogs.iter().find_map(|dialog| match dialog {
            Dialog::Form(Form::Generate(form)) => Some(form),
            _ => None,
        });
        self.generated.follow(generate_form, &self.document);
        let export_form = self.dialogs.iter().find_map(|dialog| match dialog {
            Dialog::Form(Form::Export(form)) => Some(form),
            _ => None,
        });
        self.export_preview.follow(export_form, self.document.maze(), &self.open_mazes);
        if self.dialogs.is_empty() {
            self.open_mazes.clear();
        }
    }

    /// Takes in results and starts those that are due. A tab in the background starts none.
    pub(super) fn update_results(&mut self, live_solving: bool, is_in_front: bool) {
        if is_in_front {
            self.solving.update(&self.document, live_solving || self.is_walking(), self.tools.is_busy());
            if self.is_walking() {
                self.walk.update(&self.document, self.solving.solution());
            }
        } else {
            self.solving.rest();
        }
        if self.walk.poll() {
            self.request(Request::Celebrate);
            let maze = self.document.maze();
            if let Some(puzzle) = &mut self.puzzle {
                puzzle.solve_case(maze.case_index(), maze.case_count());
            }
        }
        self.generated.poll();
        self.export_preview.poll();
        self.recovery.follow(&self.document);
        if let Some(error) = self.recovery.failure() {
            self.report(&msg!("recovery-failed", cause = error.message()).into());
        }
    }
}

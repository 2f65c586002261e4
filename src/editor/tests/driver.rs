//! Short ways for tests to act on an editor and to look at it.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::editor::dialogs::{Answer, Dialog, Form, PathForm};
use crate::editor::settings::Settings;
use crate::editor::tools::{Press, SignedPos};
use crate::editor::{Action, CanvasAction, Command, DialogAction, Editor, Host, Request};
use crate::grid::tests::letters;
use crate::maze::Maze;
use crate::words::Language;

pub(crate) fn host(home: Option<&Path>) -> Host {
    Host {
        waker: Arc::new(|| {}),
        settings_file: home.map(|home| home.join("settings.ron")),
        recovery_folder: home.map(|home| home.join("recovery")),
        problems_folder: home.map(|home| home.join("problems")),
        counterexamples_folder: home.map(|home| home.join("counterexamples")),
        file_dialogs: None,
        language: Language::English,
    }
}

/// The limit only keeps a broken test from hanging.
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
        crate::platform::tasks::tests::run_held(|| true);
        std::thread::sleep(Duration::from_millis(1));
    }
}

impl Editor {
    pub(crate) fn holding(maze: Maze, host: Host) -> Self {
        let mut editor = Self::new(host, Settings::default(), None, Some(maze.problem));
        editor.settle();
        editor.open_maze(maze);
        editor.settle();
        editor.requests();
        editor
    }

    pub(crate) fn settle(&mut self) {
        wait_until(|| {
            self.update();
            !self.is_working()
        });
    }

    pub(crate) fn act(&mut self, action: impl Into<Action>) {
        self.apply(self.tab().id, action.into());
    }

    /// Unlike `act`, it waits for the work that the action starts.
    pub(crate) fn acts(&mut self, action: impl Into<Action>) {
        self.act(action);
        self.settle();
    }

    pub(crate) fn does(&mut self, command: Command) {
        self.acts(Action::Run(command));
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.tab().maze()
    }

    pub(crate) fn rows(&self) -> String {
        letters(&self.maze().grid)
    }

    pub(crate) fn answer(&self) -> Option<&str> {
        self.tab().solving.solution()?.answer()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.tabs().iter().map(|tab| tab.name(self.language())).collect()
    }

    pub(crate) fn press(&mut self, at: SignedPos, press: Press) {
        self.act(Action::Canvas(CanvasAction::Press(at, press)));
    }

    pub(crate) fn point_at(&mut self, at: SignedPos) {
        self.act(Action::Canvas(CanvasAction::Move(at)));
    }

    pub(crate) fn release(&mut self) {
        self.act(Action::Canvas(CanvasAction::Release));
    }

    pub(crate) fn drag_with(&mut self, press: Press, cells: &[(isize, isize)]) {
        self.press(SignedPos::new(cells[0].0, cells[0].1), press);
        for &(row, col) in cells {
            self.point_at(SignedPos::new(row, col));
        }
        self.release();
        self.settle();
    }

    pub(crate) fn drag(&mut self, cells: &[(isize, isize)]) {
        self.drag_with(Press::default(), cells);
    }

    pub(crate) fn paste(&mut self, text: String) {
        self.acts(Action::Paste(text));
    }

    pub(crate) fn open(&mut self, path: &Path) {
        self.acts(Action::Open(vec![path.to_owned()]));
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.tab().dialogs.top().map(|(_, dialog)| dialog)
    }

    pub(crate) fn asking(&self) -> Option<&'static str> {
        Some(match self.dialog()? {
            Dialog::Question(question) => question.title(),
            Dialog::Form(Form::Path(form)) | Dialog::WaitingForPath(form) => form.purpose.title(),
            Dialog::Letters(_) => "letters-title",
            _ => "a form",
        })
    }

    pub(crate) fn reply(&mut self, action: DialogAction) {
        let (id, _) = self.tab().dialogs.top().expect("no dialog is open");
        self.acts(Action::Dialog(id, action));
    }

    pub(crate) fn press_button(&mut self, answer: Answer) {
        assert!(
            matches!(self.dialog(), Some(Dialog::Question(question)) if question.answers().contains(&answer))
        );
        self.reply(DialogAction::Answer(answer));
    }

    pub(crate) fn submit(&mut self, form: Form) {
        self.reply(DialogAction::Edit(form));
        self.reply(DialogAction::Submit);
    }

    pub(crate) fn type_path(&mut self, path: &Path) {
        let Some(Dialog::Form(Form::Path(form))) = self.dialog() else { panic!("no path is asked for") };
        self.submit(Form::Path(PathForm { purpose: form.purpose, typed: path.display().to_string() }));
    }

    pub(crate) fn requests(&mut self) -> Vec<Request> {
        self.take_requests().into_iter().map(|(_, request)| request).collect()
    }

    pub(crate) fn copied(&mut self) -> String {
        let text = |request| if let Request::CopyText(text) = request { Some(text) } else { None };
        self.requests().into_iter().filter_map(text).next_back().unwrap()
    }
}

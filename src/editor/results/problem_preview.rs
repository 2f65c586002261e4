//! The problem file that the open form would write, or the mistake in it.

use crate::editor::dialogs::OwnProblemForm;
use crate::error::Result;
use crate::formats::new_problem::{NewProblem, NewProblemFile};
use crate::formats::problem_file;
use crate::maze::Maze;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::Problem;
use crate::task::TaskHandle;

pub(crate) struct ProblemPreview {
    /// The newest file lags behind the form while the next one is being made.
    pub newest: Option<Result<NewProblemFile>>,
    form: Option<OwnProblemForm>,
    task: TaskSlot<NewProblemFile>,
}

impl ProblemPreview {
    pub fn new(waker: &Waker) -> Self {
        Self { newest: None, form: None, task: TaskSlot::new(waker) }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_running()
    }

    /// Returns the file only if it has caught up with the form.
    pub fn current(&self) -> Option<&NewProblemFile> {
        if self.is_running() {
            return None;
        }
        self.newest.as_ref()?.as_ref().ok()
    }

    /// Makes the file again when the form has changed. `None` means that the dialog is closed, and stops the
    /// work.
    pub fn follow(&mut self, form: Option<&OwnProblemForm>, drawing: &Maze, own: &[Problem]) {
        if form == self.form.as_ref() {
            return;
        }
        self.form = form.cloned();
        if let Some(form) = form.cloned() {
            let drawing = drawing.clone();
            let own = own.to_vec();
            self.task.start(move |task| file_of(form, &drawing, &own, task));
        } else {
            self.task.cancel();
            self.newest = None;
        }
    }

    pub fn poll(&mut self) {
        if let Some(result) = self.task.poll() {
            self.newest = Some(result);
        }
    }
}

fn file_of(
    form: OwnProblemForm,
    drawing: &Maze,
    own: &[Problem],
    task: &TaskHandle,
) -> Result<NewProblemFile> {
    match form {
        OwnProblemForm::Choices(choices) => {
            let original = choices.original.map(|(problem, _)| problem);
            NewProblem { title: choices.title, sketch: choices.sketch, original }.write(drawing, own, task)
        }
        OwnProblemForm::Text(form) => {
            problem_file::read(&form.text)?;
            Ok(NewProblemFile { text: form.text, has_drawing: true })
        }
    }
}

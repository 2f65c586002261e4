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
    /// It may be of the form as it was a moment ago.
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

    /// Of the form as it stands.
    pub fn current(&self) -> Option<&NewProblemFile> {
        if self.is_running() {
            return None;
        }
        self.newest.as_ref()?.as_ref().ok()
    }

    /// `form` is `None` while it is closed, which ends the work.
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

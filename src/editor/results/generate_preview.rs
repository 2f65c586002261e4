//! The maze that the Generate form would give.

use crate::error::Result;
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::platform::tasks::{TaskSlot, Waker};

pub(crate) struct GeneratePreview {
    /// The newest result, which may be of the form as it was a moment ago.
    pub newest: Option<Result<Maze>>,
    recipe: Option<Recipe>,
    task: TaskSlot<Maze>,
}

impl GeneratePreview {
    pub fn new(waker: &Waker) -> Self {
        Self { newest: None, recipe: None, task: TaskSlot::new(waker) }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_running()
    }

    /// Of the form as it stands.
    pub fn current(&self) -> Option<&Maze> {
        self.newest.as_ref().filter(|_| !self.is_running())?.as_ref().ok()
    }

    /// `recipe` is `None` while the form is closed, which ends the work.
    pub fn follow(&mut self, recipe: Option<Result<Recipe>>) {
        match recipe {
            Some(Ok(recipe)) if self.recipe == Some(recipe) => {}
            Some(Ok(recipe)) => {
                self.recipe = Some(recipe);
                self.task.start(move |task| recipe.generate(task));
            }
            unusable => {
                self.task.cancel();
                self.recipe = None;
                self.newest = unusable.and_then(Result::err).map(Err);
            }
        }
    }

    pub fn poll(&mut self) {
        if let Some(result) = self.task.poll() {
            self.newest = Some(result);
        }
    }
}

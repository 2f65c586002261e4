//! Making a problem of the user's own, and changing one.

use super::env::Env;
use crate::editor::dialogs::{Form, OwnProblemForm, ProblemChoices, ProblemText};
use crate::editor::tab::{Tab, TabEvent, TaskKind, TaskResult};
use crate::error::Result;
use crate::own_problems;
use crate::problems::Problem;
use crate::problems::defined::Sketch;
use crate::words::{Language, msg};

pub(super) fn begin_new(tab: &mut Tab, language: Language) {
    let title = language.translate("sketch-first-title");
    open(tab, OwnProblemForm::Choices(ProblemChoices { title, sketch: Sketch::default(), original: None }));
}

pub(super) fn begin_duplicate(tab: &mut Tab, language: Language) {
    let Some(sketch) = Sketch::of(tab.spec()) else { return };
    let title = language.format(&msg!("sketch-copy-title", title = tab.spec().name));
    let original = Some((tab.maze().problem, sketch.clone()));
    open(tab, OwnProblemForm::Choices(ProblemChoices { title, sketch, original }));
}

pub(super) fn begin_editing(tab: &mut Tab) {
    let text = tab.spec().file.unwrap_or_default().to_owned();
    let replaces = Some(tab.maze().problem);
    open(tab, OwnProblemForm::Text(ProblemText { text, was_typed_in: false, replaces }));
}

fn open(tab: &mut Tab, form: OwnProblemForm) {
    tab.open_form(Form::OwnProblem(form));
}

pub(super) fn submit(tab: &mut Tab, env: Env<'_>, form: OwnProblemForm) {
    let Some(text) = tab.problem_preview.current().map(|file| file.text.clone()) else { return };
    let replaces = if let OwnProblemForm::Text(form) = &form { form.replaces } else { None };
    let folder = env.problems_folder.cloned();
    let opened = env.settings.problem_files.clone();
    tab.tasks.start(TaskKind::Probe, move |_| {
        let saved = own_problems::save(&text, replaces, folder.as_deref(), &opened);
        Ok(TaskResult::SavedProblem(Box::new(form), saved))
    });
}

/// After a failure the form comes back, so that nothing typed is lost.
pub(super) fn finish(tab: &mut Tab, form: OwnProblemForm, saved: Result<Problem>) {
    match saved {
        Ok(problem) => {
            tab.finish_editing();
            tab.document.change(tab.maze().with_problem(problem));
            tab.events.push(TabEvent::UsedProblem(problem));
            tab.toast(msg!("toast-saved-problem", title = problem.spec().name));
        }
        Err(error) => {
            open(tab, form);
            tab.report(&error);
        }
    }
}

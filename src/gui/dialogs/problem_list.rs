//! The list of problems, with its search field and the recent ones.

use egui::{Button, Key, Response, RichText, Ui, vec2};

use super::judges;
use crate::editor::dialogs::ProblemForm;
use crate::gui::screen::Screen;
use crate::gui::widgets::{scroll_area, small_print, text_field};
use crate::problems::Problem;
use crate::words::msg;

/// The height that a dialog needs above and below the list.
const HEIGHT_AROUND: f32 = 352.0;
const MIN_HEIGHT: f32 = 120.0;
const MAX_HEIGHT: f32 = 430.0;

pub(super) struct ListResponse {
    pub search_field: Response,
    pub is_clicked: bool,
    /// The problem to describe: the one under the pointer, or else the chosen one.
    pub in_view: Option<Problem>,
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut ProblemForm) -> ListResponse {
    let hint = screen.translate("chooser-search");
    let search_field = ui.add(text_field(&mut form.search).hint_text(&hint)).accessible_name(hint);
    if judges::choice(ui, screen, &mut form.judge) {
        search_field.request_focus();
    }
    let own = screen.editor.own_problems();
    let matches = form.matches(own);
    let mut chosen = form.chosen(own);
    let step = if search_field.has_focus() { arrow_step(ui) } else { 0 };
    if step != 0
        && let Some(index) = matches.iter().position(|&problem| Some(problem) == chosen)
    {
        form.marked = matches[index.saturating_add_signed(step).min(matches.len() - 1)];
        chosen = Some(form.marked);
    }
    let recent = recent(ui, screen);
    let mut clicked = None;
    let mut hovered = None;
    let height = (ui.ctx().content_rect().height() - HEIGHT_AROUND).clamp(MIN_HEIGHT, MAX_HEIGHT);
    let list = scroll_area(height).auto_shrink(false);
    list.animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for group in matches.chunk_by(|first, second| first.spec().kind == second.spec().kind) {
            screen.section(ui, group[0].spec().kind.name());
            for &problem in group {
                let response = row(ui, screen, problem, Some(problem) == chosen);
                if response.clicked() {
                    clicked.get_or_insert(problem);
                }
                if response.hovered() {
                    hovered.get_or_insert(problem);
                }
            }
        }
        if matches.is_empty() {
            ui.weak(screen.translate("chooser-no-match"));
        }
        about_own_problems(ui, screen);
    });
    if recent.is_some() {
        form.search.clear();
        form.judge = None;
    }
    form.marked = recent.or(clicked).unwrap_or(form.marked);
    ListResponse { search_field, is_clicked: recent.or(clicked).is_some(), in_view: hovered.or(chosen) }
}

fn about_own_problems(ui: &mut Ui, screen: &mut Screen<'_>) {
    let library = screen.editor.library();
    ui.add_space(6.0);
    for failure in &library.failures {
        screen.error(ui, failure);
    }
    if let Some(folder) = &library.folder {
        let hint = screen.format(&msg!("chooser-own", folder = folder.as_path()));
        ui.add(egui::Label::new(RichText::new(hint).small().weak()).selectable(true));
    }
}

fn arrow_step(ui: &Ui) -> isize {
    ui.input(|input| input.num_presses(Key::ArrowDown) as isize - input.num_presses(Key::ArrowUp) as isize)
}

/// Shows a button for each recent problem, and returns the one that was clicked.
fn recent(ui: &mut Ui, screen: &Screen<'_>) -> Option<Problem> {
    let problems = screen.editor.recent_problems();
    if problems.is_empty() {
        return None;
    }
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        small_print(ui, screen.translate("chooser-recent"));
        for (index, &problem) in problems.iter().enumerate() {
            let name = screen.translate(problem.spec().name);
            let room = vec2(ui.available_width() / (problems.len() - index) as f32, 25.0);
            let button = Button::new(RichText::new(&name).size(12.0)).truncate();
            if ui.allocate_ui(room, |ui| ui.add(button)).inner.on_hover_text(name).clicked() {
                clicked = Some(problem);
            }
        }
    });
    clicked
}

fn row(ui: &mut Ui, screen: &Screen<'_>, problem: Problem, is_chosen: bool) -> Response {
    let spec = problem.spec();
    let name = screen.translate(spec.name);
    let button = Button::new(&name)
        .shortcut_text(RichText::new(screen.short_source(spec)).size(12.0))
        .selected(is_chosen)
        .frame_when_inactive(is_chosen)
        .truncate()
        .min_size(vec2(ui.available_width() - 8.0, 25.0));
    let response = ui.add(button).accessible_name(name);
    if (is_chosen && is_newly_chosen(ui, problem)) || response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// The list scrolls to a problem only when it is newly chosen, so that the mouse wheel can scroll away from
/// it.
fn is_newly_chosen(ui: &Ui, problem: Problem) -> bool {
    let pass = ui.ctx().cumulative_pass_nr();
    let id = egui::Id::unique("chosen problem");
    // A sizing pass scrolls nothing, so it does not count as having shown the problem.
    let shown = if ui.is_sizing_pass() { None } else { Some((problem, pass)) };
    let last_shown = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), shown));
    last_shown.is_none_or(|(last_problem, last_pass)| last_problem != problem || last_pass + 1 != pass)
}

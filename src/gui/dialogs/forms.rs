//! The dialogs that have fields.

use egui::{Button, DragValue, Grid, StrokeKind, TextEdit, Ui, Vec2};

use super::buttons::{focus_at_first, submit_or_cancel};
use super::size_fields::{checked_size, size_fields};
use super::thumbnails::Thumbnails;
use super::{export, generate, problem_list};
use crate::editor::DialogAction;
use crate::editor::dialogs::ProblemForm;
use crate::editor::dialogs::{DetailsForm, Form, GoToForm, PathForm, ResizeForm, SizeForm, TestSetForm};
use crate::grid::Area;
use crate::gui::paint::{colour, placed};
use crate::gui::screen::Screen;
use crate::gui::widgets::card;
use crate::gui::widgets::text_field;
use crate::picture::View;
use crate::problems::Problem;
use crate::problems::Tone;

use crate::words::msg;
use egui::{FontId, text::LayoutJob};

const PREVIEW: f32 = 250.0;
/// Three lines, whatever the problem, so that the list does not move under the pointer.
const STATEMENT_HEIGHT: f32 = 54.0;
const ANCHORS: [[(&str, &str); 3]; 3] = [
    [("↖", "anchor-top-left"), ("↑", "anchor-top"), ("↗", "anchor-top-right")],
    [("←", "anchor-left"), ("•", "anchor-middle"), ("→", "anchor-right")],
    [("↙", "anchor-bottom-left"), ("↓", "anchor-bottom"), ("↘", "anchor-bottom-right")],
];

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    form: &mut Form,
) -> Option<DialogAction> {
    match form {
        Form::New(choice, size) => new_form(ui, screen, choice, size),
        Form::Problem(choice) => problem_form(ui, screen, choice),
        Form::Resize(form) => resize_form(ui, screen, thumbnails, form),
        Form::Generate(form) => generate::show(ui, screen, thumbnails, form),
        Form::Export(form) => export::show(ui, screen, &mut thumbnails.preview, form),
        Form::GoTo(form) => go_to_form(ui, screen, form),
        Form::Details(form) => details_form(ui, screen, form),
        Form::TestSet(form) => test_set_form(ui, screen, form),
        Form::Path(form) => path_form(ui, screen, form),
    }
}

fn new_form(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    choice: &mut ProblemForm,
    form: &mut SizeForm,
) -> Option<DialogAction> {
    let mut is_ready = false;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(420.0);
            problem_list::show(ui, screen, choice);
        });
        ui.add_space(8.0);
        let Some(spec) = choice.chosen(screen.editor.own_problems()).map(Problem::spec) else { return };
        ui.vertical(|ui| {
            Grid::new("new").show(ui, |ui| size_fields(ui, screen, form, spec.is_square()));
            if ui.button(screen.format(&msg!("form-largest", size = spec.largest.to_string()))).clicked() {
                *form = spec.largest.into();
            }
            is_ready = checked_size(ui, screen, *form).is_some();
            ui.separator();
            ui.add(egui::Label::new(screen.translate(spec.name)).truncate());
            ui.label(screen.statement(spec).weak());
        });
    });
    submit_or_cancel(ui, screen, "button-create", is_ready)
}

fn problem_form(ui: &mut Ui, screen: &mut Screen<'_>, choice: &mut ProblemForm) -> Option<DialogAction> {
    let list = problem_list::show(ui, screen, choice);
    focus_at_first(ui, &list.search_field);
    card(ui, |ui| {
        let statement =
            list.in_view.map(|problem| screen.translate(problem.spec().statement)).unwrap_or_default();
        let mut job = LayoutJob::simple(
            statement,
            FontId::proportional(12.0),
            ui.visuals().text_color(),
            ui.available_width(),
        );
        job.wrap.max_rows = 3;
        ui.set_height(STATEMENT_HEIGHT);
        ui.label(job);
    });
    let is_ready = choice.chosen(screen.editor.own_problems()).is_some();
    let pressed = submit_or_cancel(ui, screen, "button-choose", is_ready);
    if list.is_clicked { Some(DialogAction::Submit) } else { pressed }
}

fn resize_form(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    form: &mut ResizeForm,
) -> Option<DialogAction> {
    let maze = screen.tab.maze();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(190.0);
            Grid::new("resize")
                .show(ui, |ui| size_fields(ui, screen, &mut form.size, screen.tab.spec().is_square()));
            screen.section(ui, "form-anchor");
            for (row, anchors) in ANCHORS.into_iter().enumerate() {
                ui.horizontal(|ui| {
                    for (col, (arrow, name)) in anchors.into_iter().enumerate() {
                        let button = Button::new(arrow)
                            .selected(form.anchor == [row, col])
                            .min_size(Vec2::splat(32.0));
                        if ui
                            .add(button)
                            .accessible_name(screen.translate(name))
                            .on_hover_text(screen.translate(name))
                            .clicked()
                        {
                            form.anchor = [row, col];
                        }
                    }
                });
            }
        });
        let (origin, view) = thumbnails.add(ui, screen, maze, None, Vec2::splat(PREVIEW));
        if let Ok(kept) = form.kept(maze.grid.size()) {
            shade_dropped(ui, screen, origin, &view, kept);
        }
    });
    let is_ready = checked_size(ui, screen, form.size).is_some();
    match form.dropped_tiles(&maze.grid) {
        Ok((0, _)) | Err(_) => {}
        Ok((cells, tiles)) => {
            screen.remark(ui, Tone::Caution, screen.format(&msg!("form-drops", cells = cells, tiles = tiles)))
        }
    }
    submit_or_cancel(ui, screen, "button-resize", is_ready)
}

/// Tints and hatches all that is outside `kept`.
fn shade_dropped(ui: &Ui, screen: &Screen<'_>, origin: egui::Pos2, view: &View, kept: Area) {
    let (whole, bad) = (view.size.area(), screen.palette().tone(Tone::Bad));
    let around = [
        Area { bottom: kept.top, ..whole },
        Area { top: kept.bottom, ..whole },
        Area { left: 0, right: kept.left, ..kept },
        Area { left: kept.right, right: whole.right, ..kept },
    ];
    for rect in around.into_iter().filter(|area| !area.is_empty()).map(|area| placed(origin, view.rect(area)))
    {
        let painter = ui.painter_at(rect.expand(0.5));
        painter.rect(rect, 0.0, colour(bad.with_alpha(70)), (1.0, colour(bad)), StrokeKind::Middle);
        for along in (0..2 * PREVIEW as usize).step_by(9).map(|along| along as f32) {
            painter.line_segment(
                [origin + egui::vec2(along, 0.0), origin + egui::vec2(0.0, along)],
                (1.0, colour(bad)),
            );
        }
    }
}

fn go_to_form(ui: &mut Ui, screen: &Screen<'_>, form: &mut GoToForm) -> Option<DialogAction> {
    let size = screen.tab.maze().grid.size();
    let response = screen.field(ui, "field-cell", |ui| ui.add(text_field(&mut form.typed)));
    focus_at_first(ui, &response);
    ui.weak(screen.format(&msg!("form-go-to-range", last = size.last())));
    submit_or_cancel(ui, screen, "button-go", form.cell(size).is_some())
}

fn details_form(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut DetailsForm) -> Option<DialogAction> {
    let response = screen.field(ui, "field-title", |ui| ui.add(text_field(&mut form.title)));
    focus_at_first(ui, &response);
    screen.field(ui, "field-notes", |ui| {
        egui::ScrollArea::vertical().max_height(200.0).show(ui, |ui| {
            ui.add(TextEdit::multiline(&mut form.notes).desired_width(f32::INFINITY).margin(6))
        });
    });
    ui.checkbox(&mut form.is_puzzle, screen.translate("field-puzzle"));
    submit_or_cancel(ui, screen, "button-ok", true)
}

fn test_set_form(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut TestSetForm) -> Option<DialogAction> {
    ui.label(screen.format(&msg!("form-tests-text", problem = screen.tab.spec().name)));
    Grid::new("tests").show(ui, |ui| {
        screen.field(ui, "field-count", |ui| ui.add(DragValue::new(&mut form.count).range(1..=1000)));
        ui.end_row();
        screen.field(ui, "field-seed", |ui| ui.add(DragValue::new(&mut form.seed).range(0..=u32::MAX)));
    });
    let (spec, problem) = (screen.tab.spec(), screen.tab.maze().problem);
    let count = screen.tab.open_mazes.iter().filter(|open| TestSetForm::can_include(open, problem)).count();
    ui.add_enabled(
        count > 0,
        egui::Checkbox::new(&mut form.has_open_mazes, screen.format(&msg!("form-tests-open", count = count))),
    );
    let mut has_largest = form.largest.is_some();
    ui.checkbox(&mut has_largest, screen.translate("form-tests-largest"));
    form.largest = has_largest.then(|| form.largest.unwrap_or(spec.largest.into()));
    if let Some(largest) = &mut form.largest {
        Grid::new("largest").show(ui, |ui| size_fields(ui, screen, largest, spec.is_square()));
    }
    let is_ready = form.largest.is_none_or(|largest| checked_size(ui, screen, largest).is_some());
    submit_or_cancel(ui, screen, "button-choose-folder", is_ready)
}

fn path_form(ui: &mut Ui, screen: &Screen<'_>, form: &mut PathForm) -> Option<DialogAction> {
    ui.label(screen.translate("path-hint"));
    let response = ui.add(text_field(&mut form.typed)).accessible_name(screen.translate("field-path"));
    focus_at_first(ui, &response);
    submit_or_cancel(ui, screen, "button-ok", !form.typed.trim().is_empty())
}

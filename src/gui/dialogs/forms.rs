//! The dialogs that have fields.

use egui::{Button, ComboBox, DragValue, Grid, Slider, StrokeKind, TextEdit, Ui, Vec2};

use super::buttons::{focus_at_first, submit_or_cancel};
use super::problem_list;
use super::thumbnails::Thumbnails;
use crate::editor::DialogAction;
use crate::editor::dialogs::ProblemForm;
use crate::editor::dialogs::{
    DetailsForm, Form, GenerateForm, GoToForm, PathForm, ResizeForm, SizeForm, TestSetForm,
};
use crate::grid::{Area, Size};
use crate::gui::paint::{colour, placed};
use crate::gui::screen::Screen;
use crate::gui::widgets::card;
use crate::gui::widgets::text_field;
use crate::picture::View;
use crate::problems::Problem;
use crate::problems::{Severity, Tone};
use crate::terrain::Style;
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
        Form::Generate(form) => generate_form(ui, screen, thumbnails, form),
        Form::GoTo(form) => go_to_form(ui, screen, form),
        Form::Details(form) => details_form(ui, screen, form),
        Form::TestSet(form) => test_set_form(ui, screen, form),
        Form::Path(form) => path_form(ui, screen, form),
    }
}

/// Rows of a grid. A size past the limits can be typed, so that the refusal can say why.
fn size_fields(ui: &mut Ui, screen: &Screen<'_>, form: &mut SizeForm, is_square: bool) {
    let fields = [
        (if is_square { "field-side" } else { "field-rows" }, &mut form.rows),
        ("field-cols", &mut form.cols),
    ];
    for (index, (name, side)) in fields.into_iter().take(if is_square { 1 } else { 2 }).enumerate() {
        let response = screen.field(ui, name, |ui| {
            ui.add_sized([84.0, 25.0], DragValue::new(side).range(0..=999_999_999).speed(0.2))
        });
        if index == 0 {
            focus_at_first(ui, &response);
        }
        ui.end_row();
    }
    if is_square {
        form.cols = form.rows;
    }
}

fn checked_size(ui: &mut Ui, screen: &mut Screen<'_>, form: SizeForm) -> Option<Size> {
    form.size().inspect_err(|error| screen.remark(ui, Tone::Bad, screen.format(&error.message()))).ok()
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
        let (origin, view) = thumbnails.add(ui, screen, maze, Vec2::splat(PREVIEW));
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

fn generate_form(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    form: &mut GenerateForm,
) -> Option<DialogAction> {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(280.0);
            Grid::new("generate").show(ui, |ui| generate_fields(ui, screen, form));
        });
        if let Some(Ok(maze)) = &screen.tab.generated.newest {
            thumbnails.add(ui, screen, maze, Vec2::splat(PREVIEW));
        } else {
            ui.allocate_space(Vec2::splat(PREVIEW));
        }
    });
    match &screen.tab.generated.newest {
        Some(Err(error)) => screen.remark(ui, Tone::Bad, screen.format(&error.message())),
        Some(Ok(maze)) => {
            for notice in maze.notices().iter().filter(|notice| notice.severity < Severity::Remark) {
                screen.remark(ui, Tone::Caution, screen.format(&notice.message));
            }
        }
        None => {}
    }
    submit_or_cancel(ui, screen, "button-generate", screen.tab.generated.current().is_some())
}

fn generate_fields(ui: &mut Ui, screen: &Screen<'_>, form: &mut GenerateForm) {
    size_fields(ui, screen, &mut form.size, screen.tab.spec().is_square());
    screen.field(ui, "field-style", |ui| {
        ComboBox::from_id_salt("style")
            .width(180.0)
            .height(300.0)
            .selected_text(screen.translate(form.style.name()))
            .show_ui(ui, |ui| {
                for style in Style::ALL {
                    if ui.selectable_value(&mut form.style, style, screen.translate(style.name())).changed() {
                        form.density = None;
                    }
                }
            });
    });
    ui.end_row();
    if let Some(mut density) = form.style.usual_density().map(|usual| form.density.unwrap_or(usual)) {
        ui.spacing_mut().slider_width = 124.0;
        if screen
            .field(ui, "field-density", |ui| ui.add(Slider::new(&mut density, 0..=100).suffix("%")))
            .changed()
        {
            form.density = Some(density);
        }
        ui.end_row();
    }
    screen.field(ui, "field-seed", |ui| {
        ui.horizontal(|ui| {
            ui.add_sized([84.0, 25.0], DragValue::new(&mut form.seed).range(0..=u32::MAX));
            form.seed += u64::from(ui.button(screen.translate("form-next-seed")).clicked());
        });
    });
    ui.end_row();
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
    submit_or_cancel(ui, screen, "button-ok", true)
}

fn test_set_form(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut TestSetForm) -> Option<DialogAction> {
    ui.label(screen.format(&msg!("form-tests-text", problem = screen.tab.spec().name)));
    Grid::new("tests").show(ui, |ui| {
        screen.field(ui, "field-count", |ui| ui.add(DragValue::new(&mut form.count).range(1..=1000)));
        ui.end_row();
        screen.field(ui, "field-seed", |ui| ui.add(DragValue::new(&mut form.seed).range(0..=u32::MAX)));
    });
    submit_or_cancel(ui, screen, "button-choose-folder", true)
}

fn path_form(ui: &mut Ui, screen: &Screen<'_>, form: &mut PathForm) -> Option<DialogAction> {
    ui.label(screen.translate("path-hint"));
    let response = ui.add(text_field(&mut form.typed)).accessible_name(screen.translate("field-path"));
    focus_at_first(ui, &response);
    submit_or_cancel(ui, screen, "button-ok", !form.typed.trim().is_empty())
}

//! The Generate dialog.

use egui::{ComboBox, DragValue, Grid, RichText, Sense, Slider, Ui, Vec2};

use super::buttons::submit_or_cancel;
use super::size_fields::size_fields;
use super::thumbnails::Thumbnails;
use crate::editor::DialogAction;
use crate::editor::dialogs::GenerateForm;
use crate::generate::markers::{MAX_MARKERS, countable};
use crate::grid::Tile;
use crate::gui::screen::Screen;
use crate::picture::Swatch;
use crate::problems::{Severity, Tone};
use crate::terrain::Style;
use crate::words::msg;

const PREVIEW: f32 = 270.0;
const SWATCH: f32 = 22.0;

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    form: &mut GenerateForm,
) -> Option<DialogAction> {
    let generated = &screen.tab.generated;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(280.0);
            Grid::new("generate").show(ui, |ui| generate_fields(ui, screen, form));
            if form.selection.is_some() {
                screen.remark(ui, Tone::Plain, screen.translate("form-generate-selection"));
            } else {
                marker_counts(ui, screen, form);
            }
        });
        ui.vertical(|ui| preview(ui, screen, thumbnails));
    });
    match &generated.newest {
        Some(Err(error)) => screen.error(ui, error),
        Some(Ok(maze)) => {
            for notice in maze.notices().iter().filter(|notice| notice.severity < Severity::Remark) {
                screen.remark(ui, Tone::Caution, screen.format(&notice.message));
            }
        }
        None => {}
    }
    submit_or_cancel(ui, screen, "button-generate", generated.current().is_some())
}

fn preview(ui: &mut Ui, screen: &mut Screen<'_>, thumbnails: &mut Thumbnails) {
    let generated = &screen.tab.generated;
    let solved = if screen.tab.is_walking() { None } else { generated.solved.as_ref() };
    ui.set_width(PREVIEW);
    if let Some(Ok(maze)) = &generated.newest {
        thumbnails.add(
            ui,
            screen,
            maze,
            solved.and_then(|solved| solved.route.as_deref()),
            Vec2::splat(PREVIEW),
        );
    } else {
        ui.allocate_space(Vec2::splat(PREVIEW));
    }
    let answer = match solved.map(|solved| solved.solution.short_answer()) {
        Some(Some(answer)) => screen.format(&msg!("form-answer", answer = answer)),
        Some(None) if screen.tab.spec().has_question => screen.translate("answer-no-route"),
        Some(None) => "–".to_owned(),
        None if generated.is_running() => screen.translate("solving"),
        None => String::new(),
    };
    ui.add(egui::Label::new(RichText::new(answer).size(15.0)).truncate());
}

/// Shows a field for the number of each marker. It has the generator's own number until the user sets one.
fn marker_counts(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut GenerateForm) {
    let spec = screen.tab.spec();
    let tiles: Vec<Tile> = countable(spec).collect();
    if tiles.is_empty() {
        return;
    }
    screen.section(ui, "form-markers");
    let newest = screen.tab.generated.newest.as_ref().and_then(|newest| newest.as_ref().ok());
    for row in tiles.chunks(4) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &tile in row {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
                screen.paint_swatch(ui, Swatch::Tile(tile), rect.center().round(), SWATCH);
                let chosen = newest.map_or(0, |maze| maze.grid.count(tile));
                let mut count = form.counts.get(&tile).copied().unwrap_or(chosen);
                let name = screen.translate(spec.tile_name(tile));
                let field = ui.add(DragValue::new(&mut count).range(0..=MAX_MARKERS).speed(0.1));
                if field.accessible_name(&name).on_hover_text(name).changed() {
                    form.counts.insert(tile, count);
                }
            }
        });
    }
    if ui
        .add_enabled(!form.counts.is_empty(), egui::Button::new(screen.translate("form-usual-markers")))
        .clicked()
    {
        form.counts.clear();
    }
}

fn generate_fields(ui: &mut Ui, screen: &Screen<'_>, form: &mut GenerateForm) {
    if form.selection.is_none() {
        size_fields(ui, screen, &mut form.size, screen.tab.spec());
    }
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
    if let Some(mut density) = form.style.default_density().map(|usual| form.density.unwrap_or(usual)) {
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
            if ui.button(screen.translate("form-next-seed")).clicked() {
                form.seed += 1;
            }
        });
    });
    ui.end_row();
}

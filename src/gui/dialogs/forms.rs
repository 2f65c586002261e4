//! The dialogs that have fields.

use egui::{Button, ComboBox, DragValue, Grid, Slider, StrokeKind, TextEdit, Ui, Vec2};

use super::{Reply, focus_at_first};
use crate::editor::{GenerateForm, ResizeForm, SizeForm};
use crate::grid::{Area, Size};
use crate::gui::App;
use crate::gui::paint::{colour, placed};
use crate::gui::widgets::text_field;
use crate::picture::View;
use crate::problems::{Severity, Tone};
use crate::terrain::Style;
use crate::words::msg;

const PREVIEW: f32 = 250.0;
const ANCHORS: [[(&str, &str); 3]; 3] = [
    [("↖", "anchor-top-left"), ("↑", "anchor-top"), ("↗", "anchor-top-right")],
    [("←", "anchor-left"), ("•", "anchor-middle"), ("→", "anchor-right")],
    [("↙", "anchor-bottom-left"), ("↓", "anchor-bottom"), ("↘", "anchor-bottom-right")],
];

impl App {
    /// Two rows of a grid. A size past the limits can be typed, so that the refusal can say why.
    fn size_fields(&self, ui: &mut Ui, form: &mut SizeForm) {
        for (index, (name, side)) in
            [("field-rows", &mut form.rows), ("field-cols", &mut form.cols)].into_iter().enumerate()
        {
            let response = self.field(ui, name, |ui| {
                ui.add_sized([84.0, 25.0], DragValue::new(side).range(0..=999_999_999).speed(0.2))
            });
            if index == 0 {
                focus_at_first(ui, &response);
            }
            ui.end_row();
        }
    }

    fn checked_size(&mut self, ui: &mut Ui, form: SizeForm) -> Option<Size> {
        form.size().map_err(|error| self.remark(ui, Tone::Bad, self.format(&error.message()))).ok()
    }

    pub(super) fn new_form(&mut self, ui: &mut Ui, form: &mut SizeForm) -> Reply {
        Grid::new("new").show(ui, |ui| self.size_fields(ui, form));
        let largest = self.editor.spec().largest;
        if ui.button(self.format(&msg!("form-largest", size = largest.to_string()))).clicked() {
            *form = largest.into();
        }
        let is_ready = self.checked_size(ui, *form).is_some();
        self.buttons(ui, &["button-create"], "button-cancel", is_ready)
    }

    pub(super) fn resize_form(&mut self, ui: &mut Ui, form: &mut ResizeForm) -> Reply {
        let maze = self.editor.maze().clone();
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(190.0);
                Grid::new("resize").show(ui, |ui| self.size_fields(ui, &mut form.size));
                self.section(ui, "form-anchor");
                for (row, anchors) in ANCHORS.into_iter().enumerate() {
                    ui.horizontal(|ui| {
                        for (col, (arrow, name)) in anchors.into_iter().enumerate() {
                            let button = Button::new(arrow)
                                .selected(form.anchor == [row, col])
                                .min_size(Vec2::splat(32.0));
                            if ui
                                .add(button)
                                .accessible_name(self.translate(name))
                                .on_hover_text(self.translate(name))
                                .clicked()
                            {
                                form.anchor = [row, col];
                            }
                        }
                    });
                }
            });
            let (origin, view) = self.thumbnail(ui, 0, &maze, Vec2::splat(PREVIEW));
            if let Ok(kept) = form.kept(maze.grid.size()) {
                self.shade_dropped(ui, origin, &view, kept);
            }
        });
        let is_ready = self.checked_size(ui, form.size).is_some();
        match form.dropped_tiles(&maze.grid) {
            Ok((0, _)) | Err(_) => {}
            Ok((cells, tiles)) => {
                self.remark(ui, Tone::Caution, self.format(&msg!("form-drops", cells = cells, tiles = tiles)))
            }
        }
        self.buttons(ui, &["button-resize"], "button-cancel", is_ready)
    }

    /// Tints and hatches all that is outside `kept`.
    fn shade_dropped(&self, ui: &Ui, origin: egui::Pos2, view: &View, kept: Area) {
        let (whole, bad) = (view.size.area(), self.palette().tone(Tone::Bad));
        let around = [
            Area { bottom: kept.top, ..whole },
            Area { top: kept.bottom, ..whole },
            Area { left: 0, right: kept.left, ..kept },
            Area { left: kept.right, right: whole.right, ..kept },
        ];
        for rect in
            around.into_iter().filter(|area| !area.is_empty()).map(|area| placed(origin, view.rect(area)))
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

    pub(super) fn generate_form(&mut self, ui: &mut Ui, form: &mut GenerateForm) -> Reply {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(280.0);
                Grid::new("generate").show(ui, |ui| self.generate_fields(ui, form));
            });
            self.editor.preview_generated(form);
            match &form.preview {
                Some(Ok(maze)) => drop(self.thumbnail(ui, 0, maze, Vec2::splat(PREVIEW))),
                _ => drop(ui.allocate_space(Vec2::splat(PREVIEW))),
            }
        });
        match &form.preview {
            Some(Err(error)) => self.remark(ui, Tone::Bad, self.format(&error.message())),
            Some(Ok(maze)) => {
                for notice in maze.notices().iter().filter(|notice| notice.severity < Severity::Remark) {
                    self.remark(ui, Tone::Caution, self.format(&notice.message));
                }
            }
            None => {}
        }
        self.buttons(ui, &["button-generate"], "button-cancel", form.is_ready())
    }

    fn generate_fields(&self, ui: &mut Ui, form: &mut GenerateForm) {
        self.size_fields(ui, &mut form.size);
        self.field(ui, "field-style", |ui| {
            ComboBox::from_id_salt("style")
                .width(180.0)
                .height(300.0)
                .selected_text(self.translate(form.style.name()))
                .show_ui(ui, |ui| {
                    for style in Style::ALL {
                        if ui.selectable_value(&mut form.style, style, self.translate(style.name())).changed()
                        {
                            form.density = None;
                        }
                    }
                });
        });
        ui.end_row();
        if let Some(mut density) = form.style.usual_density().map(|usual| form.density.unwrap_or(usual)) {
            ui.spacing_mut().slider_width = 124.0;
            if self
                .field(ui, "field-density", |ui| ui.add(Slider::new(&mut density, 0..=100).suffix("%")))
                .changed()
            {
                form.density = Some(density);
            }
            ui.end_row();
        }
        self.field(ui, "field-seed", |ui| {
            ui.horizontal(|ui| {
                ui.add_sized([84.0, 25.0], DragValue::new(&mut form.seed).range(0..=u32::MAX));
                form.seed += u64::from(ui.button(self.translate("form-next-seed")).clicked());
            });
        });
        ui.end_row();
    }

    pub(super) fn details_form(&mut self, ui: &mut Ui, title: &mut String, notes: &mut String) -> Reply {
        let response = self.field(ui, "field-title", |ui| ui.add(text_field(title)));
        focus_at_first(ui, &response);
        self.field(ui, "field-notes", |ui| {
            egui::ScrollArea::vertical()
                .max_height(200.0)
                .show(ui, |ui| ui.add(TextEdit::multiline(notes).desired_width(f32::INFINITY).margin(6)));
        });
        self.buttons(ui, &["button-ok"], "button-cancel", true)
    }

    pub(super) fn test_set_form(&mut self, ui: &mut Ui, count: &mut usize, seed: &mut u64) -> Reply {
        ui.label(self.format(&msg!("form-tests-text", problem = msg!(self.editor.spec().name))));
        Grid::new("tests").show(ui, |ui| {
            self.field(ui, "field-count", |ui| ui.add(DragValue::new(count).range(1..=1000)));
            ui.end_row();
            self.field(ui, "field-seed", |ui| ui.add(DragValue::new(seed).range(0..=u32::MAX)));
        });
        self.buttons(ui, &["button-choose-folder"], "button-cancel", true)
    }
}

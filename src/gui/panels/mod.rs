//! The layout of the window around the canvas.

mod answer;
mod check;
mod judge_text;
mod status;
mod timeline;
mod toolbox;
mod try_it;
mod why;

use egui::{Button, CentralPanel, Frame, Label, Margin, Panel, RichText, ScrollArea, Ui, vec2};

use super::App;
use super::paint::colour;
use crate::editor::Command;
use crate::editor::settings::{SIDE_PANEL_WIDTHS, Tab};

const TOOLBOX_WIDTH: f32 = 204.0;
const LEAST_CANVAS_WIDTH: f32 = 270.0;
const MOST_NOTES_SHOWN: usize = 600;

impl App {
    pub(super) fn panels(&mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(10);
        Panel::bottom("status")
            .frame(frame.inner_margin(Margin::symmetric(10, 1)))
            .show(ui, |ui| self.status_bar(ui));
        if self.editor.settings.toolbox {
            Panel::left("toolbox").resizable(false).exact_size(TOOLBOX_WIDTH).frame(frame).show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.toolbox(ui));
            });
        }
        if self.editor.settings.side_panel {
            let [least, most] = SIDE_PANEL_WIDTHS;
            let widths = least..=(ui.available_width() - LEAST_CANVAS_WIDTH).clamp(least, most);
            let panel = Panel::right("side")
                .default_size(self.editor.settings.side_panel_width)
                .size_range(widths)
                .frame(frame);
            self.editor.settings.side_panel_width =
                panel.show(ui, |ui| self.side_panel(ui)).response.rect.width().round();
        }
        Panel::bottom("timeline")
            .frame(frame.inner_margin(Margin::symmetric(10, 6)))
            .show(ui, |ui| self.timeline(ui));
        CentralPanel::no_frame().frame(Frame::new().fill(colour(self.palette().paper))).show(ui, |ui| {
            Frame::new()
                .inner_margin(Margin { left: 14, right: 14, top: 8, bottom: 0 })
                .show(ui, |ui| self.heading(ui));
            self.canvas(ui);
        });
    }

    fn heading(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let maze = self.editor.maze();
        let title =
            if maze.title.is_empty() { self.editor.name() } else { maze.title.chars().take(200).collect() };
        let mut notes = egui::text::LayoutJob::simple(
            maze.notes.chars().take(MOST_NOTES_SHOWN).collect(),
            egui::FontId::proportional(12.0),
            ui.visuals().weak_text_color(),
            ui.available_width(),
        );
        notes.wrap.max_rows = 3;
        let title = Label::new(RichText::new(title).heading()).truncate().sense(egui::Sense::CLICK);
        if ui.add(title).on_hover_text(self.translate("heading-hint")).double_clicked() {
            self.editor.run(Command::Details);
        }
        if !notes.is_empty() {
            ui.label(notes);
        }
    }

    fn side_panel(&mut self, ui: &mut Ui) {
        self.solve_row(ui);
        self.answer_card(ui);
        let tabs = [
            (Tab::Why, "tab-why"),
            (Tab::Text, "tab-text"),
            (Tab::Try, "tab-try"),
            (Tab::Check, "tab-check"),
        ];
        self.segments(ui, &tabs.map(|(tab, name)| (Command::Tab(tab), name)));
        let tab = self.editor.settings.tab;
        ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| {
            self.notices(ui);
            // The notices come and go as one types, which must not change the ids of the fields below.
            ui.scope_builder(egui::UiBuilder::new().scope_id(egui::Id::unique(("tab", tab as u8))), |ui| {
                match tab {
                    Tab::Why => self.why_tab(ui),
                    Tab::Text => self.text_tab(ui),
                    Tab::Try => self.try_tab(ui),
                    Tab::Check => self.check_tab(ui),
                }
            });
        });
    }

    /// A row of equal buttons, of which one is on.
    fn segments(&mut self, ui: &mut Ui, choices: &[(Command, &'static str)]) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 2.0;
            let width = ((ui.available_width() + 3.0) / choices.len() as f32 - 3.0).floor();
            for &(command, name) in choices {
                let text = (egui::Atom::grow(), self.translate(name), egui::Atom::grow());
                self.command_button(ui, command, Button::new(text).gap(0.0).min_size(vec2(width, 27.0)));
            }
        });
    }
}

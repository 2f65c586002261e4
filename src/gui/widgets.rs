//! Small pieces that the panels and dialogs share.

use egui::load::SizedTexture;
use egui::{Button, Color32, Image, Response, RichText, Ui, Vec2, vec2};

use super::paint::colour;
use super::{App, input};
use crate::art::{Art, art};
use crate::editor::Command;
use crate::editor::command::Entry;
use crate::picture::{Scene, Swatch};
use crate::problems::Tone;

const ICON_SIDE: f32 = 17.0;

impl App {
    fn entry(&self, command: Command) -> Entry {
        self.entries.iter().copied().find(|entry| entry.0 == command).unwrap_or(Entry(
            command,
            "untitled",
            &[],
        ))
    }

    pub(super) fn name_of(&self, command: Command) -> String {
        self.translate(self.entry(command).1)
    }

    /// Adds `button` for `command`: named for screen readers, with its keys in a tooltip.
    pub(super) fn command_button(&mut self, ui: &mut Ui, command: Command, button: Button<'_>) -> Response {
        let button = match self.editor.is_on(command) {
            Some(is_on) => button.selected(is_on),
            None => button,
        };
        let response =
            ui.add_enabled(self.editor.can(command), button).accessible_name(self.name_of(command));
        self.run_on_click(response, command)
    }

    fn run_on_click(&mut self, response: Response, command: Command) -> Response {
        if response.clicked() {
            self.editor.run(command);
        }
        let Entry(_, name, keys) = self.entry(command);
        let tip = |ui: &mut Ui| {
            let keys =
                keys.first().map(|keys| format!("  ({})", input::shortcut_text(keys))).unwrap_or_default();
            ui.label(self.translate(name) + &keys);
        };
        response.on_hover_ui(tip).on_disabled_hover_ui(tip)
    }

    pub(super) fn text_button(&mut self, ui: &mut Ui, command: Command) -> Response {
        self.command_button(ui, command, Button::new(self.name_of(command)))
    }

    pub(super) fn command_checkbox(&mut self, ui: &mut Ui, command: Command) {
        let response = ui.checkbox(&mut (self.editor.is_on(command) == Some(true)), self.name_of(command));
        self.run_on_click(response, command);
    }

    pub(super) fn icon(&mut self, ui: &Ui, art: Art, tint: Color32) -> Image<'static> {
        let texture =
            SizedTexture::new(self.sprites.texture(ui.ctx(), art, ICON_SIDE), Vec2::splat(ICON_SIDE));
        Image::from_texture(texture).tint(tint)
    }

    pub(super) fn icon_button(&mut self, ui: &mut Ui, command: Command, art: Art, width: f32) -> Response {
        let icon = self.icon(ui, art, ui.visuals().text_color());
        let padding = std::mem::replace(
            &mut ui.spacing_mut().button_padding,
            vec2(0.5 * (width - ICON_SIDE) - 1.0, 4.0),
        );
        let response = self.command_button(ui, command, Button::new(icon));
        ui.spacing_mut().button_padding = padding;
        response
    }

    pub(super) fn primary(&self, text: String) -> Button<'static> {
        let palette = self.palette();
        Button::new(RichText::new(text).color(colour(palette.on_accent))).fill(colour(palette.accent))
    }

    pub(super) fn progress_bar(&self, done: f32) -> egui::ProgressBar {
        egui::ProgressBar::new(done).desired_height(8.0).fill(colour(self.palette().accent))
    }

    /// A line with a sign whose shape, not only its colour, gives its tone.
    pub(super) fn remark(&mut self, ui: &mut Ui, tone: Tone, text: String) {
        let art = match tone {
            Tone::Plain => art!("icons/info"),
            Tone::Good => art!("icons/correct"),
            Tone::Caution => art!("icons/warning"),
            Tone::Bad => art!("icons/blocked"),
        };
        let texture = self.sprites.texture(ui.ctx(), art, ICON_SIDE);
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(ICON_SIDE), egui::Sense::hover());
            ui.painter().image(
                texture,
                rect.translate(vec2(0.0, 1.0)),
                super::paint::WHOLE,
                colour(self.palette().tone(tone)),
            );
            ui.add(egui::Label::new(text).wrap());
        });
    }

    pub(super) fn paint_swatch(&mut self, ui: &Ui, swatch: Swatch, centre: egui::Pos2, side: f32) {
        let figures = Scene::bare(self.editor.maze(), self.palette(), self.editor.language())
            .swatch(swatch, [0.0; 2], side);
        self.sprites.paint(ui.painter(), centre, figures);
    }

    pub(super) fn section(&self, ui: &mut Ui, title: &'static str) {
        ui.add_space(2.0);
        ui.label(RichText::new(self.translate(title)).small().weak());
    }

    /// A label, and after it inputs that take it as their name.
    pub(super) fn field<R>(&self, ui: &mut Ui, name: &'static str, add: impl FnOnce(&mut Ui) -> R) -> R {
        let label = ui.label(RichText::new(self.translate(name)).weak());
        ui.label_inputs_by(label.id, add)
    }
}

pub(super) fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(7).inner_margin(9);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui)
    });
    shown.inner
}

/// Text that can be selected and copied, in a box that scrolls.
pub(super) fn output_box(ui: &mut Ui, salt: &str, text: &str, height: f32) {
    card(ui, |ui| {
        egui::ScrollArea::both().id_salt(salt).max_height(height).min_scrolled_height(0.0).show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(text).monospace().size(11.5)).selectable(true).extend());
        });
    });
}

pub(super) fn text_field(text: &mut String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0))
}

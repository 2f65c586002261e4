//! What a panel gets for one frame: the editor to read, and somewhere to put actions.

use egui::load::SizedTexture;
use egui::{Atom, Button, Color32, Image, Response, RichText, Ui, Vec2, vec2};

use super::links::LinkedText;
use super::paint::{Sprites, colour};
use super::shortcut;
use crate::art::{Art, art};
use crate::editor::menus::MenuEntry;
use crate::editor::{Action, Command, Editor, PanelAction, Tab, TabId};
use crate::error::Error;
use crate::picture::{Palette, Scene, Swatch};
use crate::problems::{Spec, Tone};
use crate::words::{Label, Message};

const ICON_SIDE: f32 = 17.0;
const MAX_STATEMENT_SHOWN: usize = 600;

pub(super) struct Screen<'a> {
    pub editor: &'a Editor,
    /// The one in front.
    pub tab: &'a Tab,
    pub sprites: &'a mut Sprites,
    actions: Vec<(TabId, Action)>,
}

impl<'a> Screen<'a> {
    pub fn new(editor: &'a Editor, sprites: &'a mut Sprites) -> Self {
        Self { editor, tab: editor.tab(), sprites, actions: Vec::new() }
    }

    pub fn into_actions(self) -> Vec<(TabId, Action)> {
        self.actions
    }

    pub fn emit_for(&mut self, tab: TabId, action: Action) {
        self.actions.push((tab, action));
    }

    pub fn emit(&mut self, action: impl Into<Action>) {
        self.emit_for(self.tab.id, action.into());
    }

    pub fn run(&mut self, command: Command) {
        self.emit(Action::Run(command));
    }

    pub fn palette(&self) -> &'static Palette {
        self.editor.palette()
    }

    pub fn translate(&self, label: impl Into<Label>) -> String {
        self.editor.language().translate(label)
    }

    /// A line must not break inside a size, or inside a cell such as (6, 12).
    pub fn format(&self, message: &Message) -> String {
        let text = self.editor.language().format(message).replace(" × ", "\u{a0}×\u{a0}");
        let mut joined = String::with_capacity(text.len());
        for word in text.split_inclusive(' ') {
            let row =
                word.strip_suffix(", ").filter(|row| row.trim_end_matches(char::is_numeric).ends_with('('));
            match row {
                Some(row) => joined.extend([row, ",\u{a0}"]),
                None => joined.push_str(word),
            }
        }
        joined
    }

    fn entry(&self, command: Command) -> MenuEntry {
        let listed = MenuEntry::all(self.tab.maze().problem).find(|entry| entry.command == command);
        listed.unwrap_or(MenuEntry { command, name: Label::Key("untitled"), shortcuts: &[] })
    }

    /// The judge and the number, without the title that may come before them.
    pub fn short_source(&self, spec: &Spec) -> String {
        let source = self.translate(spec.source);
        let short = source.rsplit(" · ").next().filter(|short| !short.is_empty());
        short.unwrap_or(spec.id).to_owned()
    }

    pub fn statement(&self, spec: &Spec) -> RichText {
        let statement: String = self.translate(spec.statement).chars().take(MAX_STATEMENT_SHOWN).collect();
        RichText::new(statement).size(12.0)
    }

    pub fn name_of(&self, command: Command) -> String {
        self.translate(self.entry(command).name)
    }

    /// Adds `button` for `command`: named for screen readers, with its keys in a tooltip.
    pub fn command_button(&mut self, ui: &mut Ui, command: Command, button: Button<'_>) -> Response {
        let button = match self.editor.is_on(command) {
            Some(is_on) => button.selected(is_on),
            None => button,
        };
        let response =
            ui.add_enabled(self.editor.is_enabled(command), button).accessible_name(self.name_of(command));
        self.run_on_click(response, command)
    }

    fn run_on_click(&mut self, response: Response, command: Command) -> Response {
        if response.clicked() {
            self.run(command);
        }
        self.with_tooltip(response, command)
    }

    pub fn with_tooltip(&self, response: Response, command: Command) -> Response {
        let tip = |ui: &mut Ui| {
            let entry = self.entry(command);
            let keys = entry.shortcuts.first().map(|keys| format!("  ({})", shortcut::text(keys)));
            ui.label(self.translate(entry.name) + &keys.unwrap_or_default());
        };
        response.on_hover_ui(tip).on_disabled_hover_ui(tip)
    }

    /// A row of equal buttons, of which one is on.
    pub fn segments(&mut self, ui: &mut Ui, choices: &[(Command, Label)]) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 2.0;
            let width = ((ui.available_width() + 3.0) / choices.len() as f32 - 3.0).floor();
            for &(command, name) in choices {
                let text = (Atom::grow(), self.translate(name), Atom::grow());
                self.command_button(ui, command, Button::new(text).gap(0.0).min_size(vec2(width, 27.0)));
            }
        });
    }

    pub fn text_button(&mut self, ui: &mut Ui, command: Command) {
        self.command_button(ui, command, Button::new(self.name_of(command)));
    }

    pub fn command_checkbox(&mut self, ui: &mut Ui, command: Command) {
        let response = ui.checkbox(&mut (self.editor.is_on(command) == Some(true)), self.name_of(command));
        self.run_on_click(response, command);
    }

    pub fn icon(&mut self, ui: &Ui, art: Art, tint: Color32) -> Image<'static> {
        let texture =
            SizedTexture::new(self.sprites.texture(ui.ctx(), art, ICON_SIDE), Vec2::splat(ICON_SIDE));
        Image::from_texture(texture).tint(tint)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, command: Command, art: Art, width: f32) {
        let icon = self.icon(ui, art, ui.visuals().text_color());
        let padding = std::mem::replace(
            &mut ui.spacing_mut().button_padding,
            vec2(0.5 * (width - ICON_SIDE) - 1.0, 4.0),
        );
        self.command_button(ui, command, Button::new(icon));
        ui.spacing_mut().button_padding = padding;
    }

    pub fn primary(&self, text: String) -> Button<'static> {
        let palette = self.palette();
        Button::new(RichText::new(text).color(colour(palette.on_accent))).fill(colour(palette.accent))
    }

    pub fn progress_bar(&self, done: f32) -> egui::ProgressBar {
        egui::ProgressBar::new(done).desired_height(8.0).fill(colour(self.palette().accent))
    }

    /// A paragraph whose cells are links.
    pub fn text(&mut self, ui: &mut Ui, text: &str, font_size: f32) {
        self.linked(
            ui,
            &LinkedText { text, font_size, ink: ui.visuals().text_color(), max_rows: usize::MAX },
        );
    }

    /// In a dialog there are no links: the maze is behind it, or another one is meant.
    pub fn linked(&mut self, ui: &mut Ui, text: &LinkedText<'_>) {
        let size = self.tab.dialogs.is_empty().then(|| self.tab.maze().grid.size());
        if let Some(cell) = text.show(ui, size) {
            self.emit(PanelAction::GoTo(cell));
        }
    }

    /// A line with a sign whose shape, not only its colour, gives its tone.
    pub fn remark(&mut self, ui: &mut Ui, tone: Tone, text: String) {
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
            self.text(ui, &text, 13.0);
        });
    }

    pub fn error(&mut self, ui: &mut Ui, error: &Error) {
        self.remark(ui, Tone::Bad, self.format(&error.message()));
    }

    pub fn paint_swatch(&mut self, ui: &Ui, swatch: Swatch, centre: egui::Pos2, side: f32) {
        let figures = Scene::bare(self.tab.maze(), self.palette(), self.editor.language())
            .swatch(swatch, [0.0; 2], side);
        self.sprites.paint(ui.painter(), centre, figures);
    }

    pub fn section(&self, ui: &mut Ui, title: impl Into<Label>) {
        ui.add_space(2.0);
        ui.label(RichText::new(self.translate(title)).small().weak());
    }

    /// A label, and after it inputs that take it as their name.
    pub fn field<R>(&self, ui: &mut Ui, name: &'static str, add: impl FnOnce(&mut Ui) -> R) -> R {
        let label = ui.label(RichText::new(self.translate(name)).weak());
        ui.label_inputs_by(label.id, add)
    }
}

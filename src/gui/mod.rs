//! The window. This is the only user of egui, and it never asks which problem it shows.

#[cfg(feature = "bench")]
pub(crate) mod bench;
mod canvas;
mod dialogs;
mod input;
mod menus;
mod paint;
mod panels;
mod startup;
mod theme;
mod widgets;

use egui::{Context, Ui, ViewportCommand};

pub(crate) use startup::open;

use crate::editor::command::Entry;
use crate::editor::{Editor, Request};
use crate::picture::Palette;
use crate::words::Message;

const TOAST_SECONDS: f64 = 3.5;

pub(crate) struct App {
    pub editor: Editor,
    canvas: canvas::Canvas,
    sprites: paint::Sprites,
    thumbnails: dialogs::Thumbnails,
    entries: Vec<Entry>,
    /// With the time at which it goes.
    toast: Option<(Message, f64)>,
    title: String,
    may_close: bool,
}

impl App {
    pub fn new(ctx: &Context, editor: Editor) -> Self {
        theme::install(ctx);
        theme::choose(ctx, editor.settings.theme);
        Self {
            entries: Entry::all(editor.maze().problem),
            editor,
            canvas: Default::default(),
            sprites: Default::default(),
            thumbnails: Default::default(),
            toast: None,
            title: String::new(),
            may_close: false,
        }
    }

    fn translate(&self, key: &'static str) -> String {
        self.editor.language().translate(key)
    }

    fn format(&self, message: &Message) -> String {
        let text = self.editor.language().format(message).replace(" × ", "\u{a0}×\u{a0}");
        // A line must not break inside a size, or a cell such as (6, 12).
        let is_in_cell = |at: usize| {
            text[..at]
                .strip_suffix(',')
                .is_some_and(|before| before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('('))
        };
        text.char_indices()
            .map(|(at, character)| if character == ' ' && is_in_cell(at) { '\u{a0}' } else { character })
            .collect()
    }

    fn palette(&self) -> &'static Palette {
        Palette::of(self.editor.is_dark)
    }

    fn update_editor(&mut self, ctx: &Context) {
        self.editor.update();
        for request in std::mem::take(&mut self.editor.requests) {
            match request {
                Request::CopyText(text) => ctx.copy_text(text),
                Request::CopyPicture { size, rgba } => {
                    ctx.copy_image(egui::ColorImage::from_rgba_premultiplied(size, &rgba))
                }
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::Toast(message) => self.toast = Some((message, ctx.time() + TOAST_SECONDS)),
                Request::Zoom(factor) => {
                    self.canvas.zoom_about_middle(self.editor.maze().grid.size(), factor)
                }
                Request::Fit => self.canvas.camera.fit(),
                Request::Close => {
                    self.may_close = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
        let title = self.editor.window_title();
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.editor.is_dark = ui.visuals().dark_mode;
        self.take_input(ctx);
        self.editor.advance(f64::from(ctx.input(|input| input.stable_dt).min(0.25)));
        self.update_editor(ctx);
        self.entries = Entry::all(self.editor.maze().problem);
        let before = (self.editor.document.revision(), self.editor.settings.clone());

        self.menu_bar(ui);
        self.panels(ui);
        self.dialogs(ctx);

        self.remember_window(ctx);
        theme::choose(ctx, self.editor.settings.theme);
        self.update_editor(ctx);
        if self.editor.playback.is_playing
            || before != (self.editor.document.revision(), self.editor.settings.clone())
        {
            ctx.request_repaint();
        }
    }

    fn remember_window(&mut self, ctx: &Context) {
        let settings = &mut self.editor.settings;
        settings.maximized = ctx.input(|input| input.viewport().maximized).unwrap_or(false);
        if !settings.maximized {
            settings.window = ctx.viewport_rect().size().round().into();
        }
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if startup::was_interrupted() {
            // Nobody is there to ask. The recovery copy stays.
            self.may_close = true;
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        let is_asked_to_close = ctx.input(|input| input.viewport().close_requested()) && !self.may_close;
        if is_asked_to_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.editor.request_close();
        }
        self.update_editor(ctx);
        if is_asked_to_close && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

#[cfg(test)]
mod tests;

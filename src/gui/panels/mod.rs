//! The layout of the window around the canvas.

mod answer;
mod check;
mod heading;
mod judge_text;
mod palette;
mod status;
mod tab_strip;
mod timeline;
mod toolbox;
mod try_it;
mod welcome;
mod why;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::canvas::Canvas;
use super::paint::colour;
use super::screen::Screen;
use super::toast::Toast;
use crate::editor::settings::{MAX_SIDE_PANEL_WIDTH, MIN_SIDE_PANEL_WIDTH, Page};
use crate::editor::{Action, Command};

pub(super) use check::{focus as focus_check, is_code_focused};

const TOOLBOX_WIDTH: f32 = 204.0;
const MIN_CANVAS_WIDTH: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, canvas: &mut Canvas, toast: &Toast) {
    let settings = screen.editor.settings();
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(10);
    Panel::bottom("status")
        .frame(frame.inner_margin(Margin::symmetric(10, 1)))
        .show(ui, |ui| status::show(ui, screen, &canvas.viewport.view(), toast));
    if settings.side_panel {
        let beside = MIN_CANVAS_WIDTH + if settings.toolbox { TOOLBOX_WIDTH } else { 0.0 };
        let widest = (ui.available_width() - beside).clamp(MIN_SIDE_PANEL_WIDTH, MAX_SIDE_PANEL_WIDTH);
        let widths = MIN_SIDE_PANEL_WIDTH..=widest;
        let panel =
            Panel::right("side").default_size(settings.side_panel_width).size_range(widths).frame(frame);
        let width = panel.show(ui, |ui| side_panel(ui, screen)).response.rect.width().round();
        if width != settings.side_panel_width {
            screen.emit(Action::SidePanelWidth(width));
        }
    }
    check::output::show(ui, screen, frame);
    if settings.toolbox {
        Panel::left("toolbox").resizable(false).exact_size(TOOLBOX_WIDTH).frame(frame).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| toolbox::show(ui, screen));
        });
    }
    Panel::top("tabs")
        .frame(frame.inner_margin(Margin { left: 6, right: 0, top: 4, bottom: 0 }))
        .show(ui, |ui| tab_strip::show(ui, screen));
    Panel::bottom("timeline")
        .frame(frame.inner_margin(Margin::symmetric(10, 6)))
        .show(ui, |ui| timeline::show(ui, screen));
    CentralPanel::no_frame().frame(Frame::new().fill(colour(screen.palette().paper))).show(ui, |ui| {
        Frame::new()
            .inner_margin(Margin { left: 14, right: 14, top: 8, bottom: 0 })
            .show(ui, |ui| heading::show(ui, screen));
        canvas.show(ui, screen);
    });
}

fn side_panel(ui: &mut Ui, screen: &mut Screen<'_>) {
    answer::solve_row(ui, screen);
    answer::answer_card(ui, screen);
    let pages = [
        (Page::Why, "tab-why"),
        (Page::Text, "tab-text"),
        (Page::Try, "tab-try"),
        (Page::Check, "tab-check"),
    ];
    screen.segments(ui, &pages.map(|(page, name)| (Command::Page(page), name.into())));
    let page = screen.tab.page;
    ScrollArea::vertical().id_salt(page as u8).auto_shrink(false).show(ui, |ui| {
        answer::notices(ui, screen);
        if screen.editor.shows_welcome() {
            welcome::show(ui, screen);
        }
        // A field's id must outlast the notices, which come and go as one types, and must differ
        // between tabs, since it keeps the field's own undo history.
        let scope = egui::UiBuilder::new().scope_id(egui::Id::unique((screen.tab.id, page as u8)));
        ui.scope_builder(scope, |ui| match page {
            Page::Why => why::show(ui, screen),
            Page::Text => judge_text::show(ui, screen),
            Page::Try => try_it::show(ui, screen),
            Page::Check => check::show(ui, screen),
        });
    });
}

//! The layout of the window around the canvas. Each mode has its own.

mod answer;
mod code;
mod draw;
mod heading;
mod judge_text;
mod palette;
mod play;
mod status;
mod tab_strip;
mod timeline;
mod toolbox;
mod why;

use egui::{CentralPanel, Frame, Margin, Panel, Ui};

use super::canvas::{Canvas, Rulers};
use super::paint::colour;
use super::screen::Screen;
use super::toast::Toast;
use crate::editor::settings::Mode;

pub(super) use code::{CursorRequest, is_code_focused};

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, canvas: &mut Canvas, toast: &Toast) {
    let mode = screen.tab.mode();
    Panel::bottom("status").frame(frame(ui).inner_margin(Margin::symmetric(10, 1))).show(
        ui,
        |ui| match mode {
            Mode::Play => status::brief(ui, screen, toast),
            Mode::Draw | Mode::Code => status::show(ui, screen, &canvas.viewport.view(), toast),
        },
    );
    match mode {
        Mode::Draw => draw::show(ui, screen, canvas),
        Mode::Play => play::show(ui, screen, canvas),
        Mode::Code => code::show(ui, screen, canvas),
    }
}

fn frame(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(10)
}

fn tabs(ui: &mut Ui, screen: &mut Screen<'_>) {
    Panel::top("tabs")
        .frame(frame(ui).inner_margin(Margin { left: 6, right: 0, top: 4, bottom: 0 }))
        .show(ui, |ui| tab_strip::show(ui, screen));
}

/// The row under the maze keeps its height whatever it holds, so that the maze never moves under the brush.
fn under_maze(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let frame = frame(ui).inner_margin(Margin::symmetric(10, 5));
    Panel::bottom("under the maze")
        .resizable(false)
        .exact_size(39.0)
        .frame(frame)
        .show(ui, |ui| ui.horizontal_centered(add));
}

fn maze(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    canvas: &mut Canvas,
    rulers: Rulers,
    above: fn(&mut Ui, &mut Screen<'_>),
) {
    CentralPanel::no_frame().frame(Frame::new().fill(colour(screen.palette().paper))).show(ui, |ui| {
        Frame::new().inner_margin(Margin { left: 14, right: 14, top: 6, bottom: 0 }).show(ui, |ui| {
            heading::warnings(ui, screen);
            above(ui, screen);
        });
        canvas.show(ui, screen, rulers);
    });
}

//! The left panel: the problem, the palette and the tools.

use egui::text::LayoutJob;
use egui::{Atom, Button, FontId, RichText, Slider, Ui, vec2};

use super::palette;
use crate::art::{Art, art};
use crate::editor::settings::Page;
use crate::editor::tools::{LARGEST_BRUSH, Tool};
use crate::editor::{Command, PanelAction};
use crate::gui::screen::Screen;
use crate::gui::widgets::small_print;
use crate::problems::Tone;

fn icon_and_hint(tool: Tool) -> (Art, &'static str) {
    match tool {
        Tool::Brush => (art!("icons/brush"), "hint-brush"),
        Tool::Eraser => (art!("icons/eraser"), "hint-eraser"),
        Tool::Line => (art!("icons/line"), "hint-line"),
        Tool::Rectangle => (art!("icons/rectangle"), "hint-rectangle"),
        Tool::Fill => (art!("icons/fill"), "hint-fill"),
        Tool::Select => (art!("icons/select"), "hint-select"),
        Tool::Pick => (art!("icons/pick"), "hint-pick"),
    }
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let spec = screen.tab.spec();
    let name = RichText::new(screen.translate(spec.name)).size(14.0);
    let arrow = screen.icon(ui, art!("icons/expand"), ui.visuals().weak_text_color());
    let button =
        Button::new((name, Atom::grow(), arrow)).truncate().min_size(vec2(ui.available_width(), 30.0));
    screen.command_button(ui, Command::ChooseProblem, button);
    statement(ui, screen);
    ui.label(RichText::new(screen.translate(spec.source).replace(" · ", "\n")).size(10.5).weak());

    palette::numbers(ui, screen);
    if screen.tab.is_walking() {
        screen.remark(ui, Tone::Plain, screen.translate("try-no-drawing"));
        if !screen.tab.is_open_puzzle() && ui.button(screen.translate("try-leave")).clicked() {
            screen.run(Command::Page(Page::Why));
        }
    }
    ui.add_enabled_ui(!screen.tab.is_walking(), |ui| {
        palette::tiles(ui, screen);
        tools(ui, screen);
    });
}

/// Shows the problem's statement. A problem without one gets the start of its rules, and all of them in a
/// tooltip.
fn statement(ui: &mut Ui, screen: &Screen<'_>) {
    let given = screen.statement(screen.tab.spec());
    if given.is_empty() {
        let rules = screen.tab.maze().rules_in_words(screen.editor.language());
        let font = FontId::proportional(12.0);
        let ink = ui.visuals().text_color();
        let mut job = LayoutJob::simple(rules, font, ink, ui.available_width());
        job.wrap.max_rows = 5;
        ui.label(job);
    } else {
        ui.label(given);
    }
}

fn tools(ui: &mut Ui, screen: &mut Screen<'_>) {
    screen.section(ui, "section-tools");
    let width = ((ui.available_width() - 9.0) / 4.0).floor();
    for row in Tool::ALL.chunks(4) {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.horizontal(|ui| {
            for &tool in row {
                let (icon, _) = icon_and_hint(tool);
                screen.icon_button(ui, Command::Tool(tool), icon, width);
            }
        });
    }
    ui.add_space(3.0);
    let tool = screen.tab.tools.tool;
    if matches!(tool, Tool::Brush | Tool::Eraser | Tool::Line) {
        let mut brush = screen.tab.tools.brush;
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = ui.available_width() - 92.0;
            ui.spacing_mut().item_spacing.x = 6.0;
            screen.field(ui, "field-brush", |ui| ui.add(Slider::new(&mut brush, 1..=LARGEST_BRUSH)));
        });
        if brush != screen.tab.tools.brush {
            screen.emit(PanelAction::BrushSize(brush));
        }
    } else if tool == Tool::Rectangle {
        screen.command_checkbox(ui, Command::FilledRectangle);
    }
    let (_, hint) = icon_and_hint(tool);
    small_print(ui, screen.translate(hint));
}

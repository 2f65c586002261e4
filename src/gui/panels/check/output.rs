//! The wide panel: pasted code, and the program's output and errors with their lines kept.

use std::borrow::Cow;

use egui::{Button, Frame, Label, Panel, RichText, ScrollArea, Ui};

use super::code;
use crate::editor::CheckAction;
use crate::editor::settings::{Page, ProgramKind};
use crate::gui::screen::Screen;
use crate::gui::widgets::small_print;
use crate::words::visible;

const FONT_SIZE: f32 = 12.0;
const LONGEST_LINE: usize = 2000;
/// The verdict's card cuts a longer answer short.
const LONGEST_ON_CARD: usize = 12;

struct Stream<'a> {
    name: &'static str,
    text: Cow<'a, str>,
    /// Whether it starts scrolled to its end. A traceback ends with what matters, while a compiler's output
    /// begins with it.
    shows_end: bool,
}

/// Shows the panel only if there is pasted code, or more output than the verdict's card can show.
pub(in crate::gui::panels) fn show(ui: &mut Ui, screen: &mut Screen<'_>, frame: Frame) {
    if screen.tab.page != Page::Check || !screen.editor.settings().side_panel {
        return;
    }
    let streams = streams(screen);
    let has_code = screen.editor.program().choice.kind == ProgramKind::Pasted;
    if streams.is_empty() && !has_code {
        return;
    }
    let (id, height) =
        if has_code { ("code and output", 0.33 * ui.available_height()) } else { ("output", 130.0) };
    let panel = Panel::bottom(id)
        .resizable(true)
        .default_size(height)
        .size_range(80.0..=0.6 * ui.available_height().max(200.0));
    panel.frame(frame.inner_margin(egui::Margin::symmetric(10, 4))).show(ui, |ui| {
        let column_count = if has_code { streams.len() + 1 } else { streams.len() };
        ui.columns(column_count, |columns| {
            let mut columns = columns.iter_mut();
            if has_code && let Some(ui) = columns.next() {
                code::show(ui, screen);
            }
            for (ui, stream) in columns.zip(&streams) {
                column(ui, screen, stream);
            }
        });
    });
}

fn streams<'a>(screen: &Screen<'a>) -> Vec<Stream<'a>> {
    let mut streams = Vec::new();
    let check = &screen.tab.check;
    if let Some(Err(error)) = &check.finding {
        let text = screen.editor.language().format(&error.message());
        if let Some((_, output)) = text.split_once('\n') {
            streams.push(Stream {
                name: "output-compiler",
                text: output.to_owned().into(),
                shows_end: false,
            });
        }
    } else if let Some(trial) = check.trial() {
        if trial.got.contains('\n') || trial.got.len() > LONGEST_ON_CARD {
            let text = trial.output.as_str().into();
            streams.push(Stream { name: "output-standard", text, shows_end: false });
        }
        if !trial.error_output.is_empty() {
            let text = trial.error_output.as_str().into();
            streams.push(Stream { name: "output-errors", text, shows_end: true });
        }
    }
    streams
}

fn column(ui: &mut Ui, screen: &mut Screen<'_>, stream: &Stream<'_>) {
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        small_print(ui, screen.translate(stream.name));
        if ui.add(Button::new(RichText::new(screen.translate("do-copy")).small()).small()).clicked() {
            screen.emit(CheckAction::Copy(stream.text.to_string()));
        }
    });
    let lines: Vec<&str> = stream.text.lines().collect();
    let height = ui.fonts_mut(|fonts| fonts.row_height(&egui::FontId::monospace(FONT_SIZE)));
    ui.spacing_mut().item_spacing.y = 0.0;
    // The text is part of the id, so that new output does not inherit the old scroll position.
    let area = ScrollArea::both()
        .id_salt((stream.name, &stream.text))
        .auto_shrink(false)
        .stick_to_bottom(stream.shows_end);
    area.show_rows(ui, height, lines.len(), |ui, shown| {
        for line in &lines[shown] {
            let line = visible(&line.chars().take(LONGEST_LINE).collect::<String>());
            ui.add(Label::new(RichText::new(line).monospace().size(FONT_SIZE)).selectable(true).extend());
        }
    });
}

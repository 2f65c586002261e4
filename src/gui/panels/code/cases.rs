//! The list of cases, each with what is expected and what the program gave.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use super::verdict::OLD_OPACITY;
use crate::editor::check::CheckMode;
use crate::editor::{CheckAction, Command};
use crate::gui::screen::{ICON_SIDE, Screen};
use crate::problems::Tone;

const ROW: f32 = 21.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let check = &screen.tab.check;
    if check.cases.listed.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW;
    ui.spacing_mut().button_padding.y = 0.0;
    let rest = ui.available_width() - ICON_SIDE - 4.0 * ui.spacing().item_spacing.x;
    let (name_width, output_width) = (0.44 * rest, 0.28 * rest);
    let small = |name: &'static str| RichText::new(screen.translate(name)).small().weak();
    let [title, expected, got] = ["cases-title", "check-expected", "check-got"].map(small);
    ui.horizontal(|ui| {
        cell(ui, ICON_SIDE + ui.spacing().item_spacing.x + name_width, |ui| {
            ui.label(title);
            if screen.editor.program().has_program() {
                let command = Command::Check(CheckMode::All);
                screen.command_button(
                    ui,
                    command,
                    Button::new(RichText::new(screen.name_of(command)).small()),
                );
            }
        });
        for heading in [expected, got] {
            cell(ui, output_width, |ui| drop(ui.label(heading)));
        }
    });
    ui.add_space(3.0);
    let is_edited = check.has_program_changed(screen.editor.checked_program());
    for (index, listed) in check.cases.listed.iter().enumerate() {
        let result = check.cases.result_of(listed);
        let opacity = if is_edited || result.is_old { OLD_OPACITY } else { 1.0 };
        ui.horizontal(|ui| {
            cell(ui, ICON_SIDE, |ui| {
                ui.multiply_opacity(opacity);
                if let Some(passes) = result.passes {
                    screen.tone_icon(ui, if passes { Tone::Good } else { Tone::Bad }, ICON_SIDE - 2.0);
                }
            });
            cell(ui, name_width, |ui| {
                let (name, is_open) =
                    (screen.format(&listed.name), listed.case.maze.is_same_input(screen.tab.maze()));
                let spoken = match result.passes {
                    Some(passes) => format!(
                        "{name}: {}",
                        screen.translate(if passes { "cases-passes" } else { "cases-fails" })
                    ),
                    None => name.clone(),
                };
                let button = Button::new(name).selected(is_open).frame_when_inactive(is_open).truncate();
                if ui.add(button).accessible_name(spoken).clicked() {
                    screen.emit(CheckAction::OpenCase(index));
                }
            });
            for (output, opacity) in [(result.expected, 1.0), (result.got, opacity)] {
                cell(ui, output_width, |ui| {
                    ui.multiply_opacity(opacity);
                    ui.add(Label::new(RichText::new(output).monospace().size(12.0)).truncate());
                });
            }
        });
    }
}

fn cell(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, ROW), Layout::left_to_right(Align::Center), |ui| {
        ui.set_width(width);
        add(ui);
    });
}

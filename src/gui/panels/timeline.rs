//! The replay's controls. They are always there, so that the canvas never moves under the brush.

use egui::{Button, ComboBox, RichText, Slider, Ui};

use crate::art::art;
use crate::editor::{Command, SPEEDS};
use crate::gui::App;
use crate::words::msg;

impl App {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        let (tick, last) = (self.editor.tick(), self.editor.replay().map(|replay| replay.last_tick));
        ui.spacing_mut().item_spacing = egui::vec2(3.0, 2.0);
        ui.horizontal(|ui| {
            let play = if self.editor.playback.is_playing { art!("icons/pause") } else { art!("icons/play") };
            self.icon_button(ui, Command::FirstTick, art!("icons/first"), 27.0);
            self.icon_button(ui, Command::StepBack, art!("icons/back"), 27.0);
            self.icon_button(ui, Command::Play, play, 38.0);
            self.icon_button(ui, Command::StepForward, art!("icons/forward"), 27.0);
            self.icon_button(ui, Command::LastTick, art!("icons/last"), 27.0);
            ui.add_space(6.0);
            ui.spacing_mut().slider_width = (ui.available_width() - 76.0).max(20.0);
            let mut scrubbed = tick.unwrap_or(0);
            let slider = Slider::new(&mut scrubbed, 0..=last.unwrap_or(1))
                .show_value(false)
                .smart_aim(false)
                .step_by(1.0);
            if ui
                .add_enabled(last.is_some(), slider)
                .accessible_name(self.translate("replay-position"))
                .changed()
            {
                self.editor.seek(scrubbed);
            }
            ui.add_space(6.0);
            let (name, speed) = (self.translate("replay-speed"), &mut self.editor.playback.speed);
            ui.name_inputs(name, |ui| {
                ComboBox::from_id_salt("speed").width(62.0).selected_text(format!("{speed}×")).show_ui(
                    ui,
                    |ui| {
                        SPEEDS.into_iter().for_each(|choice| {
                            drop(ui.selectable_value(speed, choice, format!("{choice}×")))
                        });
                    },
                );
            });
        });
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            let caption = match (self.editor.replay(), tick) {
                (Some(replay), Some(tick)) => {
                    let state = self.editor.maze().problem.rules().caption(replay.tally_at(tick));
                    msg!("replay-at", tick = tick, last = replay.last_tick, state = state)
                }
                (Some(replay), None) => msg!("replay-ready", last = replay.last_tick),
                (None, _) if self.editor.hides_solution() => msg!("replay-hidden"),
                (None, _) => msg!("replay-none"),
            };
            let text = RichText::new(self.format(&caption)).size(12.0);
            ui.label(if tick.is_some() { text } else { text.weak() });
            ui.spacing_mut().button_padding.y = 0.0;
            if tick.is_some()
                && ui
                    .add(
                        Button::new(RichText::new(self.translate("replay-leave")).size(12.0))
                            .frame_when_inactive(false),
                    )
                    .clicked()
            {
                self.editor.playback.stop();
            }
        });
    }
}

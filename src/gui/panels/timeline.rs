//! The replay's controls. They are always there, so that the canvas never moves under the brush.

use egui::{Button, ComboBox, RichText, Slider, Ui};

use crate::art::art;
use crate::editor::playback::SPEEDS;
use crate::editor::{Command, PanelAction};
use crate::gui::canvas;
use crate::gui::screen::Screen;
use crate::words::msg;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let tick = screen.tab.tick();
    let last = screen.tab.last_tick();
    ui.spacing_mut().item_spacing = egui::vec2(3.0, 2.0);
    ui.horizontal(|ui| {
        let play = if screen.tab.playback.is_playing { art!("icons/pause") } else { art!("icons/play") };
        screen.icon_button(ui, Command::FirstTick, art!("icons/first"), 27.0);
        screen.icon_button(ui, Command::StepBack, art!("icons/back"), 27.0);
        screen.icon_button(ui, Command::Play, play, 38.0);
        screen.icon_button(ui, Command::StepForward, art!("icons/forward"), 27.0);
        screen.icon_button(ui, Command::LastTick, art!("icons/last"), 27.0);
        ui.add_space(6.0);
        ui.spacing_mut().slider_width = (ui.available_width() - 76.0).max(20.0);
        let mut scrubbed = tick.unwrap_or(0);
        let slider =
            Slider::new(&mut scrubbed, 0..=last.unwrap_or(1)).show_value(false).smart_aim(false).step_by(1.0);
        if ui
            .add_enabled(last.is_some(), slider)
            .accessible_name(screen.translate("replay-position"))
            .changed()
        {
            screen.emit(PanelAction::Seek(scrubbed));
        }
        ui.add_space(6.0);
        ui.name_inputs(screen.translate("replay-speed"), |ui| speed_choice(ui, screen));
    });
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal(|ui| {
        let button = Button::new(RichText::new(screen.translate("replay-search")).size(12.0)).small();
        screen.command_button(ui, Command::SearchReplay, button);
        ui.add_space(4.0);
        let caption = canvas::scene(screen).caption().unwrap_or_else(|| match screen.tab.replay() {
            Some(replay) if replay.waves.is_some() => msg!("replay-search-ready"),
            Some(replay) => msg!("replay-ready", last = replay.last_tick),
            None if screen.tab.visits().is_some() => msg!("replay-visits-ready"),
            None if screen.tab.hides_solution() => msg!("replay-hidden"),
            None => msg!("replay-none"),
        });
        let text = RichText::new(screen.format(&caption)).size(12.0);
        ui.label(if tick.is_some() { text } else { text.weak() });
        ui.spacing_mut().button_padding.y = 0.0;
        if tick.is_some()
            && ui
                .add(
                    Button::new(RichText::new(screen.translate("replay-leave")).size(12.0))
                        .frame_when_inactive(false),
                )
                .clicked()
        {
            screen.emit(PanelAction::StopReplay);
        }
    });
}

fn speed_choice(ui: &mut Ui, screen: &mut Screen<'_>) {
    let speed = screen.tab.playback.speed;
    ComboBox::from_id_salt("speed").width(62.0).selected_text(format!("{speed}×")).show_ui(ui, |ui| {
        for choice in SPEEDS {
            if ui.selectable_label(choice == speed, format!("{choice}×")).clicked() {
                screen.emit(PanelAction::Speed(choice));
            }
        }
    });
}

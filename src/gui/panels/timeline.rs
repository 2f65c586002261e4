//! The replay: one button until it plays, and then its controls.

use egui::{Button, ComboBox, Slider, Ui};

use crate::art::art;
use crate::editor::playback::SPEEDS;
use crate::editor::{Command, PanelAction};
use crate::gui::screen::Screen;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let Some(last) = screen.tab.last_tick() else { return };
    let Some(mut tick) = screen.tab.tick() else {
        let icon = screen.icon(ui, art!("icons/play"), ui.visuals().text_color());
        let name = match screen.tab.recording() {
            Some(_) => "record-watch",
            None if screen.tab.solving.options.search => "replay-search",
            None => "replay-start",
        };
        screen.command_button(ui, Command::Play, Button::new((icon, screen.translate(name))));
        return;
    };
    ui.spacing_mut().item_spacing.x = 3.0;
    let play = if screen.tab.playback.is_playing { art!("icons/pause") } else { art!("icons/play") };
    screen.icon_button(ui, Command::Play, play, 38.0);
    screen.icon_button(ui, Command::StepBack, art!("icons/back"), 27.0);
    screen.icon_button(ui, Command::StepForward, art!("icons/forward"), 27.0);
    ui.add_space(6.0);
    ui.spacing_mut().slider_width = (ui.available_width() - 104.0).max(20.0);
    let slider = Slider::new(&mut tick, 0..=last).show_value(false).smart_aim(false).step_by(1.0);
    if ui.add(slider).accessible_name(screen.translate("replay-position")).changed() {
        screen.emit(PanelAction::Seek(tick));
    }
    ui.add_space(6.0);
    ui.name_inputs(screen.translate("replay-speed"), |ui| speed_choice(ui, screen));
    if screen.small_icon_button(ui, art!("icons/close"), "replay-leave") {
        screen.emit(PanelAction::StopReplay);
    }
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

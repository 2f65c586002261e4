//! The Why page: the reasoning, its alternatives, the layers and the legend.

use egui::{Atom, Button, ComboBox, CursorIcon, RichText, Ui};

use crate::art::art;
use crate::editor::{Command, PanelAction};
use crate::gui::canvas;
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::problems::Explanation;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let Some(why) = screen.tab.solving.explained.as_ref().map(|explained| &*explained.why) else {
        ui.weak(screen.translate(if screen.tab.solving.progress().is_some() {
            "why-working"
        } else {
            "why-empty"
        }));
        return;
    };
    ui.scope(|ui| {
        if screen.tab.solving.looks_stale() || screen.tab.solving.why().is_none() {
            ui.multiply_opacity(0.4);
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        choices(ui, screen, why);
        for line in &why.lines {
            screen.text(ui, &screen.format(line), 12.5);
        }
    });
    screen.section(ui, "section-layers");
    ui.spacing_mut().item_spacing.y = 2.0;
    screen.command_checkbox(ui, Command::Reasons);
    if screen.editor.applies(Command::OptimalCells) {
        screen.command_checkbox(ui, Command::OptimalCells);
        screen.command_checkbox(ui, Command::SearchReplay);
    }
    heat_map_choice(ui, screen, why);
    ui.add_space(4.0);
    screen.section(ui, "section-legend");
    screen.legend(ui, canvas::scene(screen).legend());
}

fn choices(ui: &mut Ui, screen: &mut Screen<'_>, why: &Explanation) {
    const ROW: f32 = 25.0;
    if why.choices.is_empty() {
        return;
    }
    let list = egui::ScrollArea::vertical()
        .id_salt("choices")
        .max_height(4.5 * (ROW + 3.0))
        .min_scrolled_height(0.0);
    list.show_rows(ui, ROW, why.choices.len(), |ui, rows| {
        for choice in &why.choices[rows] {
            let is_chosen = screen.tab.solving.options.focus == Some(choice.key);
            let label = RichText::new(screen.format(&choice.label)).size(12.5);
            let arrow = screen.icon(ui, art!("icons/forward"), colour(screen.palette().accent));
            let button = Button::new((label, Atom::grow(), arrow))
                .wrap()
                .selected(is_chosen)
                .stroke((1.0, colour(screen.palette().accent.with_alpha(110))));
            let response = ui
                .add(button.min_size(egui::vec2(ui.available_width(), ROW)))
                .on_hover_cursor(CursorIcon::PointingHand);
            if response.on_hover_text(screen.translate("why-choice-hint")).clicked() {
                screen.emit(PanelAction::ToggleChoice(choice.key));
            }
        }
    });
    ui.add_space(2.0);
}

fn heat_map_choice(ui: &mut Ui, screen: &mut Screen<'_>, why: &Explanation) {
    let name = |heat: Option<usize>| {
        screen.translate(
            heat.and_then(|index| why.layers.get(index)).map_or("why-no-heat-map".into(), |layer| layer.name),
        )
    };
    let mut heat = screen.tab.layers.heat;
    ui.horizontal(|ui| {
        screen.field(ui, "field-heat-map", |ui| {
            ComboBox::from_id_salt("heat").width(ui.available_width()).selected_text(name(heat)).show_ui(
                ui,
                |ui| {
                    for choice in std::iter::once(None).chain((0..why.layers.len()).map(Some)) {
                        ui.selectable_value(&mut heat, choice, name(choice));
                    }
                },
            );
        });
    });
    if heat != screen.tab.layers.heat {
        screen.emit(PanelAction::HeatMap(heat));
    }
    if heat == Some(0) {
        state_choices(ui, screen, why);
    }
    if heat.is_some()
        && ui
            .button(screen.translate("why-copy-numbers"))
            .on_hover_text(screen.translate("why-copy-numbers-hint"))
            .clicked()
    {
        screen.emit(PanelAction::CopyHeatMap);
    }
}

/// The first layer can be seen for one state alone, such as one set of keys.
fn state_choices(ui: &mut Ui, screen: &mut Screen<'_>, why: &Explanation) {
    for (index, choice) in why.state_choices.iter().enumerate() {
        let old = screen.tab.solving.options.states[index];
        let name = |state: Option<u32>| match choice.values.iter().find(|&&(value, _)| Some(value) == state) {
            Some((_, label)) => screen.format(label),
            None => screen.translate("why-any-state"),
        };
        let mut state = old;
        ui.horizontal(|ui| {
            screen.field(ui, choice.name, |ui| {
                let list = ComboBox::from_id_salt(choice.name).width(ui.available_width()).truncate();
                list.selected_text(name(old)).show_ui(ui, |ui| {
                    for value in
                        std::iter::once(None).chain(choice.values.iter().map(|&(value, _)| Some(value)))
                    {
                        ui.selectable_value(&mut state, value, name(value));
                    }
                });
            });
        });
        if state != old {
            screen.emit(PanelAction::HeatState(index, state));
        }
    }
}

//! The Check page: run the user's program, and show what breaks it.

use egui::{Button, DragValue, RichText, Ui};

use crate::editor::results::Finding;
use crate::editor::results::{CheckMode, ProgramForm};
use crate::editor::{Action, CheckAction};
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::gui::widgets::{card, output_box, text_field};
use crate::problems::Tone;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let progress = screen.tab.check.progress();
    let mut program = screen.editor.program().clone();
    ui.add_enabled_ui(progress.is_none(), |ui| program_fields(ui, screen, &mut program));
    if let Some((done, doing)) = &progress {
        ui.ctx().request_repaint_after_secs(0.1);
        ui.add(screen.progress_bar(*done)).accessible_name(screen.format(doing));
        ui.label(screen.format(doing));
        if ui.button(screen.translate("button-cancel")).clicked() {
            screen.emit(CheckAction::Cancel);
        }
    } else {
        ui.add_enabled_ui(program.has_program(), |ui| ui.horizontal_wrapped(|ui| start_buttons(ui, screen)));
    }
    ui.vertical(|ui| {
        finding(ui, screen);
        warnings(ui, screen);
    });
    ui.add_enabled_ui(progress.is_none(), |ui| options(ui, screen, &mut program));
    if program != *screen.editor.program() {
        screen.emit(Action::EditProgram(program));
    }
}

fn start_buttons(ui: &mut Ui, screen: &mut Screen<'_>) {
    let search = ui.add(screen.primary(screen.translate("check-search")));
    if search.on_hover_text(screen.translate("check-search-hint")).clicked() {
        screen.emit(CheckAction::Start(CheckMode::Search));
    }
    if ui.button(screen.translate("check-once")).on_hover_text(screen.translate("check-once-hint")).clicked()
    {
        screen.emit(CheckAction::Start(CheckMode::Once));
    }
}

fn program_fields(ui: &mut Ui, screen: &mut Screen<'_>, program: &mut ProgramForm) {
    ui.horizontal(|ui| {
        ui.radio_value(&mut program.from_source, true, screen.translate("check-from-source"));
        ui.radio_value(&mut program.from_source, false, screen.translate("check-from-command"));
    });
    if !program.from_source {
        let field = text_field(&mut program.command).hint_text("python3 main.py");
        ui.add(field).accessible_name(screen.translate("field-command"));
        return;
    }
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 26.0), layout, |ui| {
        if ui.button(screen.translate("button-browse")).clicked() {
            screen.emit(CheckAction::Browse);
        }
        let field = text_field(&mut program.source).hint_text(".cpp .java .py .js .kt …");
        ui.add(field).accessible_name(screen.translate("field-source"));
    });
    let languages = program.languages();
    if languages.len() > 1 {
        ui.horizontal(|ui| {
            for language in languages {
                if ui.radio(program.language() == Some(language), language.name).clicked() {
                    language.id.clone_into(&mut program.preferred_language);
                }
            }
        });
    }
}

fn options(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    ui.separator();
    ui.spacing_mut().item_spacing.y = 3.0;
    if program.from_source && program.has_program() {
        commands(ui, screen, program);
    }
    let limits = program.limits(screen.tab.maze().problem);
    egui::Grid::new("check options").show(ui, |ui| {
        let mut seconds = limits.time.as_secs_f64();
        let limit = DragValue::new(&mut seconds).range(0.1..=600.0).speed(0.1);
        if screen.field(ui, "field-time-limit", |ui| ui.add(limit)).changed() {
            program.time_limit = Some(seconds);
        }
        ui.end_row();
        let mut megabytes = limits.megabytes;
        let limit = DragValue::new(&mut megabytes).range(1..=65_536);
        if screen.field(ui, "field-memory-limit", |ui| ui.add(limit)).changed() {
            program.memory_limit = Some(megabytes);
        }
        ui.end_row();
        let budget = DragValue::new(&mut program.budget).range(1.0..=3600.0).max_decimals(0);
        screen.field(ui, "field-budget", |ui| ui.add(budget));
        ui.end_row();
        screen.field(ui, "field-seed", |ui| ui.add(DragValue::new(&mut program.seed).range(0..=u32::MAX)));
        ui.end_row();
    });
    ui.label(RichText::new(screen.translate("check-rights")).small().weak());
}

fn commands(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    let mut commands = program.commands();
    for (name, line) in [("field-build", &mut commands.build), ("field-run", &mut commands.run)] {
        let field =
            egui::TextEdit::multiline(line).font(egui::FontId::monospace(11.5)).desired_rows(1).margin(5);
        screen.field(ui, name, |ui| ui.add(field.desired_width(f32::INFINITY)));
    }
    if commands != program.usual_commands() && ui.button(screen.translate("check-usual-commands")).clicked() {
        commands = program.usual_commands();
    }
    program.set_commands(commands);
}

fn finding(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (summary, trial) = match &screen.tab.check.finding {
        None => return,
        Some(Ok(Finding { fails_everywhere: true, trial: Some(trial), summary, .. })) => {
            if !trial.errors.is_empty() {
                output_box(ui, "error output", &trial.errors, 150.0);
            }
            if let Some(crash) = &trial.crash {
                ui.label(screen.format(crash));
            }
            return screen.remark(
                ui,
                Tone::Bad,
                format!("{}. {}", screen.format(&trial.headline()), screen.format(summary)),
            );
        }
        Some(Ok(finding)) => (screen.format(&finding.summary), finding.trial.as_ref()),
        Some(Err(error)) => {
            // A compiler's output follows the first line.
            let text = screen.format(&error.message());
            let (headline, output) = text.split_once('\n').unwrap_or((&text, ""));
            screen.remark(ui, Tone::Bad, headline.to_owned());
            if !output.is_empty() {
                output_box(ui, "build output", output, 150.0);
            }
            return;
        }
    };
    let Some(trial) = trial else { return screen.remark(ui, Tone::Good, summary) };
    let tone = if trial.verdict.is_some() { Tone::Bad } else { Tone::Good };
    let is_elsewhere = screen.tab.check.other_maze(screen.tab.maze()).is_some();
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(
            RichText::new(screen.format(&trial.headline()))
                .size(16.0)
                .color(colour(screen.palette().tone(tone))),
        );
        ui.columns(2, |columns| {
            for (ui, (name, text)) in
                columns.iter_mut().zip([("check-expected", &trial.case.expected), ("check-got", &trial.got)])
            {
                ui.label(RichText::new(screen.translate(name)).small().weak());
                let shown: String = if text.is_empty() {
                    screen.translate("check-nothing")
                } else {
                    text.chars().take(200).collect()
                };
                ui.add(
                    egui::Label::new(
                        RichText::new(shown.replace(char::is_control, " ")).monospace().size(15.0),
                    )
                    .truncate(),
                );
            }
        });
        ui.label(
            RichText::new(if is_elsewhere { screen.translate("check-elsewhere") } else { summary })
                .small()
                .weak(),
        );
    });
    if let Some(crash) = &trial.crash {
        ui.label(screen.format(crash));
    }
    if !trial.errors.is_empty() {
        output_box(ui, "error output", &trial.errors, 90.0);
    }
    if is_elsewhere && ui.add(Button::new(screen.translate("check-show"))).clicked() {
        screen.emit(CheckAction::OpenMaze);
    }
}

fn warnings(ui: &mut Ui, screen: &mut Screen<'_>) {
    for warning in screen.tab.check.finding.iter().flatten().flat_map(|finding| &finding.warnings) {
        screen.remark(ui, Tone::Caution, screen.format(warning));
    }
}

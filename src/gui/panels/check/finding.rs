//! What a run found: the verdict, the sentence above the picture, the input and the evidence.

use egui::{Button, Label, RichText, Ui};

use super::twin;
use crate::checker::{Fault, Trial};
use crate::editor::CheckAction;
use crate::editor::check::Finding;
use crate::editor::settings::Page;
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::gui::widgets::small_print;
use crate::problems::Tone;
use crate::words::{msg, visible};

const OLD_OPACITY: f32 = 0.45;
const MAX_INPUT_LINES: usize = 9;
const MAX_SHOWN: usize = 200;

/// Returns the fault that the Check page shows. There is none if the program fails on every maze.
pub(in crate::gui::panels) fn shown_fault<'a>(screen: &Screen<'a>) -> Option<&'a Fault> {
    let check = &screen.tab.check;
    if screen.tab.page != Page::Check || check.found()?.fails_everywhere {
        return None;
    }
    Some(&check.fault()?.fault)
}

fn fade_if_old(ui: &mut Ui, screen: &Screen<'_>) {
    if screen.editor.is_finding_old() {
        ui.multiply_opacity(OLD_OPACITY);
    }
}

/// Shows the sentence that names the fault above the canvas, if the canvas has the fault's maze.
pub(in crate::gui::panels) fn sentence(ui: &mut Ui, screen: &mut Screen<'_>) {
    let is_elsewhere = screen.tab.check.other_maze(screen.tab.maze()).is_some();
    if !is_elsewhere && let Some(sentence) = shown_fault(screen).and_then(Fault::sentence) {
        ui.scope(|ui| {
            fade_if_old(ui, screen);
            screen.remark(ui, Tone::Bad, screen.format(&sentence));
        });
    }
}

/// Shows the verdict with the expected and the actual output, in the place of the answer.
pub(in crate::gui::panels) fn verdict(ui: &mut Ui, screen: &Screen<'_>, trial: &Trial) {
    fade_if_old(ui, screen);
    let tone = if trial.verdict.is_some() { Tone::Bad } else { Tone::Good };
    ui.label(
        RichText::new(screen.format(&trial.headline())).size(19.0).color(colour(screen.palette().tone(tone))),
    );
    ui.add_space(6.0);
    ui.columns(2, |columns| {
        let parts = [("check-expected", &trial.case.expected), ("check-got", &trial.got)];
        for (ui, (name, text)) in columns.iter_mut().zip(parts) {
            small_print(ui, screen.translate(name));
            let shown = if text.is_empty() {
                screen.translate("check-nothing")
            } else {
                visible(&text.chars().take(MAX_SHOWN).collect::<String>())
            };
            ui.add(
                Label::new(RichText::new(shown.replace(char::is_control, " ")).monospace().size(17.0))
                    .truncate(),
            );
        }
    });
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    if screen.editor.is_finding_old() {
        screen.remark(ui, Tone::Caution, screen.translate("check-old"));
    }
    ui.scope(|ui| {
        fade_if_old(ui, screen);
        match &screen.tab.check.finding {
            None => {}
            Some(Ok(finding)) => found(ui, screen, finding),
            Some(Err(error)) => {
                // Only the first line is shown here. The compiler's output follows it, and goes to the wide
                // panel.
                let text = screen.format(&error.message());
                screen.remark(ui, Tone::Bad, text.lines().next().unwrap_or_default().to_owned());
            }
        }
    });
}

fn found(ui: &mut Ui, screen: &mut Screen<'_>, finding: &Finding) {
    let summary = screen.format(&finding.summary);
    let trial = screen.tab.check.trial();
    match (shown_fault(screen), trial) {
        (Some(fault), _) => counterexample(ui, screen, finding, fault),
        (None, Some(trial)) => {
            let sentence = finding.faults[0].fault.sentence().map(|sentence| screen.format(&sentence) + " ");
            let headline = screen.format(&trial.headline());
            screen.remark(ui, Tone::Bad, format!("{headline}. {}{summary}", sentence.unwrap_or_default()))
        }
        (None, None) if finding.is_partial_pass => screen.remark(ui, Tone::Caution, summary.clone()),
        (None, None) => screen.remark(ui, Tone::Good, summary.clone()),
    }
    if let Some(crash) = trial.and_then(|trial| trial.crash.as_ref()) {
        screen.remark(ui, Tone::Plain, screen.format(crash));
    }
    for warning in &finding.warnings {
        screen.remark(ui, Tone::Caution, screen.format(warning));
    }
    if shown_fault(screen).is_some() {
        small_print(ui, summary);
    }
}

fn counterexample(ui: &mut Ui, screen: &mut Screen<'_>, finding: &Finding, fault: &Fault) {
    if finding.faults.len() > 1 {
        fault_choice(ui, screen, finding);
    }
    if screen.tab.check.other_maze(screen.tab.maze()).is_some() {
        small_print(ui, screen.translate("check-elsewhere"));
        if ui.button(screen.translate("check-show")).clicked() {
            screen.emit(CheckAction::OpenMaze);
        }
        if let Some(sentence) = fault.sentence() {
            screen.remark(ui, Tone::Bad, screen.format(&sentence));
        }
    } else if fault.trial.verdict.is_some() {
        input(ui, screen, &fault.trial);
    }
    if finding.is_diagnosed {
        for evidence in fault.evidence() {
            screen.remark(ui, Tone::Plain, screen.format(&evidence));
        }
    }
    if let Some(twin) = &fault.twin {
        twin::show(ui, screen, twin);
    }
    if screen.tab.check.fault().is_some_and(|drawn| drawn.route.is_some())
        && screen.tab.overlay().route.is_some()
    {
        small_print(ui, screen.translate("check-mistake-drawn"));
    }
}

fn fault_choice(ui: &mut Ui, screen: &mut Screen<'_>, finding: &Finding) {
    let count = finding.faults.len();
    ui.horizontal(|ui| {
        ui.label(screen.format(&msg!("check-faults", count = count)));
        for (index, drawn) in finding.faults.iter().enumerate() {
            let name = msg!(
                "check-fault-of",
                number = index + 1,
                count = count,
                verdict = drawn.fault.trial.headline()
            );
            let button = Button::new((index + 1).to_string()).selected(index == screen.tab.check.shown);
            let hint = screen.format(&drawn.fault.sentence().unwrap_or(name.clone()));
            if ui.add(button).accessible_name(screen.format(&name)).on_hover_text(hint).clicked() {
                screen.emit(CheckAction::ShowFault(index));
            }
        }
    });
}

fn input(ui: &mut Ui, screen: &mut Screen<'_>, trial: &Trial) {
    let mut lines = trial.case.input.lines();
    let mut shown: Vec<String> =
        lines.by_ref().take(MAX_INPUT_LINES).map(|line| line.chars().take(MAX_SHOWN).collect()).collect();
    if lines.next().is_some() {
        shown.push("…".to_owned());
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
        if ui.button(screen.translate("check-copy-input")).clicked() {
            screen.emit(CheckAction::Copy(trial.case.input.clone()));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for line in shown {
                ui.add(Label::new(RichText::new(line).monospace().size(12.0)).truncate());
            }
        });
    });
    if let Some(difference) = trial.difference() {
        screen.remark(ui, Tone::Plain, screen.format(&difference.message(&trial.case.maze)));
    }
    if trial.case.maze.case_count() > 1 && ui.button(screen.translate("check-case-alone")).clicked() {
        screen.emit(CheckAction::RunCaseAlone);
    }
}

//! The verdict, the mistake and the warnings.

use egui::{Label, RichText, Ui};

use crate::checker::Trial;
use crate::editor::CheckAction;
use crate::editor::results::Finding;
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::gui::widgets::card;
use crate::problems::Tone;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let is_old = screen.editor.is_finding_old();
    if is_old {
        screen.remark(ui, Tone::Caution, screen.translate("check-old"));
    }
    ui.scope(|ui| {
        ui.multiply_opacity(if is_old { 0.45 } else { 1.0 });
        match &screen.tab.check.finding {
            None => {}
            Some(Ok(finding)) => found(ui, screen, finding),
            Some(Err(error)) => {
                // A compiler's output follows the first line, and has the wide panel.
                let text = screen.format(&error.message());
                screen.remark(ui, Tone::Bad, text.lines().next().unwrap_or_default().to_owned());
            }
        }
    });
}

fn found(ui: &mut Ui, screen: &mut Screen<'_>, finding: &Finding) {
    let summary = screen.format(&finding.summary);
    match &finding.trial {
        None if finding.is_partial_pass => screen.remark(ui, Tone::Caution, summary),
        None => screen.remark(ui, Tone::Good, summary),
        Some(trial) if finding.fails_everywhere => {
            screen.remark(ui, Tone::Bad, format!("{}. {summary}", screen.format(&trial.headline())));
        }
        Some(trial) => verdict_card(ui, screen, trial, summary),
    }
    if let Some(mistake) = &finding.mistake {
        screen.remark(ui, Tone::Bad, screen.format(&mistake.model.text()));
        if mistake.route.is_some() && screen.tab.overlay().route.is_some() {
            ui.label(RichText::new(screen.translate("check-mistake-drawn")).small().weak());
        }
    }
    if let Some(crash) = finding.trial.as_ref().and_then(|trial| trial.crash.as_ref()) {
        ui.label(screen.format(crash));
    }
    for warning in &finding.warnings {
        screen.remark(ui, Tone::Caution, screen.format(warning));
    }
    if screen.tab.check.other_maze(screen.tab.maze()).is_some()
        && ui.button(screen.translate("check-show")).clicked()
    {
        screen.emit(CheckAction::OpenMaze);
    }
}

fn verdict_card(ui: &mut Ui, screen: &Screen<'_>, trial: &Trial, summary: String) {
    let tone = if trial.verdict.is_some() { Tone::Bad } else { Tone::Good };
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
                let shown = if text.is_empty() {
                    screen.translate("check-nothing")
                } else {
                    text.chars().take(200).collect()
                };
                ui.add(
                    Label::new(RichText::new(shown.replace(char::is_control, " ")).monospace().size(15.0))
                        .truncate(),
                );
            }
        });
        ui.label(RichText::new(summary).small().weak());
        if screen.tab.check.other_maze(screen.tab.maze()).is_some() {
            ui.label(RichText::new(screen.translate("check-elsewhere")).small().weak());
        }
    });
}

//! The row of open documents.

use egui::text::{LayoutJob, TextWrapping};
use egui::{CornerRadius, FontId, Id, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::art::art;
use crate::editor::results::PuzzleProgress;
use crate::editor::{Action, Command, Tab};
use crate::gui::paint::{WHOLE, colour};
use crate::gui::screen::Screen;
use crate::problems::Tone;
use crate::words::msg;

const HEIGHT: f32 = 29.0;
const WIDTHS: [f32; 2] = [96.0, 220.0];
const PADDING: f32 = 11.0;
const CLOSE_SIDE: f32 = 18.0;
const NEW_BUTTON_WIDTH: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let room = ui.available_width() - NEW_BUTTON_WIDTH - 8.0;
    let tabs = screen.editor.tabs();
    let widest = (room / tabs.len() as f32).floor().clamp(WIDTHS[0], WIDTHS[1]);
    let front = Some(screen.tab.id);
    let has_new_front = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("front tab"), None), front))
        != front;
    ui.horizontal(|ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        let strip = ScrollArea::horizontal().max_width(room);
        strip.scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
            for tab in tabs {
                let rect = handle(ui, screen, tab, widest);
                if has_new_front && Some(tab.id) == front {
                    ui.scroll_to_rect(rect, None);
                }
            }
        });
        ui.add_space(4.0);
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
        widgets.inactive.bg_stroke.color = egui::Color32::TRANSPARENT;
        screen.icon_button(ui, Command::New, art!("icons/add"), NEW_BUTTON_WIDTH);
    });
}

fn handle(ui: &mut Ui, screen: &mut Screen<'_>, tab: &Tab, widest: f32) -> Rect {
    let palette = screen.palette();
    let is_front = tab.id == screen.tab.id;
    let ink = colour(if is_front { palette.ink } else { palette.faint_ink });
    let name = tab.name(screen.editor.language());
    let is_solved = tab.puzzle == Some(PuzzleProgress::Solved);
    let ink = if is_solved { colour(palette.tone(Tone::Good)) } else { ink };
    let shown =
        [if is_solved { "✓ " } else { "" }, if tab.document.is_unsaved() { "*" } else { "" }, &name].concat();
    let mut job = LayoutJob::simple_singleline(shown.clone(), FontId::proportional(13.0), ink);
    job.wrap = TextWrapping::truncate_at_width(widest - PADDING - CLOSE_SIDE - 8.0);
    let text = ui.fonts_mut(|fonts| fonts.layout_job(job));
    let (_, rect) = ui.allocate_space(vec2((text.size().x + PADDING + CLOSE_SIDE + 8.0).ceil(), HEIGHT));

    let response = ui.interact(rect, Id::unique(tab.id), Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, is_front, &shown));
    let rounded_top = CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 };
    if is_front {
        ui.painter().rect_filled(rect, rounded_top, colour(palette.paper));
        ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (2.0, colour(palette.accent)));
    } else if response.contains_pointer() {
        ui.painter().rect_filled(rect, rounded_top, ui.visuals().widgets.inactive.bg_fill);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, rounded_top, (1.0, colour(palette.accent)), egui::StrokeKind::Inside);
    }
    ui.painter().galley(
        pos2(rect.left() + PADDING, rect.center().y - 0.5 * text.size().y).round(),
        text,
        ink,
    );

    let is_closed = close_button(ui, screen, tab, &name, rect);
    if is_closed || response.middle_clicked() {
        screen.emit_for(tab.id, Action::Run(Command::CloseTab));
    } else if response.double_clicked() && is_front {
        screen.run(Command::Details);
    } else if response.clicked() {
        screen.emit_for(tab.id, Action::Show);
    }
    response.on_hover_text(tab.document.origin.path.as_ref().map_or(name, |path| path.display().to_string()));
    rect
}

/// Returns whether it was clicked.
fn close_button(ui: &Ui, screen: &mut Screen<'_>, tab: &Tab, name: &str, handle: Rect) -> bool {
    let centre = (handle.right_center() - vec2(4.0 + 0.5 * CLOSE_SIDE, 0.0)).round();
    let rect = Rect::from_center_size(centre, Vec2::splat(CLOSE_SIDE));
    let response = ui.interact(rect, Id::unique((tab.id, "close")), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(egui::Role::Button, true, screen.format(&msg!("tab-close", name = name)))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, 4.0, ui.visuals().widgets.hovered.bg_fill);
    }
    let icon = screen.sprites.texture(ui.ctx(), art!("icons/close"), CLOSE_SIDE);
    ui.painter().image(icon, rect, WHOLE, ui.visuals().weak_text_color());
    screen.with_tooltip(response, Command::CloseTab).clicked()
}

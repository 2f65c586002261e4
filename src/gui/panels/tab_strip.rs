//! The row of open documents.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Button, CornerRadius, FontId, Id, Rect, Response, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::art::art;
use crate::editor::results::PuzzleProgress;
use crate::editor::{Action, Command, Tab};
use crate::gui::paint::{WHOLE, colour};
use crate::gui::screen::Screen;
use crate::gui::widgets::scroll_area;
use crate::problems::Tone;
use crate::words::msg;

const HEIGHT: f32 = 29.0;
const MIN_WIDTH: f32 = 96.0;
const MAX_WIDTH: f32 = 220.0;
const PADDING: f32 = 11.0;
const CLOSE_SIDE: f32 = 18.0;
const BUTTON_WIDTH: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let tabs = screen.editor.tabs();
    let room = ui.available_width() - BUTTON_WIDTH - 8.0;
    let is_crowded = tabs.len() as f32 * MIN_WIDTH > room;
    let room = if is_crowded { room - BUTTON_WIDTH } else { room };
    let widest = (room / tabs.len() as f32).floor().clamp(MIN_WIDTH, MAX_WIDTH);
    let front = Some(screen.tab.id);
    let last_front =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("front tab"), None), front));
    let has_new_front = last_front != front;
    ui.horizontal(|ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        let strip = ScrollArea::horizontal().max_width(room);
        strip.scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
            let buttons: Vec<Response> = tabs.iter().map(|tab| tab_button(ui, screen, tab, widest)).collect();
            for (tab, button) in tabs.iter().zip(&buttons) {
                if has_new_front && Some(tab.id) == front {
                    ui.scroll_to_rect(button.rect, None);
                }
            }
            reorder(ui, screen, &buttons);
        });
        ui.add_space(4.0);
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
        widgets.inactive.bg_stroke.color = egui::Color32::TRANSPARENT;
        if is_crowded {
            list(ui, screen);
        }
        if screen.editor.applies(Command::New) {
            screen.icon_button(ui, Command::New, art!("icons/add"), BUTTON_WIDTH);
        }
    });
}

/// A dragged tab goes past each tab whose middle the pointer has passed.
fn reorder(ui: &mut Ui, screen: &mut Screen<'_>, buttons: &[Response]) {
    let Some(dragged) = buttons.iter().position(|button| button.dragged_by(egui::PointerButton::Primary))
    else {
        return;
    };
    let Some(pointer) = buttons[dragged].interact_pointer_pos() else { return };
    let others = buttons.iter().enumerate().filter(|&(index, _)| index != dragged);
    let place = others.filter(|(_, other)| other.rect.center().x < pointer.x).count();
    ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
    if place != dragged {
        screen.emit_for(screen.editor.tabs()[dragged].id, Action::MoveTab(place));
    }
    if !ui.clip_rect().x_range().contains(pointer.x) {
        ui.scroll_to_rect(buttons[dragged].rect, None);
    }
}

/// Shows a menu of all the tabs, for when they do not all fit in the strip.
fn list(ui: &mut Ui, screen: &mut Screen<'_>) {
    let icon = screen.icon(ui, art!("icons/expand"), ui.visuals().text_color());
    let name = screen.translate("tab-list");
    ui.spacing_mut().button_padding.x = 4.0;
    let button = ui.add(Button::new(icon)).accessible_name(&name).on_hover_text(name);
    egui::Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.set_width(MAX_WIDTH + 60.0);
        scroll_area(ui.ctx().content_rect().height() - 100.0).show(ui, |ui| {
            for tab in screen.editor.tabs() {
                let row = Button::new(shown_name(screen, tab)).selected(tab.id == screen.tab.id).truncate();
                if ui.add(row).clicked() {
                    screen.emit_for(tab.id, Action::Show);
                }
            }
        });
    });
}

fn shown_name(screen: &Screen<'_>, tab: &Tab) -> String {
    let tick = if tab.puzzle == Some(PuzzleProgress::Solved) { "✓ " } else { "" };
    let star = if tab.document.is_unsaved() { "*" } else { "" };
    [tick, star, &tab.name(screen.editor.language())].concat()
}

fn tab_button(ui: &mut Ui, screen: &mut Screen<'_>, tab: &Tab, widest: f32) -> Response {
    let palette = screen.palette();
    let is_front = tab.id == screen.tab.id;
    let ink = colour(if is_front { palette.ink } else { palette.faint_ink });
    let name = tab.name(screen.editor.language());
    let is_solved = tab.puzzle == Some(PuzzleProgress::Solved);
    let ink = if is_solved { colour(palette.tone(Tone::Good)) } else { ink };
    let shown = shown_name(screen, tab);
    let mut job = LayoutJob::simple_singleline(shown.clone(), FontId::proportional(13.0), ink);
    job.wrap = TextWrapping::truncate_at_width(widest - PADDING - CLOSE_SIDE - 8.0);
    let text = ui.fonts_mut(|fonts| fonts.layout_job(job));
    let (_, rect) = ui.allocate_space(vec2((text.size().x + PADDING + CLOSE_SIDE + 8.0).ceil(), HEIGHT));

    let response = ui.interact(rect, Id::unique(tab.id), Sense::click_and_drag());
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

    // Closing the only tab would just bring a blank one.
    let is_closed =
        !(screen.editor.tabs().len() == 1 && tab.is_spare()) && close_button(ui, screen, tab, &name, rect);
    if is_closed || response.middle_clicked() {
        screen.emit_for(tab.id, Action::Run(Command::CloseTab));
    } else if response.double_clicked() && is_front {
        screen.run(Command::Details);
    } else if response.clicked() || response.drag_started_by(egui::PointerButton::Primary) {
        screen.emit_for(tab.id, Action::Show);
    }
    response.on_hover_text(tab.document.origin.path.as_ref().map_or(name, |path| path.display().to_string()))
}

/// Returns whether it was clicked.
fn close_button(ui: &Ui, screen: &mut Screen<'_>, tab: &Tab, name: &str, tab_rect: Rect) -> bool {
    let centre = (tab_rect.right_center() - vec2(4.0 + 0.5 * CLOSE_SIDE, 0.0)).round();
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

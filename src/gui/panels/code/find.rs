//! The bar that finds text in the code.

use std::ops::Range;

use egui::{Align, EventFilter, Id, Key, Layout, Modifiers, Ui};

use super::cursor::CursorRequest;
use crate::art::art;
use crate::editor::check::find_all;
use crate::gui::screen::Screen;
use crate::gui::widgets::{is_submitted, text_field};

#[derive(Clone, Default)]
struct Search {
    wanted: String,
    index: usize,
}

#[derive(Default)]
pub(super) struct Matches {
    pub all: Vec<Range<usize>>,
    pub current: Option<Range<usize>>,
    /// The current match has just changed, and must be brought into view.
    pub has_moved: bool,
}

/// The bar shows from Ctrl+F until Esc. It begins with the `selected` text.
pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    code: &str,
    selected: impl Fn() -> Range<usize>,
) -> Matches {
    let id = Id::unique("find");
    let is_asked =
        screen.tab.dialogs.is_empty() && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F));
    let mut search = match ui.data(|data| data.get_temp::<Search>(id)) {
        Some(search) => search,
        None if is_asked => {
            Search { wanted: code[selected()].lines().next().unwrap_or_default().into(), index: 0 }
        }
        None => return Matches::default(),
    };
    let (mut all, mut step, mut is_closed) = (find_all(code, &search.wanted), 0isize, false);
    let mut has_moved = is_asked;
    let bar = egui::Frame::new().inner_margin(egui::Margin { left: 10, right: 10, top: 0, bottom: 6 });
    bar.show(ui, |ui| {
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 26.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                is_closed = screen.small_icon_button(ui, art!("icons/close"), "button-close");
                step += isize::from(screen.small_icon_button(ui, art!("icons/forward"), "code-find-next"));
                step -= isize::from(screen.small_icon_button(ui, art!("icons/back"), "code-find-previous"));
                ui.weak(format!("{} / {}", (search.index + 1).min(all.len()), all.len()));
                let name = screen.translate("code-find");
                // The field keeps Esc for itself, which would otherwise cancel a running check.
                let keys =
                    EventFilter { escape: true, horizontal_arrows: true, vertical_arrows: true, tab: false };
                let field = ui
                    .add(text_field(&mut search.wanted).id(id).event_filter(keys).hint_text(&name))
                    .accessible_name(name);
                if is_submitted(ui, &field) {
                    step += if ui.input(|input| input.modifiers.shift) { -1 } else { 1 };
                }
                if is_asked || step != 0 {
                    field.request_focus();
                }
                has_moved |= field.changed();
                is_closed |= (field.has_focus() || field.lost_focus())
                    && ui.input(|input| input.key_pressed(Key::Escape));
            },
        );
    });
    if has_moved {
        all = find_all(code, &search.wanted);
        let cursor = selected().start;
        search.index = all.partition_point(|found| found.start < cursor);
    }
    search.index = (search.index as isize + step).rem_euclid(all.len().max(1) as isize) as usize;
    let current = all.get(search.index).cloned();
    if is_closed {
        ui.data_mut(|data| data.remove::<Search>(id));
        // A field loses its selection while another has the focus.
        let select = |found: &Range<usize>| CursorRequest::Select(found.start, found.end);
        current.as_ref().map_or(CursorRequest::Focus, select).send(ui.ctx());
    } else {
        ui.data_mut(|data| data.insert_temp(id, search));
    }
    Matches { all, current, has_moved: has_moved || step != 0 }
}

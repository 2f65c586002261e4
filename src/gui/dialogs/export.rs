//! The Export dialog: pictures, the animation and worksheets, beside a preview.

use std::sync::Arc;

use egui::{
    Atom, Button, ColorImage, Label, Rect, RichText, Sense, Slider, TextureHandle, TextureOptions, Ui, Vec2,
    vec2,
};

use super::buttons::submit_or_cancel;
use super::worksheet;
use crate::editor::DialogAction;
use crate::editor::dialogs::ExportForm;
use crate::gui::paint::{WHOLE, border, colour};
use crate::gui::screen::Screen;
use crate::gui::widgets::{scroll_area, small_print};
use crate::picture::export::{Format, Paper, PictureSize, PictureStyle, Preview};
use crate::problems::Tone;
use crate::words::msg;

const CONTROLS_WIDTH: f32 = 260.0;
/// The height that the dialog needs above and below the preview.
const HEIGHT_AROUND: f32 = 200.0;
const MAX_WARNINGS: usize = 2;

/// The texture of the preview that was last shown.
#[derive(Default)]
pub(super) struct PreviewTexture(Option<(Arc<Preview>, TextureHandle)>);

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    texture: &mut PreviewTexture,
    form: &mut ExportForm,
) -> Option<DialogAction> {
    let newest = screen.tab.export_preview.newest.as_ref();
    let height = (ui.ctx().content_rect().height() - HEIGHT_AROUND).min(420.0);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(CONTROLS_WIDTH);
            let area = scroll_area(height + 30.0);
            area.show(ui, |ui| controls(ui, screen, form));
        });
        ui.add_space(8.0);
        ui.vertical(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            ui.painter().rect_filled(rect, 6.0, colour(screen.palette().paper));
            if let Some(Ok(preview)) = newest {
                texture.paint(ui, screen, preview, rect.shrink(10.0));
            }
            if screen.tab.export_preview.is_running() {
                egui::Spinner::new().paint_at(
                    ui,
                    Rect::from_center_size(rect.right_top() + vec2(-18.0, 18.0), Vec2::splat(16.0)),
                );
            }
            ui.horizontal(|ui| match newest {
                Some(Ok(preview)) => below_preview(ui, screen, preview, form),
                _ => ui.set_height(25.0),
            });
        });
    });
    submit_or_cancel(ui, screen, "button-export", !matches!(newest, Some(Err(_))))
}

fn controls(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut ExportForm) {
    let is_hidden = screen.tab.hides_solution();
    let mut format = form.export.choices.format;
    let formats = [
        (Format::Png, "format-png"),
        (Format::Svg, "format-svg"),
        (Format::Gif, "format-gif"),
        (Format::Pdf, "format-pdf"),
    ];
    let allowed: Vec<(Format, &'static str)> =
        formats.into_iter().filter(|&(format, _)| format != Format::Gif || !is_hidden).collect();
    choice(ui, screen, "field-format", &mut format, &allowed);
    if format != form.export.choices.format {
        form.set_format(format, screen.editor.picture_style());
    }
    let choices = &mut form.export.choices;
    let looks = [
        (PictureStyle::Light, "theme-light"),
        (PictureStyle::Dark, "theme-dark"),
        (PictureStyle::Print, "look-print"),
    ];
    choice(ui, screen, "field-look", &mut choices.look, &looks);
    let sizes = [
        (PictureSize::Small, "size-small"),
        (PictureSize::Medium, "size-medium"),
        (PictureSize::Large, "size-large"),
    ];
    choice(ui, screen, "field-picture-size", &mut choices.size, &sizes);
    if format == Format::Pdf {
        choice(
            ui,
            screen,
            "field-paper",
            &mut choices.paper,
            &[(Paper::A4, "paper-iso"), (Paper::Letter, "paper-letter")],
        );
    }
    if format == Format::Gif {
        ui.checkbox(&mut form.export.options.search, screen.translate("do-search-replay"));
    } else {
        let name =
            screen.translate(if format == Format::Pdf { "worksheet-answers" } else { "field-with-solution" });
        ui.add_enabled(!is_hidden, egui::Checkbox::new(&mut form.export.with_solution, name));
    }
    remarks(ui, screen);
    if format == Format::Pdf {
        worksheet::mazes(ui, screen, form);
    }
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    screen: &Screen<'_>,
    name: &'static str,
    chosen: &mut T,
    values: &[(T, &'static str)],
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
        ui.spacing_mut().button_padding.x = 2.0;
        small_print(ui, screen.translate(name));
        let width = ((CONTROLS_WIDTH - 9.0) / values.len() as f32 - 3.0).floor();
        ui.horizontal(|ui| {
            for &(value, label) in values {
                let button = Button::new((Atom::grow(), screen.translate(label), Atom::grow())).gap(0.0);
                if ui.add(button.selected(*chosen == value).min_size(vec2(width, 25.0))).clicked() {
                    *chosen = value;
                }
            }
        });
    });
}

fn remarks(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.vertical(|ui| match &screen.tab.export_preview.newest {
        Some(Err(error)) => screen.error(ui, error),
        Some(Ok(preview)) => {
            for warning in preview.warnings.iter().take(MAX_WARNINGS) {
                screen.remark(ui, Tone::Caution, screen.format(warning));
            }
        }
        None => {}
    });
}

fn below_preview(ui: &mut Ui, screen: &Screen<'_>, preview: &Preview, form: &mut ExportForm) {
    let ([width, height], count) =
        (preview.full_size.map(|length| length.round() as usize), preview.page_count);
    let mut page = form.page.min(count - 1);
    if count > 1 {
        ui.spacing_mut().slider_width = 150.0;
        let slider = Slider::new(&mut page, 0..=count - 1).show_value(false).smart_aim(false).step_by(1.0);
        if ui.add(slider).accessible_name(screen.translate("field-preview-page")).changed() {
            form.page = page;
        }
    }
    let about = match form.export.choices.format {
        Format::Png | Format::Svg => msg!("export-pixels", width = width, height = height),
        Format::Gif => msg!("export-frame", number = page + 1, count = count, width = width, height = height),
        Format::Pdf => msg!("export-page", number = page + 1, count = count),
    };
    ui.add(Label::new(RichText::new(screen.format(&about)).weak()).truncate());
}

impl PreviewTexture {
    fn paint(&mut self, ui: &Ui, screen: &Screen<'_>, preview: &Arc<Preview>, room: Rect) {
        self.0.take_if(|(shown, _)| !Arc::ptr_eq(shown, preview));
        let (_, texture) = self.0.get_or_insert_with(|| {
            let size = [preview.pixels.width() as usize, preview.pixels.height() as usize];
            let image = ColorImage::from_rgba_premultiplied(size, preview.pixels.data());
            let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
            (Arc::clone(preview), ui.ctx().load_texture("preview", image, options))
        });
        let size = texture.resolution_vec2();
        let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        ui.painter().image(texture.id(), rect, WHOLE, egui::Color32::WHITE);
        border(ui.painter(), rect, screen.palette());
    }
}

//! Fonts, colours and spacing.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    ThemePreference, vec2,
};

use super::paint::colour;
use crate::art::FONT;
use crate::editor::settings::Theme;
use crate::picture::Palette;
use crate::problems::Tone;

const GAP: f32 = 6.0;

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert("noto".into(), Arc::new(FontData::from_static(FONT)));
    fonts.families.entry(FontFamily::Proportional).or_default().insert(0, "noto".into());
    fonts.families.entry(FontFamily::Monospace).or_default().push("noto".into());
    ctx.set_fonts(fonts);
    ctx.all_styles_mut(restyle);
    ctx.options_mut(|options| {
        // The editor has its own commands for the keys that zoom and quit.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

pub(super) fn choose(ctx: &Context, theme: Theme) {
    let preference = match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    };
    if ctx.options(|options| options.theme_preference) != preference {
        ctx.set_theme(preference);
    }
}

fn restyle(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(11.5)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Heading, FontId::proportional(17.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.button_padding = vec2(9.0, 3.0);
    style.spacing.interact_size.y = 25.0;
    style.spacing.icon_width = 15.0;
    style.spacing.tooltip_width = 300.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    let palette = if visuals.dark_mode { Palette::dark() } else { Palette::light() };
    let themed = |light: u32, dark: u32| {
        colour(crate::picture::Colour::rgb(if palette.is_dark { dark } else { light }))
    };
    let ink = colour(palette.ink);
    let accent = colour(palette.accent);
    let edge = themed(0xd5dae3, 0x323a4a);
    visuals.panel_fill = themed(0xfafbfd, 0x1a1f29);
    visuals.window_fill = themed(0xffffff, 0x1f2531);
    visuals.window_stroke = Stroke::new(1.0, edge);
    visuals.window_corner_radius = 10.into();
    visuals.menu_corner_radius = 8.into();
    visuals.extreme_bg_color = themed(0xe1e6ee, 0x11151c);
    visuals.text_edit_bg_color = Some(themed(0xffffff, 0x11151c));
    visuals.faint_bg_color = themed(0xeff2f7, 0x242b39);
    visuals.weak_text_color = Some(colour(palette.faint_ink));
    visuals.error_fg_color = colour(palette.tone(Tone::Bad));
    visuals.warn_fg_color = colour(palette.tone(Tone::Caution));
    visuals.hyperlink_color = accent;
    visuals.selection.bg_fill = themed(0xd6e4ff, 0x27436f);
    visuals.selection.stroke = Stroke::new(1.0, themed(0x1a4cc0, 0xd3e3ff));
    visuals.slider_trailing_fill = true;
    // A blinking cursor would repaint an idle window for ever.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, accent);
    let widgets = &mut visuals.widgets;
    let states: [(_, Color32, Color32); 5] = [
        (&mut widgets.noninteractive, visuals.panel_fill, edge),
        (&mut widgets.inactive, themed(0xe9edf3, 0x2a3140), edge),
        (&mut widgets.hovered, themed(0xdde3ed, 0x353e51), themed(0xa9b3c4, 0x56627b)),
        (&mut widgets.active, themed(0xd0d9e8, 0x3d485f), accent),
        (&mut widgets.open, themed(0xdde3ed, 0x353e51), edge),
    ];
    for (state, fill, rim) in states {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.expansion = 0.0;
        state.bg_stroke = Stroke::new(1.0, rim);
        state.fg_stroke = Stroke::new(1.4, ink);
        state.corner_radius = 5.into();
    }
}

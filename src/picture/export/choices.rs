//! What the user chooses of an export. The settings store it, so names may be added but never changed.

use std::path::Path;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::picture::Palette;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    pub format: Format,
    pub look: PictureStyle,
    pub size: PictureSize,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Format {
    #[default]
    Png,
    Svg,
    Gif,
    Pdf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ValueEnum)]
pub(crate) enum PictureStyle {
    #[default]
    Light,
    Dark,
    Print,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ValueEnum)]
pub(crate) enum PictureSize {
    Small,
    #[default]
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Gif, Self::Pdf];

    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Png => &["png"],
            Self::Svg => &["svg"],
            Self::Gif => &["gif"],
            Self::Pdf => &["pdf"],
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.endings()[0]))
    }
}

impl PictureStyle {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Light => Palette::light(),
            Self::Dark => Palette::dark(),
            Self::Print => Palette::for_print(),
        }
    }
}

impl Paper {
    /// Returns the width and the height, in pixels of 1/96 inch.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0, 297.0].map(|millimetres| millimetres / 25.4 * 96.0),
            Self::Letter => [8.5, 11.0].map(|inches| inches * 96.0),
        }
    }
}

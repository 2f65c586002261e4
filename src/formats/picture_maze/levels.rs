//! Each pixel as a level between the picture's two colours, or as a coloured mark.

use super::colours::{self, ColourPair, Vector, change, dot, length, unit};
use super::pixels::{Pixels, Rgb};
use crate::error::Result;
use crate::words::msg;

/// A colour that is farther than this from every blend of the two is a mark.
const MARK_DISTANCE: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shade {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Hue {
    fn of(colour: Rgb) -> Self {
        let [red, green, blue] = colour.map(i32::from);
        if blue >= red.min(green) + 40 || blue >= red.max(green) {
            Self::Blue
        } else if 3 * (red - green).abs() < red.max(green) - blue {
            Self::Yellow
        } else if red > green {
            Self::Red
        } else {
            Self::Green
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Level {
    /// From 0 for the dark colour to 255 for the light one.
    share: u8,
    /// Set for a mark, which is no blend of the two colours.
    pub hue: Option<Hue>,
}

impl Level {
    /// `None` for a mark.
    pub fn shade(self) -> Option<Shade> {
        self.hue.is_none().then_some(if self.share < 128 { Shade::Dark } else { Shade::Light })
    }

    /// From -1 for dark to 1 for light.
    pub fn lightness(self) -> f32 {
        f32::from(self.share) / 127.5 - 1.0
    }

    /// From -1 for the other shade to 1 for this one.
    pub fn likeness(self, shade: Shade) -> f32 {
        if shade == Shade::Light { self.lightness() } else { -self.lightness() }
    }

    /// From 0 for a half-way blend to 1 for a pure colour or a mark.
    pub fn clearness(self) -> f32 {
        if self.hue.is_some() { 1.0 } else { self.lightness().abs() }
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Levels {
    pub width: usize,
    pub height: usize,
    pub all: Vec<Level>,
    /// No pixel is a blend of the two colours.
    pub is_crisp: bool,
}

impl Levels {
    pub fn of(pixels: &Pixels) -> Result<Self> {
        let ColourPair { dark, light } = colours::main_pair(pixels).ok_or(msg!("picture-one-colour"))?;
        let (contrast, direction) = (length(change(dark, light)), unit(change(dark, light)));
        // JPEG keeps the brightness of a thin coloured line better than its hue.
        let limit = MARK_DISTANCE.max(0.6 * distance_from_line(change(dark, light), unit([1.0; 3])));
        let level = |&colour: &Rgb| {
            let from_dark = change(dark, colour);
            let share = (dot(from_dark, direction) / contrast * 255.0) as u8;
            Level { share, hue: (distance_from_line(from_dark, direction) > limit).then(|| Hue::of(colour)) }
        };
        let all: Vec<Level> = pixels.colours.iter().map(level).collect();
        let is_crisp = all.iter().all(|level| level.clearness() > 0.6);
        Ok(Self { width: pixels.width, height: pixels.height, all, is_crisp })
    }

    pub fn at(&self, y: usize, x: usize) -> Level {
        self.all[y * self.width + x]
    }

    /// Returns the height and the width.
    pub fn sides(&self) -> [usize; 2] {
        [self.height, self.width]
    }
}

fn distance_from_line(point: Vector, direction: Vector) -> f32 {
    (dot(point, point) - dot(point, direction).powi(2)).max(0.0).sqrt()
}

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
    const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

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

/// One pixel, from 0 for the dark colour to `LIGHT` for the light one. The values above that are the hues of
/// marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Level(u8);

impl Level {
    const LIGHT: u8 = 201;

    pub fn hue(self) -> Option<Hue> {
        Hue::ALL.get(usize::from(self.0.checked_sub(Self::LIGHT + 1)?)).copied()
    }

    /// `None` for a mark.
    pub fn shade(self) -> Option<Shade> {
        match self.0 {
            level if level <= Self::LIGHT / 2 => Some(Shade::Dark),
            level if level <= Self::LIGHT => Some(Shade::Light),
            _ => None,
        }
    }

    /// From -1 for dark to 1 for light.
    pub fn lightness(self) -> f32 {
        2.0 * f32::from(self.0) / f32::from(Self::LIGHT) - 1.0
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
            if distance_from_line(from_dark, direction) > limit {
                Level(Level::LIGHT + 1 + Hue::of(colour) as u8)
            } else {
                let share = (dot(from_dark, direction) / contrast).clamp(0.0, 1.0);
                Level((share * f32::from(Level::LIGHT)) as u8)
            }
        };
        let all: Vec<Level> = pixels.colours.iter().map(level).collect();
        let is_crisp = all.iter().all(|level| level.lightness().abs() > 0.6);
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

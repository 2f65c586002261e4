//! A PNG in two colours, as dark and light pixels.

use std::io::Cursor;

use crate::error::Result;
use crate::grid::Area;
use crate::task::TaskHandle;
use crate::words::msg;

const MAX_PIXELS: u64 = 8192 * 8192;
/// How far red, green or blue may be from the colour of walls or of floor.
const TOLERANCE: u8 = 48;

type Rgb = [u8; 3];

pub(super) struct Bitmap {
    width: usize,
    is_dark: Vec<bool>,
}

impl Bitmap {
    pub fn decode(bytes: &[u8], task: &TaskHandle) -> Result<Self> {
        let damaged = |error: png::DecodingError| msg!("png-damaged", cause = error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(msg!("png-limit", width = width, height = height).into());
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        task.step(1, 3)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(on_white);
        Self::of_pixels(frame.width as usize, pixels)
    }

    fn of_pixels(width: usize, pixels: impl Iterator<Item = Rgb> + Clone) -> Result<Self> {
        let brightness =
            |&[red, green, blue]: &Rgb| 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        let dark = pixels.clone().min_by_key(brightness).unwrap_or_default();
        let light = pixels.clone().max_by_key(brightness).unwrap_or_default();
        if distance(dark, light) <= 2 * TOLERANCE {
            return Err(msg!("png-one-colour").into());
        }
        let is_dark = pixels.enumerate().map(|(index, pixel)| match pixel {
            _ if distance(pixel, dark) <= TOLERANCE => Ok(true),
            _ if distance(pixel, light) <= TOLERANCE => Ok(false),
            _ => Err(msg!("png-third-colour", x = index % width, y = index / width).into()),
        });
        Ok(Self { width, is_dark: is_dark.collect::<Result<_>>()? })
    }

    pub fn area(&self) -> Area {
        Area { top: 0, left: 0, bottom: self.is_dark.len() / self.width, right: self.width }
    }

    pub fn row(&self, y: usize) -> &[bool] {
        &self.is_dark[y * self.width..][..self.width]
    }
}

fn on_white(samples: &[u8]) -> Rgb {
    let (colour, alpha) = match *samples {
        [grey] => return [grey; 3],
        [red, green, blue] => return [red, green, blue],
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => return Rgb::default(),
    };
    colour.map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8)
}

fn distance(first: Rgb, second: Rgb) -> u8 {
    (0..3).fold(0, |most, part| most.max(first[part].abs_diff(second[part])))
}

//! A picture's pixels, from a file or from the clipboard.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::error::Result;
use crate::words::msg;

const MAX_PIXELS: u64 = 8192 * 8192;

pub(crate) type Rgb = [u8; 3];

/// An opaque picture. What was transparent has become white.
#[derive(Debug, PartialEq)]
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    pub colours: Vec<Rgb>,
}

/// Whether the bytes are a picture. WebP counts although it cannot be read, so that it is not taken for text.
/// Other formats do not, because a text could begin as they do.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | Gif | WebP))
}

fn check_size(width: usize, height: usize) -> Result<()> {
    if width as u64 * height as u64 > MAX_PIXELS {
        return Err(msg!("picture-limit", width = width, height = height).into());
    }
    Ok(())
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let damaged = |error: image::ImageError| msg!("picture-damaged", cause = error.to_string());
        let format = image::guess_format(bytes).map_err(damaged)?;
        if !format.reading_enabled() {
            return Err(msg!("picture-format").into());
        }
        let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        if image.color().bytes_per_pixel() != image.color().channel_count() {
            image = image.into_rgba8().into();
        }
        let pixels = image.as_bytes().chunks_exact(image.color().channel_count().into());
        Ok(Self { width: width as usize, height: height as usize, colours: pixels.map(on_white).collect() })
    }

    /// `rgba` has its colours multiplied by their alpha, as the window has them.
    pub fn of_premultiplied([width, height]: [usize; 2], rgba: &[u8]) -> Result<Self> {
        check_size(width, height)?;
        let on_white = |pixel: &[u8]| [0, 1, 2].map(|part| pixel[part].saturating_add(255 - pixel[3]));
        Ok(Self { width, height, colours: rgba.chunks_exact(4).map(on_white).collect() })
    }

    /// A copy for the screen, of at most `side` pixels each way. Each is the mean of those that it covers.
    pub fn reduced(&self, side: usize) -> Self {
        let (width, height) = (self.width.min(side), self.height.min(side));
        let mut sums = vec![([0u32; 3], 0u32); width * height];
        let new_columns: Vec<usize> = (0..self.width).map(|x| x * width / self.width).collect();
        for (y, row) in self.colours.chunks(self.width.max(1)).enumerate() {
            let new_row = &mut sums[y * height / self.height * width..];
            for (colour, &x) in row.iter().zip(&new_columns) {
                let (sum, count) = &mut new_row[x];
                *sum = [0, 1, 2].map(|part| sum[part] + u32::from(colour[part]));
                *count += 1;
            }
        }
        let colours = sums.into_iter().map(|(sum, count)| sum.map(|part| (part / count.max(1)) as u8));
        Self { width, height, colours: colours.collect() }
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

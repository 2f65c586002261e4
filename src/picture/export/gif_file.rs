//! Frames as a GIF. One palette serves them all, so that flat colours do not flicker.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::animation::{Animation, ChangedPixel, FrameColour, Painter, rgb};
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::msg;

/// The last entry of the palette. It is transparent, and marks a pixel that stays as it was.
const UNCHANGED: u8 = 255;

pub(super) fn write(animation: &Animation<'_>, task: &TaskHandle) -> Result<Vec<u8>> {
    let count = animation.frame_count();
    let mut painter = Painter::new(animation)?;
    // The palette comes first in the file but depends on the last frame, so the changes wait in memory.
    let mut changes_by_frame = Vec::new();
    let mut colour_counts = HashMap::new();
    for index in 0..count {
        task.step(index, count)?;
        changes_by_frame.push(painter.paint(index)?);
        if [0, count / 2, count - 1].contains(&index) {
            count_colours(painter.picture(), &mut colour_counts);
        }
    }

    encode(painter.picture(), &changes_by_frame, colour_counts, |index| animation.delay(index))
}

/// Writes whole pictures of one size as the frames. A delay is in hundredths of a second.
pub(super) fn of_pictures(
    pictures: impl Iterator<Item = Result<Pixmap>>,
    delay: impl Fn(usize) -> u16,
) -> Result<Vec<u8>> {
    let (mut changes_by_frame, mut colour_counts, mut last) = (Vec::new(), HashMap::new(), None::<Pixmap>);
    for picture in pictures {
        let picture = picture?;
        count_colours(&picture, &mut colour_counts);
        let is_changed = |&(pixel, index): &(_, u32)| {
            last.as_ref().is_none_or(|last| last.pixels().get(index as usize) != Some(pixel))
        };
        let changed = picture.pixels().iter().zip(0..).filter(is_changed);
        changes_by_frame
            .push(changed.map(|(&pixel, index)| ChangedPixel { index, colour: rgb(pixel) }).collect());
        last = Some(picture);
    }
    encode(&last.ok_or(msg!("export-failed"))?, &changes_by_frame, colour_counts, delay)
}

fn encode(
    last: &Pixmap,
    changes_by_frame: &[Vec<ChangedPixel>],
    colour_counts: HashMap<FrameColour, usize>,
    delay: impl Fn(usize) -> u16,
) -> Result<Vec<u8>> {
    let mut palette = GifPalette::of(colour_counts);
    let (width, height) = (last.width() as usize, last.height() as usize);
    let failed = |_| msg!("export-failed");
    let mut encoder =
        gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette.table()).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let mut shown = ShownPixels { width, entries: vec![UNCHANGED; width * height] };
    for (index, changes) in changes_by_frame.iter().enumerate() {
        let mut frame = shown.next_frame(changes, &mut palette);
        frame.delay = delay(index);
        frame.dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&frame).map_err(failed)?;
    }
    Ok(encoder.into_inner().map_err(failed)?)
}

/// What a viewer shows after the frames so far, as an entry of the palette for each pixel.
struct ShownPixels {
    width: usize,
    entries: Vec<u8>,
}

impl ShownPixels {
    /// Applies the changes, and returns a frame that covers only their bounding box.
    fn next_frame(&mut self, changes: &[ChangedPixel], palette: &mut GifPalette) -> gif::Frame<'static> {
        let cols = changes.iter().map(|pixel| pixel.index as usize % self.width);
        let rows = changes.iter().map(|pixel| pixel.index as usize / self.width);
        let (left, top) = (cols.clone().min().unwrap_or(0), rows.clone().min().unwrap_or(0));
        let (width, height) = (cols.max().unwrap_or(0) + 1 - left, rows.max().unwrap_or(0) + 1 - top);
        let mut patch = vec![UNCHANGED; width * height];
        for pixel in changes {
            let (index, entry) = (pixel.index as usize, palette.nearest(pixel.colour));
            if self.entries[index] != entry {
                self.entries[index] = entry;
                patch[(index / self.width - top) * width + index % self.width - left] = entry;
            }
        }
        let frame = gif::Frame::from_indexed_pixels(width as u16, height as u16, patch, Some(UNCHANGED));
        gif::Frame { left: left as u16, top: top as u16, ..frame }
    }
}

fn count_colours(picture: &Pixmap, counts: &mut HashMap<FrameColour, usize>) {
    for run in picture.pixels().chunk_by(PartialEq::eq) {
        *counts.entry(rgb(run[0])).or_default() += run.len();
    }
}

fn distance(first: FrameColour, second: FrameColour) -> u32 {
    (0..3).map(|part| u32::from(first[part].abs_diff(second[part])).pow(2)).sum()
}

struct GifPalette {
    entries: Vec<FrameColour>,
    known: HashMap<FrameColour, u8>,
    /// The last colour that was looked up, with its entry. Most pixels are like the one before.
    last: (FrameColour, u8),
}

impl GifPalette {
    /// Takes the commonest colours, but skips a rare one that is nearly the same as a commoner one.
    fn of(counts: HashMap<FrameColour, usize>) -> Self {
        const ALWAYS_TAKEN: usize = 32;
        const MIN_DISTANCE: u32 = 100;
        let mut commonest: Vec<(usize, FrameColour)> =
            counts.into_iter().map(|(colour, count)| (count, colour)).collect();
        commonest.sort_unstable_by(|first, second| second.cmp(first));
        let mut entries: Vec<FrameColour> = Vec::new();
        for (_, colour) in commonest {
            if entries.len() == usize::from(UNCHANGED) {
                break;
            }
            if entries.len() < ALWAYS_TAKEN
                || entries.iter().all(|&entry| distance(entry, colour) >= MIN_DISTANCE)
            {
                entries.push(colour);
            }
        }
        Self { last: (entries.first().copied().unwrap_or_default(), 0), entries, known: HashMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        let mut table = self.entries.concat();
        table.resize(3 * 256, 0);
        table
    }

    fn nearest(&mut self, colour: FrameColour) -> u8 {
        if self.last.0 != colour {
            let search = || {
                (0..UNCHANGED)
                    .zip(&self.entries)
                    .min_by_key(|(_, entry)| distance(**entry, colour))
                    .map_or(0, |(index, _)| index)
            };
            self.last = (colour, *self.known.entry(colour).or_insert_with(search));
        }
        self.last.1
    }
}

//! Frames as a GIF. One palette serves them all, so that flat colours do not flicker.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::animation::Animation;
use crate::error::Result;
use crate::platform::parallel;
use crate::task::TaskHandle;
use crate::words::msg;

/// The last entry of the palette. It marks a pixel that stays as it was.
const UNCHANGED: u8 = 255;
const FRAMES_AT_ONCE: usize = 8;

type Rgb = [u8; 3];

pub(super) fn write(animation: &Animation<'_>, task: &TaskHandle) -> Result<Vec<u8>> {
    let count = animation.frame_count();
    let render = |indices: &[usize]| -> Result<Vec<Pixmap>> {
        parallel::map(indices.len(), |nth| animation.frame(indices[nth]).pixels(1.0)).into_iter().collect()
    };
    let samples = render(&[0, count / 2, count - 1])?;
    let mut palette = GifPalette::of(&samples);
    let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
    let failed = |_| msg!("export-failed");
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.table()).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;

    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for indices in Vec::from_iter(0..count).chunks(FRAMES_AT_ONCE) {
        task.step(indices[0], count)?;
        for (&index, picture) in indices.iter().zip(render(indices)?) {
            let changes = colours(&picture).zip(&mut shown).map(|(colour, shown)| {
                let entry = palette.nearest(colour);
                if std::mem::replace(shown, entry) == entry { UNCHANGED } else { entry }
            });
            let mut frame =
                gif::Frame::from_indexed_pixels(width, height, Vec::from_iter(changes), Some(UNCHANGED));
            (frame.delay, frame.dispose) = (animation.delay(index), gif::DisposalMethod::Keep);
            encoder.write_frame(&frame).map_err(failed)?;
        }
    }
    Ok(encoder.into_inner().map_err(failed)?)
}

fn colours(picture: &Pixmap) -> impl Iterator<Item = Rgb> {
    picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

fn distance(first: Rgb, second: Rgb) -> u32 {
    (0..3).map(|part| u32::from(first[part].abs_diff(second[part])).pow(2)).sum()
}

struct GifPalette {
    entries: Vec<Rgb>,
    known: HashMap<Rgb, u8>,
    /// Most pixels are like the one before.
    last: (Rgb, u8),
}

impl GifPalette {
    /// The commonest colours, but none that is nearly the same as a commoner one.
    fn of(pictures: &[Pixmap]) -> Self {
        const MIN_DISTANCE: u32 = 100;
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        pictures.iter().flat_map(colours).for_each(|colour| *counts.entry(colour).or_default() += 1);
        let mut commonest: Vec<(usize, Rgb)> =
            counts.into_iter().map(|(colour, count)| (count, colour)).collect();
        commonest.sort_unstable_by(|first, second| second.cmp(first));
        let mut entries: Vec<Rgb> = Vec::new();
        for (rank, (_, colour)) in commonest.into_iter().enumerate() {
            let is_distinct =
                || rank < 32 || entries.iter().all(|&entry| distance(entry, colour) >= MIN_DISTANCE);
            if entries.len() < usize::from(UNCHANGED) && is_distinct() {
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

    fn nearest(&mut self, colour: Rgb) -> u8 {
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

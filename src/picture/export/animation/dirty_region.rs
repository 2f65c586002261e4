//! The pixels of a frame that must be drawn again.

use std::ops::Range;

use crate::picture::Rect;

/// Whole pixels of a frame. `right` and `bottom` are just outside.
#[derive(Clone, Copy)]
pub(super) struct PixelRect {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl PixelRect {
    /// The smallest one that covers `rect`. The part above or to the left of the frame is cut off.
    pub fn covering([[left, top], [right, bottom]]: Rect) -> Self {
        Self {
            left: left as usize,
            top: top as usize,
            right: right.ceil() as usize,
            bottom: bottom.ceil() as usize,
        }
    }
}

pub(super) struct DirtyRegion {
    width: usize,
    height: usize,
    /// One flag for each pixel, row by row.
    is_dirty: Vec<bool>,
}

impl DirtyRegion {
    pub fn empty(width: usize, height: usize) -> Self {
        Self { width, height, is_dirty: vec![false; width * height] }
    }

    pub fn add_everything(&mut self) {
        self.is_dirty.fill(true);
    }

    pub fn add(&mut self, rect: PixelRect) {
        for row in self.rows_of(rect) {
            self.is_dirty[row].fill(true);
        }
    }

    pub fn touches(&self, rect: PixelRect) -> bool {
        self.rows_of(rect).any(|row| has_any(&self.is_dirty[row]))
    }

    /// The runs of dirty pixels, as indices into the frame's pixels.
    pub fn runs(&self) -> Vec<Range<usize>> {
        // Most of a frame is clean, and skipping a block is much faster than looking at each flag.
        const BLOCK: usize = 64;
        let mut runs = Vec::new();
        for (index, block) in self.is_dirty.chunks(BLOCK).enumerate().filter(|(_, block)| has_any(block)) {
            let mut start = index * BLOCK;
            for run in block.chunk_by(PartialEq::eq) {
                if run[0] {
                    runs.push(start..start + run.len());
                }
                start += run.len();
            }
        }
        runs
    }

    /// The indices of the pixels in each row of `rect`, as far as it lies in the frame.
    fn rows_of(&self, rect: PixelRect) -> impl Iterator<Item = Range<usize>> + use<> {
        let (width, right) = (self.width, rect.right.min(self.width));
        let left = rect.left.min(right);
        (rect.top..rect.bottom.min(self.height)).map(move |row| row * width + left..row * width + right)
    }
}

/// Unlike `contains`, this does not stop early, so the compiler can test many flags at once.
fn has_any(flags: &[bool]) -> bool {
    flags.iter().fold(false, |any, &flag| any | flag)
}

//! Undo and redo for one program's code.

use std::time::{Duration, Instant};

const MAX_BYTES: usize = 16 << 20;
/// Typing with no longer pause than this is one step.
const PAUSE: Duration = Duration::from_secs(1);
/// One key changes at most this many bytes, as when a Hangul syllable becomes two.
const ONE_KEY: usize = 6;

#[derive(Default)]
pub(super) struct CodeHistory {
    past: Vec<String>,
    future: Vec<String>,
    last_typed: Option<Instant>,
}

/// Where two texts differ: the bytes that they share at the start, and then at the end.
#[derive(Clone, Copy)]
pub(crate) struct SharedEnds {
    pub start: usize,
    pub end: usize,
}

impl SharedEnds {
    pub fn of(one: &str, other: &str) -> Self {
        const BLOCK: usize = 64;
        let is_same = |(one, other): &(&[u8], &[u8])| one == other;
        let same = |(one, other): (char, char)| (one == other).then(|| one.len_utf8());
        // Whole blocks are compared first, since this runs several times for each key.
        let blocks = one
            .as_bytes()
            .chunks_exact(BLOCK)
            .zip(other.as_bytes().chunks_exact(BLOCK))
            .take_while(is_same)
            .count();
        let mut start = one.floor_char_boundary(blocks * BLOCK);
        start += one[start..].chars().zip(other[start..].chars()).map_while(same).sum::<usize>();
        let (one, other) = (&one[start..], &other[start..]);
        let blocks = one
            .as_bytes()
            .rchunks_exact(BLOCK)
            .zip(other.as_bytes().rchunks_exact(BLOCK))
            .take_while(is_same)
            .count();
        let mut end = one.len() - one.ceil_char_boundary(one.len() - blocks * BLOCK);
        let [one, other] = [one, other].map(|text| text[..text.len() - end].chars().rev());
        end += one.zip(other).map_while(same).sum::<usize>();
        Self { start, end }
    }

    /// Returns where a place in the first text, of `old` bytes, is in the second, of `new`. A changed place has none.
    pub fn moved(self, offset: usize, [old, new]: [usize; 2]) -> Option<usize> {
        if offset <= self.start {
            Some(offset)
        } else {
            (offset + self.end >= old).then(|| offset + new - old)
        }
    }

    pub fn bytes(self) -> usize {
        self.start + self.end
    }
}

impl CodeHistory {
    pub fn record(&mut self, before: &str, after: &str) {
        let is_typed = before.len().max(after.len()) - SharedEnds::of(before, after).bytes() <= ONE_KEY;
        if !is_typed || self.last_typed.is_none_or(|last| last.elapsed() > PAUSE) {
            self.past.push(before.to_owned());
        }
        self.last_typed = is_typed.then(Instant::now);
        self.future.clear();
        let mut bytes = 0;
        let kept = self.past.iter().rev().take_while(|code| {
            bytes += code.len();
            bytes <= MAX_BYTES
        });
        let dropped = self.past.len() - kept.count();
        self.past.drain(..dropped);
    }

    pub fn undo(&mut self, code: &mut String) {
        self.last_typed = None;
        self.future.extend(self.past.pop().map(|past| std::mem::replace(code, past)));
    }

    pub fn redo(&mut self, code: &mut String) {
        self.last_typed = None;
        self.past.extend(self.future.pop().map(|future| std::mem::replace(code, future)));
    }
}

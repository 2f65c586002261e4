//! Cells such as `-1`, each of which becomes one letter.

use crate::problems::text_form::negative_letter;

/// `None` unless the row is cells with one space between each two, and some of them are negative.
pub(super) fn spaced_row(row: &[u8]) -> Option<Vec<u8>> {
    memchr::memchr(b'-', row)?;
    // Neither loop has a branch, since a large input has a million cells in no order.
    let mut is_regular = !matches!(row.last(), Some(b'-'));
    for (&byte, &next) in row.iter().zip(&row[1..]) {
        let (is_minus, is_digit) = (byte == b'-', next.wrapping_sub(b'1') < 9);
        is_regular &= (is_minus & is_digit) | (!is_minus & ((byte == b' ') != (next == b' ')));
    }
    if !is_regular {
        return None;
    }
    let (mut cells, mut count, mut before) = (vec![0; row.len()], 0, b' ');
    for &byte in row {
        cells[count] = if before == b'-' { negative_letter(byte) } else { byte };
        count += usize::from((byte != b' ') & (byte != b'-'));
        before = byte;
    }
    cells.truncate(count);
    Some(cells)
}

/// Joins each minus with its digit, where the two stand apart from all other cells.
pub(super) fn joined(glyphs: Vec<(u32, char)>, is_gap: impl Fn(char) -> bool) -> Vec<(u32, char)> {
    let is_gap_at = |index: usize| glyphs.get(index).is_none_or(|&(_, glyph)| is_gap(glyph));
    let (mut joined, mut index) = (Vec::with_capacity(glyphs.len()), 0);
    while index < glyphs.len() {
        match glyphs[index..] {
            [(at, '-' | '−'), (_, digit @ '1'..='9'), ..]
                if is_gap_at(index.wrapping_sub(1)) && is_gap_at(index + 2) =>
            {
                joined.push((at, negative_letter(digit as u8).into()));
                index += 1;
            }
            _ => joined.push(glyphs[index]),
        }
        index += 1;
    }
    joined
}

//! The table of ticks, as a judge's output.

use crate::grid::{Grid, Pos, Tile};
use crate::problems::defined::basics::Basics;
use crate::search::{Field, UNREACHED};

pub(super) fn write(basics: &Basics, grid: &Grid, ticks: &Field) -> String {
    let (open, between, close) = if basics.spec.form.is_json() { ("[", ",", "]") } else { ("", " ", "") };
    let unreached = basics.output.unreached.as_deref().unwrap_or("-1");
    let wall = basics.output.wall.as_deref().unwrap_or(unreached);
    let digits = ticks.max().to_string().len();
    let mut text: Vec<u8> = Vec::with_capacity(grid.size().cells() * (digits + 2));
    let mut buffer = itoa::Buffer::new();
    text.extend(open.bytes());
    for (index, row) in grid.rows().enumerate() {
        if index > 0 {
            text.push(if basics.spec.form.is_json() { b',' } else { b'\n' });
        }
        text.extend(open.bytes());
        for (&tile, &tick) in row.iter().zip(&ticks.values[ticks.layout.index(Pos::new(index, 0))..]) {
            let cell = match (tile, tick) {
                (Tile::WALL, _) => wall,
                (_, UNREACHED) => unreached,
                _ => buffer.format(tick),
            };
            // A byte at a time is quicker than a call to copy so few.
            cell.bytes().chain(between.bytes()).for_each(|byte| text.push(byte));
        }
        text.pop();
        text.extend(close.bytes());
    }
    text.extend(close.bytes());
    String::from_utf8(text).unwrap_or_default()
}

//! Step 3: tell the grid from the title above it and the output below it. A line that might be a
//! row is taken as one, so that a mistake in it is reported instead of dropped.

use super::alphabet::{is_start_letter, is_tile_letter};
use super::tidy::Line;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::words::{Message, msg};

pub(super) struct Found<'a> {
    header: Option<Header<'a>>,
    pub rows: &'a [Line<'a>],
}

#[derive(Clone, Copy)]
struct Header<'a> {
    line: &'a Line<'a>,
    rows: usize,
    /// A lone number gives only the rows.
    cols: Option<usize>,
}

fn refuse<T>(line: &Line<'_>, cell: usize, cause: Message) -> Result<T> {
    Err(Error::at(line.place(cell), cause))
}

fn has_start(line: &Line<'_>) -> bool {
    line.fit.is_some() && line.cells.iter().any(|&cell| is_start_letter(cell))
}

/// A row, or one with a slip in it.
fn resembles_row(line: &Line<'_>, width: usize) -> bool {
    if line.fit.is_some() {
        return true;
    }
    let letters = line.cells.iter().filter(|&&cell| is_tile_letter(cell)).count();
    let has_ground = line.cells.iter().any(|cell| b".#".contains(cell));
    let after_hashes = &line.cells[line.cells.iter().take_while(|&&cell| cell == b'#').count()..];
    if after_hashes.starts_with(b" ") && !after_hashes.contains(&b'.') && letters + 1 < line.width() {
        // A Markdown heading.
        return false;
    }
    match (line.width() == width, has_ground) {
        (true, true) => true,
        (true, false) => 2 * letters > width,
        (false, true) => 2 * letters >= line.width(),
        (false, false) => false,
    }
}

pub(super) fn grid<'a>(lines: &'a [Line<'a>]) -> Result<Found<'a>> {
    // A title such as `###` reads as a row, so a row with a start is the surer sign of the grid.
    let anchor =
        lines.iter().position(has_start).or_else(|| lines.iter().position(|line| line.fit.is_some()));
    let before = &lines[..anchor.unwrap_or(lines.len())];
    let header_at = match anchor {
        Some(_) => before.iter().rposition(|line| !line.numbers.is_empty()),
        None => before.iter().position(|line| line.numbers.len() == 2),
    };
    let header = header_at.map(|at| header(&lines[..=at])).transpose()?;
    let (rows, rest) = match (header.zip(header_at), anchor) {
        (Some((Header { rows, cols: Some(cols), .. }, at)), _) => below_header(&lines[at + 1..], rows, cols),
        (_, Some(anchor)) => without_header(lines, lines[anchor].width())?,
        (_, None) => {
            let slip = lines.iter().position(|line| resembles_row(line, 0)).ok_or(msg!("read-no-grid"))?;
            (&lines[slip..=slip], &lines[..0])
        }
    };
    let width = rows.first().map_or(0, Line::width);
    match rest.iter().find(|line| has_start(line) || (line.fit.is_some() && line.width() == width)) {
        Some(second) => refuse(second, 0, msg!("read-two-grids")),
        None => Ok(Found { header, rows }),
    }
}

/// The header that ends on the last of `lines`.
fn header<'a>(lines: &'a [Line<'a>]) -> Result<Header<'a>> {
    let line = &lines[lines.len() - 1];
    let above = lines.len().checked_sub(2).map_or(&[][..], |above| &lines[above].numbers);
    let (rows, cols) = match (above, &line.numbers[..]) {
        (_, &[rows, cols]) | (&[rows], &[cols]) => (rows, cols),
        (_, &[rows]) => return Ok(Header { line, rows, cols: None }),
        (_, numbers) => return refuse(line, 0, msg!("read-header-numbers", count = numbers.len())),
    };
    Size::new(rows, cols).or_else(|error| refuse(line, 0, error.message()))?;
    Ok(Header { line, rows, cols: Some(cols) })
}

/// The rows, and the lines after them.
type Parted<'a> = (&'a [Line<'a>], &'a [Line<'a>]);

fn below_header<'a>(lines: &'a [Line<'a>], rows: usize, cols: usize) -> Parted<'a> {
    let first = lines.iter().position(|line| line.width() == cols || resembles_row(line, cols));
    let lines = &lines[first.unwrap_or(lines.len())..];
    let is_row = |index: usize| {
        let line = &lines[index];
        let rows_go_on =
            line.numbers.is_empty() && lines.get(index + 1).is_some_and(|next| next.fit.is_some());
        resembles_row(line, cols) || (index < rows && (line.width() == cols || rows_go_on))
    };
    lines.split_at((0..lines.len()).take_while(|&index| is_row(index)).count())
}

fn without_header<'a>(lines: &'a [Line<'a>], width: usize) -> Result<Parted<'a>> {
    let lines = &lines[lines.iter().take_while(|line| !resembles_row(line, width)).count()..];
    let is_row = |index: usize| {
        let rows_go_on = lines.get(index + 1).is_some_and(|next| next.fit.is_some());
        resembles_row(&lines[index], width) || (lines[index].width() == width && rows_go_on)
    };
    let (rows, rest) = lines.split_at((0..lines.len()).take_while(|&index| is_row(index)).count());
    // Blank lines are only spacing, unless some are missing and the parts each have a start.
    let is_joined = |above: &Line<'_>, below: &Line<'_>| below.number() <= above.number() + 1;
    let is_spaced_evenly = rows.chunk_by(is_joined).all(|part| part.len() == 1);
    let second =
        rows.chunk_by(is_joined).filter(|part| !is_spaced_evenly && part.iter().any(has_start)).nth(1);
    match second.map(|part| &part[0]).or(rest.iter().find(|line| line.fit.is_some())) {
        Some(line) => refuse(line, 0, msg!("read-two-grids")),
        None => Ok((rows, rest)),
    }
}

impl Found<'_> {
    /// The size on which the header and all rows agree.
    pub fn size(&self) -> Result<Size> {
        let (count, first_width) = (self.rows.len(), self.rows.first().map_or(0, Line::width));
        let is_rectangle = self.rows.iter().all(|row| row.width() == first_width);
        let width = self.header.and_then(|header| header.cols).unwrap_or_else(|| usual_width(self.rows));
        if let Some(row) = self.rows.iter().find(|row| !is_rectangle && row.width() != width) {
            let cause = msg!("read-ragged", line = row.number(), cells = row.width(), width = width);
            return refuse(row, row.width().min(width), cause);
        }
        match self.header {
            Some(Header { line, rows, cols })
                if rows != count || cols.is_some_and(|cols| cols != first_width) =>
            {
                let cause = if (rows, cols) == (first_width, Some(count)) {
                    msg!("read-header-swapped", rows = count, cols = first_width)
                } else if rows != count {
                    msg!("read-header-rows", promised = rows, found = count)
                } else {
                    msg!("read-header-cols", promised = width, found = first_width)
                };
                refuse(line, 0, cause)
            }
            _ => Size::new(count, first_width),
        }
    }
}

/// The middle width, so that the odd row out is the one that is blamed.
fn usual_width(rows: &[Line<'_>]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(Line::width).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

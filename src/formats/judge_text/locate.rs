//! Step 3: tell the grid from the title above it and the output below it.

use super::alphabet::Alphabets;
use super::rows::{count_below_header, holds_row, resembles_row};
use super::tidy::Line;
use crate::error::Result;
use crate::grid::Size;
use crate::words::{Message, msg};

const MAX_WARNINGS: usize = 3;

pub(super) struct FoundGrid<'a> {
    pub header: Option<Header<'a>>,
    pub rows: Vec<&'a Line<'a>>,
    pub warnings: Vec<Message>,
}

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub line: &'a Line<'a>,
    pub rows: usize,
    /// A lone number gives only the rows.
    pub cols: Option<usize>,
}

/// Finds a line that is surely in the grid. A title such as `###` reads as a row, so a row with a start is
/// preferred.
fn anchor<'a>(lines: &'a [Line<'a>], alphabets: Alphabets<'_>) -> Option<&'a Line<'a>> {
    lines
        .iter()
        .find(|line| alphabets.has_start(line))
        .or_else(|| lines.iter().find(|line| alphabets.is_row(line)))
}

/// Drops ruled lines such as `-----`, and drops empty rows unless the grid is a spreadsheet.
pub(super) fn without_spacing<'a>(lines: &'a [Line<'a>], alphabets: Alphabets<'_>) -> Vec<&'a Line<'a>> {
    let delimiter = anchor(lines, alphabets).and_then(|row| row.delimiter);
    let is_spacing = |line: &Line<'_>| {
        if line.is_empty_row() {
            line.delimiter != delimiter
        } else {
            line.cells.is_empty() || (!alphabets.fit(line.letters) && line.is_rule())
        }
    };
    lines.iter().filter(|line| !is_spacing(line)).collect()
}

pub(super) fn grid<'a>(all: &'a [Line<'a>], alphabets: Alphabets<'_>) -> Result<FoundGrid<'a>> {
    let anchor = anchor(all, alphabets);
    let lines = without_spacing(all, alphabets);
    let header_at = match anchor {
        Some(anchor) => lines.iter().rposition(|line| {
            line.fragment.offset < anchor.fragment.offset
                && !line.numbers().is_empty()
                && !alphabets.fit(line.letters)
        }),
        None => lines.iter().position(|line| line.numbers().len() == 2),
    };
    let header = header_at.map(|at| header(&lines[..=at])).transpose()?;
    let (rows, rest) = match (header.zip(header_at), anchor) {
        (Some((Header { rows, cols: Some(cols), .. }, at)), _) => {
            below_header(&lines[at + 1..], rows, cols, alphabets)
        }
        (_, Some(anchor)) => without_header(&lines, anchor.width(), alphabets)?,
        (_, None) => {
            let slip = lines
                .iter()
                .position(|line| resembles_row(line, 0, alphabets))
                .ok_or(msg!("read-no-grid"))?;
            (&lines[slip..=slip], &lines[..0])
        }
    };
    let width = rows.first().map_or(0, |row| row.width());
    if let Some(second) = rest
        .iter()
        .find(|line| alphabets.has_start(line) || (alphabets.is_row(line) && line.width() == width))
    {
        return Err(second.error(0, msg!("read-two-grids")));
    }
    let is_confirmed = header.is_some_and(|header| header.cols.is_some());
    let warnings = if is_confirmed { Vec::new() } else { doubts(all, rows, alphabets)? };
    Ok(FoundGrid { header, rows: rows.to_vec(), warnings })
}

/// The header that ends on the last of `lines`.
fn header<'a>(lines: &[&'a Line<'a>]) -> Result<Header<'a>> {
    let line = lines[lines.len() - 1];
    let above = lines.len().checked_sub(2).map(|above| lines[above].numbers()).unwrap_or_default();
    let (rows, cols) = match (&above[..], &line.numbers()[..]) {
        (_, &[rows, cols]) | (&[rows], &[cols]) => (rows, cols),
        (_, &[rows]) => return Ok(Header { line, rows, cols: None }),
        (_, numbers) => return Err(line.error(0, msg!("read-header-numbers", count = numbers.len()))),
    };
    Size::new(rows, cols).map_err(|error| line.error(0, error.message()))?;
    Ok(Header { line, rows, cols: Some(cols) })
}

type Lines<'l, 'a> = &'l [&'a Line<'a>];

/// Splits the lines below a header into the rows and the lines after them.
fn below_header<'l, 'a>(
    lines: Lines<'l, 'a>,
    rows: usize,
    cols: usize,
    alphabets: Alphabets<'_>,
) -> (Lines<'l, 'a>, Lines<'l, 'a>) {
    let first = lines.iter().position(|line| line.width() == cols || resembles_row(line, cols, alphabets));
    let lines = &lines[first.unwrap_or(lines.len())..];
    let is_extra_row = |line: &Line<'_>| resembles_row(line, cols, alphabets);
    lines.split_at(count_below_header(lines, rows, cols, alphabets, is_extra_row))
}

/// Finds the rows of a grid that has no header, and returns them and the lines after them.
fn without_header<'l, 'a>(
    lines: Lines<'l, 'a>,
    width: usize,
    alphabets: Alphabets<'_>,
) -> Result<(Lines<'l, 'a>, Lines<'l, 'a>)> {
    let lines = &lines[lines
        .iter()
        .take_while(|line| line.is_empty_row() || !resembles_row(line, width, alphabets))
        .count()..];
    let belongs = |index: usize| {
        let rows_go_on = lines.get(index + 1).is_some_and(|next| alphabets.is_row(next));
        resembles_row(lines[index], width, alphabets) || (lines[index].width() == width && rows_go_on)
    };
    let (rows, rest) = lines.split_at((0..lines.len()).take_while(|&index| belongs(index)).count());
    // Blank lines are only spacing, unless some are missing and the parts each have a start.
    let parts = || rows.chunk_by(|above, below| below.number() <= above.number() + 1);
    let is_spaced_evenly = parts().all(|part| part.len() == 1);
    let second =
        parts().filter(|part| !is_spaced_evenly && part.iter().any(|line| alphabets.has_start(line))).nth(1);
    match second.map(|part| &part[0]).or(rest.iter().find(|line| alphabets.is_row(line))) {
        Some(line) => Err(line.error(0, msg!("read-two-grids"))),
        None => Ok((rows, rest)),
    }
}

/// Checks a grid whose size no header confirms. Each line in or next to it that was left out gives a warning,
/// or an error if it could be a row.
fn doubts(all: &[Line<'_>], rows: &[&Line<'_>], alphabets: Alphabets<'_>) -> Result<Vec<Message>> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(Vec::new()) };
    if let Some(damaged) = rows.iter().find(|row| row.is_damaged()) {
        return Err(damaged.error(0, msg!("read-damaged-row")));
    }
    let offset = |line: &Line<'_>| line.fragment.offset;
    let above = all.iter().rfind(|line| offset(line) < offset(first) && !line.is_empty_row());
    let inside = all.iter().filter(|line| {
        (offset(first)..offset(last)).contains(&offset(line)) && line.is_rule() && !alphabets.is_row(line)
    });
    let below = all.iter().find(|line| offset(line) > offset(last));
    let mut warnings = Vec::new();
    for line in above.into_iter().chain(inside).chain(below).filter(|line| !line.is_empty_row()) {
        let shares_line = (first.number()..=last.number()).contains(&line.number());
        let text = if shares_line { line.fragment.text } else { line.as_typed() };
        if holds_row(text, first.width(), alphabets) || (line.is_rule() && line.width() == first.width()) {
            return Err(line.error(0, msg!("read-doubtful-row")));
        } else if warnings.len() < MAX_WARNINGS {
            warnings.push(msg!("read-ignored-line", line = line.number()));
        }
    }
    let indent = |row: &Line<'_>| row.fragment.text.find(|character| character != ' ');
    let is_bare = |row: &Line<'_>| row.fragment.text.trim().len() == row.width();
    let shifted = rows
        .windows(2)
        .find(|pair| indent(pair[0]) != indent(pair[1]) && is_bare(pair[0]) && is_bare(pair[1]));
    warnings.extend(shifted.map(|pair| msg!("read-uneven-indent", line = pair[1].number())));
    Ok(warnings)
}

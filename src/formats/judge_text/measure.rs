//! Step 4: the rectangle on which the header and all rows agree, without a spreadsheet's padding.

use super::locate::Header;
use super::tidy::{EMPTY, Line};
use crate::error::Result;
use crate::grid::Size;
use crate::words::msg;

/// Returns the grid's size and the cells of each row, which all have the same width.
pub(super) fn rectangle<'a>(
    header: Option<Header<'_>>,
    lines: &[&'a Line<'_>],
) -> Result<(Size, Vec<&'a [u8]>)> {
    let rows = without_padding_rows(header, lines);
    let filled = || rows.iter().filter(|row| !row.is_empty_row());
    let is_filled = |&cell: &u8| cell != EMPTY;
    let mut left = filled().filter_map(|row| row.cells.iter().position(is_filled)).min().unwrap_or(0);
    let end_of = |row: &Line<'_>| row.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
    let mut right = filled().map(|row| end_of(row)).max().unwrap_or(0);
    let promised_cols = header.and_then(|header| header.cols);
    if let Some((first, cols)) = header.map(|header| header.line.first_column().min(left)).zip(promised_cols)
        && right - left < cols
        && right <= first + cols
        && filled().all(|row| row.width() >= first + cols)
    {
        (left, right) = (first, first + cols);
    }
    let (count, width) = (rows.len(), right - left);
    if filled().any(|row| row.width() < right) {
        let usual = left + promised_cols.unwrap_or_else(|| usual_width(&rows).saturating_sub(left));
        let odd = filled().find(|row| row.width() < usual || end_of(row) > usual).unwrap_or(&rows[0]);
        let (cells, width) = (odd.width().saturating_sub(left), usual - left);
        let cause = msg!("read-ragged", line = odd.number(), cells = cells, width = width);
        return Err(odd.error(odd.width().min(usual), cause));
    }
    if let Some(header) = header {
        let fault = match header.cols {
            _ if header.rows == count && header.cols.is_none_or(|cols| cols == width) => None,
            Some(cols) if (header.rows, cols) == (width, count) => {
                Some(msg!("read-header-swapped", rows = count, cols = width))
            }
            Some(cols) if header.rows == count => {
                Some(msg!("read-header-cols", promised = cols, found = width))
            }
            _ => Some(msg!("read-header-rows", promised = header.rows, found = count)),
        };
        if let Some(cause) = fault {
            return Err(header.line.error(0, cause));
        }
    }
    let cells = rows.iter().map(|row| row.cells.get(left..right).unwrap_or_default());
    Ok((Size::new(count, width)?, cells.collect()))
}

/// An empty row between others is a row, and an outer one is padding, unless the header counts otherwise.
fn without_padding_rows<'a, 'b>(header: Option<Header<'_>>, lines: &[&'a Line<'b>]) -> Vec<&'a Line<'b>> {
    let first = lines.iter().position(|line| !line.is_empty_row()).unwrap_or(0);
    let end = lines.iter().rposition(|line| !line.is_empty_row()).map_or(0, |last| last + 1);
    let filled = || lines.iter().copied().filter(|line| !line.is_empty_row());
    match header.map(|header| header.rows) {
        Some(rows) if rows == filled().count() => filled().collect(),
        Some(rows) if (end - first..=lines.len()).contains(&rows) => {
            lines[end.saturating_sub(rows)..][..rows].to_vec()
        }
        _ => lines[first..end].to_vec(),
    }
}

/// Returns the median width, so that the error points at the one row that differs.
fn usual_width(rows: &[&Line<'_>]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

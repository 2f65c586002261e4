//! A maze as its judge's input.

use crate::error::Result;
use crate::grid::{Pos, Tile};
use crate::maze::Maze;
use crate::problems::text_form::text_of;
use crate::problems::{Body, Cases, HeaderField, JsonCells, Severity};

/// Tiles that the problem does not know are written as floor. Walls are refused instead, since floor would
/// change the maze.
pub(crate) fn write(maze: &Maze) -> Result<String> {
    let form = maze.problem.spec().form;
    let cases = if form.cases == Cases::One { vec![maze.clone()] } else { maze.cases() };
    let mut text = Vec::new();
    if form.cases == Cases::Counted {
        text.extend(format!("{}\n", cases.len()).bytes());
    }
    for case in &cases {
        if let Some(notice) =
            case.notices().into_iter().find(|notice| notice.severity == Severity::StopsJudgeText)
        {
            return Err(notice.message.into());
        }
        let header = header(case)?;
        let (before, after) =
            header.split_at(if let Body::Json { after, .. } = form.body { after } else { header.len() });
        text.extend(before.concat().bytes());
        write_body(case, &mut text);
        text.extend(after.concat().bytes());
    }
    if form.cases == Cases::UntilZero {
        for fields in form.header {
            text.extend(format!("{}\n", vec!["0"; fields.len()].join(" ")).bytes());
        }
    }
    Ok(String::from_utf8(text).unwrap_or_default())
}

/// Returns the lines of a case's header.
fn header(case: &Maze) -> Result<Vec<String>> {
    let spec = case.problem.spec();
    let size = case.grid.size();
    let start = || spec.required_start(&case.grid);
    let exit = || spec.required_exit(&case.instance());
    let number = |field: &HeaderField| -> Result<String> {
        let number = match field {
            HeaderField::Rows | HeaderField::Side => size.rows(),
            HeaderField::Cols => size.cols(),
            HeaderField::Points => points(case).len(),
            HeaderField::Constant(number) => *number,
            HeaderField::Budget | HeaderField::Deadline => {
                spec.number(*field, case.parameters).unwrap_or(0) as usize
            }
            HeaderField::StartRow => start()?.row + spec.form.counts_from,
            HeaderField::StartCol => start()?.col + spec.form.counts_from,
            HeaderField::ExitRow => exit()?.row + spec.form.counts_from,
            HeaderField::ExitCol => exit()?.col + spec.form.counts_from,
        };
        Ok(number.to_string())
    };
    let line = |fields: &&[HeaderField]| {
        let numbers = fields.iter().map(number).collect::<Result<Vec<_>>>()?;
        Ok(if spec.form.is_json() && numbers.len() > 1 {
            format!("[{}]\n", numbers.join(","))
        } else {
            numbers.join(" ") + "\n"
        })
    };
    spec.form.header.iter().map(line).collect()
}

/// The lines of a form that lists its cells.
fn points(case: &Maze) -> Vec<String> {
    let spec = case.problem.spec();
    let Body::Points { tile, is_column_first } = spec.form.body else { return Vec::new() };
    let listed = case
        .grid
        .size()
        .area()
        .cells()
        .filter(|&pos| spec.ground_under(case.grid.at(pos), case.parameters) == tile);
    let line = |pos: Pos| {
        let (row, col) = (pos.row + spec.form.counts_from, pos.col + spec.form.counts_from);
        if is_column_first { format!("{col} {row}\n") } else { format!("{row} {col}\n") }
    };
    listed.map(line).collect()
}

fn write_body(case: &Maze, text: &mut Vec<u8>) {
    let form = case.problem.spec().form;
    match form.body {
        Body::Nothing | Body::Points { .. } => text.extend(points(case).concat().bytes()),
        Body::Rows => {
            let between = if form.is_spaced { " " } else { "" };
            write_rows(case, RowSigns { before: "", between, after: "\n" }, text);
        }
        Body::Json { cells, .. } => {
            let signs = match cells {
                JsonCells::Numbers => RowSigns { before: "[", between: ",", after: "]," },
                JsonCells::Characters => RowSigns { before: "[\"", between: "\",\"", after: "\"]," },
                JsonCells::Strings => RowSigns { before: "\"", between: "", after: "\"," },
            };
            text.push(b'[');
            write_rows(case, signs, text);
            text.pop();
            text.extend(b"]\n");
        }
    }
}

/// What stands before a row, between its cells and after it.
struct RowSigns {
    before: &'static str,
    between: &'static str,
    after: &'static str,
}

fn write_rows(case: &Maze, RowSigns { before, between, after }: RowSigns, text: &mut Vec<u8>) {
    let spec = case.problem.spec();
    let letter = |tile: Tile| spec.tile(tile).and_then(|spec| spec.letter);
    let floor = letter(Tile::FLOOR).unwrap_or(b'.');
    let letters = Tile::ALL.map(|tile| letter(spec.ground_under(tile, case.parameters)).unwrap_or(floor));
    let cells = letters.map(|letter| text_of(letter) + between);
    text.reserve((case.grid.size().cells() + case.grid.size().rows()) * (1 + between.len()));
    for row in case.grid.rows() {
        text.extend(before.bytes());
        if between.is_empty() {
            text.extend(row.iter().map(|tile| letters[tile.index()]));
        } else {
            row.iter().flat_map(|tile| cells[tile.index()].bytes()).for_each(|byte| text.push(byte));
            text.truncate(text.len() - between.len());
        }
        text.extend(after.bytes());
    }
}

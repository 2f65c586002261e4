//! A maze as its judge's input.

use crate::error::Result;
use crate::grid::Tile;
use crate::maze::Maze;
use crate::problems::{Cases, HeaderField, Severity};

/// Tiles that the problem does not know become floor, but a wall cannot.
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
        text.extend(header(case)?.bytes());
        write_rows(case, &mut text);
    }
    if form.cases == Cases::UntilZero {
        for fields in form.header {
            text.extend(format!("{}\n", vec!["0"; fields.len()].join(" ")).bytes());
        }
    }
    Ok(String::from_utf8(text).unwrap_or_default())
}

fn header(case: &Maze) -> Result<String> {
    let spec = case.problem.spec();
    let size = case.grid.size();
    let start = || spec.required_start(&case.grid);
    let exit = || spec.required_exit(&case.instance());
    let number = |field: &HeaderField| -> Result<String> {
        let number = match field {
            HeaderField::Rows | HeaderField::Side => size.rows(),
            HeaderField::Cols => size.cols(),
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
    let line =
        |fields: &&[HeaderField]| Ok(fields.iter().map(number).collect::<Result<Vec<_>>>()?.join(" ") + "\n");
    spec.form.header.iter().map(line).collect()
}

fn write_rows(case: &Maze, text: &mut Vec<u8>) {
    let spec = case.problem.spec();
    let letter = |tile: Tile| spec.tile(tile).and_then(|spec| spec.letter);
    let floor = letter(Tile::FLOOR).unwrap_or(b'.');
    let letters = Tile::ALL.map(|tile| letter(spec.ground_under(tile, case.parameters)).unwrap_or(floor));
    text.reserve(case.grid.size().cells() + case.grid.size().rows());
    for row in case.grid.rows() {
        if spec.form.is_spaced {
            text.extend(row.iter().flat_map(|tile| [letters[tile.index()], b' ']));
            text.pop();
        } else {
            text.extend(row.iter().map(|tile| letters[tile.index()]));
        }
        text.push(b'\n');
    }
}

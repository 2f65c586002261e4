//! Finds the tables of a maze's shape in a program's output.

use crate::grid::{Pos, Size};

const MAX_LAYERS: usize = 64;
const NO_VALUE: [&str; 14] =
    ["inf", "infinity", "none", "null", "undefined", "nan", "max", "-", ".", "#", "x", "_", "*", "∞"];

/// A cell is `None` where the program printed a word for "no value".
type CellValue = Option<i64>;

/// The values of the maze's cells, in reading order.
pub(super) type Table = Vec<CellValue>;

/// One way to read a block of numbers: a table for each layer.
pub(super) type BlockReading = Vec<Table>;

/// Lists, for each block of numbers in `text`, every way in which it fits the maze.
pub(super) fn find(text: &str, size: Size) -> Vec<Vec<BlockReading>> {
    let rows: Vec<Option<Vec<CellValue>>> = text.lines().map(row).collect();
    let width = |row: &Option<Vec<CellValue>>| row.as_ref().map(Vec::len);
    let blocks = rows.chunk_by(|above, below| width(above) == width(below));
    let blocks = blocks.map(|block| block.iter().flatten().map(Vec::as_slice).collect::<Vec<_>>());
    blocks
        .map(|block| readings(&block, size))
        .filter(|readings| !readings.is_empty())
        .take(MAX_LAYERS)
        .collect()
}

/// Returns `None` unless the line holds only values, after any label such as `row 3:` or `dist =`.
fn row(line: &str) -> Option<Vec<CellValue>> {
    let values = line.rsplit([':', '=']).next()?.trim_start_matches("array");
    let is_separator = |next: char| next.is_whitespace() || ",;|[](){}'\"".contains(next);
    let words = values.split(is_separator).filter(|word| !word.is_empty());
    words.map(value).collect::<Option<Vec<CellValue>>>().filter(|values| !values.is_empty())
}

/// Returns `None` unless `word` is a whole number or a word for "no value".
fn value(word: &str) -> Option<CellValue> {
    if NO_VALUE.contains(&word.to_lowercase().as_str()) {
        return Some(None);
    }
    let number: f64 = word.parse().ok()?;
    (number.fract() == 0.0).then_some(Some(number as i64))
}

/// How the cells are laid out in an array.
#[derive(Clone, Copy)]
struct Shape {
    lines: usize,
    width: usize,
    /// The maze's first cell is at this index, both among the lines and within its line.
    origin: usize,
    is_transposed: bool,
}

/// The spare rows and columns that an array has around the maze's cells.
struct Padding {
    before: usize,
    after: usize,
}

const PADDINGS: [Padding; 4] = [
    Padding { before: 0, after: 0 },
    Padding { before: 1, after: 0 },
    Padding { before: 0, after: 1 },
    Padding { before: 1, after: 1 },
];

fn shapes(size: Size) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for is_transposed in [false, true] {
        let own = if is_transposed { size.transposed() } else { size };
        for Padding { before, after } in PADDINGS {
            let lines = before + own.rows() + after;
            let width = before + own.cols() + after;
            shapes.push(Shape { lines, width, origin: before, is_transposed });
        }
    }
    shapes
}

fn readings(block: &[&[CellValue]], size: Size) -> Vec<BlockReading> {
    // Any lone number, such as the answer, would pass for the table of a maze of one cell.
    if size.cells() <= 1 {
        return Vec::new();
    }
    let values = block.concat();
    let mut readings = Vec::new();
    for shape in shapes(size) {
        let cells = shape.lines * shape.width;
        let layers = values.len() / cells;
        if layers * cells != values.len() || !(1..=MAX_LAYERS).contains(&layers) {
            continue;
        }
        let place = |pos: Pos| {
            let (line, column) = if shape.is_transposed { (pos.col, pos.row) } else { (pos.row, pos.col) };
            (line + shape.origin) * shape.width + column + shape.origin
        };
        let tables = |index: &dyn Fn(usize, usize) -> usize| -> BlockReading {
            (0..layers)
                .map(|layer| size.area().cells().map(|pos| values[index(layer, place(pos))]).collect())
                .collect()
        };
        // The first reading is for `dist[layer][row][col]`, and the second for `dist[row][col][layer]`.
        if [shape.width, cells, values.len()].contains(&block[0].len()) {
            readings.push(tables(&|layer, cell| layer * cells + cell));
        }
        if layers > 1 && [layers, layers * shape.width, values.len()].contains(&block[0].len()) {
            readings.push(tables(&|layer, cell| cell * layers + layer));
        }
    }
    readings
}

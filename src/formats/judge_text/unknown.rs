//! A grid in letters that no problem knows. The user says what each letter is.

use super::tidy::Line;
use crate::grid::{Grid, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;

const MAX_LETTERS: usize = 10;
/// The signs that people often use for floor. NUL is an empty cell of a spreadsheet.
const USUAL_FLOOR: &str = ". _0oO□\0";
/// The preview is made on the UI thread, so the grid must not be too large.
const MAX_PREVIEW_CELLS: usize = 2048 * 2048;

#[derive(Debug, PartialEq)]
pub(crate) struct UnknownGrid {
    /// The grid's letters, the commonest first.
    pub letters: Vec<char>,
    size: Size,
    /// Each cell's place in `letters`.
    cells: Vec<u8>,
}

impl UnknownGrid {
    /// Takes the longest run of lines that have one width. The lines are tried both as cells and as typed,
    /// since spaces may be floor.
    pub(super) fn find(lines: &[Line<'_>]) -> Option<Self> {
        let as_cells: Vec<Vec<char>> = lines.iter().map(Line::characters).collect();
        let as_typed: Vec<Vec<char>> =
            lines.iter().map(|line| line.fragment.text.chars().collect()).collect();
        let is_header = |line: &Line<'_>| line.numbers().len() == 2;
        let from = lines
            .iter()
            .take(3)
            .position(is_header)
            .filter(|&at| at + 1 < lines.len())
            .map_or(0, |at| at + 1);
        let runs = [&as_typed, &as_cells]
            .into_iter()
            .flat_map(|rows| rows[from..].chunk_by(|above, below| above.len() == below.len()));
        let rows = runs.max_by_key(|rows| rows.len())?;
        let size =
            Size::new(rows.len(), rows[0].len()).ok().filter(|size| size.cells() <= MAX_PREVIEW_CELLS)?;
        let is_whole = match from.checked_sub(1).map(|at| lines[at].numbers()).as_deref() {
            Some(&[first, second]) => {
                [(first, second), (second, first)].contains(&(size.rows(), size.cols()))
            }
            _ => rows.len() == lines.len(),
        };
        let is_prose = rows.len() == 1
            && (rows[0].contains(&' ') || rows[0].iter().all(|letter| letter.is_alphanumeric()));
        if is_whole && !is_prose { Self::of(rows, size) } else { None }
    }

    /// Turns a maze back into letters, for when the user means none of the problems that its text fits.
    pub fn of_maze(maze: &Maze) -> Option<Self> {
        let spec = maze.problem.spec();
        let letters = Tile::ALL.map(|tile| {
            match spec.tile(spec.ground_under(tile, maze.parameters)).and_then(|own| own.letter) {
                Some(letter) if letter.is_ascii_graphic() => char::from(letter),
                _ => '-',
            }
        });
        let size = Some(maze.grid.size()).filter(|size| size.cells() <= MAX_PREVIEW_CELLS)?;
        let rows: Vec<Vec<char>> =
            maze.grid.rows().map(|row| row.iter().map(|tile| letters[tile.index()]).collect()).collect();
        Self::of(&rows, size)
    }

    fn of(rows: &[Vec<char>], size: Size) -> Option<Self> {
        let mut counts: Vec<(char, usize)> = Vec::new();
        for &letter in rows.iter().flatten() {
            match counts.iter().position(|&(known, _)| known == letter) {
                Some(index) => counts[index].1 += 1,
                None if counts.len() == MAX_LETTERS => return None,
                None => counts.push((letter, 1)),
            }
        }
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let letters: Vec<char> = counts.into_iter().map(|(letter, _)| letter).collect();
        let index = |letter: &char| letters.iter().position(|known| known == letter).unwrap_or(0) as u8;
        let cells = rows.iter().flatten().map(index).collect();
        (letters.len() > 1).then_some(Self { letters, size, cells })
    }

    /// Guesses a tile for each letter. The usual signs for floor are floor, letters that occur once are the
    /// ends, and the rest are walls.
    pub fn guess(&self) -> Vec<Tile> {
        let mut ends = [Tile::START, Tile::EXIT].into_iter();
        let has_usual_floor = self.letters.iter().any(|letter| USUAL_FLOOR.contains(*letter));
        let guess = |(index, letter): (usize, &char)| {
            let is_alone = self.cells.iter().filter(|&&cell| usize::from(cell) == index).count() == 1;
            let is_floor =
                if has_usual_floor { USUAL_FLOOR.contains(*letter) } else { index == 0 && *letter != '#' };
            match letter {
                _ if is_floor => Tile::FLOOR,
                '#' => Tile::WALL,
                _ if is_alone => ends.next().unwrap_or(Tile::WALL),
                _ => Tile::WALL,
            }
        };
        self.letters.iter().enumerate().map(guess).collect()
    }

    /// A plain maze, with `tiles` for the letters.
    pub fn to_maze(&self, tiles: &[Tile]) -> Maze {
        let grid = Grid::from_fn(self.size, |pos| {
            tiles[usize::from(self.cells[pos.row * self.size.cols() + pos.col])]
        });
        Maze::new(Problem::plain(), grid)
    }
}

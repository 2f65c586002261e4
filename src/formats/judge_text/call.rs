//! The input of a judge that calls a function: a grid and the arguments around it.

use super::alphabet::Alphabet;
use super::header::{BadNumber, HeaderNumbers};
use super::letters::Letters;
use super::values::{Argument, Array, ArrayRow, arguments, first_array};
use crate::error::{Error, Place, Result};
use crate::grid::Size;
use crate::problems::{Body, HeaderField, Instance};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// On a judge's page, these come after an example's input.
const AFTER_INPUT: [&str; 6] = ["Output", "output", "Explanation", "Expected", "출력", "기댓값"];

pub(super) struct Call<'a> {
    text: &'a str,
    grid: Array,
    pub letters: Letters,
    before: Vec<Argument>,
    after: Vec<Argument>,
    /// Whether the call is a row of a table of examples, whose last column is the answer.
    is_in_table: bool,
    has_more_examples: bool,
}

pub(super) struct Called {
    pub instance: Instance,
    /// Whether the cells have the problem's type, and no argument is left over.
    pub is_exact: bool,
    pub warnings: Vec<Message>,
}

impl<'a> Call<'a> {
    /// `None` if the text has no array.
    pub fn find(text: &'a str) -> Option<Result<Self>> {
        Some(first_array(text, 0)?.and_then(|grid| Self::around(text, grid)))
    }

    fn around(text: &'a str, grid: Array) -> Result<Self> {
        let rest = &text[grid.place.end..];
        let line = rest.lines().next().unwrap_or_default();
        let is_in_table = line.trim_end().trim_start_matches(' ').starts_with(['\t', '|']);
        let length = if is_in_table {
            Some(line.len())
        } else {
            AFTER_INPUT.iter().filter_map(|word| rest.find(word)).min()
        };
        let end = grid.place.end + length.unwrap_or(rest.len());
        if !is_in_table && let Some(Ok(second)) = first_array(&text[..end], grid.place.end) {
            return Err(Error::at(Place::of_offset(text, second.place.start), msg!("read-two-grids")));
        }
        let has_more_examples =
            if is_in_table { first_array(text, end).is_some() } else { text[end..].contains("Input") };
        Ok(Self {
            text,
            letters: grid
                .rows
                .iter()
                .fold(Letters::default(), |used, row| used.union(Letters::of(&row.cells))),
            before: arguments(text, 0..grid.place.start),
            after: arguments(text, grid.place.end..end),
            grid,
            is_in_table,
            has_more_examples,
        })
    }

    fn error(&self, offset: usize, cause: Message) -> Error {
        Error::at(Place::of_offset(self.text, offset), cause)
    }

    pub fn read(&self, alphabet: &Alphabet, task: &TaskHandle) -> Result<Called> {
        let form = alphabet.problem.spec().form;
        let Body::Json { cells, after: leading } = form.body else { return Err(msg!("read-no-grid").into()) };
        let trailing = form.header.len() - leading;
        let missing = || {
            self.error(
                self.grid.place.end,
                msg!("read-arguments", problem = alphabet.problem.spec().id, pattern = form.header_pattern()),
            )
        };
        let before = &self.before[self.before.len().checked_sub(leading).ok_or_else(missing)?..];
        let (after, spare) = self.after.split_at_checked(trailing).ok_or_else(missing)?;
        let given: Vec<&Argument> = before.iter().chain(after).collect();
        if given.iter().zip(form.header).any(|(argument, fields)| argument.numbers.len() != fields.len()) {
            return Err(missing());
        }
        let (offsets, values): (Vec<usize>, Vec<usize>) = given
            .iter()
            .flat_map(|argument| argument.numbers.iter().map(|&number| (argument.offset, number)))
            .unzip();
        let (numbers, size) = (HeaderNumbers { form, values }, self.size(alphabet)?);
        let placed = |BadNumber { place, cause }| self.error(offsets[place], cause);
        numbers.check_constants().map_err(placed)?;
        for (field, found, key) in [
            (HeaderField::Rows, size.rows(), "read-header-rows"),
            (HeaderField::Cols, size.cols(), "read-header-cols"),
        ] {
            if let Some(place) = numbers.place_of(field).filter(|&place| numbers.values[place] != found) {
                let cause = msg!(key, promised = numbers.values[place], found = found);
                return Err(placed(BadNumber { place, cause }));
            }
        }
        let rows: Vec<&[u8]> = self.grid.rows.iter().map(|row| &row.cells[..]).collect();
        let instance = numbers.instance(alphabet.grid(size, &rows, self.letters, task)?).map_err(placed)?;
        let mut warnings = Vec::new();
        if self.has_more_examples {
            warnings.push(msg!("read-first-example"));
        }
        if !self.is_in_table
            && let Some(ignored) = spare.first()
        {
            warnings
                .push(msg!("read-spare-argument", line = Place::of_offset(self.text, ignored.offset).line));
        }
        // In a table, the answer follows the arguments.
        let allowed_spare = if self.is_in_table { 1 } else { 0 };
        Ok(Called { instance, is_exact: cells == self.grid.cells && spare.len() <= allowed_spare, warnings })
    }

    /// Returns the grid's size, after checking that every row is as wide as the first and in the problem's
    /// letters.
    fn size(&self, alphabet: &Alphabet) -> Result<Size> {
        let width = self.grid.rows.first().map_or(0, |row| row.cells.len());
        for (number, ArrayRow { offset, cells: row }) in (1usize..).zip(&self.grid.rows) {
            if !alphabet.letters.covers(self.letters)
                && let Some(&odd) = row.iter().find(|&&cell| !alphabet.knows(cell))
            {
                return Err(
                    self.error(*offset, alphabet.not_its_letter(if odd < b' ' { '-' } else { odd.into() }))
                );
            }
            if row.len() != width {
                return Err(self.error(
                    *offset,
                    msg!("read-array-ragged", row = number, cells = row.len(), width = width),
                ));
            }
        }
        Size::new(self.grid.rows.len(), width)
            .map_err(|error| self.error(self.grid.place.start, error.message()))
    }
}

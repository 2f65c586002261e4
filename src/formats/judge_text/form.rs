//! Reads text by a defined problem's own form: its header, and its cases one after another.

use super::alphabet::{Alphabet, Alphabets, letters_of};
use super::locate::{self, Header};
use super::measure;
use super::tidy::Line;
use crate::error::Result;
use crate::grid::{Pos, Size, Tile};
use crate::maze::MAX_CASES;
use crate::problems::{Cases, HeaderField, Instance, Spec};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) struct Parsed<'a> {
    pub cases: Vec<Instance>,
    pub rows: Vec<&'a Line<'a>>,
    /// The header's lines and the spacing are just as the judge writes them.
    pub is_exact: bool,
}

pub(super) fn read<'a>(lines: &'a [Line<'a>], alphabet: &Alphabet, task: &TaskHandle) -> Result<Parsed<'a>> {
    let alphabets = Alphabets(std::slice::from_ref(alphabet));
    let lines = locate::without_spacing(lines, alphabets);
    let title =
        lines.iter().take_while(|line| line.numbers().is_empty() && !alphabets.has_start(line)).count();
    if title == lines.len() {
        return Err(msg!("read-needs-header", pattern = alphabet.problem.spec().form.header_pattern()).into());
    }
    let parsed = Parsed { cases: Vec::new(), rows: Vec::new(), is_exact: true };
    let mut reader = Reader { lines: &lines[title..], alphabet, spec: alphabet.problem.spec(), parsed };
    reader.all_cases(task)?;
    let rest = reader.lines;
    let mut rows = rest.iter().filter(|line| alphabets.is_row(line));
    // A line of output may be in the problem's digits too, but not two in a row.
    let second = rows.find(|line| line.numbers().is_empty()).or(rest.windows(2).find_map(|pair| {
        pair.iter()
            .all(|line| alphabets.is_row(line) && line.width() > 1 && line.width() == pair[0].width())
            .then_some(&pair[0])
    }));
    match second {
        Some(_) if reader.spec.form.cases == Cases::Counted => {
            Err(rest[0].error(0, msg!("read-more-cases", promised = reader.parsed.cases.len())))
        }
        Some(line) => Err(line.error(0, msg!("read-two-grids"))),
        None => Ok(reader.parsed),
    }
}

struct Reader<'l, 'a> {
    /// Those that are left.
    lines: &'l [&'a Line<'a>],
    alphabet: &'l Alphabet,
    spec: &'static Spec,
    parsed: Parsed<'a>,
}

impl<'a> Reader<'_, 'a> {
    fn all_cases(&mut self, task: &TaskHandle) -> Result<()> {
        let form = self.spec.form;
        let first = self.lines[0];
        let count = match (form.cases, &first.numbers()[..]) {
            (Cases::Counted, &[count]) => {
                self.lines = &self.lines[1..];
                Some(count)
            }
            (Cases::UntilZero, _) => None,
            (cases, _) => {
                self.parsed.is_exact &= cases == Cases::One;
                Some(1)
            }
        };
        while count.is_none_or(|count| self.parsed.cases.len() < count) {
            self.lines = &self.lines[self.lines.iter().take_while(|line| line.is_empty_row()).count()..];
            let numbers = self.lines.first().map(|line| line.numbers()).unwrap_or_default();
            if count.is_none()
                && !self.parsed.cases.is_empty()
                && let Some(length) = self.closing_zeros()
            {
                self.lines = &self.lines[length..];
                break;
            }
            if let Some(count) = count.filter(|_| numbers.is_empty() && form.cases == Cases::Counted) {
                return Err(first
                    .error(0, msg!("read-case-count", promised = count, found = self.parsed.cases.len())));
            }
            if self.parsed.cases.len() == MAX_CASES {
                return Err(self.lines[0].error(0, msg!("read-many-cases", most = MAX_CASES)));
            }
            self.case(task)?;
        }
        Ok(())
    }

    /// If no case follows: how many lines of zeros say so. They may stop short of a whole header.
    fn closing_zeros(&self) -> Option<usize> {
        let header = self.spec.form.header;
        for (index, fields) in header.iter().enumerate() {
            let numbers = self.lines.get(index).map(|line| line.numbers()).unwrap_or_default();
            if numbers.is_empty() {
                return Some(index);
            }
            if numbers.iter().any(|&number| number > 0) {
                let is_header = index == 0 || numbers.len() == fields.len();
                return (!is_header).then_some(index);
            }
        }
        Some(header.len())
    }

    /// The header's numbers, each with its line.
    fn header(&mut self) -> Result<Vec<(usize, &'a Line<'a>)>> {
        let form = self.spec.form;
        let (first, wanted) = (self.lines[0], form.fields().count());
        let mut numbers: Vec<(usize, &Line<'_>)> = Vec::new();
        let mut line_lengths = form.header.iter().map(|fields| fields.len());
        while numbers.len() < wanted
            && let [line, rest @ ..] = self.lines
            && !line.numbers().is_empty()
            // Past its first line, a header must not swallow a row of digits.
            && (numbers.is_empty() || form.header.len() > 1 || !self.alphabet.letters.covers(line.letters))
        {
            self.parsed.is_exact &= line_lengths.next() == Some(line.numbers().len());
            numbers.extend(line.numbers().into_iter().map(|number| (number, *line)));
            self.lines = rest;
        }
        if numbers.len() == wanted {
            return Ok(numbers);
        }
        let cause = match numbers.len() {
            0 => msg!("read-needs-header", pattern = form.header_pattern()),
            count => msg!(
                "read-header-form",
                count = count,
                problem = self.spec.id,
                pattern = form.header_pattern()
            ),
        };
        Err(first.error(0, cause))
    }

    fn case(&mut self, task: &TaskHandle) -> Result<()> {
        let form = self.spec.form;
        let numbers = self.header()?;
        let field =
            |wanted: HeaderField| form.fields().position(|field| field == wanted).map(|index| numbers[index]);
        let side = |own: HeaderField| field(own).or(field(HeaderField::Side)).unwrap_or(numbers[0]);
        let ((rows, line), (cols, _)) = (side(HeaderField::Rows), side(HeaderField::Cols));
        Size::new(rows, cols).map_err(|error| line.error(0, error.message()))?;
        let lines = self.rows(rows, cols);
        if let Some(line) = with_long_cell(&lines).filter(|_| form.is_spaced) {
            return Err(line.error(0, msg!("read-long-cell")));
        }
        if let Some(error) = self.alphabet.unknown_letter(&lines) {
            return Err(error);
        }
        let (size, cells) = measure::rectangle(Some(Header { line, rows, cols: Some(cols) }), &lines)?;
        self.parsed.is_exact &= cols == 1 || lines.iter().all(|line| line.is_spaced() == form.is_spaced);
        let used = letters_of(&lines);
        self.parsed.rows.extend(lines);

        let mut instance = Instance::from(self.alphabet.grid(size, &cells, used, task)?);
        let number =
            |wanted: HeaderField| field(wanted).map(|(number, _)| u32::try_from(number).unwrap_or(u32::MAX));
        instance.parameters.budget = number(HeaderField::Budget);
        instance.parameters.deadline = number(HeaderField::Deadline);
        let cell = |row: HeaderField, col: HeaderField| -> Result<Option<Pos>> {
            let (Some((row, line)), Some((col, _))) = (field(row), field(col)) else { return Ok(None) };
            let pos = Pos::new(row.wrapping_sub(form.counts_from), col.wrapping_sub(form.counts_from));
            if size.contains(pos) {
                Ok(Some(pos))
            } else {
                Err(line.error(0, msg!("read-end-outside", first = form.counts_from)))
            }
        };
        // The exit goes first, so that a start on the same cell has it underneath.
        if let Some(exit) = cell(HeaderField::ExitRow, HeaderField::ExitCol)? {
            instance.parameters.under_exit = instance.grid.at(exit);
            instance.grid.set(exit, Tile::EXIT);
        }
        if let Some(start) = cell(HeaderField::StartRow, HeaderField::StartCol)? {
            instance.parameters.under_start = instance.grid.at(start);
            instance.grid.set(start, Tile::START);
        }
        self.parsed.cases.push(instance);
        Ok(())
    }

    /// Takes the promised rows, and any more that look just like them, so that a wrong count is reported.
    fn rows(&mut self, promised: usize, cols: usize) -> Vec<&'a Line<'a>> {
        let alphabets = Alphabets(std::slice::from_ref(self.alphabet));
        let has_more_cases = self.spec.form.cases != Cases::One;
        let (mut taken, mut filled) = (0, 0);
        for (index, line) in self.lines.iter().enumerate() {
            let is_row = if line.is_empty_row() {
                true
            } else if filled < promised {
                let rows_go_on = self.lines.get(index + 1).is_some_and(|next| alphabets.is_row(next));
                alphabets.fit(line.letters)
                    || locate::may_be_row(line, cols, alphabets)
                    || (rows_go_on && line.numbers().is_empty())
            } else {
                let may_be_header = has_more_cases && line.numbers().len() == self.spec.form.header[0].len();
                alphabets.fit(line.letters) && line.width() == cols && !may_be_header
            };
            if !is_row {
                break;
            }
            taken += 1;
            filled += usize::from(!line.is_empty_row());
        }
        let (rows, rest) = self.lines.split_at(taken);
        self.lines = rest;
        rows.to_vec()
    }
}

/// Among rows with spaces, `10` is more likely one number than two cells.
fn with_long_cell<'a>(rows: &[&'a Line<'a>]) -> Option<&'a Line<'a>> {
    let has_spaces = |row: &&Line<'_>| row.cells.contains(&b' ') || (row.is_spaced() && row.width() > 1);
    let odd = rows.iter().find(|row| row.cells.contains(&b' ') || !row.is_spaced());
    odd.copied().filter(|_| rows.iter().any(has_spaces))
}

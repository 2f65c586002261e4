//! Reads text by a defined problem's own form: its header, and its cases one after another.

use super::alphabet::{Alphabet, Alphabets, letters_of};
use super::header::{BadNumber, HeaderNumbers};
use super::locate::{self, Header};
use super::rows::count_below_header;
use super::tidy::Line;
use super::{measure, points};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Grid, Size};
use crate::limits::MAX_BYTES;
use crate::maze::MAX_CASES;
use crate::problems::{Body, Cases, HeaderField, Instance, Spec};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) struct ParsedCases<'a> {
    pub cases: Vec<Instance>,
    pub rows: Vec<&'a Line<'a>>,
    /// Whether the header's lines and the spacing are just as the judge writes them.
    pub is_exact: bool,
    /// False if the zeros that should end the cases are missing.
    pub is_closed: bool,
}

pub(super) fn read<'a>(
    lines: &'a [Line<'a>],
    alphabet: &Alphabet,
    task: &TaskHandle,
) -> Result<ParsedCases<'a>> {
    let alphabets = Alphabets(std::slice::from_ref(alphabet));
    let lines = locate::without_spacing(lines, alphabets);
    let form = alphabet.problem.spec().form;
    let begins = |line: &Line<'_>| match (form.header, form.cases) {
        ([], Cases::One) => alphabets.is_row(line),
        _ => !line.numbers().is_empty() || alphabets.has_start(line),
    };
    let title = lines.iter().take_while(|line| !begins(line)).count();
    if title == lines.len() && form.header.is_empty() {
        return Err(msg!("read-no-grid").into());
    }
    if title == lines.len() {
        return Err(Error::from(msg!("read-needs-header", pattern = form.header_pattern()))
            .of_kind(ErrorKind::NoHeader));
    }
    let parsed = ParsedCases { cases: Vec::new(), rows: Vec::new(), is_exact: true, is_closed: true };
    let mut reader = CaseReader { lines: &lines[title..], alphabet, spec: alphabet.problem.spec(), parsed };
    reader.all_cases(task)?;
    let rest = reader.lines;
    if form.body != Body::Rows {
        // A sample output may follow the input, but it has only one number on a line.
        let spare = rest.iter().find(|line| line.numbers().len() > 1);
        return spare.map_or(Ok(reader.parsed), |line| Err(line.error(0, msg!("read-spare-numbers"))));
    }
    let mut rows = rest.iter().filter(|line| alphabets.is_row(line) && !line.is_one_negative());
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

struct CaseReader<'l, 'a> {
    /// The lines that have not been read yet.
    lines: &'l [&'a Line<'a>],
    alphabet: &'l Alphabet,
    spec: &'static Spec,
    parsed: ParsedCases<'a>,
}

impl<'a> CaseReader<'_, 'a> {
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
            let has_ended =
                self.lines.first().is_none_or(|line| !form.header.is_empty() && line.numbers().is_empty());
            if count.is_none()
                && !self.parsed.cases.is_empty()
                && let Some(length) = self.closing_zeros()
            {
                self.parsed.is_closed = length > 0;
                self.lines = &self.lines[length..];
                break;
            }
            if has_ended
                && form.cases == Cases::Counted
                && let Some(count) = count
            {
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

    /// If no case follows, returns how many lines of zeros end the input. They may be fewer than a header
    /// has.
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

    /// Reads a header, and returns each of its numbers with its line.
    fn header(&mut self) -> Result<Vec<(usize, &'a Line<'a>)>> {
        let form = self.spec.form;
        let (first, wanted) = (self.lines[0], form.fields().count());
        let mut numbers: Vec<(usize, &Line<'_>)> = Vec::new();
        let mut line_lengths = form.header.iter().map(|fields| fields.len());
        // A header of one line may be typed on several, but must not swallow a row of digits.
        let is_first_row = |line: &Line<'_>| {
            form.header.len() <= 1 && form.body == Body::Rows && self.alphabet.letters.covers(line.letters)
        };
        while numbers.len() < wanted
            && let [line, rest @ ..] = self.lines
            && !line.numbers().is_empty()
            && (numbers.is_empty() || !is_first_row(line))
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
        Err(first.error(0, cause).of_kind(if numbers.is_empty() {
            ErrorKind::NoHeader
        } else {
            ErrorKind::HeaderLength
        }))
    }

    fn case(&mut self, task: &TaskHandle) -> Result<()> {
        let first = self.lines[0];
        let (values, lines): (Vec<usize>, Vec<&Line<'_>>) = self.header()?.into_iter().unzip();
        let numbers = HeaderNumbers { form: self.spec.form, values };
        let placed = |BadNumber { place, cause }| lines[place].error(0, cause);
        numbers.check_constants().map_err(placed)?;
        let line = numbers.place_of(HeaderField::Rows).map_or(first, |place| lines[place]);
        let cols = numbers.cols().or(self.lines.first().map(|row| row.width())).unwrap_or(0);
        let rows = numbers.rows().unwrap_or_else(|| self.count_rows(cols));
        let size = Size::new(rows, cols).map_err(|error| line.error(0, error.message()))?;
        let grid = match self.spec.form.body {
            Body::Rows => self.grid(Header { line, rows, cols: Some(cols) }, size, task)?,
            _ => self.listed_grid(line, size, numbers.get(HeaderField::Points).unwrap_or(0))?,
        };
        self.parsed.cases.push(numbers.instance(grid).map_err(placed)?);
        Ok(())
    }

    /// Counts the rows where the header does not give their number.
    fn count_rows(&self, cols: usize) -> usize {
        let alphabets = Alphabets(std::slice::from_ref(self.alphabet));
        let is_row = |line: &Line<'_>| line.width() == cols || (alphabets.is_row(line) && line.width() > 1);
        self.lines.iter().take_while(|line| is_row(line)).count()
    }

    fn grid(&mut self, header: Header<'_>, size: Size, task: &TaskHandle) -> Result<Grid> {
        let form = self.spec.form;
        let lines = self.rows(size);
        if form.is_spaced
            && let Some(line) = with_long_cell(&lines)
        {
            return Err(line.error(0, msg!("read-long-cell")));
        }
        if let Some(error) = self.alphabet.unknown_letter(&lines) {
            return Err(error);
        }
        let (size, cells) = measure::rectangle(Some(header), &lines)?;
        self.parsed.is_exact &=
            size.cols() == 1 || lines.iter().all(|line| line.is_spaced() == form.is_spaced);
        let used = letters_of(&lines);
        self.parsed.rows.extend(lines);
        self.alphabet.grid(size, &cells, used, task)
    }

    fn listed_grid(&mut self, header: &Line<'_>, size: Size, count: usize) -> Result<Grid> {
        let Some((listed, rest)) = self.lines.split_at_checked(count) else {
            return Err(header.error(0, msg!("read-point-count", promised = count, found = self.lines.len())));
        };
        // A few lines could otherwise ask for gigabytes.
        let cells: usize = self.parsed.cases.iter().map(|case| case.grid.size().cells()).sum();
        if cells + size.cells() > MAX_BYTES as usize {
            return Err(header.error(0, msg!("read-many-cells")));
        }
        self.lines = rest;
        let (grid, are_distinct) = points::grid(listed, size, &self.spec.form)?;
        self.parsed.is_exact &= are_distinct;
        Ok(grid)
    }

    /// Takes the promised rows, and any more that look just like them, so that a wrong count is reported.
    fn rows(&mut self, size: Size) -> Vec<&'a Line<'a>> {
        let (promised, cols) = (size.rows(), size.cols());
        let alphabets = Alphabets(std::slice::from_ref(self.alphabet));
        let form = self.spec.form;
        // A spreadsheet's empty rows may be only padding, so they do not count towards the promised ones.
        let mut filled = (0..self.lines.len()).filter(|&index| !self.lines[index].is_empty_row());
        let due = filled.nth(promised - 1).map_or(self.lines.len(), |last| last + 1);
        let may_begin_next_case = |line: &Line<'_>| {
            form.cases != Cases::One
                && (form.header.is_empty() || line.numbers().len() == form.first_line_length())
        };
        let is_extra_row = |line: &Line<'_>| {
            line.is_empty_row()
                || (alphabets.fit(line.letters) && line.width() == cols && !may_begin_next_case(line))
        };
        let taken = count_below_header(self.lines, due, cols, alphabets, is_extra_row);
        let (rows, rest) = self.lines.split_at(taken);
        self.lines = rest;
        rows.to_vec()
    }
}

/// Finds a row with a cell of several digits. Among rows with spaces, `10` is more likely one number than two
/// cells.
fn with_long_cell<'a>(rows: &[&'a Line<'a>]) -> Option<&'a Line<'a>> {
    let has_spaces = |row: &&Line<'_>| row.cells.contains(&b' ') || (row.is_spaced() && row.width() > 1);
    let odd = rows.iter().find(|row| row.cells.contains(&b' ') || !row.is_spaced())?;
    rows.iter().any(has_spaces).then_some(*odd)
}

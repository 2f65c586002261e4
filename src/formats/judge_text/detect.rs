//! Which problems a text is an input of.

use super::alphabet::{Alphabet, Alphabets, letters_of};
use super::letters::Letters;
use super::tidy::Line;
use super::{collapsed, form, locate, measure};
use crate::error::{Error, Result};
use crate::formats::options::ReadOptions;
use crate::grid::Tile;
use crate::maze::Maze;
use crate::problems::{Cases, HeaderField, Kind, Problem, Start};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// One way to read the text.
pub(super) struct Candidate {
    pub maze: Maze,
    pub warnings: Vec<Message>,
    letters: Letters,
    is_exact: bool,
}

impl Candidate {
    fn has_start(&self) -> bool {
        self.maze.problem.spec().start != Start::Letter || self.maze.grid.count(Tile::START) > 0
    }

    /// A grid of 0 and 1 is not meant for a problem whose start is a 0.
    fn has_many_starts(&self) -> bool {
        self.maze.grid.count(Tile::START) > 1
    }

    /// Greater is likelier.
    fn rank(&self) -> [bool; 4] {
        let spec = self.maze.problem.spec();
        let has_exit = spec.ignores(Tile::EXIT) || spec.exit_in(&self.maze.instance()).is_some();
        [self.has_start(), !self.has_many_starts(), self.is_exact, has_exit]
    }
}

/// Their letters are looked for first, and text that says little goes to them.
fn is_featured(problem: Problem) -> bool {
    problem.spec().kind == Kind::Featured
}

/// The likeliest readings, and at least one.
pub(super) fn readings<'a>(
    lines: &'a [Line<'a>],
    options: &ReadOptions,
    task: &TaskHandle,
) -> Result<Vec<Candidate>> {
    let chosen = options.chosen.filter(|problem| !is_featured(*problem));
    let mut candidates = Vec::new();
    let mut failures: Vec<(Problem, Error)> = Vec::new();
    if let Some(problem) = chosen {
        match as_defined(lines, &Alphabet::of(problem), task) {
            Ok(own) if own.has_start() && (options.is_asked || (own.is_exact && !own.has_many_starts())) => {
                return Ok(vec![own]);
            }
            Ok(own) => candidates.push(own),
            Err(error) => failures.push((problem, error)),
        }
    }
    match as_any_of(lines, &Problem::FEATURED.map(Alphabet::of), task) {
        Ok(featured)
            if featured.iter().any(Candidate::has_start) && !candidates.iter().any(Candidate::has_start) =>
        {
            return Ok(featured);
        }
        Ok(featured) => candidates.extend(featured),
        Err(error) => failures.extend(Problem::FEATURED.map(|problem| (problem, error.clone()))),
    }
    for problem in options.known().filter(|&problem| !is_featured(problem) && Some(problem) != chosen) {
        task.check()?;
        match as_defined(lines, &Alphabet::of(problem), task) {
            Ok(candidate) => candidates.push(candidate),
            Err(error) => failures.push((problem, error)),
        }
    }
    // Letters without a start say little, so they go to the chosen problem or the first three.
    if !candidates.iter().any(Candidate::has_start) {
        let is_preferred = |candidate: &Candidate| {
            is_featured(candidate.maze.problem) || Some(candidate.maze.problem) == chosen
        };
        if candidates.iter().any(is_preferred) {
            candidates.retain(is_preferred);
            return Ok(candidates);
        }
    }
    let best = candidates.iter().map(Candidate::rank).max();
    candidates.retain(|candidate| Some(candidate.rank()) == best);
    match chosen.filter(|_| options.is_asked) {
        Some(asked) => as_drawing_for(asked, candidates, failures),
        None if candidates.is_empty() => Err(likeliest_failure(lines, failures, options.chosen)),
        None => Ok(candidates),
    }
}

/// Text that is not in the asked problem's form counts only if it is clearly some other problem's.
/// A slip in a header must not turn a grid of 0 and 1 into another problem's, where they mean the opposite.
fn as_drawing_for(
    asked: Problem,
    mut candidates: Vec<Candidate>,
    failures: Vec<(Problem, Error)>,
) -> Result<Vec<Candidate>> {
    let Some((_, own_failure)) = failures.into_iter().find(|&(problem, _)| problem == asked) else {
        return Ok(candidates);
    };
    let own = Alphabet::of(asked);
    let header_length = |problem: Problem| problem.spec().form.fields().count();
    candidates.retain(|other| {
        let problem = other.maze.problem;
        let says_more = header_length(problem) > header_length(asked)
            && own.agrees_with(&Alphabet::of(problem), other.letters);
        other.has_start() && (!own.letters.covers(other.letters) || (says_more && other.is_exact))
    });
    let [other] = &mut candidates[..] else { return Err(own_failure) };
    other.warnings.push(msg!("read-as-other", asked = asked.spec().id, other = other.maze.problem.spec().id));
    Ok(candidates)
}

/// Of the problems that know the most of the letters, the one whose reading got furthest.
fn likeliest_failure(lines: &[Line<'_>], failures: Vec<(Problem, Error)>, chosen: Option<Problem>) -> Error {
    let may_be_row = |line: &&Line<'_>| !line.cells.contains(&b' ');
    let mut rows: Vec<&Line<'_>> = lines.iter().filter(may_be_row).take(2000).collect();
    let with_letters = rows.iter().filter(|line| !line.cells.iter().all(u8::is_ascii_digit)).count();
    if 2 * with_letters >= rows.len() || rows.len() == 1 {
        rows.retain(|line| line.numbers().is_empty());
    }
    let merit = |(problem, error): &(Problem, Error)| {
        let likelihood = Alphabet::of(*problem).likelihood(&rows);
        let progress = error.line_and_column().filter(|_| likelihood > 0);
        (
            likelihood,
            Some(*problem) == chosen,
            is_featured(*problem),
            progress,
            error.key() != "read-header-form",
        )
    };
    let likeliest = failures.into_iter().rev().max_by_key(merit);
    likeliest.map_or_else(|| msg!("read-no-grid").into(), |(_, error)| error)
}

/// By the problem's own form, or else as a grid with `R C` or with no header at all.
fn as_defined<'a>(lines: &'a [Line<'a>], alphabet: &Alphabet, task: &TaskHandle) -> Result<Candidate> {
    let problem = alphabet.problem;
    if let [line] = lines
        && let Some(text) = collapsed::with_lines(line.fragment.text, &problem.spec().form)
        && let Ok(candidate) = in_form(&super::lines(&text, alphabet.letters, task)?, alphabet, task)
    {
        return Ok(candidate);
    }
    let failure = match in_form(lines, alphabet, task) {
        Ok(candidate) => return Ok(candidate),
        Err(failure) => failure,
    };
    let is_size =
        |field: HeaderField| matches!(field, HeaderField::Rows | HeaderField::Cols | HeaderField::Side);
    if !problem.spec().form.fields().all(is_size) {
        return Err(failure);
    }
    match as_any_of(lines, std::slice::from_ref(alphabet), task) {
        Ok(mut loose) => loose.pop().ok_or(failure),
        Err(loose) if failure.key() == "read-needs-header" || !has_header(lines, problem) => Err(loose),
        Err(_) => Err(failure),
    }
}

fn in_form<'a>(lines: &'a [Line<'a>], alphabet: &Alphabet, task: &TaskHandle) -> Result<Candidate> {
    let form::Parsed { cases, rows, is_exact } = form::read(lines, alphabet, task)?;
    let maze = Maze::of_cases(alphabet.problem, cases).ok_or(msg!("read-no-grid"))?;
    Ok(Candidate { maze, warnings: Vec::new(), letters: letters_of(&rows), is_exact })
}

/// Whether the first numbers can be the problem's header, and are not just its first row.
fn has_header(lines: &[Line<'_>], problem: Problem) -> bool {
    let Some(first) = lines.iter().position(|line| !line.numbers().is_empty()) else { return false };
    let is_like_next = lines.get(first + 1).is_some_and(|next| {
        next.width() == lines[first].width() && next.is_spaced() == lines[first].is_spaced()
    });
    let numbers = lines[first].numbers();
    let fits_form =
        numbers.len() == problem.spec().form.header[0].len() && numbers.len() > 1 && !numbers.contains(&0);
    fits_form || !is_like_next
}

/// Finds the grid by its letters. A header is then `R C`, and may be missing.
fn as_any_of<'a>(lines: &'a [Line<'a>], alphabets: &[Alphabet], task: &TaskHandle) -> Result<Vec<Candidate>> {
    let found = locate::grid(lines, Alphabets(alphabets))?;
    let fitting = Alphabets(alphabets).fitting(&found.rows)?;
    let (size, cells) = measure::rectangle(found.header, &found.rows)?;
    let letters = letters_of(&found.rows);
    let mut candidates = Vec::new();
    for alphabet in fitting {
        let (problem, form) = (alphabet.problem, alphabet.problem.spec().form);
        let is_plausible = match found.header {
            Some(_) => form.cases == Cases::One && form.fields().eq([HeaderField::Rows, HeaderField::Cols]),
            None if found.rows.iter().any(|row| row.numbers().is_empty()) => true,
            // Rows of digits may be a header, of this problem or of a grid in other letters.
            None => {
                size.cells() > 3
                    && 2 * size.rows() > lines.len()
                    && (size.rows() == 1 || !has_header(lines, problem))
            }
        };
        if is_plausible && (size.rows() == size.cols() || !problem.spec().is_square()) {
            let maze = Maze::new(problem, alphabet.grid(size, &cells, letters, task)?);
            candidates.push(Candidate { maze, warnings: found.warnings.clone(), letters, is_exact: false });
        }
    }
    Ok(candidates)
}

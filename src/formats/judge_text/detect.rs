//! Which problems a text is an input of.

use super::alphabet::Alphabet;
use super::candidate::{Candidate, Source};
use super::tidy::Line;
use crate::error::{Error, Result};
use crate::formats::options::ReadOptions;
use crate::grid::Tile;
use crate::problems::{Kind, Problem};
use crate::task::TaskHandle;
use crate::words::msg;

impl Candidate {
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
pub(super) fn readings(
    source: &Source<'_>,
    options: &ReadOptions,
    task: &TaskHandle,
) -> Result<Vec<Candidate>> {
    let chosen = options.chosen.filter(|problem| !is_featured(*problem));
    let mut candidates = Vec::new();
    let mut failures: Vec<(Problem, Error)> = Vec::new();
    if let Some(problem) = chosen {
        match source.read_as(&Alphabet::of(problem), task) {
            Ok(own) if own.has_start() && (options.is_asked || (own.is_exact && !own.has_many_starts())) => {
                return Ok(vec![own]);
            }
            Ok(own) => candidates.push(own),
            Err(error) => failures.push((problem, error)),
        }
    }
    match source.as_any_of(&Problem::FEATURED.map(Alphabet::of), task) {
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
        match source.read_as(&Alphabet::of(problem), task) {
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
        None if candidates.is_empty() => Err(likeliest_failure(source.lines, failures, options.chosen)),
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

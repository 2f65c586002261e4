//! Which of the ways to read a text are the likeliest.

use super::candidate::TextCandidate;
use crate::grid::Tile;
use crate::problems::{Kind, Problem};

/// How well a reading keeps its judge's rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum JudgeFit {
    Illegal,
    /// The maze is legal, but the judge would write it otherwise.
    Loose,
    Exact,
}

/// How likely a reading is. The fields are compared in order, and a greater rank is likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_start: bool,
    has_at_most_one_start: bool,
    is_exact: bool,
    has_exit: bool,
}

/// The featured problems are tried first, and they get a text that has no clear sign of another problem.
pub(super) fn is_featured(problem: Problem) -> bool {
    problem.spec().kind == Kind::Featured
}

impl TextCandidate {
    pub fn fit(&self) -> JudgeFit {
        match (self.maze.is_within_limits(), self.is_exact) {
            (false, _) => JudgeFit::Illegal,
            (true, false) => JudgeFit::Loose,
            (true, true) => JudgeFit::Exact,
        }
    }

    /// Ranks the reading by its letters and its form, without the judge's limits.
    fn rank(&self) -> Rank {
        let spec = self.maze.problem.spec();
        let has_exit = spec.ignores(Tile::EXIT) || spec.exit_in(&self.maze.instance()).is_some();
        Rank {
            has_start: self.has_start(),
            has_at_most_one_start: !self.has_many_starts(),
            is_exact: self.is_exact,
            has_exit,
        }
    }

    /// Whether the text clearly points to this problem. A grid without a start is more likely an unfinished
    /// maze than a loose input of a problem that needs no start.
    fn says_much(&self) -> bool {
        self.has_start() && (self.is_exact || self.maze.problem.spec().asks_route())
    }
}

/// Keeps the readings whose letters and form fit best, whether or not they are within their judges' limits.
pub(super) fn by_form(mut candidates: Vec<TextCandidate>, chosen: Option<Problem>) -> Vec<TextCandidate> {
    let is_preferred = |candidate: &TextCandidate| {
        is_featured(candidate.maze.problem) || Some(candidate.maze.problem) == chosen
    };
    // Letters without a start say little, so they go to the chosen problem or the featured ones.
    if !candidates.iter().any(TextCandidate::says_much) && candidates.iter().any(is_preferred) {
        candidates.retain(is_preferred);
        return candidates;
    }
    let best = candidates.iter().map(TextCandidate::rank).max();
    candidates.retain(|candidate| Some(candidate.rank()) == best);
    candidates
}

/// Keeps the likeliest readings, with the legal ones first. If no other fits better than that of the `chosen`
/// problem, it is the only one.
pub(super) fn likeliest(candidates: Vec<TextCandidate>, chosen: Option<Problem>) -> Vec<TextCandidate> {
    let is_chosen = |candidate: &TextCandidate| Some(candidate.maze.problem) == chosen;
    let fits: Vec<JudgeFit> = candidates.iter().map(TextCandidate::fit).collect();
    let best = fits.iter().copied().max().unwrap_or(JudgeFit::Illegal);
    if best == JudgeFit::Illegal || !candidates.iter().any(TextCandidate::says_much) {
        let mut likeliest = by_form(candidates, chosen);
        if likeliest.iter().any(is_chosen) {
            likeliest.retain(is_chosen);
        }
        return likeliest;
    }
    let mut all: Vec<(JudgeFit, TextCandidate)> = fits.into_iter().zip(candidates).collect();
    if all.iter().any(|(fit, candidate)| *fit == best && is_chosen(candidate)) {
        all.retain(|(_, candidate)| is_chosen(candidate));
    }
    // With no exact and legal reading, an exact one may well be meant, with a slip in it.
    let is_offered = |fit: JudgeFit, candidate: &TextCandidate| match best {
        JudgeFit::Exact => fit == JudgeFit::Exact || (fit == JudgeFit::Loose && is_chosen(candidate)),
        _ => {
            fit == JudgeFit::Loose
                || (candidate.is_exact && candidate.has_start() && !candidate.has_many_starts())
        }
    };
    all.retain(|(fit, candidate)| is_offered(*fit, candidate));
    all.sort_by_key(|&(fit, _)| std::cmp::Reverse(fit));
    all.into_iter().map(|(_, candidate)| candidate).collect()
}

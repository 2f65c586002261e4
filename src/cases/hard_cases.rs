//! The stream of hard cases that programs are checked on.

use super::Case;
use super::mistakes::case_showing_mistake;
use crate::error::Result;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::terrain::seeded;
use crate::words::msg;

const MAX_CASES_GENERATED: usize = 1000;

/// Case `nth` of the small or the large families, which take turns. Where an input can hold
/// several cases, every third small one and every large one does, and some hold as many as they may.
/// Every fifth small one is chosen so that a known mistake shows.
pub(crate) fn family_case(problem: Problem, large: bool, nth: usize, seed: u64) -> Result<Case> {
    let rules = problem.rules();
    let mut rng = seeded(seed, 2 * nth as u64 + u64::from(large));
    if !large
        && nth % 5 == 4
        && let Some(case) = case_showing_mistake(problem, nth / 5, seeded(!seed, nth as u64))
    {
        return Ok(case);
    }
    let mut legal = |large: bool, nth: usize| {
        // A family that cannot be legal under this problem's limits gives way to the next.
        let tries = if large { 4 } else { 40 };
        let mut made =
            (0..1000).filter_map(|attempt| rules.hard_case(large, nth + attempt / tries, &mut rng));
        made.find_map(|instance| Case::legal(Maze::new(problem, instance))).ok_or(msg!("generate-gave-up"))
    };
    let first = legal(large, nth)?;
    let count = match (large, nth % 3) {
        (true, 2) => rules.max_cases().min(MAX_CASES_GENERATED),
        (true, _) | (false, 2) => rules.max_cases().min(2 + nth % 4),
        _ => 1,
    };
    if count == 1 {
        return Ok(first);
    }
    // Small ones come after a large one, to meet whatever it has left behind.
    let mut cases = first.maze.instances();
    for index in 1..count {
        cases.extend(legal(false, nth + index)?.maze.instances());
    }
    Case::of(Maze::of_cases(problem, cases).ok_or(msg!("generate-gave-up"))?)
}

/// How many of a check's `count` cases are large. A short check has none, and a long one few more, as they are slow.
pub(crate) fn large_cases_among(count: usize) -> usize {
    const ONLY_SMALL: usize = 40;
    const EVERY_FOURTH: usize = 96;
    let more = count.saturating_sub(ONLY_SMALL);
    more.min(EVERY_FOURTH) / 4 + more.saturating_sub(EVERY_FOURTH) / 24
}

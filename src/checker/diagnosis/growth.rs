//! Measures how a program's time or memory grows with the size of the maze.

use super::cost_cause;
use super::gauge::{Gauge, Resource, measured_run, needed_work};
use super::ladder::Ladder;
use crate::cases::family_case;
use crate::checker::judging::fault::{Clue, Name};
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::{Trial, Verdict};
use crate::error::Result;
use crate::problems::{Mistake, Scale};
use crate::words::msg;

/// The climb ends once a run takes this many times the noise, which is enough to measure.
const CLEAR: f64 = 30.0;
/// These are exponents of the number of cells: a cost is steep from `STEEP`, and about linear up to `EVEN`.
/// Caches alone can give a correct search an exponent of about 1.3.
const STEEP: f64 = 1.5;
const EVEN: f64 = 1.2;
/// Two rungs are compared only if the larger has at least this many times the cells of the smaller.
const APART: usize = 3;
const MAX_HALVINGS: usize = 4;
/// If smaller copies of the failing maze show no steep growth, this many of the problem's large cases are
/// tried too.
const OTHER_KINDS: usize = 8;

/// How a resource grows between two runs on a smaller and a larger maze of the same kind.
struct Growth {
    gauge: Gauge,
    low: Trial,
    high: Trial,
    /// The resource grows at least as this power of the cells.
    power: f64,
}

/// Finds a name and clues for `failure`, which went past the limit of time or memory.
pub(super) fn measure(check: &Check<'_>, failure: &Trial) -> Result<(Option<Name>, Vec<Clue>)> {
    let mut steepest: Option<Growth> = None;
    // A slow program may fail first on a maze that does not show what is worst in it.
    let other_kinds = if failure.case.is_small_and_single() { 0 } else { OTHER_KINDS };
    let other_ladders = (0..other_kinds)
        .take_while(|_| !check.is_over())
        .filter_map(|nth| family_case(check.plan.problem, Scale::Large, nth, check.plan.seed).ok())
        .map(|case| Ladder::fitting(&case));
    for ladder in Ladder::both(&failure.case.maze).into_iter().chain(other_ladders) {
        let rungs = climb(check, &ladder)?;
        let resources: &[Resource] = match failure.verdict {
            Some(Verdict::MemoryLimit) => &[Resource::Memory, Resource::Time],
            _ => &[Resource::Time],
        };
        for growth in resources.iter().filter_map(|&resource| growth(check, &rungs, resource)) {
            let is_first_steep =
                growth.power >= STEEP && steepest.as_ref().is_none_or(|known| known.power < STEEP);
            if (is_first_steep && repeats(check, &growth)?) || (steepest.is_none() && growth.power < STEEP) {
                steepest = Some(growth);
            }
        }
        if steepest.as_ref().is_some_and(|growth| growth.power >= STEEP) {
            break;
        }
    }
    let Some(growth) = steepest else { return Ok((None, Vec::new())) };
    let mut clues: Vec<Clue> = cost_cause::clue(check, growth.gauge, &growth.high)?.into_iter().collect();
    clues.push(describe(&growth));
    if growth.power <= EVEN
        && growth.gauge.resource == Resource::Time
        && let Some(name) = check.program.language.and_then(|language| language.faster)
    {
        clues.push(Clue { id: "slow-language", text: msg!("check-try-faster", name = name) });
    }
    Ok(((growth.power >= STEEP).then(|| Name::of_mistake(Mistake::REPEATED_WORK)), clues))
}

/// Runs the larger maze again, because a single slow run may be the machine's fault.
fn repeats(check: &Check<'_>, Growth { gauge, high, .. }: &Growth) -> Result<bool> {
    Ok(measured_run(check, high.case.clone())?
        .is_none_or(|again| gauge.level(&again) >= 0.75 * gauge.level(high)))
}

/// Runs ever larger mazes, and returns the runs that stayed within the limits, the smallest first. After a
/// maze that is too slow, it bisects between that size and the last good one.
fn climb(check: &Check<'_>, ladder: &Ladder) -> Result<Vec<Trial>> {
    let mut rungs: Vec<Trial> = Vec::new();
    let is_clear = |rungs: &[Trial]| {
        let (Some(first), Some(last)) = (rungs.first(), rungs.last()) else { return false };
        let gauge = Gauge { resource: Resource::Time, to_start: Resource::Time.used_by(first) };
        gauge.level(last) >= CLEAR
    };
    let (mut reached, mut too_high, mut halvings) = (1, None, 0);
    while !is_clear(&rungs)
        && reached < ladder.longest_side()
        && halvings < MAX_HALVINGS
        && !check.is_past_grace()
    {
        let side = match too_high {
            None => (reached + 1 + reached * 2 / 5).min(ladder.longest_side()),
            Some(too_high) if too_high - reached > 1 => {
                halvings += 1;
                usize::midpoint(reached, too_high)
            }
            Some(_) => break,
        };
        let Some(case) = ladder.rung(side) else {
            reached = side;
            continue;
        };
        match measured_run(check, case)? {
            Some(trial) => {
                rungs.push(trial);
                reached = side;
            }
            None => too_high = Some(side),
        }
    }
    Ok(rungs)
}

fn growth(check: &Check<'_>, rungs: &[Trial], resource: Resource) -> Option<Growth> {
    let gauge =
        Gauge { resource, to_start: rungs.iter().map(|trial| resource.used_by(trial)).reduce(f64::min)? };
    let high = rungs.iter().max_by(|one, other| gauge.level(one).total_cmp(&gauge.level(other)))?;
    let cells = |trial: &Trial| trial.case.maze.cell_count();
    let low = rungs.iter().rfind(|low| APART * cells(low) <= cells(high))?;
    // A smaller maze may also be easier for a correct search, such as where its start is walled in.
    let more_work =
        needed_work(check, &high.case.maze)? as f64 / needed_work(check, &low.case.maze)?.max(1) as f64;
    let larger = more_work.max(cells(high) as f64 / cells(low) as f64);
    let power = (gauge.level(high) / gauge.level(low)).ln() / larger.ln();
    // With the lower rung lost in the noise, the power is only a lower bound.
    let is_known = power >= STEEP || gauge.level(low) > 2.0;
    is_known.then(|| Growth { gauge, low: low.clone(), high: high.clone(), power })
}

fn describe(Growth { gauge, low, high, power }: &Growth) -> Clue {
    let (id, how) = match *power {
        STEEP.. => ("grows-steeply", "growth-steep"),
        ..=EVEN => ("grows-evenly", "growth-even"),
        _ => ("grows-steeply", "growth-faster"),
    };
    let size = |trial: &Trial| trial.case.maze.grid.size().to_string();
    let times = high.case.maze.cell_count().div_ceil(low.case.maze.cell_count());
    let [low_use, high_use] = [low, high].map(|trial| gauge.resource.describe(trial));
    Clue {
        id,
        text: msg!(
            "clue-growth",
            low = low_use,
            low_size = size(low),
            high = high_use,
            high_size = size(high),
            times = times,
            how = msg!(how)
        ),
    }
}

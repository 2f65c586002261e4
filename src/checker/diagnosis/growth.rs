//! Measures how a program's time or memory grows, and with what.

use std::time::Duration;

use super::ladder::{Ladder, has_winding_route};
use crate::cases::{Case, family_case};
use crate::checker::fault::{Clue, Name};
use crate::checker::limits::MEGABYTE;
use crate::checker::plan::Check;
use crate::checker::trial::{Trial, Verdict};
use crate::error::Result;
use crate::grid::Tile;
use crate::maze::Maze;
use crate::problems::{ExplainOptions, HeaderField, Mistake, Scale};
use crate::words::{Message, msg};

/// No run on the ladder takes longer.
const LONGEST_RUN: Duration = Duration::from_millis(1800);
/// Less than these, over what the program needs to start, is noise.
const NOISE_SECONDS: f64 = 0.012;
const NOISE_MEGABYTES: f64 = 3.0;
/// The climb ends at so many times the noise.
const CLEAR: f64 = 30.0;
/// Powers of the number of cells. Caches alone can make a sound search grow with about 1.3.
const STEEP: f64 = 1.5;
const EVEN: f64 = 1.2;
/// Two rungs are compared only if one has so many times the cells of the other.
const APART: usize = 3;
const MAX_HALVINGS: usize = 4;
/// Of the problem's large cases, to climb to where the failure's own ladders show nothing steep.
const OTHER_KINDS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Resource {
    Time,
    Memory,
}

/// Reads one resource from runs, apart from what the program needs to start.
#[derive(Clone, Copy)]
struct Gauge {
    resource: Resource,
    to_start: f64,
}

impl Resource {
    fn used_by(self, trial: &Trial) -> f64 {
        match self {
            Self::Time => trial.usage.cpu.as_secs_f64(),
            Self::Memory => trial.usage.peak_bytes as f64 / MEGABYTE as f64,
        }
    }

    fn describe(self, trial: &Trial) -> Message {
        match self {
            Self::Time => msg!("growth-seconds", seconds = format!("{:.2}", self.used_by(trial).max(0.01))),
            Self::Memory => msg!("growth-megabytes", megabytes = self.used_by(trial).ceil() as u64),
        }
    }
}

impl Gauge {
    /// In multiples of the noise, and at least 1.
    fn level(self, trial: &Trial) -> f64 {
        let least = if self.resource == Resource::Time { NOISE_SECONDS } else { NOISE_MEGABYTES };
        ((self.resource.used_by(trial) - self.to_start) / least.max(self.to_start / 2.0)).max(1.0)
    }
}

/// Two right runs on mazes of one kind.
struct Growth {
    gauge: Gauge,
    low: Trial,
    high: Trial,
    /// The resource grows at least as this power of the cells.
    power: f64,
}

/// For a run that was past a limit.
pub(super) fn measure(check: &Check<'_>, failure: &Trial) -> Result<(Option<Name>, Vec<Clue>)> {
    let mut steepest: Option<Growth> = None;
    // A slow program may fail first on a maze that does not show what is worst in it.
    let is_large = !failure.case.is_small_and_single();
    let others = (0..OTHER_KINDS).take_while(|_| is_large && !check.is_over());
    let others =
        others.filter_map(|nth| family_case(check.plan.problem, Scale::Large, nth, check.plan.seed).ok());
    for ladder in
        Ladder::both(&failure.case.maze).into_iter().chain(others.map(|case| Ladder::fitting(&case)))
    {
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
    let mut clues: Vec<Clue> = cause(check, &growth)?.into_iter().collect();
    clues.push(describe(&growth));
    if growth.power <= EVEN
        && growth.gauge.resource == Resource::Time
        && let Some(name) = check.program.language.and_then(|language| language.faster)
    {
        clues.push(Clue { id: "slow-language", text: msg!("check-try-faster", name = name) });
    }
    Ok(((growth.power >= STEEP).then(|| Name::of_mistake(Mistake::REPEATED_WORK)), clues))
}

/// One slow run may be the machine's fault.
fn repeats(check: &Check<'_>, Growth { gauge, high, .. }: &Growth) -> Result<bool> {
    Ok(run(check, high.case.clone())?.is_none_or(|again| gauge.level(&again) >= 0.75 * gauge.level(high)))
}

fn run(check: &Check<'_>, case: Case) -> Result<Option<Trial>> {
    let limits = check.program.limits.with_time_at_most(LONGEST_RUN);
    Ok(check
        .try_case(case, limits, &|| check.is_past_grace())?
        .filter(|trial| !trial.exceeds_time_or_memory()))
}

/// The runs that ended by themselves, the smallest first. Where the time leaps, it looks between the rungs.
fn climb(check: &Check<'_>, ladder: &Ladder) -> Result<Vec<Trial>> {
    let mut rungs: Vec<Trial> = Vec::new();
    let is_clear = |rungs: &[Trial]| {
        let level = |resource: Resource| {
            Some(Gauge { resource, to_start: resource.used_by(rungs.first()?) }.level(rungs.last()?))
        };
        level(Resource::Time).is_some_and(|level| level >= CLEAR)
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
        match ladder.rung(side).map(|case| run(check, case)).transpose()? {
            Some(None) => too_high = Some(side),
            ended => {
                rungs.extend(ended.flatten());
                reached = side;
            }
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
    // A smaller maze may also be easier for a sound search, such as where its start is walled in.
    let more_work = work(check, &high.case.maze)? as f64 / work(check, &low.case.maze)?.max(1) as f64;
    let larger = more_work.max(cells(high) as f64 / cells(low) as f64);
    let power = (gauge.level(high) / gauge.level(low)).ln() / larger.ln();
    // With the lower rung lost in the noise, the power is only a lower bound.
    let is_known = power >= STEEP || gauge.level(low) > 2.0;
    is_known.then(|| Growth { gauge, low: low.clone(), high: high.clone(), power })
}

/// The cells that a sound search has seen when it ends.
fn work(check: &Check<'_>, maze: &Maze) -> Option<usize> {
    if !maze.problem.spec().has_question {
        return Some(maze.cell_count());
    }
    let solution = maze.solve_in_task(check.task).ok()?;
    let why = maze.explain(&solution, ExplainOptions::default(), check.task).ok()?;
    let scores = &why.layers.first()?.field;
    let route = solution.outcome.route.filter(|_| maze.problem.spec().asks_route());
    let last = route.and_then(|route| scores.get(route.end())).unwrap_or(scores.max());
    Some(scores.values.iter().filter(|&&score| score <= last).count())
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

/// What the cost goes with: that which takes most of it away when it is taken from the maze.
fn cause(check: &Check<'_>, Growth { gauge, high, .. }: &Growth) -> Result<Option<Clue>> {
    const SAVING: f64 = 5.0;
    let own_work = work(check, &high.case.maze).unwrap_or(0);
    for (id, maze, change) in lighter(&high.case) {
        let keeps_work = work(check, &maze).is_some_and(|work| 2 * work >= own_work);
        let Some(case) = Case::legal(maze).filter(|_| keeps_work) else { continue };
        if let Some(light) =
            run(check, case)?.filter(|light| SAVING * gauge.level(light) <= gauge.level(high))
        {
            let [before, after] = [high, &light].map(|trial| gauge.resource.describe(trial));
            let size = high.case.maze.grid.size().to_string();
            return Ok(Some(Clue {
                id,
                text: msg!(
                    "clue-cost-goes-with",
                    size = size,
                    change = change,
                    before = before,
                    after = after
                ),
            }));
        }
    }
    Ok(None)
}

/// The same maze with one source, with the least K, and without walls.
fn lighter(case: &Case) -> Vec<(&'static str, Maze, Message)> {
    let (maze, grid, spec) = (&case.maze, &case.maze.grid, case.maze.problem.spec());
    let mut all = Vec::new();
    for tile in grid.kinds().filter(|&tile| tile.is_marker() && grid.count(tile) > 1) {
        let mut one = grid.with_replaced(tile, Tile::FLOOR);
        grid.find(tile).take(1).for_each(|kept| one.set(kept, tile));
        let change = msg!("growth-one-source", tile = spec.tile_name(tile), count = grid.count(tile));
        all.push(("grows-with-sources", maze.with_grid(one), change));
    }
    if let Some(budget) = spec.number(HeaderField::Budget, maze.parameters).filter(|&budget| budget > 1) {
        let mut thrifty = maze.clone();
        thrifty.parameters.set(HeaderField::Budget, 1);
        all.push(("grows-with-budget", thrifty, msg!("growth-least-budget", budget = budget)));
    }
    let open = maze.with_grid(grid.with_replaced(Tile::WALL, Tile::FLOOR));
    let steps = case.outcome().route.as_ref().map_or(0, |route| route.steps());
    if has_winding_route(case) {
        all.push(("grows-with-route", open, msg!("growth-short-route", steps = steps)));
    } else if grid.count(Tile::WALL) > 0 {
        all.push(("grows-with-walls", open, msg!("growth-no-walls", count = grid.count(Tile::WALL))));
    }
    all
}

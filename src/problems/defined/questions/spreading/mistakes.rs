//! The mistakes of a program that spreads from the sources.

use super::Spreading;
use super::explain::{last_cells, never_reached};
use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::problems::mistake::{Mistake, Mistaken, Model, keeping_one};
use crate::task::TaskHandle;

const COUNTS_TICK_ZERO: Mistake = Mistake::new("mistake-counts-tick-zero", "mark-counted");
const IGNORES_UNREACHED: Mistake = Mistake::new("mistake-unreached-ignored", "mark-overlooked");
const PEOPLE_BLOCK: Mistake = Mistake::new("mistake-people-block", "mark-overlooked");

pub(super) fn models(problem: &Spreading) -> Vec<Model> {
    let basics = &problem.basics;
    let prints_ticks = basics.prints("{ticks}");
    let variants = [
        (Mistake::FIRST_SOURCE_ONLY, 2 * usize::from(!basics.once.contains(&Tile::SOURCE))),
        (COUNTS_TICK_ZERO, usize::from(prints_ticks)),
        (
            IGNORES_UNREACHED,
            usize::from((prints_ticks || basics.prints("{table}")) && basics.spec.tile(Tile::WALL).is_some()),
        ),
        (PEOPLE_BLOCK, usize::from(basics.prints("{people}"))),
    ];
    variants.into_iter().flat_map(|(mistake, count)| mistake.models(count)).collect()
}

pub(super) fn mistaken(
    problem: &Spreading,
    grid: &Grid,
    model: Model,
    task: &TaskHandle,
) -> Result<Vec<Mistaken>> {
    let (ticks, mut spread) = (problem.wavefront(grid).into_ticks(task)?, problem.spread(grid, task)?);
    let mut cells = grid.size().area().cells();
    let culprit = match model.mistake {
        // Programs treat a grid with nothing to fill on its own.
        COUNTS_TICK_ZERO if spread.last_tick == 0 => return Ok(Vec::new()),
        COUNTS_TICK_ZERO => {
            spread.last_tick += 1;
            last_cells(&ticks).next()
        }
        IGNORES_UNREACHED => {
            let never = never_reached(grid, &ticks);
            spread.unreached = 0;
            if let Some(table) = &mut spread.ticks {
                grid.size()
                    .area()
                    .cells()
                    .filter(|&pos| never.contains(pos))
                    .for_each(|pos| table.values[ticks.layout.index(pos)] = 0);
            }
            cells.find(|&pos| never.contains(pos))
        }
        PEOPLE_BLOCK => {
            let blocked =
                problem.wavefront(&grid.with_replaced(Tile::PERSON, Tile::WALL)).into_ticks(task)?;
            let is_met =
                |pos: Pos| problem.basics.spec.moves.iter().any(|&dir| blocked.get(pos.step(dir)).is_some());
            spread.people = problem.people(grid).filter(|&pos| is_met(pos)).count();
            problem.people(grid).find(|&pos| ticks.get(pos).is_some() && !is_met(pos))
        }
        _ => {
            let seen = keeping_one(grid, grid.find(Tile::SOURCE).collect(), model.variant == 1, Tile::WALL);
            spread = problem.spread(&seen, task)?;
            cells.find(|&pos| seen.at(pos) != grid.at(pos))
        }
    };
    Ok(vec![Mistaken {
        output: problem.basics.output_of(&problem.parts(grid, &spread), 1),
        route: None,
        culprit,
    }])
}

use super::nearest_ghost;
use crate::error::Result;
use crate::grid::{Grid, Pos, Tile, Track};
use crate::problems::mistake::{Mistake, Mistaken, Model};
use crate::problems::rules::ends;
use crate::search::Board;
use crate::task::TaskHandle;

const STRAIGHT_LINE_GHOST: Mistake = Mistake::new("mistake-straight-line-ghost", "mark-your-nearest");
const WALLS_STOP_GHOSTS: Mistake = Mistake::new("mistake-walls-stop-ghosts", "mark-crosses-walls");

pub(super) fn models() -> Vec<Model> {
    [Mistake::TIE_WINS, STRAIGHT_LINE_GHOST, WALLS_STOP_GHOSTS].map(Mistake::model).into()
}

/// The route is that of the ghost which the program takes for the first at the exit.
pub(super) fn mistaken(models: &[Model], grid: &Grid, task: &TaskHandle) -> Result<Vec<Mistaken>> {
    let (start, exit) = ends(grid)?;
    let mut board = Board::new(grid);
    let from_exit = board.distances(exit, task)?;
    let has = |mistake: Mistake| mistake.is_among(models);
    let delay = if has(Mistake::TIE_WINS) { 1 } else { 0 };
    let race = |ghost: Option<Track>, culprit: Option<Pos>| {
        let culprit = if models[0].mistake == Mistake::TIE_WINS { Some(exit) } else { culprit };
        let is_first =
            |steps: u32| ghost.as_ref().is_none_or(|ghost| (steps as usize) < ghost.steps() + delay);
        let output = if from_exit.get(start).is_some_and(is_first) { "Yes" } else { "No" };
        Mistaken { output: Some(output.into()), route: ghost, culprit }
    };
    let nearest = nearest_ghost(grid, exit);
    Ok(match (has(STRAIGHT_LINE_GHOST), has(WALLS_STOP_GHOSTS)) {
        (true, true) => Vec::new(),
        (true, false) if nearest.is_some() => {
            let squared =
                |ghost: &Pos| ghost.row.abs_diff(exit.row).pow(2) + ghost.col.abs_diff(exit.col).pow(2);
            let least = grid.find(Tile::GHOST).map(|ghost| squared(&ghost)).min();
            let taken = grid.find(Tile::GHOST).filter(|ghost| Some(squared(ghost)) == least);
            taken.map(|ghost| race(Some(Track::direct(ghost, exit)), Some(ghost))).collect()
        }
        (false, true) => {
            let first = grid.find(Tile::GHOST).min_by_key(|&ghost| from_exit.raw(ghost));
            vec![race(first.and_then(|ghost| board.track_from(ghost)), nearest)]
        }
        _ => vec![race(nearest.map(|ghost| Track::direct(ghost, exit)), Some(exit))],
    })
}

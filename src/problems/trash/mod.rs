//! Baekjoon 1445. The cheapest route, where one trash cell outweighs any number of cells beside trash.

mod cases;
mod explain;
mod mistakes;

use super::circumstance::Circumstance;
use super::{
    Event, ExplainOptions, Explanation, Family, Grade, Instance, Notice, Outcome, Rules, Spec, Standing,
    Tally, TileSpec, Tone, ends,
};
use crate::art::art;
use crate::error::Result;
use crate::grid::{Grid, Pos, Size, Tile, Track};
use crate::problems::Scale;
use crate::problems::mistake::{Mistaken, Model};
use crate::problems::paper::PaperQuestion;
use crate::search::{BLOCKED, Board, MAJOR, MINOR, OPEN};
use crate::task::TaskHandle;
use crate::terrain::Rng;
use crate::words::{Label, Message, msg};

const SIDES: std::ops::RangeInclusive<usize> = 3..=50;

pub(super) struct Trash;

impl Rules for Trash {
    fn spec(&self) -> &Spec {
        static SPEC: Spec = Spec {
            id: "trash",
            aliases: &["boj-1445"],
            name: Label::Key("trash-name"),
            source: Label::Key("trash-source"),
            statement: Label::Key("trash-statement"),
            tiles: &[
                TileSpec::new(Tile::TRASH, b'g', "tile-trash"),
                TileSpec::new(Tile::FLOOR, b'.', "tile-floor"),
                TileSpec::new(Tile::START, b'S', "tile-start"),
                TileSpec {
                    tile: Tile::EXIT,
                    letter: Some(b'F'),
                    mark: None,
                    name: Label::Key("trash-exit"),
                    art: Some(art!("tiles/flower")),
                    fill: None,
                },
            ],
            signs: &[("n", Tone::Caution, "trash-sign-tally")],
            largest: Size::fixed(50, 50),
            megabytes: 128,
            score_layers: 2,
            ..Spec::TUNED
        };
        &SPEC
    }

    fn limits(&self, Instance { grid, .. }: &Instance) -> Vec<Notice> {
        let size = grid.size();
        let mut notices = Vec::new();
        if !SIDES.contains(&size.rows()) || !SIDES.contains(&size.cols()) {
            notices.push(Notice::limit(msg!("trash-limit-size", size = size.to_string()), []));
        }
        if let Some(start) = grid.find(Tile::START).next().filter(|&start| !size.on_border(start)) {
            notices.push(Notice::limit(msg!("trash-limit-start", cell = start), [start]));
        }
        if let Some(flower) = grid.find(Tile::EXIT).next().filter(|&flower| size.on_border(flower)) {
            notices.push(Notice::limit(msg!("trash-limit-flower", cell = flower), [flower]));
        }
        notices
    }

    fn solve(&self, Instance { grid, .. }: &Instance, task: &TaskHandle) -> Result<Outcome> {
        let (start, flower) = ends(grid)?;
        let mut tally = Tally::default();
        // Where trash is sparse there is a spotless route, and A* finds it at once.
        let mut route = priced(grid)?.shortest(start, flower, task)?;
        if route.is_none() {
            let mut board = priced(grid)?;
            board.cheapest(start, Some(flower), task, |_, [trash, beside, _]| tally = [trash, beside])?;
            route = board.track_between(start, flower);
        }
        let summary = match &route {
            Some(route) => msg!("trash-summary", trash = tally[0], beside = tally[1], steps = route.steps()),
            None => msg!("trash-no-route"),
        };
        Ok(Outcome { parts: Vec::new(), tally: route.is_some().then_some(tally), route, summary })
    }

    fn explain(
        &self,
        Instance { grid, .. }: &Instance,
        outcome: &Outcome,
        options: ExplainOptions,
        task: &TaskHandle,
    ) -> Result<Explanation> {
        explain::explain(grid, outcome, options, task)
    }

    fn paper_question(&self, _: &Instance) -> PaperQuestion {
        PaperQuestion::of([msg!("paper-moves-four"), msg!("trash-paper")])
    }

    fn grade(
        &self,
        Instance { grid, .. }: &Instance,
        outcome: &Outcome,
        walk: &Track,
        task: &TaskHandle,
    ) -> Result<Grade> {
        let mut board = priced(grid)?;
        let tallies: Vec<Tally> = running_tallies(&board, walk).collect();
        let tally @ [trash, beside] = tallies.last().copied().unwrap_or_default();
        let Some(best) = outcome.tally.filter(|_| grid.at(walk.end()) == Tile::EXIT) else {
            let message = msg!("trash-grade-unfinished", trash = trash, beside = beside);
            return Ok(Grade::new(Standing::Unfinished, Some(tally), message));
        };
        if tally == best {
            let message = msg!("trash-grade-best", trash = trash, beside = beside);
            return Ok(Grade::new(Standing::Optimal, Some(tally), message));
        }
        let (step, cell) = point_of_no_return(&mut board, walk, &tallies, best, task)?;
        let (key, extra) = if trash > best[0] {
            ("trash-grade-more-trash", trash - best[0])
        } else {
            ("trash-grade-more-beside", beside.saturating_sub(best[1]))
        };
        let message = msg!(key, extra = extra, step = step, cell = cell);
        Ok(Grade::new(Standing::Worse, Some(tally), message).lost_at(step, cell))
    }

    fn score(&self, [trash, beside]: Tally) -> String {
        format!("{trash} {beside}")
    }

    fn caption(&self, _: &Instance, [trash, beside]: Tally) -> Message {
        msg!("trash-caption", trash = trash, beside = beside)
    }

    fn event_label(&self, event: &Event) -> Message {
        let [trash, beside] = event.tally;
        if event.tone == Tone::Bad {
            msg!("trash-badge-trash", count = trash)
        } else {
            msg!("trash-badge-beside", count = beside)
        }
    }

    fn circumstances(
        &self,
        instance: &Instance,
        outcome: &Outcome,
        _: &TaskHandle,
    ) -> Result<Vec<Circumstance>> {
        let (grid, (start, flower)) = (&instance.grid, ends(&instance.grid)?);
        let is_beside_trash =
            |cell: Pos| grid.size().neighbours(cell).any(|near| grid.at(near) == Tile::TRASH);
        let facts = [
            (is_beside_trash(start), "start-beside-trash", "where-start-beside-trash"),
            (is_beside_trash(flower), "flower-beside-trash", "where-flower-beside-trash"),
            (outcome.tally.is_some_and(|[trash, _]| trash > 0), "needs-trash", "where-needs-trash"),
            (
                outcome.route.as_ref().is_some_and(|route| route.steps() > start.manhattan(flower)),
                "needs-detour",
                "where-cheapest-is-longer",
            ),
        ];
        Ok(facts
            .into_iter()
            .filter(|&(holds, ..)| holds)
            .map(|(_, id, key)| Circumstance::new(id, msg!(key)))
            .collect())
    }

    fn models(&self) -> Vec<Model> {
        mistakes::models()
    }

    fn mistaken(&self, models: &[Model], instance: &Instance, _: &TaskHandle) -> Result<Vec<Mistaken>> {
        mistakes::mistaken(models, &instance.grid)
    }

    fn populate(&self, terrain: Grid, rng: &mut Rng) -> Option<Instance> {
        cases::populate(terrain, rng).map(Instance::from)
    }

    fn hard_case(&self, scale: Scale, nth: usize, rng: &mut Rng) -> Option<Instance> {
        Family::case(cases::FAMILIES, &(), scale, nth, rng)
    }
}

/// Trash is a major cost, and floor beside it a minor one.
fn priced(grid: &Grid) -> Result<Board> {
    let (size, cols) = (grid.size(), grid.size().cols());
    let bare = vec![Tile::FLOOR; cols];
    let mut padded = vec![Tile::FLOOR; cols + 2];
    let mut board = Board::from_rows(size, |row, marks| {
        let above = if row > 0 { grid.row(row - 1) } else { &bare };
        let below = if row + 1 < size.rows() { grid.row(row + 1) } else { &bare };
        padded[1..=cols].copy_from_slice(grid.row(row));
        let around = padded.iter().zip(&padded[2..]).zip(above.iter().zip(below));
        marks.extend(grid.row(row).iter().zip(around).map(|(&tile, ((&left, &right), (&up, &down)))| {
            let is_trash = |tile: Tile| u8::from(tile == Tile::TRASH);
            let beside = is_trash(left) | is_trash(right) | is_trash(up) | is_trash(down);
            (beside * MINOR).max(is_trash(tile) * MAJOR).max(u8::from(tile == Tile::WALL) * BLOCKED)
        }));
    });
    let (start, flower) = ends(grid)?;
    board.set_mark(start, OPEN);
    board.set_mark(flower, OPEN);
    Ok(board)
}

fn price(board: &Board, cell: Pos) -> Tally {
    let [trash, beside, _] = board.entry_cost(board.layout.index(cell));
    [trash, beside]
}

/// The tally at each tick of `track`.
fn running_tallies<'a>(board: &'a Board, track: &'a Track) -> impl Iterator<Item = Tally> + 'a {
    track.cells().scan([0, 0], |tally, cell| {
        let [trash, beside] = price(board, cell);
        *tally = [tally[0] + trash, tally[1] + beside];
        Some(*tally)
    })
}

/// The first step of `walk` after which `best` can no longer be had.
fn point_of_no_return(
    board: &mut Board,
    walk: &Track,
    tallies: &[Tally],
    best: Tally,
    task: &TaskHandle,
) -> Result<(usize, Pos)> {
    let own: Vec<Tally> = walk.cells().map(|cell| price(board, cell)).collect();
    let layout = board.layout;
    let mut to_flower = vec![Tally::default(); layout.len()];
    board.cheapest(walk.end(), None, task, |cell, [trash, beside, _]| to_flower[cell] = [trash, beside])?;
    let lost = walk.cells().enumerate().find(|&(step, cell)| {
        // The cell itself is in both the way there and the way on.
        let total = |part: usize| tallies[step][part] + to_flower[layout.index(cell)][part] - own[step][part];
        [total(0), total(1)] > best
    });
    Ok(lost.unwrap_or((walk.steps(), walk.end())))
}

//! The rules of `docs/own-problems.md`, played tick by tick on the letters. It shares nothing with the engine.

use std::collections::{BTreeMap, BTreeSet};

pub(super) type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    Letters,
    Corner,
    Border,
    Outside,
    OtherBorder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gait {
    Four,
    Eight,
    Knight,
    Slide,
}

#[derive(Debug)]
pub(super) struct Game {
    pub rows: Vec<Vec<char>>,
    pub start: Cell,
    pub aim: Aim,
    pub gait: Gait,
    pub ends_may_be_walls: bool,
    pub breaks: bool,
    pub jumps: bool,
    pub budget: u32,
    pub wins_ties: bool,
    pub enters_exit: bool,
    /// Of floor, and of a wall if that can be paid for.
    pub costs: Option<(u32, Option<u32>)>,
    pub start_is_paid: bool,
    pub turn_cost: Option<u32>,
    pub deadline: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    at: Cell,
    held: BTreeSet<char>,
    pulled: BTreeSet<Cell>,
    /// Of its last move, where turns cost.
    heading: Option<Cell>,
    spent: u32,
}

pub(super) struct Played {
    /// The least cost, and then the fewest moves.
    pub best: Option<(u32, u32)>,
    /// The same for each cell.
    pub cells: BTreeMap<Cell, (u32, u32)>,
}

impl Game {
    fn letter(&self, (row, col): Cell) -> Option<char> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn all_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows.len() as i32).flat_map(|row| (0..self.rows[0].len() as i32).map(move |col| (row, col)))
    }

    fn beside((row, col): Cell) -> [Cell; 4] {
        [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    }

    fn is_goal(&self, cell: Cell) -> bool {
        match self.aim {
            Aim::Letters => self.letter(cell) == Some('E'),
            Aim::Corner => Some(cell) == self.all_cells().last(),
            Aim::Border | Aim::Outside => Self::beside(cell).iter().any(|&near| self.letter(near).is_none()),
            Aim::OtherBorder => {
                cell != self.start && Self::beside(cell).iter().any(|&near| self.letter(near).is_none())
            }
        }
    }

    fn price(&self, letter: char, has_sword: bool) -> u32 {
        let Some((floor, wall)) = self.costs else { return 0 };
        match letter {
            '#' if !has_sword => wall.unwrap_or(floor),
            _ => letter.to_digit(10).unwrap_or(floor),
        }
    }

    fn spread(&self, burning: &BTreeSet<Cell>) -> BTreeSet<Cell> {
        let is_spared = |cell: Cell| {
            !self.enters_exit && matches!(self.aim, Aim::Letters | Aim::Corner) && self.is_goal(cell)
        };
        let burns = |&cell: &Cell| {
            self.letter(cell).is_some_and(|letter| !"#AB".contains(letter)) && !is_spared(cell)
        };
        burning
            .iter()
            .flat_map(|&cell| Self::beside(cell))
            .filter(burns)
            .chain(burning.iter().copied())
            .collect()
    }

    fn slides_to(&self, walker: &Walker, to: Cell) -> bool {
        let is_open = |cell: Cell| match self.letter(cell) {
            Some('#') => walker.held.contains(&'w'),
            Some(door @ ('A' | 'B')) => walker.held.contains(&door.to_ascii_lowercase()),
            letter => letter.is_some(),
        };
        let (down, across) = ((to.0 - walker.at.0).signum(), (to.1 - walker.at.1).signum());
        let line = (1..).map(|count| (walker.at.0 + count * down, walker.at.1 + count * across));
        down.abs() + across.abs() == 1 && line.take_while(|&cell| is_open(cell)).last() == Some(to)
    }

    /// The walker after a move, and what the move costs.
    fn moved(&self, walker: &Walker, to: Cell) -> Option<(Walker, u32)> {
        let (down, across) = ((to.0 - walker.at.0).abs(), (to.1 - walker.at.1).abs());
        let is_jump = self.jumps && down * across == 2;
        let is_move = match self.gait {
            Gait::Four => down + across == 1,
            Gait::Eight => down.max(across) == 1,
            Gait::Knight => down * across == 2,
            Gait::Slide => self.slides_to(walker, to),
        };
        if !is_jump && !is_move {
            return None;
        }
        let letter = self.letter(to)?;
        let has_sword = walker.held.contains(&'w');
        let is_wall = letter == '#' && !has_sword;
        let can_be_paid = self.costs.is_some_and(|(_, wall)| wall.is_some());
        let is_locked = "AB".contains(letter) && !walker.held.contains(&letter.to_ascii_lowercase());
        let spent = walker.spent + u32::from(is_jump || (is_wall && self.breaks));
        if is_locked || spent > self.budget || (is_wall && !self.breaks && !can_be_paid) {
            return None;
        }
        let held = walker.held.iter().copied().chain("abw".contains(letter).then_some(letter)).collect();
        let pulled = walker.pulled.iter().copied().chain((letter == 'L').then_some(to)).collect();
        let length = if self.gait == Gait::Slide { down + across } else { 1 };
        let heading = self.turn_cost.map(|_| ((to.0 - walker.at.0) / length, (to.1 - walker.at.1) / length));
        let for_turn = if walker.heading.is_some() && walker.heading != heading {
            self.turn_cost.unwrap_or(0)
        } else {
            0
        };
        Some((Walker { at: to, held, pulled, heading, spent }, self.price(letter, has_sword) + for_turn))
    }

    /// With a `route`, only that one is played.
    pub fn play(&self, route: Option<&[Cell]>) -> Played {
        let first_cost =
            if self.start_is_paid { self.price(self.letter(self.start).unwrap(), false) } else { 0 };
        let mut walkers = BTreeMap::from([(
            Walker {
                at: self.start,
                held: BTreeSet::new(),
                pulled: BTreeSet::new(),
                heading: None,
                spent: 0,
            },
            first_cost,
        )]);
        let mut burning: BTreeSet<Cell> =
            self.all_cells().filter(|&cell| self.letter(cell) == Some('*')).collect();
        let mut played = Played { best: None, cells: BTreeMap::new() };
        let mut cheapest: BTreeMap<Walker, u32> = BTreeMap::new();
        if self.ends_may_be_walls && self.letter(self.start) == Some('#') {
            return played;
        }
        let levers = self.all_cells().filter(|&cell| self.letter(cell) == Some('L')).count();
        let step_out = u32::from(self.aim == Aim::Outside);
        for tick in 0.. {
            // Being somewhere later and no cheaper can never help.
            walkers.retain(|walker, cost| cheapest.get(walker).is_none_or(|old| *cost < *old));
            cheapest.extend(walkers.clone());
            if walkers.is_empty() || self.deadline.is_some_and(|deadline| tick + step_out > deadline) {
                break;
            }
            let next_burning = self.spread(&burning);
            let deadly = if self.wins_ties { &next_burning } else { &burning };
            let mut next: BTreeMap<Walker, u32> = BTreeMap::new();
            for (walker, &cost) in &walkers {
                let record = played.cells.entry(walker.at).or_insert((cost, tick));
                *record = (cost, tick).min(*record);
                if self.is_goal(walker.at) && walker.pulled.len() == levers {
                    played.best = played.best.into_iter().chain([(cost, tick + step_out)]).min();
                }
                let is_allowed = |to: &Cell| {
                    !deadly.contains(to) && route.is_none_or(|route| route.get(tick as usize + 1) == Some(to))
                };
                for (after, price) in
                    self.all_cells().filter(is_allowed).filter_map(|to| self.moved(walker, to))
                {
                    let record = next.entry(after).or_insert(u32::MAX);
                    *record = (cost + price).min(*record);
                }
            }
            (walkers, burning) = (next, next_burning);
        }
        played
    }
}

//! A problem's rules, applied to one instance: what each move does.

use crate::error::Result;
use crate::grid::{Dir, Pos, Tile};
use crate::problems::defined::problem::Defined;
use crate::problems::explanation::Tally;
use crate::problems::instance::Instance;
use crate::problems::spec::{Goal, Spending};

/// The limit on states a cell, times cells.
pub(crate) const MAX_STATES: u64 = 50_000_000;

/// All about the walker that matters, besides the cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub cost: u32,
    pub tick: u32,
    /// Of the budget.
    pub spent: u16,
    /// A bit for each of `Mechanics::pickups`.
    pub held: u16,
}

impl State {
    pub fn tally(self, score: u32) -> Tally {
        [score, u32::from(self.spent) << 16 | u32::from(self.held)]
    }

    pub fn of_tally([cost, packed]: Tally) -> Self {
        Self { cost, tick: 0, spent: (packed >> 16) as u16, held: packed as u16 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Wall,
    Door,
    /// The budget is used up.
    Budget,
}

/// What entering a tile does.
#[derive(Clone, Copy, Default)]
struct Effect {
    cost: u32,
    needs: u16,
    gives: u16,
    is_wall: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Cell(Pos),
    Exits,
    Border,
}

/// The public fields are the rules that can be changed, to ask what would happen without one.
#[derive(Clone)]
pub(crate) struct Mechanics<'a> {
    pub problem: &'a Defined,
    pub instance: &'a Instance,
    pub start: Pos,
    pub budget: u16,
    /// The last tick that is in time.
    pub deadline: u32,
    pub has_hazard: bool,
    pub hazard_wins_ties: bool,
    has_costs: bool,
    /// Spending is unlimited, and is the only cost.
    pub counts_spending: bool,
    /// The kinds of thing that this instance has to pick up.
    pub pickups: Vec<Tile>,
    pub(super) target: Target,
    effects: [Effect; Tile::COUNT],
    sword: u16,
    breaks_walls: bool,
    walls_open: bool,
}

impl<'a> Mechanics<'a> {
    pub fn new(problem: &'a Defined, instance: &'a Instance) -> Result<Self> {
        let (spec, grid) = (&problem.spec, &instance.grid);
        let start = spec.required_start(grid)?;
        let exit = || spec.required_exit(instance);
        let target = match spec.goal {
            Goal::Border | Goal::Outside => Target::Border,
            Goal::AnyLetter => exit().map(|_| Target::Exits)?,
            Goal::Letter | Goal::Corner | Goal::Header => Target::Cell(exit()?),
        };
        let ground = |tile: Tile| spec.ground_under(tile, instance.parameters);
        let mut pickups: Vec<Tile> = grid.kinds().map(ground).filter(|tile| tile.is_pickup()).collect();
        pickups.sort();
        pickups.dedup();
        let bit = |tile: Tile| pickups.iter().position(|&own| own == tile).map(|index| 1u16 << index);
        let effects = Tile::ALL.map(ground).map(|tile| Effect {
            cost: problem.tile_costs[tile.index()],
            // A door without a key needs a bit that nothing gives.
            needs: tile.door_number().map_or(0, |door| bit(Tile::key(door)).unwrap_or(1 << 15)),
            gives: bit(tile).unwrap_or(0),
            is_wall: tile == Tile::WALL,
        });
        let breaks_walls = spec.spends_on(Spending::Walls);
        Ok(Self {
            problem,
            instance,
            start,
            budget: u16::try_from(spec.budget_of(instance.parameters))
                .unwrap_or(u16::MAX - 1)
                .min(u16::MAX - 1),
            deadline: spec.deadline_of(instance.parameters).unwrap_or(u32::MAX),
            has_hazard: grid.kinds().any(|tile| ground(tile).is_hazard()),
            hazard_wins_ties: problem.hazard.wins_ties,
            has_costs: problem.costs.is_some(),
            counts_spending: false,
            target,
            effects,
            sword: bit(Tile::SWORD).unwrap_or(0),
            breaks_walls,
            walls_open: breaks_walls || problem.walls_have_a_cost(),
            pickups,
        })
    }

    /// The tile that counts at a cell.
    pub fn ground(&self, pos: Pos) -> Tile {
        self.problem.spec.ground_under(self.instance.grid.at(pos), self.instance.parameters)
    }

    pub fn moves(&self) -> &'static [Dir] {
        if self.problem.spec.spends_on(Spending::Jumps) { &Dir::WITH_JUMPS } else { &Dir::ALL }
    }

    pub fn has_costs(&self) -> bool {
        self.counts_spending || self.has_costs
    }

    /// The best route is then the quickest.
    pub fn without_costs(&self) -> Self {
        Self { has_costs: false, ..self.clone() }
    }

    pub fn leaves_grid(&self) -> bool {
        self.problem.spec.goal == Goal::Outside
    }

    /// Whatever the start's cell holds, the walker is in it.
    pub fn first_state(&self) -> State {
        let effect = self.effects[self.instance.grid.at(self.start).index()];
        let is_paid = self.problem.costs.is_some_and(|costs| costs.start_is_paid) && !self.counts_spending;
        State { cost: if is_paid { effect.cost } else { 0 }, held: effect.gives, ..State::default() }
    }

    /// The state after a move onto `tile`. The hazard and the deadline are not its concern.
    #[inline(always)]
    pub fn enter(&self, state: State, tile: Tile, is_jump: bool) -> Result<State, Obstacle> {
        let effect = self.effects[tile.index()];
        let mut cost = effect.cost;
        let mut spends = is_jump;
        if effect.is_wall {
            if state.held & self.sword != 0 {
                cost = self.effects[Tile::FLOOR.index()].cost;
            } else if self.walls_open {
                spends |= self.breaks_walls;
            } else {
                return Err(Obstacle::Wall);
            }
        } else if effect.needs & !state.held != 0 {
            return Err(Obstacle::Door);
        }
        let mut spent = state.spent;
        if self.counts_spending {
            cost = u32::from(spends);
        } else if spends {
            if spent == self.budget {
                return Err(Obstacle::Budget);
            }
            spent += 1;
        }
        Ok(State {
            cost: state.cost.saturating_add(cost),
            tick: state.tick + 1,
            spent,
            held: state.held | effect.gives,
        })
    }

    /// The least that entering `tile` costs in any state. `None` if it can never be entered.
    pub(super) fn least_cost_of(&self, tile: Tile) -> Option<u32> {
        let all = (1 << self.pickups.len()) - 1;
        [0, all]
            .into_iter()
            .filter_map(|held| Some(self.enter(State { held, ..State::default() }, tile, false).ok()?.cost))
            .min()
    }

    /// Whether a dearer way into a cell may be of use because it is sooner.
    pub(super) fn trades_cost_for_time(&self) -> bool {
        self.has_costs() && (self.has_hazard || self.deadline < u32::MAX)
    }

    /// These rules with all the time in the world.
    pub fn unhurried(&self) -> Self {
        Self { has_hazard: false, deadline: u32::MAX, ..self.clone() }
    }

    /// The bit of what there is to pick up on `tile`, or zero.
    pub(super) fn gift_of(&self, tile: Tile) -> u16 {
        self.effects[tile.index()].gives
    }

    /// For a goal off the grid: whether it is one step away.
    #[inline(always)]
    pub fn is_goal(&self, pos: Pos) -> bool {
        match self.target {
            Target::Cell(cell) => pos == cell,
            Target::Exits => self.instance.grid.at(pos) == Tile::EXIT,
            Target::Border => self.instance.grid.size().on_border(pos),
        }
    }

    /// The most of the budget that a best route can need: between two pickups it enters no cell twice.
    pub fn useful_budget(&self) -> u16 {
        let grid = &self.instance.grid;
        let chances = if self.breaks_walls { grid.count(Tile::WALL) + 2 } else { grid.size().cells() };
        let useful = if self.counts_spending { 0 } else { chances * (self.pickups.len() + 1) };
        usize::from(self.budget).min(useful) as u16
    }

    /// States a cell, times cells.
    pub fn state_count(&self) -> u64 {
        (self.instance.grid.size().cells() as u64 * (u64::from(self.useful_budget()) + 1))
            << self.pickups.len()
    }

    pub fn is_within_limits(&self) -> bool {
        self.state_count() <= MAX_STATES
    }

    pub(super) fn highest_cost(&self) -> u32 {
        let costs =
            self.instance.grid.kinds().chain([Tile::FLOOR]).map(|tile| self.effects[tile.index()].cost);
        costs.max().unwrap_or(0).max(1)
    }
}

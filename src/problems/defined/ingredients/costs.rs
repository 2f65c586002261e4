//! A cost for each cell that is entered. The best route has the least sum.

use rand::RngExt;
use serde::Deserialize;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::problems::circumstance::Circumstance;
use crate::problems::defined::engine::{Facts, Feature, Game, Rule, State, Step, Stop};
use crate::problems::defined::fields::Flaw;
use crate::problems::defined::ingredient::{
    Context, Draft, Ingredient, Move, Offer, Outline, SolvedGame, Story,
};
use crate::problems::defined::tile_set::MAX_COST;
use crate::problems::explanation::Explanation;
use crate::problems::instance::Instance;
use crate::problems::mistake::{Mistake, Model};
use crate::problems::spec::{Kind, Sign, Spec, Start};
use crate::problems::tone::Tone;
use crate::task::TaskHandle;
use crate::terrain::Rng;
use crate::terrain::place::one_of;
use crate::words::{Message, msg};

const START_IS_FREE: Mistake = Mistake::new("mistake-start-is-free", "mark-not-counted");

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename = "Costs", default, deny_unknown_fields)]
pub(crate) struct CostsField {
    /// The cost of every tile that has no cost of its own.
    floor: u32,
    /// With a cost, walls can be entered.
    wall: Option<u32>,
    start_is_paid: bool,
}

pub(crate) struct Costs {
    field: CostsField,
    of_tiles: [u32; Tile::COUNT],
}

pub(crate) const OFFERS: &[Offer] = &[Offer {
    tiles: Some(r#""2": Cost(2), "3": Cost(3), "5": Cost(5), "9": Cost(9)"#),
    has_cost: true,
    ..Offer::new("sketch-costs", |_, file| file.fields.contains(&"costs"))
}];

pub(crate) fn from_file(context: &Context<'_>, field: Option<CostsField>) -> Result<Option<Costs>, Flaw> {
    let palette = context.palette;
    let Some(field) = field else {
        return match palette.costs.first() {
            Some(&(tile, _)) => {
                Err(Flaw::new(&["tiles", &palette.letter_of(tile)], msg!("problem-needs-costs")))
            }
            None => Ok(None),
        };
    };
    if field.floor.max(field.wall.unwrap_or(0)) > MAX_COST {
        return Err(Flaw::new(&["costs"], msg!("problem-cost", most = MAX_COST)));
    }
    let mut of_tiles = [field.floor; Tile::COUNT];
    if let Some(wall) = field.wall {
        palette.require(Tile::WALL, "Wall", "costs")?;
        of_tiles[Tile::WALL.index()] = wall;
    }
    for &(tile, cost) in &palette.costs {
        of_tiles[tile.index()] = cost;
    }
    Ok(Some(Costs { field, of_tiles }))
}

struct CostsRule<'a> {
    costs: &'a Costs,
    start_is_paid: bool,
}

impl Rule for CostsRule<'_> {
    fn facts(&self) -> Facts {
        Facts {
            feature: Some(Feature::Costs),
            highest_cost: self.costs.of_tiles.into_iter().max(),
            ..Facts::default()
        }
    }

    fn apply(&self, step: &mut Step) -> Result<(), Stop> {
        if self.costs.field.wall.is_some() {
            step.is_blocked = false;
        }
        step.pay(self.costs.of_tiles[step.tile.index()]);
        Ok(())
    }

    fn begin(&self, tile: Tile, state: &mut State) {
        if self.start_is_paid {
            state.cost += self.costs.of_tiles[tile.index()];
        }
    }
}

impl Ingredient for Costs {
    fn outline(&self) -> Outline {
        Outline {
            kind: Some(Kind::Costs),
            sign: Some(Sign { text: "=", tone: Tone::Plain, meaning: "defined-sign-cost" }),
            has_costs: true,
            opens_walls: self.field.wall.is_some(),
            ..Outline::default()
        }
    }

    fn add_rule<'a>(&'a self, game: &mut Game<'a>, mistakes: &[Model]) {
        let start_is_paid = self.field.start_is_paid && !START_IS_FREE.is_among(mistakes);
        game.add_rule(CostsRule { costs: self, start_is_paid });
    }

    fn paper_rules(&self, spec: &Spec, _: &Instance) -> Vec<Message> {
        let has_numbers = spec.tiles.iter().any(|own| own.tile.cost_number().is_some());
        let rules = [
            has_numbers.then(|| msg!("paper-costs-numbered")),
            self.field
                .wall
                .map(|cost| msg!("paper-costs-wall", wall = spec.tile_name(Tile::WALL), cost = cost)),
            Some(match self.field.wall {
                None if !has_numbers => msg!("paper-costs-each", cost = self.field.floor),
                _ => msg!("paper-costs-other", cost = self.field.floor),
            }),
            self.field.start_is_paid.then(|| msg!("paper-costs-start")),
        ];
        rules.into_iter().flatten().collect()
    }

    fn circumstances(&self, solved: &SolvedGame<'_>) -> Result<Vec<Circumstance>> {
        let is_free = solved.best.as_ref().is_some_and(|(_, end)| end.cost == 0);
        Ok(if is_free {
            vec![Circumstance::corner_case("no-cost", msg!("where-no-cost"))]
        } else {
            Vec::new()
        })
    }

    fn models(&self) -> Vec<Model> {
        if self.field.start_is_paid { vec![START_IS_FREE.model()] } else { Vec::new() }
    }

    fn culprit(&self, _: Model, game: &Game<'_>, _: Pos) -> Pos {
        game.start
    }

    fn describe_move(&self, game: &Game<'_>, made: &Move) -> Option<Message> {
        let pays_for_wall = self.field.wall.is_some()
            && made.after.cost > made.before.cost
            && game.ground(made.cell) == Tile::WALL;
        pays_for_wall.then(|| msg!("defined-why-breaks", step = made.number, cell = made.cell))
    }

    fn explain_route(&self, story: &Story<'_>, why: &mut Explanation, _: &TaskHandle) -> Result<()> {
        if self.field.start_is_paid {
            why.lines.push(msg!("defined-why-start-paid", cost = story.states[0].cost));
        }
        Ok(())
    }

    fn lay_ground(&self, draft: &mut Draft<'_>, rng: &mut Rng) {
        let basics = &draft.mix.basics;
        // It is never empty: every problem has floor, and cannot limit it to one cell.
        let mut grounds: Vec<Tile> =
            basics.tiles().filter(|&tile| tile == Tile::FLOOR || tile.cost_number().is_some()).collect();
        grounds.retain(|tile| !basics.once.contains(tile));
        grounds.sort_by_key(|tile| self.of_tiles[tile.index()]);
        let has_walls = draft.has_tile(Tile::WALL);
        if grounds.len() == 1 && has_walls {
            return;
        }
        // Without walls, their place is taken by the dearer half of the grounds.
        let (cheap, dear) = grounds.split_at(grounds.len() / 2);
        let cheap = if has_walls || cheap.is_empty() { &grounds[..] } else { cheap };
        let has_only_extremes = rng.random_range(0..4) == 0;
        let (cheap, dear) =
            if has_only_extremes { (&cheap[..1], &dear[dear.len() - 1..]) } else { (cheap, dear) };
        let old = draft.instance.grid.clone();
        let mut grid = Grid::from_fn(old.size(), |pos| match old.at(pos) {
            Tile::FLOOR => one_of(rng, cheap),
            Tile::WALL if !has_walls => one_of(rng, dear),
            tile => tile,
        });
        if basics.spec.start == Start::Corner && grid.at(Pos::default()).cost_number().is_some() {
            grid.set(Pos::default(), one_of(rng, &grounds));
        }
        draft.instance.grid = grid;
    }
}

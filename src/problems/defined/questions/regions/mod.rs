//! The question of which cells are connected.

mod circumstances;
mod explain;
mod flood;
mod marks;
mod mistakes;
mod paint;
mod paper;
mod runs;

use self::runs::Total;
use super::floods;
use crate::error::Result;
use crate::grid::{Dir, Grid, Pos, Size, Tile};
use crate::problems::Scale;
use crate::problems::circumstance::Circumstance;
use crate::problems::defined::basics::Basics;
use crate::problems::defined::fields::Flaw;
use crate::problems::defined::template;
use crate::problems::defined::tile_set::TileSet;
use crate::problems::explanation::{ExplainOptions, Explanation};
use crate::problems::grade::Grade;
use crate::problems::instance::Instance;
use crate::problems::mistake::{Mistaken, Model};
use crate::problems::notice::Notice;
use crate::problems::paper::PaperQuestion;
use crate::problems::replay::Progress;
use crate::problems::rules::{Outcome, Rules};
use crate::problems::spec::Spec;
use crate::task::TaskHandle;
use crate::terrain::{Rng, seeded};
use crate::words::{Message, msg};

const PLACEHOLDERS: [&str; 7] =
    ["{count}", "{largest}", "{sizes}", "{sums}", "{largest_sum}", "{total}", "{merged_count}"];

pub(super) struct Regions {
    basics: Basics,
    joining: Joining,
    merged: Option<Joining>,
    /// What each tile adds to its region's sum.
    values: [u32; Tile::COUNT],
}

/// Which cells are connected.
#[derive(Clone, Copy)]
struct Joining {
    /// The group of each tile, from 1. Cells join only within a group, and group 0 is in no region.
    groups: [u8; Tile::COUNT],
    corners_join: bool,
}

impl Joining {
    fn moves(self) -> &'static [Dir] {
        if self.corners_join { &Dir::WITH_DIAGONALS } else { &Dir::ALL }
    }
}

pub(super) fn build(
    mut basics: Basics,
    palette: &TileSet,
    of: &[String],
    merged: &[String],
    corners_join: bool,
) -> Result<Regions, Flaw> {
    let joining = |field: &str, words: &[String]| {
        let (path, mut groups) = (["question", field], [0; Tile::COUNT]);
        for (word, group) in words.iter().zip(1..=u8::MAX) {
            for tile in palette.group(word, &path)? {
                let old = std::mem::replace(&mut groups[tile.index()], group);
                if old != 0 && old != group {
                    return Err(Flaw::new(
                        &path,
                        msg!("problem-letter-twice", letter = palette.letter_of(tile)),
                    ));
                }
            }
        }
        // A tile of some other problem counts as floor.
        for tile in Tile::ALL.into_iter().filter(|&tile| tile != Tile::WALL && !palette.has(tile)) {
            groups[tile.index()] = groups[Tile::FLOOR.index()];
        }
        Ok(Joining { groups, corners_join })
    };
    if of.is_empty() {
        return Err(Flaw::new(&["question", "of"], msg!("problem-no-regions")));
    }
    let merged = if merged.is_empty() { None } else { Some(joining("merged", merged)?) };
    let mut allowed = PLACEHOLDERS.to_vec();
    if merged.is_none() {
        allowed.retain(|&name| name != "{merged_count}");
    }
    template::check(&basics.output, &allowed)?;
    let mut values = [0; Tile::COUNT];
    for &(tile, value) in &palette.values {
        values[tile.index()] = value;
    }
    // Programs number their regions in any order, so there is no table to compare theirs with.
    basics.spec.score_layers = 0;
    Ok(Regions { basics, joining: joining("of", of)?, merged, values })
}

impl Regions {
    fn shows_sums(&self) -> bool {
        self.basics.prints("{sums}") || self.basics.prints("{largest_sum}")
    }

    /// `totals` finds the regions and `list` writes their numbers, so that a mistake can change either.
    fn outcome(
        &self,
        totals: impl Fn(Joining) -> Result<Vec<Total>>,
        list: impl Fn(Vec<u64>) -> String,
    ) -> Result<Outcome> {
        let (regions, merged) = (totals(self.joining)?, self.merged.map(&totals).transpose()?);
        let sizes = || regions.iter().map(|region: &Total| region.size);
        let sums = || regions.iter().map(|region: &Total| region.sum);
        let largest = sizes().max().unwrap_or(0);
        let mut parts = self.basics.parts(&PLACEHOLDERS, |placeholder| match placeholder {
            "{count}" => regions.len().to_string(),
            "{largest}" => largest.to_string(),
            "{sizes}" => list(sizes().collect()),
            "{sums}" => list(sums().collect()),
            "{largest_sum}" => sums().max().unwrap_or(0).to_string(),
            "{total}" => sizes().sum::<u64>().to_string(),
            _ => merged.as_ref().map_or(0, Vec::len).to_string(),
        });
        if regions.is_empty() && self.basics.output.no_answer.is_some() {
            parts.clear();
        }
        let summary = match &merged {
            Some(merged) => msg!("regions-summary-merged", count = regions.len(), merged = merged.len()),
            None if regions.is_empty() => msg!("regions-none"),
            None => msg!("regions-summary", count = regions.len(), largest = largest),
        };
        Ok(Outcome { score: None, route: None, parts, summary })
    }
}

impl Rules for Regions {
    fn spec(&self) -> &Spec {
        &self.basics.spec
    }

    fn limits(&self, instance: &Instance) -> Vec<Notice> {
        self.basics.notices(instance)
    }

    fn solve(&self, instance: &Instance, task: &TaskHandle) -> Result<Outcome> {
        let values = self.shows_sums().then_some(&self.values);
        self.outcome(
            |joining| runs::totals(&instance.grid, joining, values, task),
            |numbers| self.basics.list(numbers),
        )
    }

    fn explain(
        &self,
        instance: &Instance,
        _: &Outcome,
        _: ExplainOptions,
        task: &TaskHandle,
    ) -> Result<Explanation> {
        explain::explain(self, &instance.grid, task)
    }

    fn paper_question(&self, _: &Instance) -> PaperQuestion {
        paper::question(self)
    }

    fn try_hint(&self) -> &'static str {
        if marks::asks_only_largest(self) { "try-hint-largest" } else { "try-hint-regions" }
    }

    fn grade_marks(&self, grid: &Grid, marks: &[Pos], task: &TaskHandle) -> Result<Grade> {
        marks::grade(self, grid, marks, task)
    }

    fn output(&self, outcome: &Outcome, case: usize) -> Option<String> {
        self.basics.output_of(&outcome.parts, case)
    }

    fn caption(&self, _: &Instance, progress: Option<Progress>) -> Message {
        match progress {
            Some(Progress::Region { number, cells }) => {
                msg!("regions-caption", region = number, cells = cells)
            }
            _ => msg!("regions-none"),
        }
    }

    fn blank(&self, size: Size) -> Grid {
        floods::made_legal(&self.basics, Grid::filled(size, Tile::FLOOR), &mut seeded(0, 0)).grid
    }

    fn populate(&self, terrain: Grid, rng: &mut Rng) -> Option<Instance> {
        // Walls come in many pieces, where the floor of most styles is in one.
        let grid = paint::regions_on(self, &terrain, Tile::WALL, rng);
        Some(floods::made_legal(&self.basics, grid, rng))
    }

    fn hard_case(&self, scale: Scale, nth: usize, rng: &mut Rng) -> Option<Instance> {
        let terrain = floods::hard_terrain(&self.basics, scale, nth, rng)?;
        let grid = paint::regions_on(self, &terrain, Tile::FLOOR, rng);
        Some(floods::made_legal(&self.basics, grid, rng))
    }

    fn circumstances(
        &self,
        instance: &Instance,
        _: &Outcome,
        task: &TaskHandle,
    ) -> Result<Vec<Circumstance>> {
        circumstances::of(self, &instance.grid, task)
    }

    fn models(&self) -> Vec<Model> {
        mistakes::models(self)
    }

    fn mistaken(&self, models: &[Model], instance: &Instance, task: &TaskHandle) -> Result<Vec<Mistaken>> {
        mistakes::mistaken(self, &instance.grid, models, task).map(|mistaken| vec![mistaken])
    }

    fn max_cases(&self) -> usize {
        self.basics.max_cases()
    }
}

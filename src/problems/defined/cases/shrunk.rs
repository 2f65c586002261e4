//! Keeps an instance legal, and its close calls close, while the checker shrinks it.

use crate::grid::Tile;
use crate::problems::defined::populate::{set_budget, set_deadline};
use crate::problems::defined::problem::Defined;
use crate::problems::instance::Instance;
use crate::terrain::seeded;

/// A shrunk instance with its corner ends open again; then with smaller or tighter numbers.
pub(crate) fn repaired(problem: &Defined, mut instance: Instance) -> Vec<Instance> {
    let size = instance.grid.size();
    for (_, corner) in problem.spec.corner_ends(size) {
        if instance.grid.at(corner).cost_number().is_none() {
            instance.grid.set(corner, Tile::FLOOR);
        }
    }
    let mut variants = vec![instance.clone()];
    if let Some(budget) = instance.parameters.budget {
        for smaller in [budget / 2, budget.saturating_sub(1)] {
            let mut variant = instance.clone();
            set_budget(problem, &mut variant, smaller);
            variants.push(variant);
        }
    }
    if instance.parameters.deadline.is_some() {
        for spare in [0, -1] {
            let mut variant = instance.clone();
            set_deadline(problem, &mut variant, spare, &seeded(0, 0));
            variants.push(variant);
        }
    }
    variants.dedup();
    variants
}

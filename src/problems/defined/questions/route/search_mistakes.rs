//! Mistakes in the search itself. What they print depends on the order in which a program tries its moves.

use rand::seq::SliceRandom;

use super::learner_search::{Flags, Order, Searched, search};
use crate::grid::{Dir, Track};
use crate::problems::defined::engine::{Game, State};
use crate::problems::defined::ingredient::Mix;
use crate::problems::mistake::{Mistake, Model};
use crate::terrain::seeded;

/// It has a variant for each order of the four steps, by recursion, by a stack and by backtracking.
/// With all of them at once it would fit almost any answer that is too long.
const DEPTH_FIRST: Mistake = Mistake::new("mistake-depth-first", "mark-wrong-turn");
const PLAIN_QUEUE: Mistake = Mistake::new("mistake-plain-queue", "mark-not-again");
const ORDERS_OF_STEPS: usize = 24;
/// With jumps or diagonals, a fair sample of the orders.
const SHUFFLES: usize = 30;

/// The ingredients list the others.
pub(super) fn models(mix: &Mix) -> Vec<Model> {
    let mut models = if mix.has_costs { PLAIN_QUEUE.models(1) } else { Vec::new() };
    if mix.basics.spec.moves == Dir::ALL {
        models.extend(DEPTH_FIRST.models(3 * ORDERS_OF_STEPS));
    }
    if mix.ingredients.is_empty() {
        models.extend(Mistake::COUNTS_VISITS.models(2));
    }
    models
}

/// The ways in which a program with this mistake may search. There are none if it is another kind of mistake.
pub(super) fn habits(model: Model) -> Vec<(Flags, Order)> {
    match model.mistake {
        Mistake::ONE_VISITED_FLAG => {
            let mut flags = vec![Flags::OnePerCell, Flags::OnePerFloorCell];
            // Variant 1 has one distance for each cell, and may enter it again just as early.
            flags.extend((model.variant == 1).then_some(Flags::BestScore { ties: true }));
            flags.into_iter().map(|flags| (flags, Order::Cheapest)).collect()
        }
        Mistake::KEY_COUNT => vec![(Flags::OnePerCount, Order::Cheapest)],
        Mistake::NO_HEADING => {
            let orders = [Order::Queue, Order::Cheapest, Order::CheapestByPlace];
            [false, true]
                .into_iter()
                .flat_map(|ties| orders.map(|order| (Flags::BestScore { ties }, order)))
                .collect()
        }
        PLAIN_QUEUE => vec![(Flags::OnePerCell, Order::Queue)],
        // Variant 0 counts until the goal is taken, and variant 1 counts all that can be reached before it.
        Mistake::COUNTS_VISITS if model.variant == 0 => {
            [Order::Queue, Order::Recursion, Order::Stack].map(|order| (Flags::OnePerCell, order)).into()
        }
        Mistake::COUNTS_VISITS => vec![(Flags::BestScore { ties: false }, Order::Queue)],
        DEPTH_FIRST => match model.variant / ORDERS_OF_STEPS {
            0 => vec![(Flags::OnePerCell, Order::Recursion)],
            1 => vec![(Flags::OnePerCell, Order::Stack)],
            _ => vec![(Flags::OnTheWay, Order::Recursion)],
        },
        _ => Vec::new(),
    }
}

/// Every search that a program with this mistake may make.
pub(super) fn searches<'a>(game: &'a Game<'a>, model: Model) -> Vec<Searched<'a>> {
    let mut orders = match model.mistake {
        DEPTH_FIRST => vec![order_of_steps(model.variant % ORDERS_OF_STEPS)],
        _ if game.spec.moves == Dir::ALL => (0..ORDERS_OF_STEPS).map(order_of_steps).collect(),
        _ => shuffled(game.spec.moves),
    };
    for order in &mut orders {
        order.retain(|dir| game.moves.contains(dir));
    }
    let in_each_order =
        |(flags, order): (Flags, Order)| orders.iter().map(move |moves| search(game, moves, flags, order));
    habits(model).into_iter().flat_map(in_each_order).collect()
}

fn order_of_steps(mut number: usize) -> Vec<Dir> {
    let (mut left, mut order) = (Dir::ALL.to_vec(), Vec::new());
    for choices in (1..=left.len()).rev() {
        order.push(left.remove(number % choices));
        number /= choices;
    }
    order
}

fn shuffled(moves: &[Dir]) -> Vec<Vec<Dir>> {
    let mut rng = seeded(1, 0);
    let order = |round: usize| {
        let mut moves = moves.to_vec();
        moves.shuffle(&mut rng);
        // Most programs try all steps before the jumps, or after them.
        match round % 3 {
            0 => moves.sort_by_key(|dir| dir.is_jump()),
            1 => moves.sort_by_key(|dir| !dir.is_jump()),
            _ => {}
        }
        moves
    };
    (0..SHUFFLES).map(order).collect()
}

/// The search's way to the first cell of the right route that it has flagged in a worse state.
pub(super) fn early_visit(game: &Game<'_>, searched: &Searched<'_>, right: &Track) -> Option<Track> {
    let is_worse = |own: State, right: State| {
        let is_behind = own.cost > right.cost || (!game.has_costs() && own.tick > right.tick);
        is_behind || own.spent > right.spent || right.memory & !own.memory != 0
    };
    let mut on_right = right.cells().zip(game.states(right));
    on_right.find_map(|(cell, state)| {
        let (track, own) = searched.first_visit(cell)?;
        is_worse(own, state).then_some(track)
    })
}

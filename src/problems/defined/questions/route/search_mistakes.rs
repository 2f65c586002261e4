//! Mistakes in the search itself. What they print depends on the order in which a program tries its moves.

use rand::seq::SliceRandom;

use super::learner_search::{Flags, LearnerSearch, QueueOrder, search};
use crate::grid::{Dir, Track};
use crate::problems::defined::engine::{Game, State};
use crate::problems::defined::ingredient::Mix;
use crate::problems::mistake::{Mistake, Model, VisitedMark};
use crate::terrain::seeded;

/// It has a variant for each order of the four steps in each of `DEPTH_FIRST_HABITS`.
/// With all of them at once it would fit almost any answer that is too long.
const DEPTH_FIRST: Mistake = Mistake::new("mistake-depth-first", "mark-wrong-turn");
const PLAIN_QUEUE: Mistake = Mistake::new("mistake-plain-queue", "mark-not-again");
const ORDERS_OF_STEPS: usize = 24;
/// With jumps or diagonals, a fair sample of the orders.
const SHUFFLES: usize = 30;

/// By recursion, by a stack, and by backtracking.
const DEPTH_FIRST_HABITS: [Habit; 3] = [
    Habit { flags: Flags::OnePerCell, order: QueueOrder::Recursion },
    Habit { flags: Flags::OnePerCell, order: QueueOrder::Stack },
    Habit { flags: Flags::OnTheWay, order: QueueOrder::Recursion },
];

/// How a program searches, but for the order of its moves.
#[derive(Clone, Copy)]
pub(super) struct Habit {
    flags: Flags,
    order: QueueOrder,
}

/// The cells that a program with `Mistake::COUNTS_VISITS` counts in place of the steps.
#[derive(Clone, Copy)]
enum CountedVisits {
    UntilGoalIsTaken,
    AllThatAreReached,
}

const COUNTED_VISITS: [CountedVisits; 2] =
    [CountedVisits::UntilGoalIsTaken, CountedVisits::AllThatAreReached];

/// The mistakes of search that any route can have. The ingredients list the others.
pub(super) fn models(mix: &Mix) -> Vec<Model> {
    let mut models = if mix.has_costs { vec![PLAIN_QUEUE.model()] } else { Vec::new() };
    if mix.basics.spec.moves == Dir::ALL {
        let variants = 0..DEPTH_FIRST_HABITS.len() * ORDERS_OF_STEPS;
        models.extend(variants.map(|variant| Model { mistake: DEPTH_FIRST, variant }));
    }
    if mix.ingredients.is_empty() {
        models.extend(Mistake::COUNTS_VISITS.variants(&COUNTED_VISITS));
    }
    models
}

/// The ways in which a program with this mistake may search. There are none if it is another kind of mistake.
pub(super) fn habits(model: Model) -> Vec<Habit> {
    let in_orders = |flags: Flags, orders: &[QueueOrder]| -> Vec<Habit> {
        orders.iter().map(|&order| Habit { flags, order }).collect()
    };
    match model.mistake {
        Mistake::ONE_VISITED_FLAG => {
            let mut flags = vec![Flags::OnePerCell, Flags::OnePerFloorCell];
            if VisitedMark::ALL[model.variant] == VisitedMark::Distance {
                flags.push(Flags::BestScore { ties: true });
            }
            flags.into_iter().map(|flags| Habit { flags, order: QueueOrder::Cheapest }).collect()
        }
        Mistake::KEY_COUNT => in_orders(Flags::OnePerCount, &[QueueOrder::Cheapest]),
        Mistake::NO_HEADING => {
            let orders = [QueueOrder::Queue, QueueOrder::Cheapest, QueueOrder::CheapestByPlace];
            [
                in_orders(Flags::BestScore { ties: false }, &orders),
                in_orders(Flags::BestScore { ties: true }, &orders),
            ]
            .concat()
        }
        PLAIN_QUEUE => in_orders(Flags::OnePerCell, &[QueueOrder::Queue]),
        Mistake::COUNTS_VISITS => match COUNTED_VISITS[model.variant] {
            CountedVisits::UntilGoalIsTaken => {
                in_orders(Flags::OnePerCell, &[QueueOrder::Queue, QueueOrder::Recursion, QueueOrder::Stack])
            }
            CountedVisits::AllThatAreReached => {
                in_orders(Flags::BestScore { ties: false }, &[QueueOrder::Queue])
            }
        },
        DEPTH_FIRST => vec![DEPTH_FIRST_HABITS[model.variant / ORDERS_OF_STEPS]],
        _ => Vec::new(),
    }
}

/// Every search that a program with this mistake may make.
pub(super) fn searches<'a>(game: &'a Game<'a>, model: Model) -> Vec<LearnerSearch<'a>> {
    let mut orders = match model.mistake {
        DEPTH_FIRST => vec![order_of_steps(model.variant % ORDERS_OF_STEPS)],
        _ if game.spec.moves == Dir::ALL => (0..ORDERS_OF_STEPS).map(order_of_steps).collect(),
        _ => shuffled(game.spec.moves),
    };
    for order in &mut orders {
        order.retain(|dir| game.moves.contains(dir));
    }
    let in_each_order =
        |Habit { flags, order }: Habit| orders.iter().map(move |moves| search(game, moves, flags, order));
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
pub(super) fn early_visit(game: &Game<'_>, searched: &LearnerSearch<'_>, right: &Track) -> Option<Track> {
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

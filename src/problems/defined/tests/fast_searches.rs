//! The fast searches against the general one, on mazes larger than the simulation can play.

use super::random::{any_rules, defined, file};
use super::*;
use crate::problems::Scale;
use crate::problems::defined::engine::{Facts, Rule, StateFilter, Step, Stop};
use crate::terrain::seeded;

/// It changes nothing, but no fast search supports it.
struct UnknownRule;

impl Rule for UnknownRule {
    fn facts(&self) -> Facts {
        Facts::default()
    }

    fn apply(&self, _: &mut Step) -> Result<(), Stop> {
        Ok(())
    }
}

#[test]
fn every_fast_search_agrees_with_the_general_one() {
    let (mut rng, task) = (seeded(13, 0), TaskHandle::default());
    let random = (0..150).map(|_| {
        let (game, extras, starts_in_corner) = any_rules(&mut rng);
        defined(&file(&game, &extras, starts_in_corner))
    });
    let mut with_route = 0;
    for problem in catalog().filter(|problem| problem.spec().asks_route()).chain(random.collect::<Vec<_>>()) {
        for instance in [0, 2, 3, 5, 6, 9, 12, 13]
            .into_iter()
            .filter_map(|nth| problem.rules().hard_case(Scale::Small, nth, &mut rng))
        {
            let maze = Maze::new(problem, instance);
            with_game(&maze, |fast| {
                let mut general = fast.clone();
                general.add_rule(UnknownRule);
                let [ours, right] = [fast, &general].map(|game| {
                    let best = game.best_route(&task).unwrap().map(|(route, end)| (end.cost, route.steps()));
                    (best, game.survey(StateFilter::default(), &task).unwrap().scores.values)
                });
                assert_eq!(ours, right, "{}", maze.to_ron());
                with_route += usize::from(right.0.is_some());
            });
        }
    }
    assert!(with_route > 600, "{with_route}");
}

//! The game after a user's walk.

use super::replay::replay;
use super::states::held_things;
use crate::error::Result;
use crate::grid::Track;
use crate::problems::defined::engine::Game;
use crate::problems::defined::ingredient::{Mix, Story};
use crate::problems::play::Play;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(super) fn play(mix: &Mix, game: &Game<'_>, walk: &Track, task: &TaskHandle) -> Result<Play> {
    let stop = game.first_stop(walk);
    let route = walk.until(stop.as_ref().map_or(usize::MAX, |stop| stop.step));
    let states = game.states(&route);
    let mut danger = None;
    for ingredient in &mix.ingredients {
        danger = danger.or(ingredient.danger(game, task)?);
    }
    let end = states.last().copied().unwrap_or_default();
    let held = game.spec.doubles_back.then(|| msg!("try-held", things = held_things(game, end.memory)));
    let left =
        mix.ingredients.iter().filter_map(|ingredient| ingredient.what_is_left(game, end, route.steps()));
    Ok(Play {
        replay: replay(&Story { mix, game, route: &route, states: &states }),
        danger,
        is_over: stop.is_some(),
        status: Message::list(held.into_iter().chain(left)),
    })
}

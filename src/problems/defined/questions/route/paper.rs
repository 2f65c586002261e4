//! The question of a route, in words for a worksheet.

use crate::grid::Tile;
use crate::problems::defined::ingredient::Mix;
use crate::problems::instance::Instance;
use crate::problems::paper::{PaperQuestion, about_moves, about_walls};
use crate::problems::spec::{Goal, Spec};
use crate::words::{Message, msg};

pub(super) fn question(mix: &Mix, instance: &Instance) -> PaperQuestion {
    let spec = &mix.basics.spec;
    let mut sentences = vec![about_ends(spec), about_moves(spec)];
    if !mix.outlines().any(|outline| outline.opens_walls) {
        sentences.extend(about_walls(spec));
    }
    sentences.extend(mix.ingredients.iter().flat_map(|ingredient| ingredient.paper_rules(spec, instance)));
    sentences.push(msg!(if mix.has_costs {
        "paper-ask-cost"
    } else if mix.basics.prints("{cells}") {
        "paper-ask-cells"
    } else {
        "paper-ask-steps"
    }));
    PaperQuestion { without_answer: Some(msg!("paper-no-route")), ..PaperQuestion::of(sentences) }
}

fn about_ends(spec: &Spec) -> Message {
    let key = match spec.goal {
        _ if spec.ends_share_a_letter() => "paper-goal-other-end",
        Goal::AnyLetter => "paper-goal-any-exit",
        Goal::Border => "paper-goal-border",
        Goal::OtherBorder => "paper-goal-other-border",
        Goal::Outside => "paper-goal-outside",
        Goal::Letter | Goal::Corner | Goal::Header | Goal::Unused => "paper-goal-exit",
    };
    msg!(key, start = spec.tile_name(Tile::START), exit = spec.tile_name(Tile::EXIT))
}

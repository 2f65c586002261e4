//! The question of spreading, in words for a worksheet.

use super::PLACEHOLDERS;
use crate::grid::Tile;
use crate::problems::defined::basics::Basics;
use crate::problems::paper::{PaperQuestion, about_moves, about_walls};
use crate::words::msg;

pub(super) fn question(basics: &Basics) -> PaperQuestion {
    let spec = &basics.spec;
    let (source, person) = (spec.tile_name(Tile::SOURCE), spec.tile_name(Tile::PERSON));
    let asked = basics.printed_in_order(&PLACEHOLDERS);
    let mut sentences = vec![about_moves(spec)];
    sentences.extend(about_walls(spec));
    // These two read better as walks than as something that spreads.
    if asked.iter().any(|placeholder| !["{table}", "{people}"].contains(placeholder)) {
        sentences.push(msg!("paper-spreads", source = source));
    }
    sentences.extend(asked.into_iter().map(|placeholder| match placeholder {
        "{ticks}" => msg!("paper-ask-ticks"),
        "{farthest}" => msg!("paper-ask-farthest"),
        "{reached}" => msg!("paper-ask-reached"),
        "{unreached}" => msg!("paper-ask-unreached"),
        "{people}" => msg!("paper-ask-people", source = source, person = person),
        _ => msg!("paper-ask-table", source = source),
    }));
    let without_answer =
        Some(msg!(if basics.prints("{people}") { "paper-nobody" } else { "paper-never-full" }));
    PaperQuestion {
        without_answer,
        is_answered_in_grid: basics.prints("{table}"),
        ..PaperQuestion::of(sentences)
    }
}

//! The question of regions, in words for a worksheet.

use super::{Joining, PLACEHOLDERS, Regions};
use crate::problems::paper::PaperQuestion;
use crate::problems::spec::{Spec, TileSpec};
use crate::words::{Message, msg};

pub(super) fn question(regions: &Regions) -> PaperQuestion {
    let spec = &regions.basics.spec;
    let key = if regions.joining.corners_join { "paper-regions-corners" } else { "paper-regions-sides" };
    let mut sentences = vec![msg!(key, kinds = kinds(spec, regions.joining))];
    let merged = regions.merged.map(|merged| msg!("paper-ask-merged", kinds = kinds(spec, merged)));
    sentences.extend(regions.basics.printed_in_order(&PLACEHOLDERS).into_iter().filter_map(|placeholder| {
        Some(msg!(match placeholder {
            "{count}" => "paper-ask-count",
            "{largest}" => "paper-ask-largest",
            "{sizes}" => "paper-ask-sizes",
            "{sums}" => "paper-ask-sums",
            "{largest_sum}" => "paper-ask-largest-sum",
            "{total}" => "paper-ask-total",
            _ => return merged.clone(),
        }))
    }));
    PaperQuestion { without_answer: Some(msg!("paper-no-region")), ..PaperQuestion::of(sentences) }
}

/// Each kind of region, by the tiles that it is made of.
fn kinds(spec: &Spec, joining: Joining) -> Message {
    let last_group = joining.groups.into_iter().max().unwrap_or(0);
    let kind = |group: u8| {
        let tiles = spec.tiles.iter().filter(|own| joining.groups[own.tile.index()] == group);
        let name = |own: &TileSpec| match own.tile.cost_number() {
            Some(_) => msg!("paper-numbered-cell"),
            None => msg!("paper-tile", tile = own.name),
        };
        let mut names: Vec<Message> = tiles.map(name).collect();
        names.dedup();
        names.into_iter().reduce(|first, second| msg!("paper-together", first = first, second = second))
    };
    Message::list((1..=last_group).filter_map(kind)).unwrap_or(msg!("defined-nothing"))
}

//! What stops a solve or falls outside the judge's limits. Quick enough to follow the brush.

use super::Problem;
use crate::grid::{Grid, Pos, Tile};
use crate::words::{Message, msg};

const MOST_MARKED: usize = 200;
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    StopsSolving,
    /// Walls that the judge has no letter for.
    StopsJudgeText,
    OutsideLimits,
    Remark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub severity: Severity,
    pub message: Message,
    /// The cells to mark, or the first of them.
    pub cells: Vec<Pos>,
}

impl Notice {
    pub(super) fn new(severity: Severity, message: Message, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { severity, message, cells: cells.into_iter().take(MOST_MARKED).collect() }
    }

    pub(super) fn limit(message: Message, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self::new(Severity::OutsideLimits, message, cells)
    }
}

impl Problem {
    /// The gravest first.
    pub(crate) fn notices(self, grid: &Grid) -> Vec<Notice> {
        let spec = self.spec();
        let mut notices = self.rules().limits(grid);
        for tile in Tile::ALL.into_iter().rev() {
            let (count, name) = (grid.count(tile), msg!(spec.tile_name(tile)));
            if count == 0 && matches!(tile, Tile::Start | Tile::Exit) {
                let message =
                    msg!(if tile == Tile::Start { "notice-no-start" } else { "notice-no-exit" }, tile = name);
                notices.push(Notice::new(Severity::StopsSolving, message, []));
            } else if count > 1 && spec.is_unique(tile) {
                let mut named: Vec<String> =
                    grid.find(tile).take(MOST_NAMED).map(|pos| pos.to_string()).collect();
                named.extend((count > MOST_NAMED).then(|| "…".to_owned()));
                let key = if tile == Tile::Start { "notice-many-starts" } else { "notice-many-exits" };
                let message = msg!(key, count = count, cells = named.join(", "));
                notices.push(Notice::new(Severity::StopsSolving, message, grid.find(tile)));
            } else if count > 0 && spec.ignores(tile) {
                notices.push(Notice::new(
                    Severity::Remark,
                    msg!("notice-ignored", tile = name, count = count),
                    [],
                ));
            } else if count > 0 && spec.tile(tile).is_none() {
                let message = msg!("notice-walls", count = count);
                notices.push(Notice::new(Severity::StopsJudgeText, message, grid.find(tile)));
            }
        }
        notices.sort_by_key(|notice| notice.severity);
        notices
    }
}

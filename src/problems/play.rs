//! The state of the game after a user's moves.

use super::explanation::{Explanation, Layer};
use super::replay::{Replay, SpreadingTile};
use crate::grid::Tile;
use crate::search::Field;
use crate::words::Message;

/// It is drawn as the last tick of a replay, and gives nothing of the solution away.
pub(crate) struct Play {
    pub replay: Replay,
    /// What spreads, and the tick at which it reaches each cell.
    pub danger: Option<(Tile, Field)>,
    /// The rules have ended the walk at the replay's last tick.
    pub is_over: bool,
    /// What the walker holds and has left.
    pub status: Option<Message>,
}

impl Play {
    pub fn into_explanation(self) -> Explanation {
        let spreading = self.danger.as_ref().map(|&(tile, _)| SpreadingTile { tile, layer: 0 });
        let layers = self.danger.into_iter().map(|(_, ticks)| Layer::new("defined-layer-hazard", ticks));
        let replay = Some(Replay { spreading, ..self.replay });
        Explanation { layers: layers.collect(), replay, ..Explanation::default() }
    }
}

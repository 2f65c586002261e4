//! A problem's question for a worksheet, where the pupil sees a drawing and no input.

use super::spec::Spec;
use crate::grid::{Dir, Tile, Track};
use crate::words::{Language, Message, msg};

pub(crate) struct PaperQuestion {
    /// The rules, and then what is asked.
    pub sentences: Vec<Message>,
    /// What to write in a maze that has no answer.
    pub without_answer: Option<Message>,
    /// The pupil writes into the cells, and needs no line for the answer.
    pub is_answered_in_grid: bool,
    /// The answer is this count along the best route, and not the route's score.
    pub counted: Option<RouteCount>,
}

#[derive(Clone, Copy)]
pub(crate) enum RouteCount {
    Steps,
    Cells,
}

impl RouteCount {
    pub fn of(self, route: &Track) -> usize {
        route.steps() + usize::from(matches!(self, Self::Cells))
    }
}

impl PaperQuestion {
    pub(super) fn of(sentences: impl IntoIterator<Item = Message>) -> Self {
        Self {
            sentences: sentences.into_iter().collect(),
            without_answer: None,
            is_answered_in_grid: false,
            counted: None,
        }
    }

    pub fn text(&self, language: Language) -> String {
        self.sentences.iter().map(|sentence| language.format(sentence)).collect::<Vec<_>>().join(" ")
    }
}

/// What one move is.
pub(super) fn about_moves(spec: &Spec) -> Message {
    msg!(if spec.slides {
        "paper-moves-slide"
    } else if spec.moves.contains(&Dir::UpLeft) {
        "paper-moves-eight"
    } else if spec.moves.contains(&Dir::Up) {
        "paper-moves-four"
    } else {
        "paper-moves-knight"
    })
}

/// `None` if the problem has no walls.
pub(super) fn about_walls(spec: &Spec) -> Option<Message> {
    spec.tile(Tile::WALL).map(|wall| msg!("paper-walls", wall = wall.name))
}

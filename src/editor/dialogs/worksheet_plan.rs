//! Which of the open mazes a worksheet has, in what order, and with what words.

use std::collections::{BTreeMap, BTreeSet};

use crate::maze::Maze;
use crate::words::Language;

/// The maze of a tab, as it was when a dialog that can use all of them opened.
pub(crate) struct OpenMaze {
    /// It stays the same for as long as the tab is open.
    pub key: u64,
    pub name: String,
    pub maze: Maze,
    pub hides_answer: bool,
}

/// It outlasts its dialog, so that the answer sheet matches the worksheet. Mazes go by their keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WorksheetPlan {
    pub left_out: BTreeSet<u64>,
    order: Vec<u64>,
    wordings: BTreeMap<u64, Wording>,
}

#[derive(Clone, Debug, PartialEq)]
struct Wording {
    own: String,
    /// The words that it has replaced. Once those differ, the rules have changed, and it no longer holds.
    usual: String,
}

impl WorksheetPlan {
    /// Those that were opened since the order was last changed come last.
    pub fn in_order<'a>(&self, open: &'a [OpenMaze]) -> Vec<&'a OpenMaze> {
        let mut all: Vec<&OpenMaze> = open.iter().collect();
        all.sort_by_key(|open| self.order.iter().position(|&key| key == open.key).unwrap_or(usize::MAX));
        all
    }

    /// Exchanges the maze at this place in the order with the next.
    pub fn move_down(&mut self, open: &[OpenMaze], place: usize) {
        self.order = self.in_order(open).iter().map(|open| open.key).collect();
        if place + 1 < self.order.len() {
            self.order.swap(place, place + 1);
        }
    }

    pub fn own_wording(&self, open: &OpenMaze, language: Language) -> Option<String> {
        let wording = self.wordings.get(&open.key)?;
        (wording.usual == open.maze.paper_question().text(language)).then(|| wording.own.clone())
    }

    /// `None` goes back to the usual words.
    pub fn set_wording(&mut self, open: &OpenMaze, own: Option<String>, language: Language) {
        match own {
            Some(own) => {
                let usual = open.maze.paper_question().text(language);
                self.wordings.insert(open.key, Wording { own, usual })
            }
            None => self.wordings.remove(&open.key),
        };
    }
}

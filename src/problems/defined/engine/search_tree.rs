//! The tree of a breadth-first search, in a few bits a node. Fresh memory costs more time than the search.

use crate::grid::Dir;

/// Nodes are numbered in the order of the queue. Each has a bit for every move, set if that move
/// added a node. So node `n` was added by the `n`th set bit, whose place gives its parent and its move.
pub(super) struct SearchTree {
    words: Vec<u64>,
    bits_a_node: usize,
}

impl SearchTree {
    pub fn new(move_count: usize) -> Self {
        Self { words: Vec::new(), bits_a_node: move_count.next_power_of_two() }
    }

    pub fn make_room(&mut self, nodes: usize) {
        let words = (nodes * self.bits_a_node).div_ceil(64);
        if words > self.words.len() {
            self.words.resize(words, 0);
        }
    }

    #[inline(always)]
    pub fn set_children(&mut self, node: usize, moves: u64) {
        let bit = node * self.bits_a_node;
        self.words[bit / 64] |= moves << (bit % 64);
    }

    /// From the root. A parent's bit comes before its child's, so one pass backwards finds them all.
    pub fn moves_to(&self, mut node: usize) -> Vec<Dir> {
        let mut moves = Vec::new();
        let mut set_before: usize = self.words.iter().map(|word| word.count_ones() as usize).sum();
        for (index, &word) in self.words.iter().enumerate().rev() {
            set_before -= word.count_ones() as usize;
            while node > set_before {
                let from_own_bit = (set_before + 1..node).fold(word, |rest, _| rest & (rest - 1));
                let bit = 64 * index + from_own_bit.trailing_zeros() as usize;
                moves.push(Dir::WITH_JUMPS[bit % self.bits_a_node]);
                node = bit / self.bits_a_node;
            }
        }
        moves.reverse();
        moves
    }
}

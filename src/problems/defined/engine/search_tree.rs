//! The tree of a breadth-first search, in a few bits a node. Fresh memory costs more time than the search.

use std::ops::Range;

use crate::grid::Dir;

/// Nodes are numbered in the order of the queue. Each has a bit for every move, set if that move
/// added a node. So node `n` was added by the `n`th set bit, whose place gives its parent and its move.
pub(super) struct SearchTree {
    /// With longer words, each write would have to wait for the one before it.
    bytes: Vec<u8>,
    move_count: usize,
}

/// The bits of the nodes of one tick.
pub(super) struct Branches<'a> {
    bytes: &'a mut [u8],
    first_bit: usize,
}

impl Branches<'_> {
    /// The moves are numbered node by node, from the first move of the tick's first node.
    #[inline(always)]
    pub fn record(&mut self, move_number: usize, adds_node: bool) {
        let bit = self.first_bit + move_number;
        self.bytes[bit / 8] |= u8::from(adds_node) << (bit % 8);
    }
}

impl SearchTree {
    pub fn new(move_count: usize) -> Self {
        Self { bytes: Vec::new(), move_count }
    }

    /// Makes room for these nodes, which are the newest.
    pub fn branches(&mut self, nodes: Range<usize>) -> Branches<'_> {
        let words = (nodes.end * self.move_count).div_ceil(64);
        self.bytes.resize(8 * words, 0);
        Branches { bytes: &mut self.bytes, first_bit: nodes.start * self.move_count }
    }

    /// The moves from the root to `node`. A parent's bit comes before its child's, so one pass backwards finds them all.
    pub fn moves_to(&self, mut node: usize) -> Vec<Dir> {
        let words = self.bytes.as_chunks::<8>().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let mut moves = Vec::new();
        let mut set_before: usize = words.clone().map(|word| word.count_ones() as usize).sum();
        for (index, word) in words.enumerate().rev() {
            set_before -= word.count_ones() as usize;
            while node > set_before {
                // Clearing the set bits of the earlier nodes leaves this node's as the lowest.
                let from_own_bit = (set_before + 1..node).fold(word, |rest, _| rest & (rest - 1));
                let bit = 64 * index + from_own_bit.trailing_zeros() as usize;
                moves.push(Dir::WITH_JUMPS[bit % self.move_count]);
                node = bit / self.move_count;
            }
        }
        moves.reverse();
        moves
    }
}

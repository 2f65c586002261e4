//! Names a crash that comes from too deep a recursion.

use crate::checker::judging::fault::{Clue, Fault, Name};

use crate::words::msg;

/// No runtime's limit is so low that a recursion which ends could reach it on this few cells.
const TINY: usize = 30;

pub(super) fn explain(fault: &mut Fault) {
    let maze = &fault.trial.case.maze;
    if !fault.trial.is_too_deep() {
        return;
    }
    if maze.cell_count() <= TINY {
        let text = msg!("clue-endless-recursion", size = maze.grid.size().to_string());
        fault.clues.insert(0, Clue { id: "never-ends", text });
    } else {
        fault.name =
            Some(Name { id: "recursion-limit", text: msg!("mistake-recursion-limit"), suspect: None });
    }
}

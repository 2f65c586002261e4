//! Names a crash that comes from too deep a recursion.

use crate::checker::judging::fault::{Clue, Fault, Name};
use crate::checker::judging::trial::{Trial, Verdict};
use crate::words::msg;

const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflow", "call stack size"];
/// No runtime's limit is so low that a recursion which ends could reach it on this few cells.
const TINY: usize = 30;

pub(crate) fn is_too_deep(trial: &Trial) -> bool {
    trial.verdict == Some(Verdict::RuntimeError)
        && TOO_DEEP.iter().any(|words| trial.error_output.contains(words))
}

pub(super) fn explain(fault: &mut Fault) {
    let maze = &fault.trial.case.maze;
    if !is_too_deep(&fault.trial) {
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

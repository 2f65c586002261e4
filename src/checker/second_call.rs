//! Finds a function that is right only the first time, for a judge that calls it many times in one process.

use super::plan::Check;
use crate::cases::Case;
use crate::error::Result;
use crate::words::{Message, msg};

const PAIRS: usize = 8;

/// Calls the function on two cases in one process. It must already have passed each of `cases` alone.
pub(super) fn warning(check: &Check<'_>, cases: impl Iterator<Item = Case>) -> Result<Option<Message>> {
    let caller = check.program.executable().and_then(|executable| executable.source.caller.as_ref());
    if !caller.is_some_and(|caller| caller.shares_globals()) {
        return Ok(None);
    }
    let cases: Vec<Case> = cases.take(PAIRS + 1).collect();
    let mut failed: usize = 0;
    for (earlier, later) in cases.iter().skip(1).zip(&cases) {
        let mut case = check.run_case(later.clone())?.case;
        case.input.insert_str(0, &earlier.input);
        if check.run_case(case)?.verdict.is_some() {
            failed += 1;
        }
    }
    Ok((failed > 0).then(|| msg!("check-second-call", failed = failed, tried = cases.len() - 1)))
}

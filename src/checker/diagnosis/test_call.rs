//! Finds a test call that was left at the end of a function's file, and that breaks the judge's own call.

use crate::checker::judging::fault::{Fault, LineKind, Name, SourceLine};
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::checker::source::scan::places_of;
use crate::error::Result;
use crate::words::msg;

const MAX_TRIES: usize = 12;

/// Cuts more and more statements off the end of a copy, until that copy is right where the program fails.
pub(super) fn fault(check: &Check<'_>, failure: &Trial) -> Result<Option<Fault>> {
    let Some(source) = check.program.source().filter(|_| failure.is_wrong_or_crashed()) else {
        return Ok(None);
    };
    let script = source.language.filter(|language| ["py", "js"].contains(&language.endings[0]));
    let Some((caller, language)) = source.caller.as_ref().zip(script) else { return Ok(None) };
    let bare = language.without_comments_and_strings(&source.code);
    let &[definition, _, ..] = &places_of(&bare, caller.name()).collect::<Vec<_>>()[..] else {
        return Ok(None);
    };
    let statements = language.grammar.map(|grammar| grammar.top_level_statements(&source.code));
    for start in statements
        .unwrap_or_default()
        .into_iter()
        .rev()
        .take_while(|&start| start > definition)
        .take(MAX_TRIES)
    {
        let Some(shorter) = check
            .program
            .variant(check.program.limits, check.task, |source, _| source.code.truncate(start))?
        else {
            continue;
        };
        if check.plan.run_case(&shorter, failure.case.clone(), check.task)?.verdict.is_none() {
            let number = source.code[..start].matches('\n').count() + 1;
            let text = msg!("mistake-test-call", name = &*source.name, line = number);
            return Ok(Some(Fault {
                name: Some(Name { id: "test-call", text: text.clone(), suspect: None }),
                lines: vec![SourceLine { number, text, kind: LineKind::Named }],
                ..Fault::bare(failure.clone())
            }));
        }
    }
    Ok(None)
}

//! The header of a problem file's input: it must give all that the problem needs, and nothing else.

use super::definition::Definition;
use super::fields::Flaw;
use crate::problems::spec::{Goal, Number, Start};
use crate::problems::text_form::HeaderField;
use crate::words::msg;

pub(super) fn lines(definition: &Definition, numbers: &[Number]) -> Result<Vec<Vec<HeaderField>>, Flaw> {
    use HeaderField::{Budget, Cols, Deadline, ExitCol, ExitRow, Rows, Side, StartCol, StartRow};
    let flaw = |cause| Flaw::new(&["input", "header"], cause);
    let field = |word: &str| {
        let known = HeaderField::NAMES.iter().find(|(name, _)| *name == word);
        known.map(|&(_, field)| field).ok_or_else(|| flaw(msg!("problem-header-word", word = word)))
    };
    let lines = definition.input.header.split(['/', '\n']).filter(|line| !line.trim().is_empty());
    let lines: Vec<Vec<HeaderField>> =
        lines.map(|line| line.split_whitespace().map(field).collect()).collect::<Result<_, _>>()?;
    let fields = lines.concat();
    let is_square = fields.contains(&Side);
    // A number whose bounds leave one value need not be in the header.
    let is_wanted =
        |number: &Number| number.bounds.least < number.bounds.most || fields.contains(&number.field);
    for (name, field) in HeaderField::NAMES {
        let wanted = match field {
            Rows | Cols => !is_square,
            Side => is_square,
            Budget | Deadline => numbers.iter().any(|number| number.field == field && is_wanted(number)),
            StartRow | StartCol => definition.start == Start::Header,
            ExitRow | ExitCol => definition.goal == Goal::Header,
        };
        if fields.iter().filter(|&&own| own == field).count() != usize::from(wanted) {
            let key = if wanted { "problem-header-needs" } else { "problem-header-spare" };
            return Err(flaw(msg!(key, word = name)));
        }
    }
    Ok(lines)
}

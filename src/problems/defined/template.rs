//! The templates of a problem file's output.

use super::basics::Basics;
use super::fields::{Flaw, Output};
use crate::words::{excerpt, msg};

const CASE: &str = "{case}";

/// `placeholders` are those that the question can fill in.
pub(super) fn check(output: &Output, placeholders: &[&str]) -> Result<(), Flaw> {
    check_one("route", &output.route, &[placeholders, &[CASE]].concat())?;
    output.no_route.as_ref().map_or(Ok(()), |template| check_one("no_route", template, &[CASE]))
}

fn check_one(field: &str, template: &str, allowed: &[&str]) -> Result<(), Flaw> {
    let rest = allowed.iter().fold(template.to_owned(), |rest, name| rest.replace(name, " "));
    let cause = match rest.split_whitespace().find(|word| word.contains(['{', '}'])) {
        Some(odd) => msg!("problem-template", odd = excerpt(odd), allowed = allowed.join(" ")),
        None if template.trim().is_empty() => msg!("problem-template-empty"),
        None => return Ok(()),
    };
    Err(Flaw::new(&["output", field], cause))
}

/// `value_of` is asked only for the placeholders that the template has, since some are long.
fn fill(template: &str, case: usize, value_of: impl Fn(&str) -> String) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let (Some(open), Some(close)) = (rest.find('{'), rest.find('}')) {
        let placeholder = &rest[open..=close];
        filled += &rest[..open];
        filled += &if placeholder == CASE { case.to_string() } else { value_of(placeholder) };
        rest = &rest[close + 1..];
    }
    filled += rest;
    filled.truncate(filled.trim_end().len());
    filled
}

impl Basics {
    pub fn answer(&self, case: usize, value_of: impl Fn(&str) -> String) -> String {
        fill(&self.output.route, case, value_of)
    }

    /// `None` if the judge promises that there is always an answer.
    pub fn no_answer(&self, case: usize) -> Option<String> {
        Some(fill(self.output.no_route.as_ref()?, case, |_| String::new()))
    }
}

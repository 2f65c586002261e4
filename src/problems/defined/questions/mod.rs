//! What a problem file can ask of a grid.

mod route;

use super::basics::Basics;
use super::definition::Definition;
use super::fields::Flaw;
use super::handle::DefinedProblem;
use super::tiles::Palette;
use crate::problems::spec::{Kind, Number};

/// Checks the rest of the file, given what only the question knows: the chooser's group and the header's numbers.
type MakeBasics<'a> = &'a dyn Fn(Kind, Vec<Number>) -> Result<Basics, Flaw>;

pub(super) fn build(
    definition: &Definition,
    palette: &Palette,
    make_basics: MakeBasics<'_>,
) -> Result<DefinedProblem, Flaw> {
    route::build(definition, palette, make_basics).map(DefinedProblem::new)
}

//! The function that a judge calls, where it does not run a whole program.

use serde::Deserialize;

use crate::problems::text_form::{Body, JsonCells, TextForm};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Function {
    pub name: String,
    /// Their names. Their types follow from the text form.
    pub arguments: Vec<String>,
    #[serde(default)]
    pub returns: ValueType,
    /// It is a method of `class Solution` and needs no imports, as on LeetCode.
    #[serde(default)]
    pub in_class: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub(crate) enum ValueType {
    #[default]
    Int,
    Bool,
    String,
    IntList,
    StringList,
    IntGrid,
    CharGrid,
}

impl ValueType {
    /// There are none unless the form is JSON.
    pub fn of_arguments(form: &TextForm) -> Vec<Self> {
        let Body::Json { cells, after } = form.body else { return Vec::new() };
        let of_line = |count: usize| if count == 1 { Self::Int } else { Self::IntList };
        let mut types: Vec<Self> = form.header.iter().map(|fields| of_line(fields.len())).collect();
        let grid = match cells {
            JsonCells::Numbers => Self::IntGrid,
            JsonCells::Characters => Self::CharGrid,
            JsonCells::Strings => Self::StringList,
        };
        types.insert(after, grid);
        types
    }
}

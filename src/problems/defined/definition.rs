//! A problem file as it is written. `docs/own-problems.md` describes it. Maze files carry these
//! along, so fields may only be added.

use std::collections::BTreeMap;
use std::fmt;

use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use crate::problems::spec::{Bounds, Budget, Goal, Start};
use crate::problems::text_form::Cases;
use crate::words::{Bilingual, Message};

#[derive(Clone, Deserialize)]
#[serde(rename = "Problem", deny_unknown_fields)]
pub(crate) struct Definition {
    pub id: String,
    pub title: Bilingual,
    #[serde(default)]
    pub source: Bilingual,
    pub statement: Bilingual,
    pub input: Input,
    #[serde(deserialize_with = "in_order")]
    pub tiles: Vec<(String, Role)>,
    #[serde(default)]
    pub names: BTreeMap<String, Bilingual>,
    pub start: Start,
    pub goal: Goal,
    pub budget: Option<Budget>,
    #[serde(default)]
    pub hazard: Hazard,
    pub costs: Option<Costs>,
    pub deadline: Option<Bounds>,
    pub output: Output,
    #[serde(default)]
    pub limits: Limits,
    pub example: Example,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Input {
    pub header: String,
    #[serde(default)]
    pub spaced: bool,
    #[serde(default)]
    pub cases: Cases,
    pub counts_from: Option<usize>,
}

/// What a letter stands for.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) enum Role {
    Floor,
    Wall,
    Start,
    Exit,
    Fire,
    Water,
    Monster,
    Sword,
    Key,
    /// With the letter of its key.
    Door(String),
    Cost(u32),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Hazard {
    pub wins_ties: bool,
    pub enters_exit: bool,
}

impl Default for Hazard {
    fn default() -> Self {
        Self { wins_ties: true, enters_exit: true }
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Costs {
    /// Of every tile that has no cost of its own.
    pub floor: u32,
    /// With a cost, walls can be entered.
    pub wall: Option<u32>,
    pub start_is_paid: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Output {
    pub route: String,
    /// Left out where the judge promises a route.
    pub no_route: Option<String>,
    /// The judge takes any legal route of no more moves than there are cells, or than the best one has.
    #[serde(default)]
    pub any_route: bool,
}

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    /// Without these, any size is legal.
    pub rows: Option<Bounds>,
    pub cols: Option<Bounds>,
    pub cases: usize,
    pub walled_border: bool,
    /// Letters that every input has exactly once.
    pub once: Vec<String>,
    pub seconds: f64,
    pub megabytes: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rows: None,
            cols: None,
            cases: 100,
            walled_border: false,
            once: Vec::new(),
            seconds: 2.0,
            megabytes: 512,
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Example {
    pub input: String,
    pub output: String,
}

/// A mistake in a problem file, and the path of fields and keys that leads to it.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub path: Vec<String>,
    pub cause: Message,
}

impl Flaw {
    pub fn new(path: &[&str], cause: Message) -> Self {
        Self { path: path.iter().map(|&field| field.to_owned()).collect(), cause }
    }
}

impl Definition {
    pub fn parse(text: &str) -> Result<Self, ron::error::SpannedError> {
        ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text)
    }
}

/// Unlike a map, this keeps the order and any letter that is given twice.
fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, Role)>, D::Error> {
    struct Entries;

    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, Role)>;

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            out.write_str("letters and their tiles")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    deserializer.deserialize_map(Entries)
}

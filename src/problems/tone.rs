//! Whether something that is shown is good or bad news. The palette gives each tone its colour.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    Caution,
    Bad,
}

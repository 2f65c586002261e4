//! The editor without its window. The window reads an [`Editor`], hands it [`Action`]s between
//! frames, and carries out its [`Request`]s.

mod actions;
pub(crate) mod check;
mod command;
pub(crate) mod dialogs;
mod document;
mod examples;
mod files;
mod host;
pub(crate) mod menus;
pub(crate) mod playback;
pub(crate) mod puzzle;
pub(crate) mod results;
pub(crate) mod settings;
mod tab;
pub(crate) mod tools;
mod workspace;

pub(crate) use actions::pasting::MAX_CODE_BYTES;
pub(crate) use actions::{Action, CanvasAction, CheckAction, DialogAction, PanelAction};
pub(crate) use command::Command;
pub(crate) use document::Revision;
#[cfg(test)]
pub(crate) use examples::EXAMPLES;
pub(crate) use examples::ExampleMaze;
pub(crate) use host::Host;
pub(crate) use tab::{Request, Tab, TabKind};
pub(crate) use workspace::Editor;

#[cfg(test)]
pub(crate) mod tests;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TabId(u64);

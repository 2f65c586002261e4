//! The window. This is the only user of egui, and it never asks which problem it shows.

mod app;
#[cfg(feature = "bench")]
pub(crate) mod bench;
mod canvas;
mod code_field;
mod command_buttons;
mod composition;
mod dialogs;
mod keys;
mod links;
mod long_paste;
mod menus;
mod paint;
mod panels;
mod path_field;
mod screen;
mod shortcut;
mod startup;
mod system_check;
mod tab_key;
mod textures;
mod theme;
mod toast;
mod widgets;

pub(crate) use startup::{Opening, open};

#[cfg(test)]
mod tests;

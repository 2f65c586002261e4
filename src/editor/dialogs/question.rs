//! Dialogs that are a sentence and a few buttons.

use std::path::PathBuf;

use super::path::PathPurpose;
use crate::editor::document::Origin;
use crate::editor::files::Orphan;
use crate::formats::Reading;
use crate::grid::Tile;
use crate::problems::Problem;
use crate::words::{Label, Language, Message, msg};

pub(crate) enum UserQuestion {
    Error(Message),
    Unsaved {
        name: String,
    },
    SeveralUnsaved {
        names: Vec<String>,
    },
    /// Text was typed into a form or the Text page, and is in no document yet.
    UnsavedText,
    ChangedOnDisk(PathBuf),
    /// Saving would replace a file whose bytes were not all read.
    LossyFile(PathBuf),
    Replace {
        path: PathBuf,
        purpose: PathPurpose,
    },
    WhichProblem {
        reading: Reading,
        destination: Destination,
    },
    /// The judge has no letter for walls.
    Walls {
        notice: Message,
        then: JudgeTextUse,
    },
    Recovery {
        newest: Box<Orphan>,
        older: Vec<Orphan>,
    },
}

/// Where a maze that was read goes.
pub(crate) enum Destination {
    NewTab(Origin),
    /// The maze replaces the tab's own, as one undo step.
    ThisTab,
}

#[derive(Clone, Copy)]
pub(crate) enum JudgeTextUse {
    Copy,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Save,
    Discard,
    SaveAll,
    DiscardAll,
    SaveAs,
    Overwrite,
    Reload,
    Replace,
    Problem(Problem),
    NoneOfThese,
    WallsTo(Tile),
    Restore,
    DeleteCopy,
}

impl Answer {
    pub fn label(self) -> Label {
        Label::Key(match self {
            Self::Save => "button-save",
            Self::Discard => "button-discard",
            Self::SaveAll => "button-save-all",
            Self::DiscardAll => "button-discard-all",
            Self::SaveAs => "button-save-copy",
            Self::Overwrite => "button-overwrite",
            Self::Reload => "button-reload",
            Self::Replace => "button-replace",
            Self::Problem(problem) => return problem.spec().name,
            Self::NoneOfThese => "button-none-of-these",
            Self::WallsTo(Tile::TRASH) => "do-walls-to-trash",
            Self::WallsTo(_) => "do-walls-to-floor",
            Self::Restore => "button-restore",
            Self::DeleteCopy => "button-delete-copy",
        })
    }
}

impl UserQuestion {
    /// Asks whether to restore the newest of `orphans`, which are sorted oldest first.
    pub fn about_recovery(mut orphans: Vec<Orphan>) -> Option<Self> {
        Some(Self::Recovery { newest: Box::new(orphans.pop()?), older: orphans })
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Error(_) => "error-title",
            Self::Unsaved { .. } | Self::SeveralUnsaved { .. } | Self::UnsavedText => "unsaved-title",
            Self::ChangedOnDisk(_) => "changed-title",
            Self::LossyFile(_) | Self::Replace { .. } => "replace-title",
            Self::WhichProblem { .. } => "alphabet-title",
            Self::Walls { .. } => "walls-title",
            Self::Recovery { .. } => "recovery-title",
        }
    }

    pub fn text(&self, language: Language) -> Message {
        match self {
            Self::Error(message) | Self::Walls { notice: message, .. } => message.clone(),
            Self::Unsaved { name } => msg!("unsaved-text", name = name.as_str()),
            Self::SeveralUnsaved { names } => msg!("unsaved-several", count = names.len()),
            Self::UnsavedText => msg!("unsaved-typed"),
            Self::ChangedOnDisk(path) => msg!("changed-text", path = path.as_path()),
            Self::LossyFile(path) => msg!("replace-lossy-text", path = path.as_path()),
            Self::Replace { path, .. } => msg!("replace-text", path = path.as_path()),
            Self::WhichProblem { reading, .. } if reading.is_doubtful => msg!("alphabet-text-doubtful"),
            Self::WhichProblem { .. } => msg!("alphabet-text"),
            Self::Recovery { newest, older } => msg!(
                "recovery-text",
                name = newest.origin.name(&newest.maze, language),
                size = newest.maze.grid.size().to_string(),
                more = older.len()
            ),
        }
    }

    /// The first answer is the safe and usual one, since Enter chooses it.
    pub fn answers(&self) -> Vec<Answer> {
        match self {
            Self::Error(_) => Vec::new(),
            Self::Unsaved { .. } | Self::UnsavedText => vec![Answer::Save, Answer::Discard],
            Self::SeveralUnsaved { .. } => vec![Answer::SaveAll, Answer::DiscardAll],
            Self::ChangedOnDisk(_) => vec![Answer::SaveAs, Answer::Overwrite, Answer::Reload],
            Self::LossyFile(_) => vec![Answer::SaveAs, Answer::Overwrite],
            Self::Replace { .. } => vec![Answer::Replace],
            Self::WhichProblem { reading, .. } => reading
                .mazes
                .iter()
                .map(|maze| Answer::Problem(maze.problem))
                .chain([Answer::NoneOfThese])
                .collect(),
            Self::Walls { .. } => vec![Answer::WallsTo(Tile::TRASH), Answer::WallsTo(Tile::FLOOR)],
            Self::Recovery { .. } => vec![Answer::Restore, Answer::DeleteCopy],
        }
    }

    /// Returns the label of the button that closes the dialog without an answer.
    pub fn dismissal(&self) -> &'static str {
        match self {
            Self::Error(_) => "button-ok",
            Self::Recovery { .. } => "button-later",
            _ => "button-cancel",
        }
    }

    pub(super) fn is_about_saving(&self) -> bool {
        matches!(
            self,
            Self::Unsaved { .. }
                | Self::SeveralUnsaved { .. }
                | Self::UnsavedText
                | Self::ChangedOnDisk(_)
                | Self::LossyFile(_)
                | Self::Replace { purpose: PathPurpose::Save, .. }
        )
    }
}

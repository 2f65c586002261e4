//! What is worked out from a document. Each part is told the document, and owns its own task.

mod export_preview;
mod generate_preview;
mod problem_preview;
mod puzzle_progress;
mod solving;
mod text_panel;
mod walk;

pub(crate) use export_preview::ExportPreview;
pub(crate) use generate_preview::GeneratePreview;
pub(crate) use problem_preview::ProblemPreview;
pub(crate) use puzzle_progress::PuzzleProgress;
pub(crate) use solving::{SolveMode, Solved, Solving};
pub(crate) use text_panel::{MAX_TYPED_BYTES, TextPanel};
pub(crate) use walk::{OutputVerdict, Walk};

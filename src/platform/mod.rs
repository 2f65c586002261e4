//! What talks to the system: files, threads and dialogs. Nothing here knows what a maze is.

pub(crate) mod files;
pub(crate) mod safe_write;

//! Finding, trying and using compilers and runtimes: a source goes in, and a program comes out.

pub(super) mod build;
pub(super) mod command_line;
pub(super) mod executable;
mod folders;
pub(super) mod health;
pub(super) mod launch;
pub(super) mod program;
mod shortfall;
pub(super) mod toolchain;
pub(super) mod windows_stack;

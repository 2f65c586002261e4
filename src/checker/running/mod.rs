//! One run of a program within its limits, in a new process or a warm one.

mod capture;
pub(super) mod crash;
pub(super) mod limits;
pub(super) mod memory_pool;
pub(super) mod process;
pub(super) mod warm;

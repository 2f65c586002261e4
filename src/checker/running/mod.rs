//! One run of a program within its limits.

mod capture;
pub(super) mod crash;
pub(super) mod limits;
pub(super) mod memory_pool;
pub(super) mod process;

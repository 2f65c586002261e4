//! The most input that any reader takes.

use crate::error::Result;
use crate::words::msg;

pub(crate) const MAX_BYTES: u64 = 64 << 20;

pub(crate) fn check_length(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES { Err(msg!("read-too-long").into()) } else { Ok(()) }
}

//! A Windows program's stack size is a field of its header. Setting it there works with every compiler.

use std::path::Path;
use std::{fs, io};

/// A 32-bit program has little address space to spare.
const MAX_IN_32_BITS: u64 = 256 << 20;
/// Wine cannot always find room for more.
const MAX_IN_64_BITS: u64 = 512 << 20;

/// Sets the stack size of a Windows program. Any other kind of file is left alone.
pub(crate) fn enlarge(program: &Path, bytes: u64) -> io::Result<()> {
    let mut image = fs::read(program)?;
    match set_reserve(&mut image, bytes) {
        Some(()) => fs::write(program, image),
        None => Ok(()),
    }
}

/// Writes `SizeOfStackReserve` in the optional header of a PE image. Returns `None` if `image` is not one.
pub(crate) fn set_reserve(image: &mut [u8], bytes: u64) -> Option<()> {
    // The offset of the PE signature is at 0x3c, which is 0x3a bytes after "MZ".
    let start = u32::from_le_bytes(*image.strip_prefix(b"MZ")?.get(0x3a..)?.first_chunk()?) as usize;
    let optional_header = image.get_mut(start..).filter(|rest| rest.starts_with(b"PE\0\0"))?.get_mut(24..)?;
    // The header's magic number says whether the program, and so the field, has 32 or 64 bits.
    let (width, most) = match optional_header {
        [0x0b, 0x01, ..] => (4, MAX_IN_32_BITS),
        [0x0b, 0x02, ..] => (8, MAX_IN_64_BITS),
        _ => return None,
    };
    optional_header.get_mut(72..72 + width)?.copy_from_slice(&bytes.min(most).to_le_bytes()[..width]);
    Some(())
}

//! A hash of a file's bytes that can be stored.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// SipHash-1-3 with a key of zero, over the length (64 bits, little-endian) and then the bytes.
/// Recovery notes of every version hold this value, so it must never change.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(&(bytes.len() as u64).to_le_bytes());
    hasher.write(bytes);
    hasher.finish()
}

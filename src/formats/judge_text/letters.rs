//! A set of ASCII characters, so that one pass over a row tells every alphabet that it fits.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Letters(u128);

/// The bit of each byte. All bytes beyond ASCII share the bit of DEL, which no problem uses as a letter.
static BITS: [u128; 256] = {
    let mut bits = [1 << 127; 256];
    let mut byte = 0;
    while byte < 127 {
        bits[byte] = 1 << byte;
        byte += 1;
    }
    bits
};

impl Letters {
    pub fn of(bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(0, |set, &byte| set | BITS[usize::from(byte)]))
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..128).filter(move |letter| self.0 >> letter & 1 == 1)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn covers(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

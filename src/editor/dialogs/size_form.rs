use crate::error::Result;
use crate::grid::Size;

/// A size as it is typed, which may be past the limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizeForm {
    pub rows: usize,
    pub cols: usize,
}

impl SizeForm {
    pub fn size(self) -> Result<Size> {
        Size::new(self.rows, self.cols)
    }
}

impl From<Size> for SizeForm {
    fn from(size: Size) -> Self {
        Self { rows: size.rows(), cols: size.cols() }
    }
}

//! How a judge writes its input.

use serde::Deserialize;

use crate::grid::Tile;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextForm {
    /// The numbers before the rows, line by line.
    pub header: &'static [&'static [HeaderField]],
    /// A space stands between the cells of a row.
    pub is_spaced: bool,
    pub cases: Cases,
    /// The number of the first row and column, where the header names cells.
    pub counts_from: usize,
    /// Further letters that are read as one of the problem's tiles.
    pub other_letters: &'static [(u8, Tile)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderField {
    Rows,
    Cols,
    /// Of a square.
    Side,
    Budget,
    Deadline,
    StartRow,
    StartCol,
    ExitRow,
    ExitCol,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Cases {
    #[default]
    One,
    /// The number of cases comes first.
    Counted,
    /// A header of zeros follows the last case.
    UntilZero,
}

impl HeaderField {
    /// As a problem file writes them.
    pub const NAMES: [(&str, Self); 9] = [
        ("R", Self::Rows),
        ("C", Self::Cols),
        ("N", Self::Side),
        ("K", Self::Budget),
        ("T", Self::Deadline),
        ("SR", Self::StartRow),
        ("SC", Self::StartCol),
        ("ER", Self::ExitRow),
        ("EC", Self::ExitCol),
    ];

    /// Of K or T, in a message.
    pub fn short_name(self) -> &'static str {
        if self == Self::Budget { "field-k" } else { "field-t" }
    }
}

impl TextForm {
    /// `R C`, and then the rows.
    pub const PLAIN: Self = Self {
        header: &[&[HeaderField::Rows, HeaderField::Cols]],
        is_spaced: false,
        cases: Cases::One,
        counts_from: 1,
        other_letters: &[],
    };

    pub fn fields(&self) -> impl Iterator<Item = HeaderField> + use<> {
        self.header.iter().flat_map(|line| line.iter().copied())
    }

    pub fn has(&self, field: HeaderField) -> bool {
        self.fields().any(|own| own == field)
    }

    /// As in `K / C R`.
    pub fn header_pattern(&self) -> String {
        let name = |field: &HeaderField| HeaderField::NAMES[*field as usize].0;
        let lines: Vec<String> =
            self.header.iter().map(|line| line.iter().map(name).collect::<Vec<_>>().join(" ")).collect();
        lines.join(" / ")
    }
}

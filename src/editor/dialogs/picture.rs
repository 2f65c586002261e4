//! Showing the grid over a picture before it is taken.

use crate::editor::files::TracedPicture;
use crate::formats::picture_maze::Corrections;
use crate::problems::Problem;

pub(crate) struct PictureDialog {
    /// It may be of the corrections as they were a moment ago.
    pub traced: TracedPicture,
    pub corrections: Corrections,
    /// Of the maze: the name of its file, if it has one.
    pub title: String,
    /// The one that the command line has named.
    pub problem: Option<Problem>,
}

//! The dialog that shows the grid that was found in a picture, before that becomes a maze.

use crate::editor::files::TracedPicture;
use crate::formats::picture_maze::Corrections;
use crate::problems::Problem;

pub(crate) struct PictureDialog {
    /// It lags behind `corrections` while the picture is being traced again.
    pub traced: TracedPicture,
    pub corrections: Corrections,
    /// The title for the maze, which is the name of the picture's file if there is one.
    pub title: String,
    /// The problem that the command line has named, which the maze then gets.
    pub problem: Option<Problem>,
}

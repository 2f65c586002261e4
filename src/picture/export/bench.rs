//! Exports without a disk or a process, for `benches/animation.rs`.

use super::animation::Animation;
use super::{Choices, Export, ExportSubject, Format, still};
use crate::maze::Maze;
use crate::task::TaskHandle;
use crate::words::Language;

/// Exports one maze with its solution, at the default size. Each export solves the maze anew.
pub struct Exporter(pub Maze);

impl Exporter {
    /// The replay as a GIF.
    pub fn gif(&self) -> Vec<u8> {
        self.file(Format::Gif)
    }

    /// The PNG that a user gets. Its cells are larger than the GIF's.
    pub fn png(&self) -> Vec<u8> {
        self.file(Format::Png)
    }

    /// The same PNG, with cells as large as the GIF's.
    pub fn png_with_cells_of_gif(&self) -> Vec<u8> {
        let export = export(Format::Png);
        let (snapshot, answer) =
            export.snapshot(&self.0, 1, None, &TaskHandle::default()).expect("the maze can be solved");
        let scene = export.scene(&snapshot);
        let view = Animation { scene, answer: &answer, size: export.choices.size }.view();
        let pixels =
            still::picture_in_view(&scene, &view, &answer).pixels(1.0).expect("the page can be drawn");
        pixels.encode_png().expect("the pixels can be encoded")
    }

    fn file(&self, format: Format) -> Vec<u8> {
        let subject = ExportSubject::unsolved(std::slice::from_ref(&self.0));
        export(format).file(&subject, &TaskHandle::default()).expect("the maze can be exported").bytes
    }
}

fn export(format: Format) -> Export {
    Export { with_solution: true, ..Export::new(Choices { format, ..Choices::default() }, Language::English) }
}

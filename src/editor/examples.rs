//! The mazes of `saved_mazes`, built in.

use std::sync::LazyLock;

use crate::maze::Maze;
use crate::problems::{Kind, Problem};
use crate::words::Language;

/// Each file's name and its text. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

/// Each of these comes first among the examples of its problem.
const LEADING: [&str; 3] = ["gifts_long_way", "trash_wide_berth", "ghosts_by_a_step"];

pub(crate) struct ExampleMaze {
    /// The title and the notes are keys of translated messages.
    pub title: &'static str,
    pub notes: &'static str,
    /// The maze as its file has it, without translation.
    pub saved: Maze,
}

/// The examples are sorted in the order of their problems.
pub(crate) static EXAMPLES: LazyLock<Vec<ExampleMaze>> = LazyLock::new(|| {
    let mut files = FILES.to_vec();
    files.sort_by_key(|(name, _)| !LEADING.contains(name));
    let mut examples: Vec<ExampleMaze> =
        files.into_iter().filter_map(|(name, text)| ExampleMaze::read(name, text)).collect();
    examples
        .sort_by_key(|example| Problem::all().iter().position(|&problem| problem == example.saved.problem));
    examples
});

impl ExampleMaze {
    fn read(name: &str, text: &str) -> Option<Self> {
        let saved = Maze::read(text.as_bytes(), None).ok()?;
        Some(Self {
            title: format!("example-{name}").leak(),
            notes: format!("example-{name}-notes").leak(),
            saved,
        })
    }

    pub fn maze(&self, language: Language) -> Maze {
        Maze {
            title: language.translate(self.title),
            notes: language.translate(self.notes),
            ..self.saved.clone()
        }
    }

    /// Returns the index in `EXAMPLES` of the problem's first example.
    pub fn first_of(problem: Problem) -> Option<usize> {
        EXAMPLES.iter().position(|example| example.saved.problem == problem)
    }

    /// Groups the examples by the kind of their problem. Each comes with its index in `EXAMPLES`.
    pub fn by_kind() -> Vec<(Kind, Vec<(usize, &'static Self)>)> {
        let numbered: Vec<(usize, &Self)> = EXAMPLES.iter().enumerate().collect();
        let kind = |(_, example): &(usize, &Self)| example.saved.problem.spec().kind;
        let groups = numbered.chunk_by(|first, second| kind(first) == kind(second));
        groups.map(|group| (kind(&group[0]), group.to_vec())).collect()
    }
}

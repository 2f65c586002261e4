use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::*;
use crate::grid::tests::letters;
use crate::problems::tests::maze;

mod commands;
mod files;
pub(crate) mod results;
mod tools;

pub(crate) fn host(home: Option<&Path>) -> Host {
    Host {
        waker: Arc::new(|| {}),
        settings_file: home.map(|home| home.join("settings.ron")),
        recovery_folder: home.map(|home| home.join("recovery")),
        has_file_dialog: false,
        language: Language::English,
    }
}

/// The limit only keeps a broken test from hanging.
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

impl Editor {
    pub(crate) fn holding(maze: Maze, home: Option<&Path>) -> Self {
        let mut editor = Self::new(host(home), Settings::default(), None, Some(maze.problem));
        editor.install(Document::new(maze, Origin::default()));
        editor.settle();
        editor.requests.clear();
        editor
    }

    fn settle(&mut self) {
        wait_until(|| {
            self.update();
            !self.is_working()
        });
    }

    fn does(&mut self, command: Command) {
        self.run(command);
        self.settle();
    }

    pub(crate) fn rows(&self) -> String {
        letters(&self.maze().grid)
    }

    pub(crate) fn answer(&self) -> Option<&str> {
        self.solving.solution()?.answer()
    }

    fn drag_with(&mut self, press: Press, spots: &[(isize, isize)]) {
        self.press(SignedPos::new(spots[0].0, spots[0].1), press);
        spots.iter().for_each(|&(row, col)| self.point_at(SignedPos::new(row, col)));
        self.release();
        self.settle();
    }

    fn drag(&mut self, spots: &[(isize, isize)]) {
        self.drag_with(Press::default(), spots);
    }

    pub(crate) fn asking(&self) -> Option<&'static str> {
        match self.dialogs.last()? {
            Dialog::Question(question) => Some(question.title),
            Dialog::Path(question) => Some(question.title),
            _ => Some("a form"),
        }
    }

    fn press_button(&mut self, name: &str) {
        let dialog = self.dialogs.pop().unwrap();
        let Dialog::Question(question) = &dialog else { panic!("no question") };
        let index = question.answers.iter().position(|&answer| answer == name).unwrap();
        self.accept(dialog, index);
        self.settle();
    }

    fn type_path(&mut self, path: &Path) {
        let Some(Dialog::Path(mut question)) = self.dialogs.pop() else { panic!("no path is asked for") };
        question.typed = path.display().to_string();
        self.accept(Dialog::Path(question), 0);
        self.settle();
    }

    fn copied(&mut self) -> String {
        let mut texts = self
            .requests
            .drain(..)
            .filter_map(|request| if let Request::CopyText(text) = request { Some(text) } else { None });
        texts.next_back().unwrap()
    }
}

fn editor(problem: Problem, rows: &str) -> Editor {
    Editor::holding(maze(problem, rows), None)
}

#[test]
fn every_saved_maze_is_built_in_legal_and_solved() {
    let answers = ["6", "3", "2", "4", "0 0", "0 16", "1 2", "0 2", "Yes", "No", "No", "No"];
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("saved_mazes")).unwrap().count();
    assert_eq!((files, EXAMPLES.len()), (answers.len(), answers.len()));
    for (example, answer) in EXAMPLES.iter().zip(answers) {
        let maze = example.maze(Language::English).unwrap();
        assert_eq!((maze.to_ron().as_str(), maze.legal_answer().as_deref()), (example.file, Some(answer)));
    }
}

#[test]
fn the_first_launch_shows_a_solved_example_that_follows_the_language() {
    let mut editor = Editor::new(host(None), Settings::default(), None, None);
    editor.settle();
    assert_eq!((&*editor.window_title(), editor.answer()), ("The long way pays - Mazewright", Some("6")));
    editor.does(Command::Language(Some(Language::Korean)));
    assert_eq!(editor.window_title(), "먼 길이 이득 - Mazewright");
}

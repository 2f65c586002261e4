//! Bringing a maze in: from a file, the clipboard, the examples or a recovery copy.

use std::path::{Path, PathBuf};

use super::dialog::Question;
use super::document::{Document, Origin};
use super::errands::Errand;
use super::examples::EXAMPLES;
use super::picker::Pick;
use super::recovery::Orphan;
use super::{Editor, Request};
use crate::checker::Toolchain;
use crate::formats::fingerprint;
use crate::formats::{self, Reading, clip};
use crate::grid::Grid;
use crate::limits::check_length;
use crate::maze::Maze;
use crate::platform::files;
use crate::problems::Problem;
use crate::words::{Language, msg};

enum Pasted {
    Piece(Grid),
    Whole(Reading),
}

impl Editor {
    pub(super) fn install(&mut self, document: Document) {
        self.abandon_gesture();
        self.drawing.selection = None;
        self.document = document;
        self.requests.push(Request::Fit);
    }

    pub(super) fn pick_and_open(&mut self) {
        self.pick("pick-open", Pick::Open("pick-mazes", &["ron", "txt", "in", "csv"]), |editor, path| {
            editor.load(path, None)
        });
    }

    /// A recent or dropped file. A program's source goes to the checker.
    pub fn open(&mut self, path: PathBuf) {
        if Toolchain::usual_for(&path).is_ok() {
            return self.check_source(&path);
        }
        self.after_unsaved(|editor| editor.load(path, None));
    }

    /// The user has agreed to leave the document as it is now, but not as it may be once this is read.
    pub(super) fn load(&mut self, path: PathBuf, asked: Option<Problem>) {
        let agreed = self.document.revision();
        let read = move |task: &_| {
            let read = files::load(&path)
                .and_then(|bytes| Ok((formats::read_bytes(&bytes, task)?, fingerprint(&bytes))));
            let (reading, fingerprint) =
                read.map_err(|error| msg!("open-failed", path = &*path, cause = error.message()))?;
            let path = (path != Path::new("-")).then(|| std::path::absolute(&path).unwrap_or(path));
            let fingerprint =
                (reading.is_maze_file && !reading.is_lossy && path.is_some()).then_some(fingerprint);
            Ok((reading, Origin { path, fingerprint }))
        };
        self.errand(Errand::Load, read, move |editor, (reading, origin)| {
            editor.with_alphabet(reading, asked, move |editor, maze| {
                let install = move |editor: &mut Self| {
                    origin.path.iter().for_each(|path| editor.settings.remember(path));
                    editor.install(Document::new(maze, origin));
                    asked.into_iter().for_each(|problem| editor.run(super::Command::Problem(problem)));
                };
                if editor.document.revision() == agreed {
                    install(editor)
                } else {
                    editor.after_unsaved(install)
                }
            });
        });
    }

    /// Letters that fit several problems are read as the chosen one's, or else the user is asked.
    fn with_alphabet(
        &mut self,
        reading: Reading,
        asked: Option<Problem>,
        then: impl FnOnce(&mut Self, Maze) + 'static,
    ) {
        match reading.pick(asked.or(Some(self.maze().problem))) {
            Some(maze) => then(self, maze),
            None => {
                let mut mazes = reading.mazes;
                let names: Vec<&str> = mazes.iter().map(|maze| maze.problem.spec().name).collect();
                let on_answer =
                    move |editor: &mut Self, answer: usize| then(editor, mazes.swap_remove(answer));
                self.ask(Question::new("alphabet-title", msg!("alphabet-text"), &names, on_answer));
            }
        }
    }

    pub fn paste(&mut self, text: String) {
        if self.is_walking() {
            self.paste_route(text, true);
        } else {
            self.paste_tiles(text);
        }
    }

    pub(super) fn paste_tiles(&mut self, text: String) {
        let read = move |task: &_| {
            let pasted = check_length(text.len() as u64).and_then(|()| match clip::read(&text) {
                Some(piece) => piece.map(Pasted::Piece),
                None => formats::read_text(&text, task).map(Pasted::Whole),
            });
            Ok(pasted.map_err(|error| msg!("paste-failed", cause = error.message()))?)
        };
        self.errand(Errand::Load, read, |editor, pasted| match pasted {
            Pasted::Piece(piece) => editor.float(piece),
            Pasted::Whole(reading) => editor.with_alphabet(reading, None, |editor, maze| {
                editor.toast(msg!(
                    "toast-pasted",
                    size = maze.grid.size().to_string(),
                    problem = msg!(maze.problem.spec().name)
                ));
                editor.replace_maze(maze);
                editor.requests.push(Request::Fit);
            }),
        });
    }

    pub fn open_example(&mut self, index: usize) {
        self.after_unsaved(move |editor| {
            let opened = EXAMPLES[index]
                .maze(editor.language())
                .map(|maze| editor.install(Document::new(maze, Origin::default())));
            editor.report(opened);
        });
    }

    /// An untouched example changes its title and notes along with the rest.
    pub(super) fn switch_language(&mut self, language: Option<Language>) {
        let shown =
            EXAMPLES.iter().position(|example| example.maze(self.language()).as_ref() == Ok(self.maze()));
        self.settings.language = language;
        if let Some(index) = shown
            .filter(|_| self.document.revision() == self.document.id && self.document.origin.path.is_none())
        {
            self.open_example(index);
        }
    }

    /// One at a time, newest first. Those that the user does not get to stay for the next launch.
    pub(super) fn offer_recovery(&mut self, mut orphans: Vec<Orphan>) {
        let Some(orphan) = orphans.pop() else { return };
        let name = super::name_of(&orphan.maze, &orphan.origin, self.language());
        let text = msg!(
            "recovery-text",
            name = name,
            size = orphan.maze.grid.size().to_string(),
            more = orphans.len()
        );
        let on_answer = move |editor: &mut Self, answer: usize| match answer {
            0 => editor.after_unsaved(move |editor| {
                editor.cancel_errands(Errand::Load);
                editor.install(Document::new(orphan.maze.clone(), orphan.origin.clone()));
                editor.document.saved = None;
                editor.recovery.follow(&editor.document);
                editor.recovery.retire(orphan);
            }),
            _ => {
                editor.recovery.retire(orphan);
                editor.offer_recovery(orphans);
            }
        };
        let question =
            Question::new("recovery-title", text, &["button-restore", "button-delete-copy"], on_answer);
        self.ask(question.dismissed_by("button-later"));
    }
}

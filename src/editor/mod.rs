//! The editor without its window: the document, the tools, the commands and the background work.
//! The window reads it, tells it what the user did, and carries out its [`Request`]s.

mod checking;
pub(crate) mod command;
mod dialog;
mod dispatch;
mod document;
mod drawing;
mod errands;
mod examples;
mod exporting;
mod history;
mod job;
mod opening;
mod picker;
mod playback;
mod recovery;
mod reshaping;
mod saving;
pub(crate) mod settings;
mod shapes;
mod solving;
mod text_panel;
mod walking;

use std::path::PathBuf;

pub(crate) use command::Command;
pub(crate) use dialog::{Dialog, Question};
pub(crate) use document::Revision;
pub(crate) use drawing::{LARGEST_BRUSH, Press, Tool};
pub(crate) use examples::EXAMPLES;
pub(crate) use job::{Waker, without_panic};
pub(crate) use picker::PathQuestion;
pub(crate) use playback::SPEEDS;
pub(crate) use reshaping::{GenerateForm, ResizeForm, SizeForm};
pub(crate) use shapes::SignedPos;
pub(crate) use text_panel::MOST_TYPED_BYTES;

use self::document::{Document, Origin};
use self::errands::Errand;
use self::settings::Settings;
use crate::grid::Size;
use crate::maze::Maze;
use crate::picture::Layers;
use crate::problems::{Problem, Spec};
use crate::words::{Language, Message, msg};

/// What the editor needs of the machine. Tests bring their own.
#[derive(Clone)]
pub(crate) struct Host {
    pub waker: Waker,
    pub settings_file: Option<PathBuf>,
    pub recovery_folder: Option<PathBuf>,
    pub has_file_dialog: bool,
    pub language: Language,
}

/// What only the window can do.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    CopyText(String),
    CopyPicture { size: [usize; 2], rgba: Vec<u8> },
    Paste,
    Toast(Message),
    Zoom(f64),
    Fit,
    Close,
}

type Then = Box<dyn FnOnce(&mut Editor)>;

pub(crate) struct Editor {
    pub document: Document,
    pub drawing: drawing::Drawing,
    pub solving: solving::Solving,
    pub layers: Layers,
    pub playback: playback::Playback,
    pub walking: walking::Walking,
    pub text_panel: text_panel::TextPanel,
    pub checking: checking::Checking,
    pub settings: Settings,
    /// The last is on top.
    pub dialogs: Vec<Dialog>,
    pub requests: Vec<Request>,
    /// Pictures are exported in the theme that the window has.
    pub is_dark: bool,
    host: Host,
    errands: Vec<errands::Running>,
    after_save: Vec<Then>,
    /// The revision with which the user agreed to close.
    closing: Option<Revision>,
    recovery: recovery::Recovery,
    store: settings::Store,
    /// The state that tools and modes were last fitted to.
    seen: (Revision, Problem, Size),
}

impl Editor {
    pub fn new(host: Host, settings: Settings, file: Option<PathBuf>, asked: Option<Problem>) -> Self {
        let last_problem = settings.problem.parse().ok();
        let problem = asked.or(last_problem).unwrap_or(Problem::ALL[0]);
        let document = Document::new(reshaping::blank(problem, Size::fixed(10, 14)), Origin::default());
        let mut editor = Self {
            seen: (document.revision(), problem, document.maze().grid.size()),
            document,
            drawing: drawing::Drawing::new(problem),
            solving: Default::default(),
            layers: Layers::default(),
            playback: Default::default(),
            walking: Default::default(),
            text_panel: Default::default(),
            checking: Default::default(),
            store: settings::Store::new(host.settings_file.clone(), settings.clone()),
            settings,
            dialogs: Vec::new(),
            requests: Vec::new(),
            is_dark: false,
            errands: Vec::new(),
            after_save: Vec::new(),
            closing: None,
            recovery: recovery::Recovery::start(host.recovery_folder.clone(), host.waker.clone()),
            host,
        };
        match file {
            Some(file) => editor.load(file, asked),
            None if asked.or(last_problem).is_none() => editor.open_example(0),
            None => {}
        }
        if let Some(folder) = editor.host.recovery_folder.clone() {
            editor.errand(
                Errand::Quiet,
                move |_| Ok(recovery::Orphan::all_in(&folder)),
                Self::offer_recovery,
            );
        }
        editor
    }

    pub fn maze(&self) -> &Maze {
        self.document.maze()
    }

    pub fn spec(&self) -> &'static Spec {
        self.maze().problem.spec()
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.host.language)
    }

    pub fn name(&self) -> String {
        name_of(self.maze(), &self.document.origin, self.language())
    }

    pub fn window_title(&self) -> String {
        format!("{}{} - Mazewright", if self.document.is_unsaved() { "*" } else { "" }, self.name())
    }

    fn toast(&mut self, message: Message) {
        self.requests.push(Request::Toast(message));
    }

    /// Takes in finished work and starts what is due. Call it after every batch of input.
    pub fn update(&mut self) {
        self.poll_errands();
        self.poll_check();
        self.fit_to_document();
        let is_live = self.settings.live_solving || self.is_walking();
        self.solving.update(&self.document, is_live, self.drawing.is_busy(), &self.host.waker);
        self.update_walk();
        self.recovery.follow(&self.document);
        if let Some(error) = self.recovery.failure() {
            self.report(Err(msg!("recovery-failed", cause = error.message()).into()));
        }
        self.store.follow(&self.settings);
        self.continue_saving_and_closing();
    }

    /// Several inputs can come between two updates, so each that uses the selection calls this too.
    fn fit_to_document(&mut self) {
        let (problem, size) = (self.maze().problem, self.maze().grid.size());
        problem.spec().id.clone_into(&mut self.settings.problem);
        let (old_revision, old_problem, old_size) =
            std::mem::replace(&mut self.seen, (self.document.revision(), problem, size));
        if old_revision != self.document.revision() {
            self.walking.forget();
            self.playback.stop();
        }
        if old_problem != problem {
            self.layers.heat = None;
            if problem.spec().tile(self.drawing.tile).is_none() {
                self.drawing.tile = problem.spec().terrain();
            }
        }
        if old_size != size {
            self.drawing.selection = None;
            self.requests.push(Request::Fit);
        }
    }

    /// Whether any result is still on its way.
    #[cfg(any(test, feature = "bench"))]
    pub fn is_working(&self) -> bool {
        let is_grading = self.walking.is_grading() && self.solving.solution().is_some();
        !self.errands.is_empty()
            || self.solving.progress().is_some()
            || self.checking.progress().is_some()
            || is_grading
    }
}

fn name_of(maze: &Maze, origin: &Origin, language: Language) -> String {
    let name = match origin.path.as_ref().and_then(|path| path.file_name()) {
        Some(name) => name.to_string_lossy().into_owned(),
        None if maze.title.is_empty() => language.translate("untitled"),
        None => maze.title.chars().take(80).collect(),
    };
    name.replace(char::is_control, " ")
}

#[cfg(test)]
pub(crate) mod tests;

//! The whole window under thousands of random actions, with a frame drawn after each.

use std::path::{Path, PathBuf};

use egui_kittest::kittest::{NodeT, by};
use rand::RngExt;

use super::*;
use crate::editor::check::CheckMode;
use crate::editor::dialogs::{Dialog, Form};
use crate::editor::menus::{MENUS, MenuItem};
use crate::editor::settings::Settings;
use crate::editor::tests::always_wrong_program;
use crate::editor::{EXAMPLES, Host, Tab, TabId};
use crate::platform::file_dialog::{DialogOutcome, FileRequest, Mode, PendingChoice};
use crate::platform::tasks::tests::{hold_all, run_held};
use crate::terrain::place::one_of;
use crate::terrain::{Rng, seeded};
use crate::words::Label;

const ACTIONS: usize = 4000;
const PASTES: [&str; 6] = [
    "Mazewright selection\nS#\nGT\n",
    "3 4\nN..G\n.#..\n...D\n",
    "2 5\nH..#P\nP.X..\n",
    "#.",
    "RRDD",
    "nonsense",
];
const DIALOG_KEYS: [&str; 6] = ["Ctrl+Shift+S", "Ctrl+R", "Ctrl+G", "F2", "Ctrl+N", "F1"];

/// A tab before an action.
struct Before {
    id: TabId,
    maze: Maze,
    is_unsaved: bool,
    /// It is in front, or waits for a task of its own.
    may_change: bool,
}

struct Session {
    window: TestWindow,
    home: PathBuf,
    rng: Rng,
    menu_clicks: usize,
    tab_changes: usize,
    tasks_ended_under_dialogs: usize,
    /// The maze in front after each action.
    history: Vec<u64>,
}

/// Its file dialog answers a few frames later, always with a path in `home`.
fn launch(home: &Path) -> TestWindow {
    let folder = home.to_owned();
    let file_dialog = move |request: FileRequest| -> PendingChoice {
        let path = match request.mode {
            Mode::Open | Mode::OpenSeveral => Some(folder.join("9.ron")),
            Mode::Save { name } => Some(folder.join(name)),
            Mode::Folder => None,
        };
        Box::new(move |_| path.map_or(DialogOutcome::Cancelled, DialogOutcome::Picked))
    };
    let host = Host { file_dialogs: Some(Box::new(file_dialog)), ..host(Some(home)) };
    let mut settings = Settings::load(host.settings_file.as_deref());
    settings.recent.push(home.join("8.ron"));
    let mut editor = Editor::new(host, settings, Some(home.join("8.ron")), None);
    editor.act(Action::EditProgram(always_wrong_program()));
    TestWindow::of(editor)
}

/// The labels to click, for each command in the menus.
fn menu_paths(item: MenuItem, problem: Problem) -> Vec<Vec<Label>> {
    let MenuItem::Menu(name, items) = item else {
        return item.entries(problem).into_iter().map(|entry| vec![entry.name]).collect();
    };
    items
        .iter()
        .flat_map(|&item| menu_paths(item, problem))
        .map(|path| [vec![name.into()], path].concat())
        .collect()
}

impl Session {
    fn press_key(&mut self, keys: &str) {
        self.frame(key_events(keys));
    }

    fn click_at(&mut self, pos: Pos2) {
        self.frame([Event::PointerMoved(pos)]);
        self.window
            .frame([held(PointerButton::Primary, pos, true), held(PointerButton::Primary, pos, false)]);
    }

    fn click_menu(&mut self) {
        // Results that are on show are what a command could leave behind.
        if self.rng.random() {
            let example = self.rng.random_range(0..EXAMPLES.len());
            self.window.0.state_mut().apply(Action::OpenExample(example));
            self.window.settle();
            self.press_key(".");
        }
        let problem = self.window.editor().maze().problem;
        let paths = MENUS.iter().flat_map(|&(name, items)| menu_paths(MenuItem::Menu(name, items), problem));
        let paths: Vec<Vec<Label>> = paths.filter(|path| !path.contains(&"do-copy-picture".into())).collect();
        for &name in &paths[self.rng.random_range(0..paths.len())] {
            let label = self.window.editor().language().translate(name);
            let is_named = |node: &egui_kittest::Node<'_>| {
                node.accesskit_node().label().is_some_and(|own| own.trim_end_matches(['⏵', ' ']) == label)
            };
            let Some(button) = self.window.0.query_all(by().role(egui::Role::Button)).rfind(is_named) else {
                return;
            };
            self.click_at(button.rect().center());
            self.frame([]);
            self.frame([]);
        }
        self.menu_clicks += 1;
    }

    /// One of the last few is one of the open dialog's, if there is one.
    fn click_control(&mut self, among_last: usize) {
        let is_control = |node: &egui_kittest::Node<'_>| {
            matches!(
                node.accesskit_node().role(),
                egui::Role::Button | egui::Role::CheckBox | egui::Role::Tab
            )
        };
        let controls: Vec<Pos2> =
            self.window.0.query_all(by()).filter(is_control).map(|node| node.rect().center()).collect();
        let pos = one_of(&mut self.rng, &controls[controls.len().saturating_sub(among_last)..]);
        self.click_at(pos);
    }

    fn use_pointer(&mut self) {
        let rect = self.window.0.state().canvas.viewport.rect.expand(10.0);
        let pos = rect.lerp_inside(Vec2::new(self.rng.random(), self.rng.random()));
        let button = one_of(
            &mut self.rng,
            &[PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary],
        );
        let mut events = vec![Event::PointerMoved(pos)];
        if self.rng.random_ratio(2, 3) {
            events.push(held(button, pos, true));
        }
        if self.rng.random_ratio(2, 3) {
            events.extend(
                [PointerButton::Primary, PointerButton::Secondary].map(|button| held(button, pos, false)),
            );
        }
        self.frame(events);
    }

    /// Half of the time a dialog opens in the same frame, so that the task ends under it.
    fn start_task(&mut self) {
        let mut events = Vec::new();
        match self.rng.random_range(0..8) {
            0 => self.window.0.state_mut().apply(Action::Run(Command::Check(CheckMode::Search))),
            1..=3 => {
                let files = [0; 2]
                    .map(|_| self.home.join(format!("{}.ron", self.rng.random_range(0..=EXAMPLES.len()))));
                self.window.0.state_mut().apply(Action::Open(files.into()));
            }
            // As a path, it would lead out of `home`.
            _ if matches!(self.window.editor().dialog(), Some(Dialog::Form(Form::Path(_)))) => {}
            _ => events.push(Event::Paste(one_of(&mut self.rng, &PASTES).into())),
        }
        if self.rng.random() {
            let keys = one_of(&mut self.rng, &DIALOG_KEYS);
            events.extend(key_events(keys));
        }
        self.frame(events);
    }

    fn act(&mut self) {
        let editor = self.window.editor();
        let shortcuts: Vec<&str> =
            MenuEntry::all(editor.maze().problem).flat_map(|entry| entry.shortcuts).copied().collect();
        let has_dialog = editor.dialog().is_some();
        let keys = match self.rng.random_range(0..20) {
            0..=7 if has_dialog => return self.click_control(3),
            8..=11 if has_dialog => "Esc",
            0..=4 => return self.click_menu(),
            5..=7 => return self.use_pointer(),
            8..=9 => return self.click_control(usize::MAX),
            10..=11 => one_of(&mut self.rng, &["Up", "Down", "Left", "Right", "Enter", "Tab", "Esc"]),
            12..=14 => one_of(&mut self.rng, &shortcuts),
            15..=16 if editor.tabs().len() > 5 => "Ctrl+W",
            15..=17 => "Ctrl+Tab",
            _ => return self.start_task(),
        };
        self.press_key(keys);
    }

    /// Draws a frame, and makes sure that it changed no document that it should not have.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        run_held(|| self.rng.random());
        let editor = self.window.editor();
        let (front, language) = (editor.tab().id, editor.language());
        let snapshot = |tab: &Tab| Before {
            id: tab.id,
            maze: tab.maze().clone(),
            is_unsaved: tab.document.is_unsaved(),
            may_change: tab.id == front || !tab.tasks.is_empty(),
        };
        let before: Vec<Before> = editor.tabs().iter().map(snapshot).collect();
        let events: Vec<Event> = events.into_iter().collect();
        self.window.frame(events.clone());

        let editor = self.window.editor();
        self.tab_changes += usize::from(editor.tab().id != front);
        for old in before.iter().filter(|old| !old.may_change) {
            let Some(tab) = editor.tabs().iter().find(|tab| tab.id == old.id) else {
                assert!(!old.is_unsaved, "an unsaved tab was closed without asking");
                continue;
            };
            // An untouched example's words follow the language.
            let new = tab.maze();
            let is_translated = editor.language() != language && !tab.document.was_edited();
            let translated = Maze { title: new.title.clone(), notes: new.notes.clone(), ..old.maze.clone() };
            let is_same = *new == old.maze || (is_translated && *new == translated);
            assert!(
                is_same,
                "{events:?} in {front:?} changed {:?} from {} to {}, and {:?} is in front",
                old.id,
                old.maze.to_ron(),
                new.to_ron(),
                editor.tab().id
            );
        }
    }

    fn finish_tasks_under_dialog(&mut self) {
        let is_busy =
            |editor: &Editor| !editor.tab().tasks.is_empty() || editor.tab().check.progress().is_some();
        let tab = self.window.editor().tab();
        let asking = tab.id;
        if !is_busy(self.window.editor()) {
            return;
        }
        let Some((dialog, _)) = tab.dialogs.top() else { return };
        wait_until(|| {
            self.frame([]);
            !is_busy(self.window.editor()) || self.window.0.state().may_close
        });
        let editor = self.window.editor();
        let is_hidden = editor.tab().id != asking
            && editor.tabs().iter().any(|tab| tab.id == asking && tab.dialogs.get(dialog).is_some());
        assert!(
            !is_hidden || editor.asking() == Some("unsaved-title"),
            "another document came under a dialog"
        );
        self.tasks_ended_under_dialogs += 1;
    }
}

fn run_session(seed: u64, actions: usize) -> Session {
    hold_all();
    let home = tempfile::tempdir().unwrap();
    for (index, example) in EXAMPLES.iter().enumerate() {
        let text = example.maze(Language::English).to_ron();
        std::fs::write(home.path().join(format!("{index}.ron")), text).unwrap();
    }
    let mut session = Session {
        window: launch(home.path()),
        home: home.path().to_owned(),
        rng: seeded(seed, 0),
        history: Vec::new(),
        menu_clicks: 0,
        tab_changes: 0,
        tasks_ended_under_dialogs: 0,
    };
    for _ in 0..actions {
        session.act();
        session.finish_tasks_under_dialog();
        session.frame([]);
        session.history.push(crate::formats::fingerprint(session.window.editor().maze().to_ron().as_bytes()));
        if session.window.0.state().may_close {
            // The old editor writes its settings as it goes.
            drop(session.window);
            session.window = launch(home.path());
        }
    }
    session
}

#[test]
#[ignore = "slow"]
fn a_seed_repeats_its_session() {
    let [first, second] = [0; 2].map(|_| run_session(3, 150).history);
    assert_eq!(first, second);
    assert!(first.iter().collect::<std::collections::HashSet<_>>().len() > 10);
}

#[test]
#[ignore = "slow"]
fn random_actions_never_panic_and_change_no_document_but_their_own() {
    let session = run_session(10, ACTIONS);
    let counts = [session.menu_clicks, session.tab_changes, session.tasks_ended_under_dialogs];
    assert!(counts[0] > 300 && counts[1] > 100 && counts[2] > 10, "{counts:?}");
}

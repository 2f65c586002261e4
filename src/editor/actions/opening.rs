//! Bringing a maze in. A paste changes its own tab; all else asks for a new one.

use std::path::PathBuf;

use super::env::Env;
use crate::checker::ProgramLanguage;
use crate::editor::dialogs::{Destination, Question};
use crate::editor::dialogs::{Dialog, LettersDialog};
use crate::editor::document::{Document, Origin};
use crate::editor::examples::EXAMPLES;
use crate::editor::files::Contents;
use crate::editor::files::{OpenedFile, Orphan, Pasted, read_file, read_pasted};
use crate::editor::results::PuzzleProgress;
use crate::editor::settings::{Page, Settings};
use crate::editor::tab::{Launched, Request, Tab, TabEvent, TabKind, TaskKind, TaskResult};
use crate::error::Result;
use crate::formats::{ReadOptions, TextKind, route};
use crate::limits::check_length;
use crate::maze::Maze;
use crate::own_problems;
use crate::problems::Problem;
use crate::words::{Language, msg};

/// More than any judge takes.
const MOST_CODE_BYTES: usize = 512 << 10;

pub(crate) fn launch(
    tab: &mut Tab,
    settings: &Settings,
    problems_folder: Option<PathBuf>,
    given: Vec<PathBuf>,
    problem: Option<Problem>,
) {
    let Settings { open_files, front_file, file_problems, .. } = settings.clone();
    let recovery_folder = tab.recovery.folder.clone();
    tab.tasks.start(TaskKind::Launch, move |task| {
        let own = own_problems::in_folder(problems_folder.as_deref()).problems;
        let reopen = |path: &PathBuf| {
            let chosen = file_problems.get(path).and_then(|id| Problem::with_id(id, &own));
            read_file(path, &ReadOptions { chosen, is_asked: false, own: own.clone() }, task)
        };
        let options = ReadOptions { own: own.clone(), ..ReadOptions::asking(problem) };
        Ok(TaskResult::Launched(Box::new(Launched {
            reopened: open_files.iter().map(reopen).collect(),
            front: front_file,
            given: given.iter().map(|path| read_file(path, &options, task)).collect(),
            problem,
            orphans: recovery_folder.map(|folder| Orphan::all_in(&folder)).unwrap_or_default(),
        })))
    });
}

pub(super) fn finish_launch(tab: &mut Tab, launched: Launched, language: Language) {
    let Launched { reopened, front, given, problem, orphans } = launched;
    let has_files = reopened.iter().any(Result::is_ok);
    for file in reopened {
        match file {
            Ok(file) => place(tab, language, file.contents, Destination::NewTab(file.origin), None),
            Err(error) => tab.toast(error.message()),
        }
    }
    tab.events.extend(front.map(TabEvent::ShowFile));
    if let Some(problem) = problem.filter(|_| given.is_empty() && has_files) {
        let blank = Document::blank(problem, tab.maze().grid.size());
        tab.open_tab(tab.sibling(blank, TabKind::Blank));
    }
    given.into_iter().for_each(|file| receive_file(tab, file, problem, language));
    tab.events.extend(Question::about_recovery(orphans).map(TabEvent::AskInFront));
}

pub(crate) fn open_files(tab: &mut Tab, env: Env<'_>, paths: Vec<PathBuf>) {
    let (sources, mazes): (Vec<PathBuf>, Vec<PathBuf>) =
        paths.into_iter().partition(|path| ProgramLanguage::for_file(path).next().is_some());
    tab.events.extend(sources.into_iter().map(TabEvent::ChoseSource));
    if !mazes.is_empty() {
        let options = env.read_options(tab);
        tab.tasks.start(TaskKind::Open, move |task| {
            Ok(TaskResult::Opened(mazes.iter().map(|path| read_file(path, &options, task)).collect()))
        });
    }
}

pub(super) fn receive_file(
    tab: &mut Tab,
    file: Result<OpenedFile>,
    problem: Option<Problem>,
    language: Language,
) {
    match file {
        Ok(OpenedFile { contents, origin }) => {
            tab.events.extend(origin.path.clone().map(TabEvent::UsedFile));
            place(tab, language, contents, Destination::NewTab(origin), problem);
        }
        Err(error) => tab.events.push(TabEvent::AskInFront(Question::Error(error.message()))),
    }
}

/// Text that fits several problems is read as `asked`, or else the user chooses.
pub(super) fn place(
    tab: &mut Tab,
    language: Language,
    contents: Contents,
    destination: Destination,
    asked: Option<Problem>,
) {
    let mut reading = match contents {
        Contents::Mazes(reading) => reading,
        Contents::UnknownLetters(grid, cause) => {
            tab.open_dialog(Dialog::Letters(Box::new(LettersDialog::new(grid, cause, destination))));
            return;
        }
    };
    let Some(maze) = reading.pick(asked) else {
        // A reading that its judge could have given is the likelier one.
        reading.mazes.sort_by_cached_key(|maze| maze.notices().len());
        return tab.ask(Question::WhichProblem { reading, destination });
    };
    match destination {
        // Without the path, saving the example can never be offered in place of the problem file.
        Destination::NewTab(_) if reading.kind == TextKind::ProblemFile => {
            let title = language.translate(maze.problem.spec().name);
            tab.events.push(TabEvent::UsedProblem(maze.problem));
            tab.open_tab(tab.sibling(Document::new(Maze { title, ..maze }, Origin::default()), TabKind::Other),
            );
        }
        Destination::ThisTab if maze.is_puzzle => {
            tab.open_tab(maze_tab(tab, Document::new(maze, Origin::default())))
        }
        Destination::NewTab(origin) => {
            let mut document = Document::new(maze.clone(), origin);
            document.change(Maze { problem: asked.unwrap_or(maze.problem), ..maze });
            let mut new = maze_tab(tab, document);
            new.warnings = reading.warnings;
            tab.open_tab(new);
        }
        Destination::ThisTab => {
            let size = maze.grid.size().to_string();
            tab.toast(msg!("toast-pasted", size = size, problem = maze.problem.spec().name));
            // Judge text has no words of its own, so the user's stay. An example's are about the old maze.
            let keeps_words = reading.kind == TextKind::JudgeText && !has_example_words(tab, language);
            let Maze { title, notes, .. } = if keeps_words { tab.maze().clone() } else { maze.clone() };
            tab.events.push(TabEvent::UsedProblem(maze.problem));
            tab.replace_maze(Maze { title, notes, ..maze });
            tab.warnings = reading.warnings;
            tab.request(Request::Fit);
        }
    }
}

fn maze_tab(tab: &Tab, document: Document) -> Tab {
    let mut new = tab.sibling(document, TabKind::Other);
    if new.maze().is_puzzle {
        (new.puzzle, new.page) = (Some(PuzzleProgress::Open(Default::default())), Page::Try);
    }
    new
}

fn has_example_words(tab: &Tab, language: Language) -> bool {
    let TabKind::Example(index) = tab.kind else { return false };
    let own = tab.maze();
    let example = EXAMPLES[index].maze(language);
    example.title == own.title && example.notes == own.notes
}

pub(crate) fn paste(tab: &mut Tab, env: Env<'_>, text: String) {
    let options = env.read_options(tab);
    if text.len() < MOST_CODE_BYTES
        && text.lines().count() > 2
        && ProgramLanguage::of_code(&text).is_some()
        && tab.page == Page::Check
    {
        tab.events.push(TabEvent::PastedCode(text));
    } else if tab.is_walking() {
        read_route(tab, text, (!tab.is_open_puzzle()).then_some(options));
    } else {
        tab.tasks
            .start(TaskKind::Paste, move |task| read_pasted(&text, &options, task).map(TaskResult::Pasted));
    }
}

/// With `as_maze`, text that looks like a grid replaces the maze, as on any other page.
pub(super) fn read_route(tab: &mut Tab, text: String, as_maze: Option<ReadOptions>) {
    let maze = tab.maze().clone();
    let revision = tab.document.revision();
    tab.tasks.start(TaskKind::Paste, move |task| {
        let route = check_length(text.len() as u64).and_then(|()| route::read(&text, &maze));
        let is_walkable = route.as_ref().is_ok_and(|(attempt, _)| attempt.illegal.is_none());
        if let Some(options) = as_maze.filter(|_| !is_walkable && text.trim().contains('\n')) {
            // A grid of digits may also read as a list of cells.
            let pasted = read_pasted(&text, &options, task);
            let is_pair = |line: &str| line.split_whitespace().count() == 2;
            let is_known = matches!(pasted, Ok(Pasted::Clip(_) | Pasted::Whole(Contents::Mazes(_))));
            let is_maze = is_known && !text.trim().lines().skip(1).all(is_pair);
            if is_maze || (route.is_err() && text.contains(['.', '#'])) {
                return pasted.map(TaskResult::Pasted);
            }
        }
        Ok(TaskResult::Route { revision, route })
    });
}

pub(super) fn receive_paste(tab: &mut Tab, pasted: Pasted, language: Language) {
    match pasted {
        Pasted::Clip(tiles) => {
            tab.finish_editing();
            tab.tools.float(*tiles, &mut tab.document);
        }
        Pasted::Whole(contents) => place(tab, language, contents, Destination::ThisTab, None),
    }
}

pub(super) fn reload(tab: &mut Tab, env: Env<'_>, path: PathBuf) {
    tab.closing = None;
    let options = env.read_options(tab);
    tab.tasks.start(TaskKind::Open, move |task| read_file(&path, &options, task).map(TaskResult::Reloaded));
}

/// It is one undo step, so the user's own changes can be had back.
pub(super) fn receive_reloaded(tab: &mut Tab, file: OpenedFile) {
    let reading = match file.contents {
        Contents::Mazes(reading) => reading,
        Contents::UnknownLetters(_, error) => return tab.report(&error),
    };
    match reading.asked_as(None) {
        Ok(maze) => {
            tab.replace_maze(maze);
            tab.document.mark_saved(tab.document.revision(), file.origin);
            tab.warnings = reading.warnings;
        }
        Err(error) => tab.report(&error),
    }
}

pub(crate) fn open_example(tab: &mut Tab, index: usize, language: Language) {
    let document = Document::new(EXAMPLES[index].maze(language), Origin::default());
    tab.open_tab(tab.sibling(document, TabKind::Example(index)));
}

/// An example that was never edited changes its title and notes along with the rest of the window.
pub(crate) fn translate_example(tab: &mut Tab, language: Language) {
    if let TabKind::Example(index) = tab.kind
        && !tab.document.was_edited()
        && tab.document.origin.path.is_none()
    {
        tab.document = Document::new(EXAMPLES[index].maze(language), Origin::default());
    }
}

pub(super) fn open_counterexample(tab: &mut Tab, language: Language) {
    let Some(tried) = tab.check.other_maze(tab.maze()) else { return };
    let mut new = counterexample_tab(tab, tried, language);
    new.check.take_over(&tab.check, tried);
    tab.open_tab(new);
}

pub(super) fn open_kept(tab: &mut Tab, index: usize, language: Language) {
    let Some(kept) = tab.check.kept.get(index).filter(|kept| !kept.maze.is_same_input(tab.maze())) else {
        return;
    };
    let new = counterexample_tab(tab, &kept.maze, language);
    tab.open_tab(new);
}

fn counterexample_tab(tab: &Tab, maze: &Maze, language: Language) -> Tab {
    let maze = Maze {
        title: language.translate("check-maze-title"),
        notes: String::new(),
        is_puzzle: false,
        ..maze.clone()
    };
    let mut new = tab.sibling(Document::new(maze, Origin::default()), TabKind::Counterexample);
    new.page = Page::Check;
    new.solving.start(&new.document);
    new
}

pub(super) fn restore(tab: &mut Tab, orphan: Orphan) {
    let mut new = tab.sibling(Document::restored(orphan.maze, orphan.origin), TabKind::Other);
    new.recovery.adopt(orphan.copy, &new.document);
    tab.open_tab(new);
}

pub(super) fn delete_copy(tab: &mut Tab, orphan: Orphan) {
    tab.tasks.start(TaskKind::Probe, move |_| {
        orphan.copy.remove();
        Ok(TaskResult::Requests(Vec::new()))
    });
}

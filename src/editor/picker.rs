//! Asking for a path: through the system's file dialog or, where there is none, a field of our own.

use std::future::Future;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Editor;
use super::dialog::{Dialog, Question};
use super::errands::Errand;
use crate::words::msg;

/// Nobody cancels a dialog this quickly: it never opened.
const TOO_QUICK: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pick {
    /// The name of a kind of file, and its endings.
    Open(&'static str, &'static [&'static str]),
    /// The endings that the name may have. The first is added if it has none of them.
    Save(&'static [&'static str]),
    Folder,
}

type OnPath = Box<dyn FnOnce(&mut Editor, PathBuf)>;

pub(crate) struct PathQuestion {
    pub title: &'static str,
    pub typed: String,
    /// The system's dialog is open, and the field is only a way out.
    pub is_waiting: bool,
    pick: Pick,
    on_path: OnPath,
}

static DIALOG_FAILED: AtomicBool = AtomicBool::new(false);

/// rfd answers a missing dialog just as it answers Cancel. Only its log tells them apart.
struct DialogLog;

impl log::Log for DialogLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            DIALOG_FAILED.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

impl Editor {
    pub(super) fn pick(
        &mut self,
        title: &'static str,
        pick: Pick,
        on_path: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        let known =
            self.document.origin.path.iter().chain(&self.settings.recent).find_map(|path| path.parent());
        let folder = known.map(Path::to_owned).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let name = if let Pick::Save(endings) = pick {
            format!("{}.{}", self.file_stem(), endings[0])
        } else {
            String::new()
        };
        let (typed, is_waiting) = (folder.join(&name).display().to_string(), self.host.has_file_dialog);
        self.dialogs.push(Dialog::Path(PathQuestion {
            title,
            typed,
            is_waiting,
            pick,
            on_path: Box::new(on_path),
        }));
        if is_waiting {
            // A dialog that starts in a folder that is gone does not open at all.
            let nearest_folder =
                move |_: &_| Ok(folder.ancestors().find(|folder| folder.is_dir()).map(Path::to_owned));
            self.errand(Errand::Pick, nearest_folder, move |editor, folder| {
                editor.open_system_dialog(title, pick, folder, &name)
            });
        }
    }

    fn open_system_dialog(&mut self, title: &'static str, pick: Pick, folder: Option<PathBuf>, name: &str) {
        if log::set_logger(&DialogLog).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        DIALOG_FAILED.store(false, Relaxed);
        let words = self.language();
        let mut dialog = rfd::AsyncFileDialog::new().set_title(words.translate(title));
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        // Made on this thread, as macOS requires, and awaited on another.
        let choice: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match pick {
            Pick::Open(kind, endings) => Box::pin(
                dialog
                    .add_filter(words.translate(kind), endings)
                    .add_filter(words.translate("pick-all-files"), &["*"])
                    .pick_file(),
            ),
            Pick::Save(endings) => Box::pin(
                dialog.add_filter(endings[0].to_uppercase(), endings).set_file_name(name).save_file(),
            ),
            Pick::Folder => Box::pin(dialog.pick_folder()),
        };
        let opened = Instant::now();
        let wait = move |_: &_| {
            let path = pollster::block_on(choice).map(|file| file.path().to_owned());
            Ok((path, DIALOG_FAILED.load(Relaxed) || opened.elapsed() < TOO_QUICK))
        };
        self.errand(Errand::Pick, wait, |editor, (path, never_opened)| {
            let waiting = editor
                .dialogs
                .iter()
                .rposition(|dialog| matches!(dialog, Dialog::Path(question) if question.is_waiting));
            let Some(Dialog::Path(question)) = waiting.map(|index| editor.dialogs.remove(index)) else {
                return editor.report(path.map_or(Ok(()), |_| Err(msg!("path-abandoned").into())));
            };
            match path {
                Some(path) => editor.accept_path(question, path),
                None if never_opened => {
                    editor.dialogs.push(Dialog::Path(PathQuestion { is_waiting: false, ..question }))
                }
                None => {}
            }
        });
    }

    pub fn accept_typed_path(&mut self, question: PathQuestion) {
        let path = typed_path(&question.typed);
        self.accept_path(question, path);
    }

    /// The system's dialog has asked about replacing only the very name that was typed into it.
    fn accept_path(&mut self, question: PathQuestion, mut path: PathBuf) {
        let PathQuestion { pick, on_path, is_waiting: from_system, .. } = question;
        let Pick::Save(endings) = pick else { return on_path(self, path) };
        let has_ending =
            path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)));
        if has_ending && from_system {
            return on_path(self, path);
        }
        if !has_ending {
            path.add_extension(endings[0]);
        }
        let looked_at = path.clone();
        self.errand(
            Errand::Quiet,
            move |_| Ok(looked_at.is_file()),
            |editor, exists| {
                if !exists {
                    return on_path(editor, path);
                }
                let text = msg!("replace-text", path = &*path);
                editor.ask(Question::new("replace-title", text, &["button-replace"], |editor, _| {
                    on_path(editor, path)
                }));
            },
        );
    }

    /// A name to propose. A title may hold anything, so only its letters and digits are used.
    fn file_stem(&self) -> String {
        if let Some(stem) = self.document.origin.path.as_deref().and_then(Path::file_stem) {
            return stem.to_string_lossy().into_owned();
        }
        let words = self
            .maze()
            .title
            .split(|character: char| !character.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        if stem.is_empty() { self.spec().id.to_owned() } else { stem }
    }
}

/// Takes the quotes that Windows' "Copy as path" adds, and `~` for the home folder.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches('"');
    typed
        .strip_prefix("~/")
        .and_then(|rest| Some(dirs::home_dir()?.join(rest)))
        .unwrap_or_else(|| typed.into())
}

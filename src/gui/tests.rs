//! The whole window, driven without a display. The harness also fails on any input that has no
//! accessible name and on any glyph that no font has.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, ViewportEvent, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::app::App;
use super::shortcut;
use crate::editor::menus::MenuEntry;
use crate::editor::settings::Page;
use crate::editor::tests::results::slow_maze;
use crate::editor::tests::{host, wait_until};
use crate::editor::tools::Tool;
use crate::editor::{Action, Command, Editor};
use crate::grid::{Grid, Pos, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::problems::tests::maze;
use crate::words::Language;

mod canvas;
mod modes;
mod random_session;
mod tabs;
mod workflows;

struct TestWindow(Harness<'static, App>);

impl TestWindow {
    fn showing(maze: Maze) -> Self {
        Self::of(Editor::holding(maze, host(None)))
    }

    fn of(editor: Editor) -> Self {
        let builder = Harness::builder().with_size([900.0, 600.0]).with_max_steps(100);
        let mut window = Self(builder.build_eframe(|creation| App::new(&creation.egui_ctx, editor)));
        window.settle();
        window
    }

    fn new(problem: Problem, rows: &str) -> Self {
        Self::showing(maze(problem, rows))
    }

    fn editor(&self) -> &Editor {
        &self.0.state().editor
    }

    fn settle(&mut self) {
        wait_until(|| {
            self.0.step();
            !self.editor().is_working()
        });
        self.0.run_steps(3);
    }

    fn cell(&self, row: usize, col: usize) -> Pos2 {
        let app = self.0.state();
        app.canvas.viewport.rect.min + Vec2::from(app.canvas.viewport.view().centre(Pos::new(row, col)))
    }

    /// All in a single frame, as from a fast mouse on a slow machine.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.step();
    }

    fn drag_with(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        self.frame([
            Event::PointerMoved(from),
            held(button, from, true),
            Event::PointerMoved(to),
            held(button, to, false),
        ]);
        self.settle();
    }

    fn drag(&mut self, from: (usize, usize), to: (usize, usize)) {
        self.drag_with(PointerButton::Primary, self.cell(from.0, from.1), self.cell(to.0, to.1));
    }

    fn keys(&mut self, shortcuts: &str) {
        for shortcut in shortcuts.split(' ') {
            let (modifiers, key) = shortcut::parse(shortcut).unwrap();
            self.0.key_press_modifiers(modifiers, key);
            self.settle();
        }
    }

    fn send(&mut self, event: Event) {
        self.0.event(event);
        self.settle();
    }

    /// The last button of that name, which is the one on top.
    fn click(&mut self, name: &str) {
        self.0
            .get_all_by_label(name)
            .rfind(|node| egui_kittest::kittest::NodeT::accesskit_node(node).role() != egui::Role::Label)
            .unwrap()
            .click();
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }
}

fn key_events(keys: &str) -> [Event; 2] {
    let (modifiers, key) = shortcut::parse(keys).unwrap();
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

fn held(button: PointerButton, pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

#[test]
fn no_two_commands_share_a_shortcut() {
    for &problem in Problem::all() {
        let mut taken =
            vec![(Modifiers::NONE, Key::Enter), (Modifiers::NONE, Key::Space), (Modifiers::NONE, Key::Tab)];
        for keys in MenuEntry::all(problem).flat_map(|entry| entry.shortcuts) {
            let shortcut = shortcut::parse(keys).unwrap_or_else(|| panic!("{keys} is no key"));
            assert!(!taken.contains(&shortcut), "{keys} is taken twice");
            taken.push(shortcut);
        }
    }
}

#[test]
fn the_fonts_have_every_glyph_of_both_languages_and_all_of_hangul() {
    let window = TestWindow::new(Problem::Gifts, ".");
    let words = [include_str!("../../assets/i18n/en.ftl"), include_str!("../../assets/i18n/ko.ftl")].concat();
    let words = words + &Problem::all().iter().filter_map(|problem| problem.spec().file).collect::<String>();
    let mut characters =
        words.chars().filter(|character| !character.is_control()).chain('가'..='힣').chain('ㄱ'..='ㅣ');
    let font = egui::FontId::proportional(13.0);
    assert_eq!(
        window.0.ctx.fonts_mut(|fonts| characters.find(|&character| !fonts.has_glyph(&font, character))),
        None
    );
}

#[test]
#[ignore = "slow"]
fn every_panel_menu_and_dialog_fits_the_smallest_promised_window_in_both_languages() {
    for (language, problem) in [Language::English, Language::Korean].into_iter().flat_map(|language| {
        ["gifts", "trash", "ghosts", "boj-1194", "boj-4485", "boj-17836"]
            .map(|id| (language, id.parse().unwrap()))
    }) {
        let mut window = TestWindow::new(problem, "S.#P/.T.G/#..E");
        window.0.state_mut().apply(Action::Run(Command::Language(Some(language))));
        for keys in [
            "F5",
            "F6",
            "F7",
            "F8",
            "F4",
            "Ctrl+N",
            "Ctrl+P",
            "Ctrl+O",
            "Ctrl+R",
            "Ctrl+G",
            "F2",
            "Ctrl+E",
            "F1",
            "Ctrl+J",
            "Ctrl+Shift+E",
            "Ctrl+Shift+P",
        ] {
            window.keys(keys);
            let screen = window.0.ctx.content_rect();
            let layers: Vec<egui::LayerId> =
                window.0.ctx.memory(|memory| memory.areas().visible_layer_ids().into_iter().collect());
            for rect in layers
                .into_iter()
                .filter_map(|layer| window.0.ctx.memory(|memory| memory.area_rect(layer.id)))
            {
                assert!(screen.contains_rect(rect), "{keys} in {language:?}: {rect}");
            }
            assert_eq!(
                window.editor().settings().side_panel_width,
                290.0,
                "{keys} in {language:?} widened the panel"
            );
            window.keys("Esc");
            assert!(window.editor().dialog().is_none());
        }
        for &(menu, _) in crate::editor::menus::MENUS {
            window.click(&language.translate(menu));
            assert!(egui::Popup::is_any_open(&window.0.ctx), "{menu}");
            window.keys("Esc");
        }
    }
}

#[test]
fn a_problem_is_chosen_with_the_keys_or_with_one_click() {
    let mut window = TestWindow::new(Problem::Gifts, "S.PE");
    window.keys("Ctrl+P");
    window.send(Event::Text("1194".into()));
    window.keys("Down Enter");
    assert_eq!(window.editor().maze().problem.to_string(), "boj-1194");
    window.click("Choose a problem…");
    window.click("Monsters");
    assert_eq!(window.editor().maze().problem.to_string(), "cses-1194");
    assert!(window.editor().dialog().is_none());
}

#[test]
fn help_lists_every_command() {
    let mut window = TestWindow::new(Problem::Gifts, ".");
    window.keys("F1");
    for MenuEntry { name, .. } in MenuEntry::all(Problem::Gifts) {
        assert!(window.shows(&Language::English.translate(name)), "{name:?}");
    }
    assert!(window.shows("Ctrl+Shift+Z"));
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut window = TestWindow::new(Problem::Gifts, "S.PE");
    window.keys("F2");
    window.keys("Esc P");
    window.0.run_steps(40);
    assert_eq!(window.0.output().viewport_output[&ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
}

#[test]
fn the_blue_button_shows_the_focus() {
    let mut window = TestWindow::new(Problem::Gifts, "S.PE");
    let has_ring = |window: &TestWindow| {
        let ring = window.0.get_by_label("Solve").rect().expand(1.0);
        window.0.output().shapes.iter().any(|clipped| matches!(&clipped.shape, egui::Shape::Rect(shape) if shape.rect == ring && shape.stroke.width >= 2.0))
    };
    assert!(!has_ring(&window));
    window.0.get_by_label("Solve").focus();
    window.settle();
    assert!(has_ring(&window));
}

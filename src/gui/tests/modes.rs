use egui_kittest::kittest::{NodeT, by};

use super::*;
use crate::editor::menus::{MENUS, MenuItem};
use crate::editor::settings::Settings;

fn code(window: &TestWindow) -> &str {
    window.editor().checked_program().code().unwrap()
}

#[test]
fn the_first_screen_has_at_most_30_controls_and_the_menus_60_entries() {
    use egui::Role::{Button, CheckBox, ComboBox, Link, RadioButton, Slider, SpinButton, Tab, TextInput};
    let window = TestWindow::of(Editor::new(host(None), Settings::default(), None, None));
    let roles = [Button, CheckBox, RadioButton, Tab, Slider, SpinButton, ComboBox, Link, TextInput];
    let controls =
        window.0.query_all(by()).filter(|node| roles.contains(&node.accesskit_node().role())).count();
    assert!((20..=30).contains(&controls), "{controls}");

    fn count(items: &[MenuItem]) -> usize {
        let of = |item: &MenuItem| match item {
            MenuItem::Separator => 0,
            MenuItem::Menu(_, items) => 1 + count(items),
            _ => 1,
        };
        items.iter().map(of).sum()
    }
    assert!(MENUS.iter().map(|(_, items)| count(items)).sum::<usize>() <= 60);
}

#[test]
fn keys_within_one_frame_edit_the_code_in_order_and_choose_no_tool() {
    let mut window = TestWindow::new(Problem::Ghosts, "S.E");
    window.keys("F8");
    let (text, key) = (|text: &str| vec![Event::Text(text.into())], |keys: &str| key_events(keys).to_vec());
    let typed =
        [text("import sys"), key("Enter"), text("if a:"), key("Enter"), key("Tab"), key("L"), text("l")];
    window.frame([typed.concat(), key("Enter"), key("Shift+Tab"), text("b"), key("Ctrl+/")].concat());
    window.0.run_steps(20);
    assert_eq!(code(&window), "import sys\nif a:\n        l\n    # b");
    assert_eq!(window.editor().tab().tools.tool, Tool::Brush);
}

#[test]
fn the_code_keeps_the_focus_through_a_run_whose_buttons_stay_in_place() {
    let mut window = TestWindow::new(Problem::Ghosts, "S.E");
    window.keys("F8");
    window.send(Event::Text("import sys\nprint(sys.stdin.read())\nprint(missing)\n".into()));
    let place = |window: &TestWindow| window.0.get_by_label("Run on this one").rect();
    let before = place(&window);
    window.click("Run on this one");
    assert!(window.shows("Runtime error") && place(&window) == before);
    window.send(Event::Text("#".into()));
    assert!(code(&window).ends_with(")\n#"));
    window.click("code.py, line 3");
    window.send(Event::Text("_".into()));
    assert!(code(&window).contains("\n_print(missing)"));
}

#[test]
fn find_selects_the_next_match() {
    let mut window = TestWindow::new(Problem::Ghosts, "S.E");
    window.keys("F8");
    window.send(Event::Text("한 dist Dist".into()));
    window.keys("Ctrl+F");
    window.send(Event::Text("dist".into()));
    window.keys("Enter");
    assert!(window.shows("2 / 2"));
    window.keys("Esc");
    window.send(Event::Text("d".into()));
    assert_eq!(code(&window), "한 dist d");
}

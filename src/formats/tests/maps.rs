use super::*;

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n@.TG\nSWO.\n";

#[test]
fn a_moving_ai_map_is_a_plain_maze_however_it_was_saved() {
    let forms = [
        MAP.into(),
        MAP.replace('\n', " \r\n").into_bytes(),
        MAP.replace("height 2\nwidth 4", "width\t4\n\nheight  2").into_bytes(),
        utf16(&format!("\u{feff}{}", MAP.trim()), u16::to_le_bytes),
    ];
    for form in forms {
        let maze = read(form).unwrap();
        assert_eq!((maze.problem, &*letters(&maze.grid)), (Problem::plain(), "#.#./.##."));
    }
}

#[test]
fn a_damaged_map_is_refused_with_its_place() {
    for (old, new, key, place) in [
        ("height 2", "height 3", "read-header-rows", None),
        ("height 2", "height 1", "read-header-rows", None),
        ("height 2", "height 99999999", "size-limit", None),
        ("width 4", "width four", "map-header", Some((3, 1))),
        ("map\n", "", "map-header", Some((4, 1))),
        ("SWO.", "SW.", "read-ragged", Some((6, 4))),
        ("SWO.", "SW?.", "map-letter", Some((6, 3))),
    ] {
        let error = read(MAP.replace(old, new)).unwrap_err();
        assert_eq!((error.key(), error.line_and_column()), (key, place), "{new}");
    }
}

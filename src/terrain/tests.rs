use super::place::{distances, force_many};
use super::*;

#[test]
fn corridor_styles_are_connected_and_only_loops_has_loops() {
    for style in [Style::Perfect, Style::Snake, Style::Spiral, Style::Loops, Style::Rooms] {
        let grid = style.build(Size::fixed(21, 31), None, &mut seeded(3, 0));
        let floor = grid.count(Tile::FLOOR);
        assert_eq!(
            distances(&grid, Pos::default(), &seeded(0, 0)).unwrap().reached().count(),
            floor,
            "{style:?}"
        );
        let passages = grid
            .find(Tile::FLOOR)
            .flat_map(|pos| grid.size().neighbours(pos))
            .filter(|&pos| grid.at(pos) == Tile::FLOOR);
        assert_eq!(
            passages.count() / 2 == floor - 1,
            !matches!(style, Style::Loops | Style::Rooms),
            "{style:?}"
        );
    }
}

#[test]
fn many_picks_of_a_rare_kind_of_cell_look_at_the_grid_once() {
    let mut grid = Grid::filled(Size::fixed(2000, 2000), Tile::FLOOR);
    let looks = std::cell::Cell::new(0);
    let is_rare = |pos: Pos| {
        looks.set(looks.get() + 1);
        pos.row == 7 && pos.col < 50
    };
    force_many(&mut grid, Tile::GHOST, 50, &mut seeded(1, 0), is_rare);
    assert_eq!(grid.count(Tile::GHOST), 50);
    assert!(looks.get() < 2 * grid.size().cells(), "{}", looks.get());
}

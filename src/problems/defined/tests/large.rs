//! Large mazes that must be solved, or refused for a true reason.

use super::*;
use crate::grid::{Grid, Tile};

fn tolls(fields: &str) -> Problem {
    let file = format!(
        r##"Problem(id: "tolls", title: (en: "Tolls"), statement: (en: "Pay little."), input: (header: "R C"),
        tiles: {{".": Floor, "#": Wall, "1": Cost(7), "2": Cost(90), "3": Cost(700), "4": Cost(2100), "5": Cost(9999)}},
        start: Corner, goal: Corner, costs: (floor: 1), output: (route: "{{cost}}", no_route: "-1"), {fields}
        example: (input: "1 2\n..", output: "1"))"##
    );
    Problem::read(file.as_bytes()).unwrap()
}

fn tile_of(problem: Problem, letter: u8) -> Tile {
    problem.spec().tiles.iter().find(|tile| tile.letter == Some(letter)).unwrap().tile
}

#[test]
fn high_costs_are_refused_only_where_their_sum_overflows() {
    let problem = tolls("");
    let (size, dear) = (Size::fixed(1000, 1000), tile_of(problem, b'5'));
    let mut grid = Grid::filled(size, Tile::FLOOR);
    grid.set(size.last(), dear);
    assert_eq!(Maze::new(problem, grid).solve().unwrap().answer(), Some("11996"));
    let snake = crate::terrain::snake_to_corner(size).with_replaced(Tile::FLOOR, dear);
    assert_eq!(Maze::new(problem, snake).solve().unwrap_err().key(), "defined-limit-sum");
}

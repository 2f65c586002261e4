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

fn random_tolls(problem: Problem, side: usize) -> Maze {
    let (tiles, mut rng) = (b".1234".map(|letter| tile_of(problem, letter)), crate::terrain::seeded(5, 0));
    Maze::new(
        problem,
        Grid::from_fn(Size::fixed(side, side), |_| crate::terrain::place::one_of(&mut rng, &tiles)),
    )
}

#[test]
fn a_deadline_that_cannot_bind_changes_no_answer_at_a_million_cells() {
    let answers = ["", "deadline: (least: 1000000, most: 1000000),"]
        .map(|fields| random_tolls(tolls(fields), 1000).solve().unwrap().answer().map(str::to_owned));
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn a_deadline_that_binds_gives_the_answer_of_a_table_for_each_tick() {
    const SIDE: usize = 60;
    for deadline in [117, 118, 124, 136] {
        let maze = random_tolls(tolls(&format!("deadline: (least: {deadline}, most: {deadline}),")), SIDE);
        let (size, costs) = (maze.grid.size(), [1, 7, 90, 700, 2100]);
        let tiles = b".1234".map(|letter| tile_of(maze.problem, letter));
        let cost = |pos: Pos| costs[tiles.iter().position(|&tile| tile == maze.grid.at(pos)).unwrap()];
        let mut least = vec![u64::MAX / 2; size.cells()];
        least[0] = 0;
        for _ in 0..deadline {
            let at = |pos: Pos| least[pos.row * SIDE + pos.col];
            let next =
                |pos: Pos| size.neighbours(pos).map(|near| at(near) + cost(pos)).fold(at(pos), u64::min);
            least = size.area().cells().map(next).collect();
        }
        let expected = if deadline < 118 { "-1".to_owned() } else { least[size.cells() - 1].to_string() };
        assert_eq!(maze.solve().unwrap().answer(), Some(&*expected), "{deadline}");
    }
}

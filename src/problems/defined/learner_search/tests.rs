use super::*;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::problems::defined::{Defined, Definition};

#[test]
fn a_huge_budget_is_not_spent_going_round_in_circles() {
    let file = r#"(
        id: "jumps", title: (en: "Jumps"), statement: (en: "Reach the corner."), input: (header: "R C"),
        tiles: {".": Floor, "a": Key, "A": Door("a")}, start: Corner, goal: Corner,
        budget: (spent_on: Jumps, least: 60000, most: 60000), output: (route: "{steps}", no_route: "-1"),
        example: (input: "1 2\n..\n", output: "1"),
    )"#;
    let problem = Defined::new(Definition::parse(file).unwrap(), file, true).ok().unwrap();
    let locked = Maze::read(b"3 3\n...\n...\n..A\n", Problem::read(file.as_bytes()).ok()).unwrap().instance();
    let mechanics = Mechanics::new(&problem, &locked).unwrap();
    let hazard = mechanics.hazard_arrival(&Default::default()).unwrap();
    let searched = search(&mechanics, &hazard, &Dir::WITH_JUMPS, Flags::EachState);
    assert!(searched.arrival.is_none() && (8..=90).contains(&searched.nodes.len()));
}

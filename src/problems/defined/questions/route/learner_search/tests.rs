use super::*;
use crate::problems::defined::tests::{input, with_game};

#[test]
fn a_huge_budget_is_not_spent_going_round_in_circles() {
    let mut maze = input("boj-14442", "2 4 1/0110/0000");
    maze.parameters.budget = Some(60_000);
    with_game(&maze, |game| {
        let mut game = game.clone();
        game.moves = vec![Dir::Left, Dir::Right];
        let searched = search(&game, &game.moves, Flags::OnePerFloorCell, QueueOrder::Cheapest);
        assert!(searched.arrival.is_none() && (4..=12).contains(&searched.nodes.len()));
    });
}

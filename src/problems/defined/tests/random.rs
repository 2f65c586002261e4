//! The engine against the simulation, on random mazes of random problems.

use rand::RngExt;

use super::simulation::{Aim, Cell, Gait, Game};
use super::*;
use crate::problems::Scale;
use crate::problems::tests::is_translated;
use crate::terrain::place::one_of;
use crate::terrain::{Rng, seeded};

/// Any mix of the ingredients. The game has no maze yet.
pub(super) fn any_rules(rng: &mut Rng) -> (Game, String, bool) {
    use Aim::*;
    let gait = one_of(
        rng,
        &[Gait::Four, Gait::Four, Gait::Four, Gait::Four, Gait::Eight, Gait::Knight, Gait::Slide],
    );
    let (slides, steps_out) = (gait == Gait::Slide, matches!(gait, Gait::Four | Gait::Eight));
    let spending = if slides { 2 } else { rng.random_range(0..4) };
    let costs = rng
        .random_ratio(2, 5)
        .then(|| (rng.random_range(0..3), (rng.random() && !slides).then(|| rng.random_range(0..6))));
    let game = Game {
        rows: Vec::new(),
        start: (0, 0),
        aim: one_of(
            rng,
            &[
                Letters,
                Letters,
                Corner,
                Corner,
                Border,
                OtherBorder,
                if steps_out { Outside } else { Letters },
            ],
        ),
        gait,
        ends_may_be_walls: rng.random(),
        breaks: spending == 0,
        jumps: spending == 1 && gait != Gait::Knight,
        budget: 0,
        wins_ties: rng.random(),
        enters_exit: rng.random(),
        costs,
        start_is_paid: costs.is_some() && rng.random(),
        turn_cost: (costs.is_some() && rng.random_ratio(1, 3)).then(|| rng.random_range(0..9)),
        deadline: rng.random_ratio(1, 3).then_some(0),
    };
    let mut extras = String::new();
    for (letters, is_used) in [
        ("*", rng.random() && !slides),
        ("L", rng.random_ratio(1, 4)),
        ("aAAbB", rng.random()),
        ("w", rng.random_ratio(1, 4)),
        ("3377", costs.is_some()),
    ] {
        extras += if is_used { letters } else { "" };
    }
    (game, extras, rng.random_ratio(1, 4))
}

pub(super) fn file(game: &Game, extras: &str, starts_in_corner: bool) -> String {
    let roles = [
        ('*', "Fire"),
        ('a', "Key"),
        ('b', "Key"),
        ('A', "Door(\"a\")"),
        ('B', "Door(\"b\")"),
        ('w', "Sword"),
        ('L', "Lever"),
        ('3', "Cost(3)"),
        ('7', "Cost(7)"),
    ];
    let mut tiles: Vec<(char, &str)> =
        roles.into_iter().filter(|&(letter, _)| extras.contains(letter)).collect();
    tiles.extend([('.', "Floor"), ('#', "Wall")]);
    tiles.extend((!starts_in_corner).then_some(('S', "Start")));
    tiles.extend((game.aim == Aim::Letters).then_some(('E', "Exit")));
    let tiles: String = tiles.iter().map(|(letter, role)| format!("\"{letter}\": {role}, ")).collect();
    let (mut header, mut fields) = (
        String::from("R C"),
        format!("moves: {:?}, ends: (may_be_walls: {}),", game.gait, game.ends_may_be_walls),
    );
    if game.breaks || game.jumps {
        header += " K";
        fields += &format!(
            "budget: (spent_on: {}, least: 0, most: 3),",
            if game.jumps { "Jumps" } else { "Walls" }
        );
    }
    fields.extend(game.turn_cost.map(|cost| format!("turns: (cost: {cost}),")));
    if game.deadline.is_some() {
        header += " T";
        fields += "deadline: (least: 0, most: 20),";
    }
    if let Some((floor, wall)) = game.costs {
        fields += &format!("costs: (floor: {floor}, wall: {wall:?}, start_is_paid: {}),", game.start_is_paid);
    }
    format!(
        r#"Problem(id: "random", title: (en: "Random"), statement: (en: "Go."), input: (header: "{header}"), tiles: {{{tiles}}},
        start: {}, goal: {}, hazard: (wins_ties: {}, enters_exit: {}), {fields}
        output: (route: "{} {{steps}}", no_route: "none"), limits: (rows: (least: 1, most: 30), cols: (least: 1, most: 30)),
        example: (input: "", output: ""))"#,
        if starts_in_corner { "Corner" } else { "Letter" },
        if game.aim == Aim::Letters { "AnyLetter".to_owned() } else { format!("{:?}", game.aim) },
        game.wins_ties,
        game.enters_exit,
        if game.costs.is_some() { "{cost}" } else { "0" },
    )
}

/// Gives the game a maze, and returns that as judge text.
fn any_maze(game: &mut Game, extras: &str, starts_in_corner: bool, rng: &mut Rng) -> String {
    let (rows, cols) = (rng.random_range(1..=6), rng.random_range(2..=6));
    let letters: Vec<char> =
        [".".repeat(rng.random_range(4..20)), "#".repeat(rng.random_range(0..10)), extras.into()]
            .concat()
            .chars()
            .collect();
    game.rows = (0..rows).map(|_| (0..cols).map(|_| one_of(rng, &letters)).collect()).collect();
    let start = if starts_in_corner { 0 } else { rng.random_range(0..rows * cols) };
    game.start = ((start / cols) as i32, (start % cols) as i32);
    // Each lever doubles the simulation's work.
    game.rows.iter_mut().flatten().filter(|letter| **letter == 'L').skip(2).for_each(|letter| *letter = '.');
    let corner = if game.ends_may_be_walls && rng.random_ratio(1, 6) { '#' } else { '.' };
    let mut put = |cell: usize, letter: char| game.rows[cell / cols][cell % cols] = letter;
    if game.aim == Aim::Corner {
        put(rows * cols - 1, '.');
    }
    for _ in 0..if game.aim == Aim::Letters { rng.random_range(1..=2) } else { 0 } {
        put((start + rng.random_range(1..rows * cols)) % (rows * cols), 'E');
    }
    put(start, if starts_in_corner { corner } else { 'S' });
    let mut text = format!("{rows} {cols}");
    if game.breaks || game.jumps {
        game.budget = rng.random_range(0..=3);
        text += &format!(" {}", game.budget);
    }
    if let Some(deadline) = &mut game.deadline {
        *deadline = rng.random_range(0..=10);
        text += &format!(" {deadline}");
    }
    game.rows.iter().fold(text, |text, row| text + "\n" + &String::from_iter(row))
}

pub(super) fn defined(text: &str) -> Problem {
    Problem::define(Definition::parse(text).unwrap(), text).unwrap()
}

fn cell(pos: Pos) -> Cell {
    (pos.row as i32, pos.col as i32)
}

#[test]
fn the_engine_agrees_with_the_simulation() {
    let (mut rng, task) = (seeded(11, 0), TaskHandle::default());
    let mut with_route = 0;
    for _ in 0..600 {
        let (mut game, extras, starts_in_corner) = any_rules(&mut rng);
        let problem = defined(&file(&game, &extras, starts_in_corner));
        for _ in 0..25 {
            let text = any_maze(&mut game, &extras, starts_in_corner, &mut rng);
            let maze =
                Maze::read(text.as_bytes(), Some(problem)).unwrap_or_else(|error| panic!("{error}\n{text}"));
            let (solution, played) = (maze.solve().unwrap(), game.play(None));
            let expected = played.best.map_or("none".to_owned(), |(cost, steps)| format!("{cost} {steps}"));
            assert_eq!(solution.answer(), Some(&*expected), "{game:?}\n{text}");

            let why = explained(&maze, ExplainOptions { optimal_cells: true, ..Default::default() });
            assert!(!why.lines.is_empty() && why.lines.iter().all(is_translated), "{:?}", why.lines);
            for pos in maze.grid.size().area().cells().filter(|&pos| cell(pos) != game.start) {
                let score = played
                    .cells
                    .get(&cell(pos))
                    .map(|&(cost, tick)| if game.costs.is_some() { cost } else { tick });
                assert_eq!(why.layers[0].field.get(pos), score, "{pos} {game:?}\n{text}");
            }
            let Some(route) = &solution.outcome.route else { continue };
            with_route += 1;
            let cells: Vec<Cell> = route.cells().map(cell).collect();
            assert_eq!(game.play(Some(&cells)).best, played.best, "{game:?}\n{text}");
            assert!(
                route.cells().all(|pos| why.optimal_cells.as_ref().unwrap().contains(pos)),
                "{game:?}\n{text}"
            );
            let grade = maze.grade(&maze.follow(route.places()).unwrap(), &solution, &task).unwrap();
            assert_eq!(grade.standing, Standing::Optimal, "{game:?}\n{text}");
        }
    }
    assert!((6000..13_500).contains(&with_route), "{with_route}");
}

#[test]
#[ignore = "slow"]
fn any_problem_gets_legal_hard_cases_and_generated_mazes() {
    let mut rng = seeded(12, 0);
    for _ in 0..100 {
        let (game, extras, starts_in_corner) = any_rules(&mut rng);
        let text = file(&game, &extras, starts_in_corner);
        let problem = defined(&text);
        for (scale, nth) in (0..14).flat_map(|nth| [(Scale::Small, nth), (Scale::Large, nth)]) {
            let case = family_case(problem, scale, nth, 1).unwrap_or_else(|error| panic!("{error}\n{text}"));
            let read = Maze::read(case.input.as_bytes(), Some(problem)).unwrap();
            assert_eq!(read.legal_answer(), Some(case.expected), "{text}\n{}", case.input);
        }
        let recipe = Recipe { problem, size: Size::fixed(9, 9), style: Style::Loops, density: None, seed: 1 };
        assert!(recipe.generate(&TaskHandle::default()).unwrap().is_within_limits(), "{text}");
    }
}

//! Regions and spreading against a literal reading of their rules.

use rand::RngExt;

use super::random::defined;
use super::*;
use crate::problems::tests::is_translated;
use crate::terrain::place::one_of;
use crate::terrain::{Rng, seeded};

fn any_rows(letters: &[u8], rng: &mut Rng) -> Vec<Vec<u8>> {
    let (rows, cols) = (rng.random_range(1..=7), rng.random_range(1..=7));
    (0..rows).map(|_| (0..cols).map(|_| one_of(rng, letters)).collect()).collect()
}

fn solved(fields: &str, rows: &[Vec<u8>]) -> (String, Explanation) {
    let file = format!(
        r#"Problem(id: "flood", title: (ko: "물"), statement: (ko: "세기"), input: (header: "R C"), {fields})"#
    );
    let lines: Vec<&str> = rows.iter().map(|row| str::from_utf8(row).unwrap()).collect();
    let text = format!("{} {}\n{}", rows.len(), rows[0].len(), lines.join("\n"));
    let maze = Maze::read(text.as_bytes(), Some(defined(&file))).unwrap();
    let why = explained(&maze, ExplainOptions::default());
    assert!(why.lines.iter().all(is_translated));
    (maze.solve().unwrap().answer().unwrap().to_owned(), why)
}

/// Lowers each cell's value to a neighbour's plus `step`, until nothing changes.
fn relaxed(
    mut values: Vec<(Pos, u32)>,
    step: u32,
    are_neighbours: impl Fn(Pos, Pos) -> bool,
) -> Vec<(Pos, u32)> {
    for _ in 0..values.len() {
        for index in 0..values.len() {
            let near = values.iter().filter(|(other, _)| are_neighbours(values[index].0, *other));
            values[index].1 =
                near.map(|(_, value)| value.saturating_add(step)).fold(values[index].1, u32::min);
        }
    }
    values
}

fn cells(rows: &[Vec<u8>]) -> impl Iterator<Item = Pos> + use<> {
    Size::fixed(rows.len(), rows[0].len()).area().cells()
}

#[test]
fn both_ways_to_find_regions_agree_with_the_rules() {
    let mut rng = seeded(21, 0);
    for round in 0..300 {
        let (rows, corners_join) = (any_rows(b"..aab37", &mut rng), round % 2 == 0);
        let group = |pos: Pos| {
            b"ab3".iter().position(|&letter| {
                letter == rows[pos.row][pos.col] || (letter, rows[pos.row][pos.col]) == (b'3', b'7')
            })
        };
        let touch = |a: Pos, b: Pos| {
            a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1 && (corners_join || a.manhattan(b) == 1)
        };
        let labels =
            relaxed(cells(&rows).filter(|&pos| group(pos).is_some()).zip(0..).collect(), 0, |a, b| {
                touch(a, b) && group(a) == group(b)
            });
        let mut totals = std::collections::BTreeMap::<u32, [u32; 2]>::new();
        for (pos, label) in labels {
            let total = totals.entry(label).or_default();
            *total = [total[0] + 1, total[1] + char::from(rows[pos.row][pos.col]).to_digit(10).unwrap_or(0)];
        }
        let sorted = |part: usize| {
            let mut numbers: Vec<u32> = totals.values().map(|total| total[part]).collect();
            numbers.sort();
            numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
        };
        let fields = format!(
            r#"tiles: {{".": Floor, "a": Land, "b": Land, "3": Value(3), "7": Value(7)}},
            question: Regions(of: ["a", "b", "37"], corners_join: {corners_join}),
            output: (answer: "{{count}}:{{sizes}}:{{sums}}:", separator: " ")"#
        );
        let (answer, why) = solved(&fields, &rows);
        assert_eq!(answer, format!("{}:{}:{}:", totals.len(), sorted(0), sorted(1)), "{rows:?}");
        let shown: Vec<[u32; 2]> =
            why.components.unwrap().all.iter().map(|region| [region.size, region.label as u32]).collect();
        assert_eq!(shown, totals.into_values().collect::<Vec<_>>(), "{rows:?}");
    }
}

#[test]
fn spreading_agrees_with_the_rules() {
    let mut rng = seeded(22, 0);
    for round in 0..300 {
        let (rows, moves) = (any_rows(b".......###P*", &mut rng), ["Four", "Eight", "Knight"][round % 3]);
        let letter = |pos: Pos| rows[pos.row][pos.col];
        let is_move = |a: Pos, b: Pos| match (a.row.abs_diff(b.row), a.col.abs_diff(b.col)) {
            (0, 1) | (1, 0) => moves != "Knight",
            (1, 1) => moves == "Eight",
            (down, across) => down * across == 2 && moves == "Knight",
        };
        let open = cells(&rows)
            .filter(|&pos| letter(pos) != b'#')
            .map(|pos| (pos, if letter(pos) == b'*' { 0 } else { u32::MAX }));
        let ticks = relaxed(open.collect(), 1, is_move);
        let reached: Vec<&(Pos, u32)> = ticks.iter().filter(|(_, tick)| *tick < u32::MAX).collect();
        let table = cells(&rows).map(|pos| match ticks.iter().find(|(own, _)| *own == pos) {
            None => "W".to_owned(),
            Some((_, u32::MAX)) => "U".to_owned(),
            Some((_, tick)) => tick.to_string(),
        });
        let farthest = reached.iter().map(|(_, tick)| *tick).max().unwrap_or(0);
        let people = reached.iter().filter(|(pos, _)| letter(*pos) == b'P').count();
        let expected = format!(
            "{farthest} {} {} {people} {}",
            reached.len(),
            ticks.len() - reached.len(),
            table.collect::<Vec<_>>().join(" ")
        );
        let fields = format!(
            r##"tiles: {{".": Floor, "#": Wall, "*": Source, "P": Person}}, question: Spreading, moves: {moves},
            output: (answer: "{{farthest}} {{reached}} {{unreached}} {{people}} {{table}}", wall: "W", unreached: "U")"##
        );
        let (answer, why) = solved(&fields, &rows);
        assert_eq!(answer.replace('\n', " "), expected, "{moves} {rows:?}");
        assert_eq!(why.layers[0].field.max(), farthest);
    }
}

#[test]
fn a_json_output_is_the_same_however_it_is_spaced() {
    let case = crate::cases::Case::of(input("programmers-154540", r#"["1X2","XXX","3X3"]"#)).unwrap();
    let outputs = ["[1,2,3,3]", "[ 1, 2,\n3, 3 ]\n", "[1,2,3]", "1 2 3 3", "[3,3,2,1]", "[1,2,3,3] 0"];
    assert_eq!(outputs.map(|output| case.accepts(output)), [true, true, false, false, false, false]);
}

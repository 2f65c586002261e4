use std::collections::HashSet;
use std::fs;

use super::test_set::TestSet;
use super::*;
use crate::grid::Size;
use crate::maze::Maze;
use crate::problems::{Problem, Scale};
use crate::task::TaskHandle;

#[test]
fn hard_cases_are_varied_and_the_first_large_ones_have_the_largest_size() {
    for problem in Problem::FEATURED {
        let of_size = |scale, count| (0..count).map(move |nth| family_case(problem, scale, nth, 5).unwrap());
        let cases: Vec<Case> = of_size(Scale::Small, 88).chain(of_size(Scale::Large, 16)).collect();
        assert!(
            cases[88..90].iter().any(|case| case.maze.grid.size().cells() >= problem.spec().largest.cells())
        );
        assert!(cases.iter().map(|case| &case.input).collect::<HashSet<_>>().len() > 90);
        assert_eq!(family_case(problem, Scale::Small, 3, 5).unwrap().input, cases[3].input);
    }
}

#[test]
fn a_test_set_has_varied_answers_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let set = TestSet::new(Problem::Trash, 12, 1);
    set.write(folder.path(), &TaskHandle::default()).unwrap();
    let read = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
    let answers: HashSet<String> = (1..=12).map(|index| read(format!("{index:02}.out"))).collect();
    assert!(answers.len() >= 9, "{answers:?}");
    assert!(read("12.in".into()).starts_with("50 50\n"));

    let before = read("01.in".into());
    let other = TestSet { seed: 2, ..set };
    assert_eq!(other.write(folder.path(), &TaskHandle::default()).unwrap_err().key(), "tests-exists");
    assert_eq!(read("01.in".into()), before);
    TestSet { replaces_files: true, ..other }.write(folder.path(), &TaskHandle::default()).unwrap();
    assert_ne!(read("01.in".into()), before);
}

#[test]
#[ignore = "slow"]
fn every_large_route_problem_has_a_search_front_far_wider_than_open_ground() {
    let is_large =
        |problem: &Problem| problem.spec().asks_route() && problem.spec().largest.cells() >= 100_000 - 200;
    let large: Vec<Problem> = Problem::all().iter().copied().filter(is_large).collect();
    assert!(large.contains(&Problem::Gifts) && large.iter().any(|problem| !problem.is_tuned()));
    for problem in large {
        let widest = |nth| {
            let maze = family_case(problem, Scale::Large, nth, 1).unwrap().maze;
            let start = problem.spec().start_in(&maze.grid).unwrap();
            crate::search::Board::new(&maze.grid)
                .distances(start, &TaskHandle::default())
                .unwrap()
                .widest_front()
        };
        assert!((0..8).map(widest).max() >= Some(2048 + problem.spec().largest.rows()), "{problem}");
    }
}

#[test]
fn some_input_has_as_many_cases_as_the_judge_allows() {
    assert_eq!(family_case("boj-5427".parse().unwrap(), Scale::Large, 2, 1).unwrap().maze.case_count(), 100);
}

#[test]
fn a_test_set_of_any_problem_keeps_to_its_largest_size_and_reaches_it() {
    for &problem in Problem::all() {
        let folder = tempfile::tempdir().unwrap();
        let set = TestSet { largest: Some(Size::fixed(7, 9)), ..TestSet::new(problem, 9, 1) };
        let list = set.write(folder.path(), &TaskHandle::default()).unwrap();
        let mut sizes = Vec::new();
        for name in list.lines().map(|line| &line[..5]) {
            let maze = Maze::read(&fs::read(folder.path().join(name)).unwrap(), Some(problem)).unwrap();
            assert!(maze.legal_answer().is_some(), "{problem} {name}");
            sizes.extend(maze.instances().iter().map(|instance| instance.grid.size()));
        }
        assert!(sizes.iter().all(|size| size.rows() <= 7 && size.cols() <= 9), "{problem}");
        assert_eq!(
            (list.lines().count(), sizes.last()),
            (9, Some(&problem.spec().shaped(Size::fixed(7, 9))))
        );
    }
}

#[test]
fn a_test_set_begins_with_the_setters_mazes_and_says_what_they_catch() {
    let folder = tempfile::tempdir().unwrap();
    let write = |rows: &str, largest: Option<Size>| {
        let included = vec![("tie".to_owned(), crate::problems::tests::maze(Problem::Ghosts, rows))];
        let set = TestSet { included, largest, ..TestSet::new(Problem::Ghosts, 1, 1) };
        set.write(&folder.path().join("set"), &TaskHandle::default())
    };
    assert_eq!(write("S.G", None).unwrap_err().key(), "tests-illegal");
    assert_eq!(write("SEG", Some(Size::fixed(1, 2))).unwrap_err().key(), "tests-too-small");
    assert!(!folder.path().join("set").exists());
    let list = write("SEG", None).unwrap();
    assert!(
        list.starts_with("01.in  tie; 1 × 3; a single row or column; a route of 1 step; catches tie-wins"),
        "{list}"
    );
    assert_eq!(fs::read_to_string(folder.path().join("set/01.out")).unwrap(), "No\n");
}

#[test]
fn a_route_to_the_border_past_sixteen_bits_comes_among_the_first_large_cases() {
    for id in ["boj-4179", "boj-5427", "cses-1194"] {
        let case = family_case(id.parse().unwrap(), Scale::Large, 1, 1).unwrap();
        assert!(case.solutions[0].outcome.route.as_ref().unwrap().steps() > 1 << 16, "{id}");
    }
}

#[test]
fn a_promised_route_and_a_required_fire_fit_into_a_small_size() {
    for (ends, tiles, input, answer) in [
        ("Letter", r#""S": Start, "E": Exit,"#, r"2 4\nSE..\n...F", 1),
        ("Corner", "", r"3 4\n....\n##..\nF#..", 5),
    ] {
        let file = format!(
            r##"Problem(id: "one-fire", title: (en: "One fire"), statement: (en: "Run."), input: (header: "R C"),
            tiles: {{".": Floor, "#": Wall, {tiles} "F": Fire}}, start: {ends}, goal: {ends}, output: (route: "{{steps}}"),
            limits: (once: ["F"], rows: (least: 2, most: 30), cols: (least: 2, most: 30)),
            example: (input: "{input}", output: "{answer}"))"##
        );
        let problem = crate::Problem::read(file.as_bytes()).unwrap();
        let set = test_set::TestSet {
            largest: Some(crate::grid::Size::fixed(8, 8)),
            ..test_set::TestSet::new(problem, 9, 1)
        };
        let list = set.write(tempfile::tempdir().unwrap().path(), &Default::default()).unwrap();
        assert_eq!(list.lines().count(), 9, "{ends}");
    }
}

#[test]
fn nearly_every_case_of_a_test_set_has_the_tiles_that_the_problem_is_about() {
    for (id, letters) in [("boj-4179", "F"), ("boj-3055", "*"), ("boj-1194", "abcdefABCDEF"), ("ghosts", "G")]
    {
        let folder = tempfile::tempdir().unwrap();
        let set = TestSet { largest: Some(Size::fixed(40, 40)), ..TestSet::new(id.parse().unwrap(), 20, 1) };
        set.write(folder.path(), &TaskHandle::default()).unwrap();
        let inputs =
            (1..=20).map(|number| fs::read_to_string(folder.path().join(format!("{number:02}.in"))).unwrap());
        let without = inputs.filter(|input| !input.contains(|letter| letters.contains(letter))).count();
        assert!((1..=2).contains(&without), "{id}: {without}");
    }
}

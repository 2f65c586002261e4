use super::*;
use crate::problems::Standing;
use crate::problems::defined::tests::input;

/// Its distances are 0 1 2 3 / 1 # 3 4 / 2 3 4 5.
const MAZE: &str = "3 4/S.../.#../...E";

fn printed(id: &str, maze: &str, text: &str) -> Printed {
    printed_by(RunResult::Unknown, id, maze, text)
}

fn printed_by(result: RunResult, id: &str, maze: &str, text: &str) -> Printed {
    Printed::find(&text.replace('/', "\n"), &input(id, maze), result, &TaskHandle::default()).unwrap()
}

fn first_verdict(result: RunResult, id: &str, maze: &str, text: &str) -> String {
    printed_by(result, id, maze, text).tables[0].verdict.english()
}

fn verdicts(id: &str, maze: &str, text: &str) -> String {
    let tables = printed(id, maze, text).tables;
    tables.iter().map(|table| table.verdict.english()).collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_wrong_cell_is_found_in_every_usual_form() {
    for (text, theirs, ours) in [
        ("0 1 2 3/1 -1 7 4/2 3 4 5/5", 7, 3),
        ("dist:/  0   1   2   3/  1   0   7   4/  2   3   4   5", 7, 3),
        ("5/[0, 1, 2, 3]/[1, inf, 7, 4]/[2, 3, 4, 5]", 7, 3),
        ("dist = [[0, 1, 2, 3], [1, None, 7, 4], [2, 3, 4, 5]]", 7, 3),
        ("[/  [ 0, 1, 2, 3 ],/  [ 1, Infinity, 7, 4 ],/  [ 2, 3, 4, 5 ]/]", 7, 3),
        ("row 0: 0\t1\t2\t3/row 1: 1\t987654321\t7\t4/row 2: 2\t3\t4\t5", 7, 3),
        ("[[0. 1. 2. 3.]/ [1. 1e+09 7. 4.]/ [2. 3. 4. 5.]]", 7, 3),
        ("1 2 3 4/2 0 8 5/3 4 5 6", 8, 4),
        ("0 0 0 0 0/0 1 2 3 4/0 2 0 8 5/0 3 4 5 6", 8, 4),
        ("0 1 2 3 -1/1 -1 7 4 -1/2 3 4 5 -1/-1 -1 -1 -1 -1", 7, 3),
        ("# # # # # #/# 0 1 2 3 #/# 1 # 7 4 #/# 2 3 4 5 #/# # # # # #", 7, 3),
        ("0 1 2/1 2147483647 3/2 7 4/3 4 5", 7, 3),
    ] {
        let expected = format!("At (1, 2) you have {theirs}, and it can be reached in {ours} from (0, 2).");
        assert_eq!(verdicts("maze", MAZE, text), expected, "{text}");
    }
}

#[test]
fn cells_left_by_an_early_exit_are_no_faults_but_a_search_that_stops_short_is() {
    let maze = "2 6/S.E.../......";
    assert!(verdicts("maze", maze, "0 1 2 -1 -1 -1/1 -1 -1 -1 -1 -1").contains("agrees"));
    assert!(
        verdicts("boj-2206", "4 3/000/100/001/010", "1 2 3/2 3 4/3 4 0/4 0 0")
            .starts_with("At (2, 2) you have nothing")
    );
    assert!(
        verdicts("maze", MAZE, "0 1 -1 -1/1 -1 -1 -1/2 -1 -1 -1").starts_with("At (0, 2) you have nothing")
    );
}

#[test]
fn the_first_fault_is_the_first_in_the_search() {
    let table = &printed("maze", MAZE, "0 1 2 9/1 -1 3 4/8 9 4 5").tables[0];
    assert_eq!(table.faults.iter().map(ToString::to_string).collect::<String>(), "(2, 0)(0, 3)(2, 1)");
}

#[test]
fn layers_are_matched_with_states_in_either_order_of_indices() {
    let maze = "2 3/010/000";
    for text in [
        "1 0 5/2 3 4//0 2 3/0 3 4",
        "[[1, 0], [0, 2], [5, 3]]/[[2, 0], [3, 3], [4, 4]]",
        "[[[1, 0, 5], [2, 3, 4]], [[0, 2, 3], [0, 3, 4]]]",
    ] {
        let tables = printed("boj-2206", maze, text).tables;
        assert!(
            tables.len() == 2 && tables.iter().all(|table| table.faults.is_empty()),
            "{text}: {tables:?}"
        );
        assert!(
            tables[0].name.english().contains("Walls left to break: 1"),
            "{text}: {}",
            tables[0].name.english()
        );
    }
}

#[test]
fn the_hazards_table_is_told_from_the_walkers() {
    let table = &printed("boj-4179", "3 4/####/#J../#..F", "-1 -1 -1 -1/-1 3 2 1/-1 2 1 0").tables[0];
    assert_eq!(
        (table.name.english(), table.faults.len()),
        (crate::words::msg!("defined-layer-hazard").english(), 0)
    );
}

#[test]
fn other_numbers_are_no_table() {
    assert!(printed("boj-1600", "0/3 2/0 1 0/0 0 0", "0 1 0/0 0 0/3").is_empty());
    assert!(printed("maze", MAZE, "5/1 2 3/visited 7 cells").is_empty());
}

#[test]
fn a_printed_route_is_graded() {
    for (text, standing, steps) in [
        ("YES/5/RRRDD", Standing::Optimal, 5),
        ("path: ['D', 'R']", Standing::Illegal, 1),
        ("[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (1, 3), (2, 3)]", Standing::Worse, 7),
        ("5/1 1/1 2/1 3/1 4/2 4/3 4", Standing::Optimal, 5),
    ] {
        let (track, grade) = printed("maze", MAZE, text).route.unwrap();
        assert_eq!((grade.standing, track.steps()), (standing, steps), "{text}");
    }
}

#[test]
fn the_table_of_a_failed_run_never_agrees() {
    let table = "0 1 2 3/1 -1 3 4/2 3 4 5";
    assert!(first_verdict(RunResult::Right, "maze", MAZE, table).contains("agrees"));
    for result in [RunResult::Wrong, RunResult::NoRoute] {
        assert!(first_verdict(result, "maze", MAZE, table).contains("the run failed"));
    }
}

#[test]
fn a_search_that_never_left_the_start_is_at_fault_beside_a_right_table_of_the_fire() {
    let (maze, tables) =
        ("4 4/####/#J../####/F...", "0 0 0 0/0 0 0 0/0 0 0 0/1 2 3 4//0 0 0 0/0 1 0 0/0 0 0 0/0 0 0 0");
    let verdict = first_verdict(RunResult::NoRoute, "boj-4179", maze, tables);
    assert!(verdict.starts_with("At (1, 2) you have nothing"), "{verdict}");
    let one_step = first_verdict(RunResult::NoRoute, "boj-4179", "3 3/###/#J./###", "0 0 0/0 1 0/0 0 0");
    assert!(one_step.starts_with("At (1, 2) you have nothing"), "{one_step}");
}

#[test]
fn an_empty_layer_is_a_fault_only_where_ours_is_not_empty() {
    for blank in ["0", "-1"] {
        let text = "1 x x x/2 x x x//x x x x/x x x x".replace('x', blank);
        let verdict = first_verdict(RunResult::NoRoute, "boj-2206", "2 4/0100/0100", &text);
        assert!(verdict.contains("you have nothing"), "{verdict}");
        let text = "1 2 3/2 3 4//x x x/x x x/4".replace('x', blank);
        let tables = printed_by(RunResult::Right, "boj-2206", "2 3/000/000", &text).tables;
        assert!(!tables.is_empty() && tables.iter().all(|table| table.faults.is_empty()), "{tables:?}");
    }
}

#[test]
fn a_single_table_of_a_failed_run_is_held_against_the_whole_problem() {
    let (maze, table) = ("3 3 9/0 0 2/1 1 1/1 1 0", "0 1 2/-1 -1 -1/-1 -1 -1");
    let verdict = first_verdict(RunResult::NoRoute, "boj-17836", maze, table);
    assert!(verdict.contains("you have nothing"), "{verdict}");
}

#[test]
fn a_route_with_as_many_numbers_as_the_maze_has_cells_is_no_table() {
    for text in ["[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]", "[[0,0],[0,1],[0,2],[0,3],[1,3],[2,3]]"]
    {
        let printed = printed("maze", MAZE, text);
        assert!(printed.route.is_some() && printed.tables.is_empty(), "{text}");
    }
}

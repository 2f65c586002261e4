//! `mazewright check` on the problems that files define, against `fixtures/catalog_program.rs`.

use std::sync::LazyLock;

use crate::common::{Ran, build_fixture, run, with_short_budget};
use mazewright::Problem;

static PROGRAM: LazyLock<String> = LazyLock::new(|| build_fixture("catalog_program.rs", "catalog"));

fn check(id: &str, mistake: &str, options: &[&str]) -> Ran {
    run(
        &[
            &["check", "--json", "--time-limit", "30", "--problem", id],
            options,
            &["--", &PROGRAM, id, mistake],
        ]
        .concat(),
        "",
    )
}

/// The cells of the counterexample, after making sure that it is legal and its answer right, and
/// that the mistake is named if it is a known one, and else not.
fn caught(ran: &Ran, id: &str, mistake: &str) -> usize {
    assert_eq!(ran.status, 1, "{id} {mistake}: {}{}", ran.out, ran.errors);
    let json = ran.json();
    let name = match mistake {
        "needs-a-move" | "needs-a-source" | "sixteen-bits" => None,
        // It is a known mistake only where the route goes from corner to corner.
        "right-and-down" if id == "atcoder-abc007c" => None,
        "backwards" => Some("route-reversed"),
        "keeps-state" => Some("stale-state"),
        "floods-the-den" => Some("hazard-enters-exit"),
        // Where every wall can be broken, the shortest routes are those that go only right and down.
        "shortest-first" => Some("right-and-down"),
        _ => Some(mistake),
    };
    assert_eq!(json["likely"][0]["id"].as_str(), name, "{id} {mistake}");
    let input = json["input"].as_str().unwrap();
    let solved = run(&["solve", "--problem", id], input);
    assert_eq!(
        (solved.out.trim(), &*solved.errors),
        (json["expected"].as_str().unwrap(), ""),
        "{id} {mistake}"
    );
    let maze = mazewright::Maze::read(input.as_bytes(), id.parse().ok()).unwrap().to_ron();
    let rows = maze.lines().map(str::trim).filter(|line| line.starts_with('"') && !line.contains(": "));
    rows.map(|row| row.len() - 3).sum()
}

#[test]
#[ignore = "slow"]
fn a_mistake_with_each_ingredient_is_caught_and_shrunk() {
    for (id, mistakes) in [
        ("maze", "first-exit-only"),
        ("boj-2178", "counts-steps right-and-down"),
        ("atcoder-abc007c", "right-and-down"),
        ("cses-1193", "backwards"),
        ("boj-2206", "one-visited-flag budget-one-less needs-a-move right-and-down"),
        ("boj-14442", "one-visited-flag budget-one-less"),
        ("boj-1600", "one-visited-flag budget-one-less needs-a-move"),
        ("boj-4179", "tie-wins first-source-only needs-a-source counts-steps needs-a-move"),
        ("boj-5427", "tie-wins keeps-state sides-swapped"),
        ("boj-3055", "tie-wins floods-the-den first-source-only"),
        ("cses-1194", "tie-wins first-source-only needs-a-move"),
        ("boj-1261", "shortest-first right-and-down sides-swapped"),
        ("boj-2665", "shortest-first"),
        ("boj-4485", "start-is-free right-and-down"),
        ("boj-1194", "one-visited-flag first-exit-only"),
        ("boj-17836", "one-visited-flag deadline-strict"),
    ] {
        for mistake in mistakes.split(' ') {
            let cells = caught(&check(id, mistake, &[]), id, mistake);
            assert!(cells <= 36, "{id} {mistake} was left at {cells} cells");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_mistake_on_the_longest_routes_is_caught() {
    let ran = with_short_budget(|budget| check("boj-4179", "sixteen-bits", &["--budget", budget]));
    assert!(caught(&ran, "boj-4179", "sixteen-bits") > 65_000);
}

#[test]
#[ignore = "slow"]
fn right_programs_pass_even_with_other_routes() {
    let has_program = |id: &String| {
        id.starts_with("atcoder")
            || include_str!("../fixtures/catalog_program.rs").contains(&format!("\"{id}\""))
    };
    let ids: Vec<String> = Problem::all()[3..].iter().map(Problem::to_string).filter(has_program).collect();
    assert_eq!(ids.len(), 16);
    for id in ids {
        let ran = check(&id, "none", &["--cases", "72", "--budget", "600"]);
        let json = ran.json();
        assert!(json["verdict"] == "passed" && json["cases"] == 72, "{id}: {json}");
    }
}

#[test]
fn a_refused_route_is_told_why() {
    let json = check("cses-1193", "backwards", &[]).json();
    assert!(json["warnings"][0].as_str().unwrap().starts_with("The route that it printed: "), "{json}");
}

//! What a learner's program prints: answers, routes and tables. The first byte says on which maze.
#![no_main]

use std::sync::LazyLock;

use mazewright::Maze;

static MAZES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let inputs = [
        ("gifts", "2 3\nH.#\nXPP\n"),
        ("trash", "3 3\nSg.\n.F.\ng..\n"),
        ("ghosts", "2 3\nN#G\n..D\n"),
        ("cses-1193", "2 3\nA#B\n...\n"),
        ("cses-1194", "3 3\nM##\n#A.\n###\n"),
        ("boj-14442", "2 3 2\n010\n110\n"),
        ("boj-1600", "1\n3 2\n0 1 0\n0 0 0\n"),
        ("boj-4179", "2 2\nJ.\n#F\n"),
        ("boj-1194", "2 3\na0A\n.#1\n"),
        ("boj-4485", "2\n1 2\n3 4\n0\n"),
    ];
    inputs.map(|(id, input)| Maze::read(input.as_bytes(), id.parse().ok()).unwrap()).into()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&first, text)) = bytes.split_first() else { return };
    let maze = &MAZES[usize::from(first) % MAZES.len()];
    if let Err(error) = mazewright::read_output(maze, &String::from_utf8_lossy(text)) {
        assert!(!error.to_string().is_empty());
    }
});

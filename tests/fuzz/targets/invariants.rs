use mazewright::{Maze, Problem};

/// Any bytes are refused in words, or give a maze that solves and survives both formats.
pub fn check(bytes: &[u8]) {
    let maze = match Maze::read(bytes, Some(Problem::Ghosts)) {
        Ok(maze) => maze,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(Maze::read(maze.to_ron().as_bytes(), None).as_ref(), Ok(&maze));
    let text = maze.to_judge_text().unwrap();
    let reread = Maze::read(text.as_bytes(), Some(Problem::Ghosts)).unwrap();
    assert_eq!(reread.to_judge_text().unwrap(), text);
    assert_eq!(reread.solve().map(|found| found.moves()), maze.solve().map(|found| found.moves()));
}

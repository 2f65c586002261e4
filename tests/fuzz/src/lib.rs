//! What must hold for any input.

use mazewright::{Maze, Problem};

/// Any bytes are refused in words, or give a maze that survives both formats with the same answer.
pub fn check_reading(bytes: &[u8], problem: Option<Problem>) {
    let maze = match Maze::read(bytes, problem) {
        Ok(maze) => maze,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(Maze::read(maze.to_ron().as_bytes(), None).as_ref(), Ok(&maze));
    let answer = |maze: &Maze| maze.solve().ok().map(|found| found.answer().map(str::to_owned));
    let (Some(first_answer), Ok(text)) = (answer(&maze), maze.to_judge_text()) else { return };
    let reread = Maze::read(text.as_bytes(), Some(maze.problem())).expect(&text);
    assert_eq!(reread.to_judge_text().unwrap(), text);
    // A judge that takes one case gets only the first, though each is answered.
    let count_cases = |maze: &Maze| maze.to_ron().matches("rows: [").count();
    if count_cases(&reread) == count_cases(&maze) {
        assert_eq!(answer(&reread), Some(first_answer), "{text}");
    }
}

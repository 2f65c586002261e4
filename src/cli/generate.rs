//! The `generate` and `tests` subcommands, which make judge inputs.

use std::path::PathBuf;

use super::args::{GenerateArgs, ProblemAndSeed, TestsArgs};
use super::input::{load, warnings};
use super::overwrite::Overwrite;
use super::terminal::{note, print, warn, with_progress};
use crate::cases::test_set::{self, TestSet};
use crate::error::Result;
use crate::formats::judge_text;
use crate::generate::Recipe;
use crate::problems::Severity;
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn one_input(args: &GenerateArgs) -> Result<()> {
    let GenerateArgs { problem_and_seed: ProblemAndSeed { problem, seed }, size, style, density } = *args;
    let maze = Recipe { problem, size, style, density, seed }.generate(&TaskHandle::default())?;
    warn(&warnings(&maze, Severity::StopsSolving));
    let text = judge_text::write(&maze)?;
    print(|out| out.write_all(text.as_bytes()))
}

pub(super) fn test_set(args: &TestsArgs, problem_file: Option<PathBuf>) -> Result<()> {
    let ProblemAndSeed { problem, seed } = args.problem_and_seed;
    warn(problem.borrowed_id_warning().map(|warning| warning.english()).as_slice());
    let mut included = Vec::new();
    for path in &args.include {
        included.push((path.display().to_string(), load(path, Some(problem))?.maze));
    }
    let set = TestSet {
        largest: args.largest,
        included,
        replaces_files: args.force,
        ..TestSet::new(problem, args.count as usize, seed)
    };
    let overwrite = Overwrite::new(args.include.iter().chain(&problem_file), args.force);
    for old in test_set::cases_in(&args.out) {
        overwrite.check_is_no_input(&old)?;
    }
    let task = TaskHandle::default();
    let list = with_progress(&task, &|| msg!("tests-writing"), || set.write(&args.out, &task))?;
    print(|out| out.write_all(list.as_bytes()))?;
    note(&msg!("tests-written", count = set.total(), path = &*args.out).english());
    Ok(())
}

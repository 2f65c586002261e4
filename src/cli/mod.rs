//! The subcommands. Results go to standard output, and all else to standard error.

mod args;
mod check;
mod convert;
mod input;
mod pictures;
mod problems;
mod solve;
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use self::args::{Cli, CliCommand};
use self::input::warnings;
use self::terminal::{STATUS_ERROR, print, warn, with_progress};
use crate::cases::test_set::TestSet;
use crate::error::Result;
use crate::formats::judge_text;
use crate::generate::Recipe;
use crate::gui::{self, Opening};
use crate::problems::Severity;
use crate::task::TaskHandle;
use crate::words::msg;

const STATUS_CHECK_FAILED: u8 = 1;

pub(crate) fn run() -> ExitCode {
    let matches = Cli::command().get_matches();
    let Cli { command, files, question } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match command {
        None => {
            let named = matches.get_raw("problem").into_iter().flatten().next();
            let problem_file = named.map(PathBuf::from).filter(|path| path.is_file());
            gui::open(Opening { files, problem: question.problem, problem_file })
        }
        Some(CliCommand::Solve(args)) => solve::run(&args),
        Some(CliCommand::Convert(args)) => convert::run(&args),
        Some(CliCommand::Worksheet(args)) => pictures::worksheet(&args),
        Some(CliCommand::Generate(args)) => generate(&args),
        Some(CliCommand::Tests(args)) => tests(&args),
        Some(CliCommand::Problems { id }) => problems::run(id),
        Some(CliCommand::Completions { shell }) => completions(shell),
        Some(CliCommand::Check(args)) => match check::run(args) {
            Ok(false) => return ExitCode::from(STATUS_CHECK_FAILED),
            passed => passed.map(drop),
        },
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::note(&format!("error: {error}"));
            ExitCode::from(STATUS_ERROR)
        }
    }
}

fn generate(args: &args::GenerateArgs) -> Result<()> {
    let args::GenerateArgs { problem_and_seed: args::ProblemAndSeed { problem, seed }, size, style, density } =
        *args;
    let maze = Recipe { problem, size, style, density, seed }.generate(&TaskHandle::default())?;
    warn(&warnings(&maze, Severity::StopsSolving));
    let text = judge_text::write(&maze)?;
    print(|out| out.write_all(text.as_bytes()))
}

fn tests(args: &args::TestsArgs) -> Result<()> {
    let args::ProblemAndSeed { problem, seed } = args.problem_and_seed;
    warn(problem.borrowed_id_warning().map(|warning| warning.english()).as_slice());
    let load = |path: &PathBuf| Ok((path.display().to_string(), input::load(path, Some(problem))?.0));
    let included = args.include.iter().map(load).collect::<Result<_>>()?;
    let set = TestSet {
        largest: args.largest,
        included,
        replaces_files: args.force,
        ..TestSet::new(problem, args.count as usize, seed)
    };
    let task = TaskHandle::default();
    let list = with_progress(&task, &|| msg!("tests-writing"), || set.write(&args.out, &task))?;
    print(|out| out.write_all(list.as_bytes()))?;
    terminal::note(&msg!("tests-written", count = set.total(), path = &*args.out).english());
    Ok(())
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    // Written to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazewright", &mut script);
    print(|out| out.write_all(&script))
}

use super::*;
use crate::editor::check::{CaseOrigin, counterexamples};
use crate::grid::Pos;
use crate::problems::Mistake;
use crate::problems::defined::tests::problem;

/// For `ghosts`. With `<=` for its `<`, a tie wins.
fn code(comparison: &str) -> String {
    let code = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&[u8]> = text.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (width, cells) = (rows[0].len(), rows.concat());
    let find = |letter: u8| cells.iter().position(|&own| own == letter).unwrap();
    let (mut steps, mut queue, exit) = (vec![-1i64; cells.len()], std::collections::VecDeque::from([find(b'N')]), find(b'D'));
    steps[queue[0]] = 0;
    while let Some(at) = queue.pop_front() {
        for next in [at.wrapping_sub(width), at + width, if at % width > 0 { at - 1 } else { at }, if (at + 1) % width > 0 { at + 1 } else { at }] {
            if cells.get(next).is_some_and(|&cell| cell != b'#') && steps[next] < 0 {
                steps[next] = steps[at] + 1;
                queue.push_back(next);
            }
        }
    }
    eprintln!("{:?}", steps.chunks(width).take(20).collect::<Vec<_>>());
    let needs = |at: usize| ((at / width).abs_diff(exit / width) + (at % width).abs_diff(exit % width)) as i64;
    let is_first = (0..cells.len()).filter(|&at| cells[at] == b'G').all(|at| steps[exit] COMPARISON needs(at));
    println!("{}", if steps[exit] >= 0 && is_first { "Yes" } else { "No" });
}"#;
    code.replace("COMPARISON", comparison)
}

fn launch(home: &Path) -> Editor {
    let mut editor = Editor::new(host(Some(home)), stored_settings(home), None, Some(Problem::Ghosts));
    editor.does(Command::Page(Page::Check));
    editor
}

fn ticks(editor: &Editor) -> Vec<bool> {
    let cases = &editor.tab().check.cases;
    let kept = cases.listed.iter().filter(|listed| listed.origin == CaseOrigin::Counterexample);
    kept.map(|listed| cases.result_of(listed).passes.unwrap()).collect()
}

#[test]
fn a_mistake_is_drawn_kept_across_launches_and_run_again_on_a_save() {
    let home = tempfile::tempdir().unwrap();
    let source = home.path().join("main.rs");
    std::fs::write(&source, code("<=")).unwrap();
    let mut editor = launch(home.path());
    editor.open(&source);
    editor.does(Command::RunOnSave);
    editor.does(Command::Check(CheckMode::Search));
    let (tab, exit) = (editor.tab(), editor.maze().grid.find(crate::grid::Tile::EXIT).next());
    assert_eq!(tab.check.fault().unwrap().fault.name.as_ref().unwrap().id, Mistake::TIE_WINS.id());
    assert_eq!(
        (tab.overlay().mark.map(|(pos, _)| pos), tab.overlay().route.map(|route| route.end())),
        (exit, exit)
    );
    assert!(tab.overlay().table.unwrap().faults.is_empty() && !editor.is_finding_old());
    drop(editor);

    let mut editor = launch(home.path());
    std::fs::write(&source, code("<")).unwrap();
    editor.settle();
    assert_eq!((ticks(&editor), editor.tab().check.finding.is_none()), (vec![false], true));
    editor.acts(CheckAction::OpenCase(editor.tab().check.cases.listed.len() - 1));
    editor.does(Command::Check(CheckMode::Once));
    assert_eq!(ticks(&editor), [true]);
    std::fs::write(&source, code("<=")).unwrap();
    wait_until(|| {
        editor.update();
        ticks(&editor) == [false]
    });
}

#[test]
fn the_diagnosis_stays_while_the_failure_does_and_one_key_runs_every_case() {
    let mut editor = editor(Problem::Ghosts, "S.E..G");
    editor.paste(code("<="));
    editor.does(Command::Check(CheckMode::Search));
    let diagnosis = |editor: &Editor| {
        let fault = &editor.tab().check.fault().unwrap().fault;
        (fault.sentence(), fault.evidence(), fault.twin.is_some())
    };
    let before = diagnosis(&editor);
    editor.acts(CodeAction::Edit(format!("// an edit\n{}", code("<="))));
    editor.does(Command::Check(CheckMode::Once));
    assert!(before.2 && !before.1.is_empty() && diagnosis(&editor) == before);

    editor.acts(CodeAction::Edit(code("<")));
    editor.does(Command::Check(CheckMode::All));
    let cases = &editor.tab().check.cases;
    let origins: Vec<_> = cases.listed.iter().map(|listed| listed.origin).collect();
    assert!(
        origins[0] == CaseOrigin::Example
            && origins[4..] == [CaseOrigin::Tab(editor.tabs()[0].id), CaseOrigin::Counterexample]
    );
    for result in cases.listed.iter().map(|listed| cases.result_of(listed)) {
        assert!(result.passes == Some(true) && result.got == result.expected && !result.is_old);
    }
    editor.acts(CheckAction::OpenCase(4));
    assert_eq!(
        (&*editor.rows(), editor.tab().check.found().unwrap().headline.key),
        ("S.E..G", "verdict-cases-pass")
    );
}

#[test]
fn a_compilers_line_is_marked_and_moves_with_the_code() {
    let mut editor = editor(Problem::Ghosts, "S.E");
    let code = "#include <iostream>\nint main() {\n    std::cout << missing;\n}\n";
    editor.paste(code.into());
    editor.does(Command::Check(CheckMode::Once));
    editor.acts(CodeAction::Edit(format!("// 첫 줄\n{code}")));
    let marked = editor.tab().check.marked_lines(editor.checked_program(), Language::English);
    assert!(matches!(&marked[..], [(4, words)] if words.contains("missing")), "{marked:?}");
    editor.requests();
    editor.acts(CheckAction::GoToLine(3));
    assert_eq!(editor.requests(), [Request::ShowLine(4)]);
}

#[test]
fn pasted_code_runs_and_its_verdict_gets_old() {
    let mut editor = editor(Problem::Ghosts, "S.E.G");
    editor.does(Command::Page(Page::Check));
    editor.paste(code("<"));
    assert_eq!((editor.program().language().unwrap().id, &*editor.rows()), ("rust", "S.E.G"));
    editor.does(Command::Check(CheckMode::Once));
    assert!(editor.tab().check.trial().unwrap().verdict.is_none() && !editor.is_finding_old());
    editor.drag(&[(0, 3)]);
    assert!(editor.is_finding_old());
    editor.does(Command::Undo);
    assert!(!editor.is_finding_old());
    editor.paste(code("<="));
    assert!(editor.is_finding_old());
}

#[test]
fn a_save_makes_a_verdict_old_and_runs_nothing_unasked() {
    let home = tempfile::tempdir().unwrap();
    let source = home.path().join("main.rs");
    std::fs::write(&source, code("<")).unwrap();
    let mut editor = launch(home.path());
    editor.open(&source);
    editor.does(Command::Check(CheckMode::Once));
    std::fs::write(&source, code("<=")).unwrap();
    wait_until(|| {
        editor.update();
        editor.is_finding_old()
    });
    assert!(editor.tab().check.progress().is_none());
}

#[test]
fn each_problem_has_its_own_program() {
    let mut editor = editor(Problem::Ghosts, "S.E");
    let mut choose = |problem: Problem, source: Option<&str>| {
        editor.does(Command::Problem(problem));
        if let Some(source) = source {
            editor.open(source.as_ref());
            editor.does(Command::Check(CheckMode::Once));
        }
        editor.program().choice.source.clone()
    };
    choose(Problem::Ghosts, Some("a.cpp"));
    assert_eq!(choose(Problem::Gifts, None), "");
    choose(Problem::Gifts, Some("b.py"));
    assert_eq!([Problem::Ghosts, Problem::Gifts].map(|problem| choose(problem, None)), ["a.cpp", "b.py"]);
}

#[test]
fn a_pasted_table_is_laid_over_its_own_maze_only() {
    let mut editor = editor(problem("maze"), "S../..E");
    editor.does(Command::Page(Page::Check));
    editor.acts(CheckAction::EditPasted("0 1 2\n1 4 3".into()));
    assert_eq!(editor.tab().overlay().table.unwrap().faults, [Pos::new(1, 1)]);
    editor.drag(&[(1, 1)]);
    assert!(editor.tab().overlay().table.is_none());
}

#[test]
fn a_failed_check_opens_its_recording_at_the_first_wrong_step() {
    let mut editor = editor(problem("boj-2178"), "../..");
    let code = include_str!("../../../tests/fixtures/recorded/route.py").replace("0 <= nx", "0 < nx");
    let line = code.lines().position(|line| line.contains("0 < nx")).unwrap() + 1;
    editor.paste(code);
    editor.does(Command::Check(CheckMode::Search));
    let at = |editor: &Editor| editor.tab().watched().map(|(recording, step)| recording.line_of(step));
    assert_eq!((&*editor.rows(), at(&editor)), (".#/..", Some(line)));

    editor.drag(&[(1, 0)]);
    let (recording, (_, steps)) =
        (editor.tab().recording().unwrap(), editor.tab().check.watch.cell.as_ref().unwrap());
    assert_eq!(recording.describe(*steps.last().unwrap()).english(), "`0 < nx < m` was false (nx = 0)");
    editor.acts(CheckAction::StepToLine(line - 1));
    assert_eq!((&*editor.rows(), at(&editor)), (".#/..", Some(line - 1)));
}

#[test]
fn the_stored_counterexamples_of_version_1_open_whole() {
    let kept = counterexamples::load(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/counterexamples-v1.ron"),
    );
    let read: Vec<(String, bool)> =
        kept.iter().map(|kept| (kept.maze.to_judge_text().unwrap(), kept.passes)).collect();
    assert_eq!(read, [("1 3\nNDG\n".into(), true), ("1 4\nGD.N\n".into(), false)]);
    let name = counterexamples::path_in(Path::new(""), Problem::Ghosts, "main.py");
    assert_eq!(name, Path::new("ghosts-4f7828d97eef4b3c.ron"));
}

#[test]
fn a_counterexample_takes_a_new_tab_and_the_mended_program_runs_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("my program.rs");
    let program =
        |answer: &str| std::fs::write(&source, format!("fn main() {{ println!(\"{answer}\"); }}")).unwrap();
    let verdict = |editor: &Editor| editor.tab().check.trial().unwrap().verdict;
    let mut editor = editor(Problem::Ghosts, "S.../...E");
    editor.drag(&[(0, 3)]);
    program("Yes");
    editor.open(&source);
    assert!(editor.program().commands().build.starts_with("rustc") && editor.tab().check.finding.is_none());
    editor.acts(Action::Run(Command::Check(CheckMode::Search)));
    assert_eq!((editor.asking(), &*letters(&editor.tabs()[0].maze().grid)), (None, "S..#/...E"));
    assert!(
        verdict(&editor).is_some() && editor.answer() == Some("No") && editor.maze().grid.size().cells() <= 4
    );
    program("No");
    editor.acts(Action::Run(Command::Check(CheckMode::Once)));
    assert_eq!(verdict(&editor), None);

    editor.does(Command::Problem(Problem::Gifts));
    let tab = editor.tab();
    assert_eq!((editor.tabs().len(), tab.maze().problem), (2, Problem::Gifts));
    assert!(!tab.document.is_unsaved() && tab.check.finding.is_none());
}

#[test]
fn edited_commands_and_the_choice_of_pypy_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = Editor::holding(maze(Problem::Ghosts, "SE"), host(Some(home.path())));
    let mut program = ProgramForm { preferred_language: "pypy".into(), ..Default::default() };
    program.choose_source("a.cpp".as_ref());
    program.set_commands(settings::Commands { build: "my++ {source}".into(), ..program.commands() });
    editor.acts(Action::EditProgram(program));
    drop(editor);
    let editor = Editor::new(host(None), stored_settings(home.path()), None, None);
    let commands = |source: &str| {
        let mut program = editor.program().clone();
        program.choose_source(source.as_ref());
        program.commands()
    };
    assert_eq!((&*commands("b.cc").build, &*commands("b.py").run), ("my++ {source}", "pypy3 {source}"));
}

#[test]
fn code_that_is_pasted_on_any_page_goes_to_check_with_its_language() {
    let mut editor = Editor::new(host(None), Default::default(), None, "programmers-1844".parse().ok());
    let before = editor.maze().clone();
    editor.acts(Action::Paste("def solution(maps):\n    return len(maps)".into()));
    assert_eq!((editor.tab().page, editor.program().language().unwrap().id), (Page::Check, "python"));
    assert_eq!(*editor.maze(), before);

    let mut form = editor.program().clone();
    form.set_code(String::new());
    let offered = form.empty_functions(before.problem);
    assert_eq!(
        offered.iter().map(|(language, _)| language.id).collect::<Vec<_>>(),
        ["cpp", "java", "python", "javascript"]
    );
    assert_eq!(offered[2].1, "def solution(maps):\n    pass\n");
}

#[test]
fn solve_shows_the_references_output_only_once_the_user_has_asked() {
    let home = tempfile::tempdir().unwrap();
    let [file, reference] = ["walls.ron", "walls.rs"].map(|name| home.path().join(name));
    let text = r##"Problem(id: "walls", title: (en: "Walls"), input: (header: "R C"), tiles: {".": Floor, "#": Wall}, example: (input: "1 3\n#.#"))"##;
    std::fs::write(&file, text).unwrap();
    let code = r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap().matches('#').count()) }"#;
    std::fs::write(&reference, code).unwrap();
    let mut editor = launch(home.path());
    editor.open(&file);
    let mut form = editor.program().clone();
    form.choice.reference = reference.display().to_string();
    editor.acts(Action::EditProgram(form.clone()));
    assert_eq!(editor.answer(), None);
    editor.does(Command::Solve);
    assert_eq!(editor.answer(), Some("2"));
    editor.drag(&[(0, 1)]);
    editor.settle();
    assert_eq!(editor.answer(), Some("3"));
    form.choice.reference.clear();
    editor.acts(Action::EditProgram(form));
    assert_eq!(editor.answer(), None);
}

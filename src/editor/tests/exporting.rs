use super::*;
use crate::grid::{Area, Pos};
use crate::picture::export::{Format, Look, Paper, Subject};

fn form(editor: &Editor) -> ExportForm {
    let Some(Dialog::Form(Form::Export(form))) = editor.dialog() else { panic!("no export dialog") };
    form.clone()
}

fn change(editor: &mut Editor, change: impl FnOnce(&mut ExportForm)) {
    let mut form = form(editor);
    change(&mut form);
    editor.reply(DialogAction::Edit(Form::Export(form)));
}

fn pages(editor: &Editor) -> Result<usize, &'static str> {
    let newest = editor.tab().export_preview.newest.as_ref().unwrap();
    newest.as_ref().map(|preview| preview.page_count).map_err(|error| error.key())
}

#[test]
fn a_worksheet_has_the_chosen_tabs_and_its_answers_get_another_name() {
    let mut editor = editor(Problem::Gifts, "S.P/..E");
    (0..4).for_each(|_| editor.open_maze(maze(Problem::Trash, "S../.E./..T")));
    editor.does(Command::Worksheet);
    assert_eq!((pages(&editor), form(&editor).export.choices.look), (Ok(2), Look::Print));
    change(&mut editor, |form| form.left_out = (0..5).collect());
    assert_eq!(pages(&editor), Err("worksheet-empty"));
    change(&mut editor, |form| {
        form.left_out.remove(&0);
        (form.export.with_solution, form.export.choices.paper) = (true, Paper::Letter);
    });
    assert_eq!(pages(&editor), Ok(1));
    editor.reply(DialogAction::Submit);
    assert!(
        matches!(editor.dialog(), Some(Dialog::Form(Form::Path(form))) if form.typed.ends_with("trash-answers.pdf"))
    );
    editor.reply(DialogAction::Dismiss);
    editor.does(Command::Worksheet);
    assert_eq!(
        (form(&editor).export.choices.paper, form(&editor).export.with_solution),
        (Paper::Letter, false)
    );
}

#[test]
fn no_export_holds_a_hidden_answer() {
    let mut editor = editor(Problem::Gifts, "S.P/..E");
    editor.does(Command::ExportPicture);
    change(&mut editor, |form| form.set_format(Format::Gif, false));
    editor.reply(DialogAction::Submit);
    editor.reply(DialogAction::Dismiss);
    editor.paste(maze(Problem::Gifts, "SPE").as_puzzle().unwrap().to_ron());
    editor.does(Command::ExportPicture);
    assert_eq!(
        (form(&editor).export.choices.format, form(&editor).export.with_solution),
        (Format::Png, false)
    );
    editor.reply(DialogAction::Dismiss);
    editor.does(Command::PreviousTab);
    editor.does(Command::Worksheet);
    change(&mut editor, |form| form.export.with_solution = true);
    assert_eq!(pages(&editor), Err("worksheet-hidden"));
}

#[test]
fn a_copied_picture_is_of_the_tick_and_the_part_in_view_and_never_of_a_hidden_route() {
    let copy = |editor: &mut Editor| {
        editor.requests();
        editor.does(Command::CopyPicture);
        let Request::CopyPicture { size, rgba } = editor.requests().remove(0) else { panic!() };
        (size, rgba)
    };
    let mut editor = editor(Problem::plain(), "S.........../...........E");
    let at_rest = copy(&mut editor);
    let [first, second] = [1, 2].map(|tick| {
        editor.acts(PanelAction::Seek(tick));
        copy(&mut editor)
    });
    assert!(first.0 == second.0 && first.1 != second.1);

    editor.does(Command::Page(Page::Try));
    let route_colour = crate::picture::Palette::of(false).accent.0;
    let blue =
        |(_, rgba): &([usize; 2], Vec<u8>)| rgba.chunks(4).filter(|&pixel| pixel == route_colour).count();
    editor.acts(PanelAction::Visible(Area::between(Pos::new(0, 3), Pos::new(1, 9))));
    let hidden = copy(&mut editor);
    editor.acts(PanelAction::RevealSolution(true));
    let shown = copy(&mut editor);
    assert!(
        hidden.0[0] < at_rest.0[0] && blue(&shown) > blue(&hidden) + 10_000 && blue(&hidden) < 2000,
        "{} {}",
        blue(&shown),
        blue(&hidden)
    );
}

#[test]
fn a_picture_shares_the_editors_explanation_and_equals_a_fresh_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.png");
    let mut editor = editor(Problem::Trash, "S.P./.TE./...T");
    editor.acts(PanelAction::HeatMap(Some(1)));
    let why = editor.tab().solving.why().unwrap().clone();
    editor.does(Command::ExportPicture);
    let (export, holders) = (form(&editor).export, std::sync::Arc::strong_count(&why));
    editor.reply(DialogAction::Submit);
    assert_eq!(std::sync::Arc::strong_count(&why), holders + 1);
    editor.type_path(&path);
    let fresh = export.file(&Subject::unsolved(&[editor.maze().clone()]), &Default::default()).unwrap();
    assert!(std::fs::read(path).unwrap() == fresh.bytes);
}

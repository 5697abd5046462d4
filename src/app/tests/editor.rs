use super::*;
use crate::grid::Square;
use crate::modes::MazeFile;
use crate::render::view::{Block, BoardView, PagePicture};
use crate::store::maze_list::Listing;
use crate::store::{Draft, Symmetry};

const OPEN: &str = "........\n........\n........\n........\n........\n........\n";

fn editing(text: &str) -> App {
    let mut app = open(Start::Menu);
    for label in ["All modes", "Maze editor"] {
        app.choose(label);
    }
    app.handle(Input::Text(TextEdit::Paste(text.into())));
    app.handle(Input::Point(Target::square(Square::new(0, 0))));
    app
}

impl App {
    fn draft(&self) -> Draft {
        self.save().draft.clone().unwrap_or_default()
    }

    /// The board, and any fault.
    fn canvas(&self) -> (BoardView, Option<String>) {
        let Body::Page(page) = self.view().body else { panic!("no page is showing") };
        let Some(PagePicture::Canvas { board, .. }) = page.picture else {
            panic!("it is not the editor")
        };
        (
            board,
            page.blocks
                .into_iter()
                .find_map(|it| if let Block::Paragraph(text) = it { Some(text) } else { None }),
        )
    }

    fn saves_asked_for(&mut self) -> Vec<(MazeTarget, String)> {
        let requests = self.take_requests().into_iter();
        requests
            .filter_map(|it| {
                if let Request::SaveMaze { target, text } = it {
                    Some((target, text))
                } else {
                    None
                }
            })
            .collect()
    }
}

#[test]
fn a_drag_draws_every_square_on_its_way_with_their_images_and_is_undone_at_once() {
    let mut app = editing(OPEN);
    let before = app.draft();
    app.context.save.settings.editor_symmetry = Symmetry::Turn;
    app.handle(Input::Click(Target::square(Square::new(0, 0))));
    for x in [1, 5] {
        app.handle(Input::Drag(Target::square(Square::new(x, 0))));
    }
    let text = app.draft().text();
    assert!(text.starts_with("######..\n") && text.ends_with("..######\n"), "{text}");
    app.handle(Input::Shortcut(Action::Undo));
    assert_eq!(app.draft(), before);
    app.handle(Input::Shortcut(Action::Undo));
    assert_eq!(app.draft(), Draft::default(), "and so is the paste");
}

#[test]
fn a_pad_alone_draws_a_block_undoes_it_and_tries_the_maze() {
    let mut app = editing(OPEN);
    app.buttons("North South DPadRight DPadRight DPadDown South");
    assert!(app.draft().text().starts_with("###.....\n###.....\n."));
    app.buttons("East DPadDown DPadDown DPadDown South");
    assert!(app.draft().text().starts_with("........\n"));
    app.buttons("Start");
    assert_eq!(app.game_view().board.scene.size, Size::new(8, 6));
    app.buttons("DPadUp");
    app.play_to_the_end();
    assert!(app.written().statistics.modes.is_empty(), "a try counts for nothing");
    app.buttons("East");
    assert_eq!(app.canvas().1, None);
}

#[test]
fn the_check_points_at_a_fault_until_it_is_mended_and_dots_floor_that_gets_no_food() {
    let mut app = editing(OPEN);
    app.keys("Tab Tab ArrowRight ArrowDown Enter");
    let (board, fault) = app.canvas();
    assert_eq!(
        (board.traps, fault.as_deref()),
        (vec![Square::new(1, 1)], Some("This portal needs its other end."))
    );
    app.keys("Space");
    assert!(app.view().notice.is_some() && app.screen.game().is_none());
    app.handle(Input::Click(Target::square(Square::new(6, 4))));
    assert_eq!(app.canvas().1, None);

    let app = editing(&OPEN.replacen("........", "#.######", 1));
    assert_eq!(app.canvas().0.path, [Square::new(1, 0)]);
}

#[test]
fn it_saves_its_twists_and_goal_as_a_new_file_unless_told_to_replace_one() {
    let mut app = editing(&format!("{OPEN}twists: dark"));
    app.keys("ArrowLeft Tab Tab Tab Tab Enter Escape");
    app.choose("Save or open");
    app.choose("Save");
    let [(target, text)] = &app.saves_asked_for()[..] else { panic!() };
    assert_eq!(*target, MazeTarget::New("my maze".into()));
    assert!(
        text.starts_with(".......!\n") && text.ends_with("twists: dark\ngoal: exit after 10\n"),
        "{text}"
    );

    let file = text.parse::<MazeFile>().unwrap();
    app.handle(Input::Mazes(Listing::new(
        "mazes".into(),
        vec![("My Maze.txt".into(), Ok(file.into()))],
    )));
    app.choose("Save a copy");
    app.choose("Save over the old");
    app.choose("Keep the old");
    app.choose("Save over the old");
    app.choose("Replace it");
    let targets: Vec<_> = app.saves_asked_for().into_iter().map(|(target, _)| target).collect();
    assert_eq!(
        targets,
        [MazeTarget::New("my maze".into()), MazeTarget::Replace("My Maze.txt".into())]
    );
}

#[test]
fn a_paste_that_is_no_maze_changes_nothing_and_a_faulty_draft_outlives_the_game() {
    let mut app = editing(OPEN);
    app.keys("Tab Tab Enter");
    let draft = app.draft();
    app.handle(Input::Text(TextEdit::Paste("Dear Ada,".into())));
    assert!(app.view().notice.is_some());
    let saved = crate::store::SaveJson::default().with_changes(&app.written()).to_string();
    assert_eq!(crate::store::SaveJson::parse(&saved).unwrap().save.draft, Some(draft));
}

#[test]
fn a_block_can_be_dragged_and_a_draft_with_a_fault_can_be_pasted_back() {
    let mut app = editing(OPEN);
    app.keys("Tab");
    app.handle(Input::Click(Target::square(Square::new(0, 0))));
    for input in [Input::Drag, Input::Point] {
        app.handle(input(Target::square(Square::new(2, 0))));
    }
    app.keys("Tab ArrowRight Enter");
    let faulty = app.draft();
    assert!(faulty.text().starts_with("###a....\n") && app.canvas().1.is_some());
    assert_eq!(editing(&faulty.text()).draft(), faulty);
}

#[test]
fn a_board_that_shrinks_and_grows_again_has_lost_nothing() {
    let mut app = editing(&OPEN.replacen("........", "......##", 1));
    let before = app.draft();
    app.keys("Escape");
    app.choose("Rules and size");
    app.keys("ArrowDown ArrowDown ArrowLeft ArrowLeft");
    assert_eq!(app.draft().size().width, 6);
    app.keys("ArrowRight ArrowRight");
    assert_eq!(app.draft(), before);
}

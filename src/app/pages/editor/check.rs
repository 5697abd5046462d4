//! The live check of a draft: what it looks like, and what is wrong with it.

use crate::grid::Square;
use crate::modes::{MazeFile, Setup};
use crate::render::view::BoardView;
use crate::rules::snake::{Fault, Maze, MazeError, SnakeGame, Tile};
use crate::rules::{Item, ItemKind};
use crate::scene::{Figure, Scene, Scenery};
use crate::store::Draft;

/// All that is worked out from one draft.
#[derive(Clone)]
pub struct Check {
    pub draft: Draft,
    /// The game that it makes, or its fault as a sentence.
    pub setup: Result<Setup, String>,
    /// A fault has a sign on it, and floor that gets no food has dots.
    pub board: BoardView,
    pub remark: Option<&'static str>,
}

impl Check {
    pub fn of(draft: Draft) -> Self {
        let file = draft.text().parse::<MazeFile>();
        let mut scene = Scene::of_maze(Maze::sketch(&draft.marks).into(), Scenery::default());
        scene.items.extend(draft.exit().map(|at| Item::lasting(ItemKind::Exit, at)));
        let start = file.as_ref().map(|file| file.maze.start()).ok().or(draft.start());
        if let Some((head, heading)) = start {
            let body =
                std::iter::successors(Some(head), |square| Some(square.toward(heading.opposite())));
            let body = body.take(3).take_while(|&square| draft.size().contains(square));
            scene.snakes.push(Figure::new(body.collect(), heading));
        }
        let mut board = BoardView::still(scene.into());
        let mut remark = None;
        let setup = match file {
            Ok(file) => {
                board.path = barren_floor(&file);
                if !board.path.is_empty() {
                    remark = Some("Dotted floor gets no food: it is shut off, or a dead end.");
                }
                if let Some((marked, _)) =
                    draft.start().filter(|&marked| marked != file.maze.start())
                {
                    board.traps.push(marked);
                    remark = Some("The start has no room where you put it, so it has been moved.");
                }
                let setup = Setup::from(&file);
                setup.check().map(|()| setup).map_err(|error| sentence(&error.to_string()))
            }
            Err(error) => {
                board.traps.extend(square_of(&error, &draft));
                Err(sentence(&fault_in_words(error.fault)))
            }
        };
        Self { draft, setup, board, remark }
    }
}

fn barren_floor(file: &MazeFile) -> Vec<Square> {
    let fertile = SnakeGame::fertile_floor(&file.maze);
    let is_barren = |&square: &Square| file.maze.tile(square) == Tile::Floor && !fertile[square];
    file.maze.size().squares().filter(is_barren).collect()
}

/// A draft's picture starts on the first line of its text.
fn square_of(error: &MazeError, draft: &Draft) -> Option<Square> {
    let square = Square::new(error.column as u8 - 1, error.line as u8 - 1);
    let is_about_a_square = error.fault != Fault::NoStart || draft.start().is_some();
    (is_about_a_square && draft.size().contains(square)).then_some(square)
}

/// The editor's player has seen no letters.
fn fault_in_words(fault: Fault) -> String {
    match fault {
        Fault::Ends(..) => "this portal needs its other end".into(),
        Fault::NoExit(_, way) => {
            format!("a snake that goes {way} into this portal would not come out on floor")
        }
        Fault::Field(cause) => {
            cause.replace(", which is drawn as !", ": place one with the exit tool")
        }
        other => other.to_string(),
    }
}

fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_uppercase())
}

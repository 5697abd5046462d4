use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};

const CLEAN: &str = "\
........
.a..##..
........
..v...a.
........
.....###
.....#.#
";

#[test]
fn a_portal_keeps_the_heading_and_works_both_ways() {
    let maze: Maze = CLEAN.parse().unwrap();
    assert_eq!(maze.step(Square::new(0, 1), Right, false), Some(Square::new(7, 3)));
    assert_eq!(maze.step(Square::new(7, 3), Left, false), Some(Square::new(0, 1)));
    assert_eq!(maze.step(Square::new(6, 4), Up, false), Some(Square::new(1, 0)));
    assert_eq!(maze.step(Square::new(4, 0), Down, false), None);
}

#[test]
fn a_sealed_square_is_out_of_reach_unless_wrap_opens_it() {
    let maze: Maze = CLEAN.parse().unwrap();
    assert_eq!([false, true].map(|wrap| maze.reach(wrap)[Square::new(6, 6)]), [false, true]);
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let clean: Maze = CLEAN.parse().unwrap();
    assert_eq!(clean.rows().join("\n"), CLEAN.trim());
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\u{a0}\n\n  "),
        CLEAN.to_uppercase(),
        CLEAN.replacen('a', "A", 1),
        format!("; By Ada\n\n{} ; the end", CLEAN.trim()),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_fault_gets_its_line_column_and_cause() {
    let tree = "#######\n.......\n###.###\n###.###\n###.###\n###.###";
    for (text, line, column, fault) in [
        (format!("\n\n{}", CLEAN.replace(".a.", ".a?")), 4, 3, Fault::Unknown('?')),
        (CLEAN.replace("..v", "  . v"), 4, 4, Fault::Unknown(' ')),
        (CLEAN.replace("##..", "##."), 2, 8, Fault::Ragged(7, 8)),
        (CLEAN.replacen('a', "b", 1), 4, 7, Fault::Ends('A', 1)),
        (CLEAN.replace("#.#", "#a#"), 7, 7, Fault::Ends('A', 3)),
        (CLEAN.replace("a.\n", "a#\n"), 2, 2, Fault::NoExit('A', Right)),
        (CLEAN.replace("#.#", "#<#"), 7, 7, Fault::SecondStart),
        (CLEAN.replace('v', "<"), 4, 3, Fault::Cramped),
        (tree.replace("\n...", "\n..>"), 2, 3, Fault::DeadEnd),
        (tree.into(), 1, 1, Fault::NoStart),
        (".....".into(), 1, 1, Fault::Side("columns", 5)),
        ("......\n".repeat(101), 101, 1, Fault::Side("rows", 101)),
        (String::new(), 1, 1, Fault::Side("rows", 0)),
    ] {
        assert_eq!(text.parse::<Maze>(), Err(MazeError { line, column, fault }));
    }
}

#[test]
fn with_no_start_marked_it_starts_in_the_biggest_part() {
    let boxed = "............\n............\n..########..\n..#......#..\n..#......#..\n..########..\n............";
    let maze: Maze = boxed.parse().unwrap();
    assert_eq!(maze.start(), (Square::new(6, 1), Right));
    assert!(!maze.reach(false)[Square::new(6, 3)]);
}

#[test]
fn sealed_corridors_in_the_middle_do_not_hide_the_room_beyond_them() {
    let open = ".".repeat(60) + "\n";
    let wall = "#".repeat(60) + "\n";
    let maze: Maze = (open.repeat(2) + &(wall + &open).repeat(9)).parse().unwrap();
    assert_eq!(maze.start().0.y, 1);
}

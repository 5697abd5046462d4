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
        (CLEAN.replace("#.#", "#!#"), 7, 7, Fault::ExitOutOfReach),
        (CLEAN.replace("##..", "##!!"), 2, 8, Fault::SecondExit),
        (CLEAN.replace("##..", "##X."), 2, 7, Fault::Unknown('X')),
        (tree.replace("\n...", "\n..>"), 2, 3, Fault::NoStart),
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

const WALLED: &str = "\
##########
#........#
#........#
#...##...#
#........#
#........#
##########
";

fn each_row(picture: &str, change: impl Fn(&str) -> String) -> String {
    picture.lines().map(|row| change(row) + "\n").collect()
}

fn joined(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

#[test]
fn the_ordinary_ways_of_drawing_one_read_the_same() {
    let clean: Drawing = WALLED.parse().unwrap();
    let spaces = WALLED.replace('.', " ");
    let digits = WALLED.replace('.', "0").replace('#', "1");
    let mut texts = vec![
        spaces.clone(),
        spaces.replace('\n', "  \r\n\r\n"),
        each_row(&spaces, |row| format!("\t  {row}")),
        WALLED.replacen("..", "  ", 3),
        WALLED.replace('.', "-"),
        WALLED.replace('.', "_"),
        digits.clone(),
        WALLED.replace('.', "1").replace('#', "0"),
        format!("Level one\n10 7\n\n{spaces}\nDrawn by Ada, in 2026\n"),
        format!("// A box\nstart\n{spaces}end\n"),
        format!("```\n{WALLED}```"),
        each_row(&spaces, |row| format!("    \"{row}\",")),
        format!("[\n{}]", each_row(&digits, |row| format!("  [{}],", joined(row, ", ")))),
        each_row(WALLED, |row| format!("['{}'],", joined(row, "', '"))),
        each_row(&spaces, |row| joined(row, ",").replace(' ', "")),
        spaces.replace("##########", "+--------+").replace("##", "++").replace('#', "|"),
        spaces
            .replacen("##########", "┌────────┐", 1)
            .replace("##########", "└────────┘")
            .replace('#', "│"),
    ];
    for wall in ["X", "x", "W", "%", "*", "=", "O", "█", "▓"] {
        texts.extend([WALLED, &spaces].map(|picture| picture.replace('#', wall)));
    }
    for separator in [" ", ",", "\t"] {
        texts.extend(
            [WALLED, &digits, &spaces]
                .map(|picture| each_row(picture, |row| joined(row, separator))),
        );
    }
    for text in texts {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "\n{text}");
    }
}

#[test]
fn rows_of_spaces_may_be_cut_short_or_blank() {
    let clean: Maze = "##....##\n........\n........\n...#....\n........\n#.......".parse().unwrap();
    assert_eq!("##    ##\n\n\n   #\n\n#\n".parse(), Ok(clean));
}

#[test]
fn another_games_start_is_used_and_its_pieces_are_left_out_with_a_notice() {
    let text = "%%%%%%%%%%\n%o  G  G %\n% .. ... %\n%   %%   %\n%   P    %\n%        %\n%%%%%%%%%%";
    let drawing: Drawing = text.parse().unwrap();
    assert_eq!(drawing.maze.start(), (Square::new(4, 4), Right));
    assert_eq!(
        (drawing.maze.portals().count(), drawing.notices),
        (0, vec!["these were read as floor: G o".to_owned()])
    );

    let two_kinds_of_wall = WALLED.replace('.', " ").replace("#        #", "#  XX    #");
    assert_eq!(two_kinds_of_wall.parse::<Maze>().unwrap_err().fault, Fault::Unknown('X'));
}

#[test]
fn a_start_that_is_too_near_a_wall_is_moved_with_a_notice() {
    let drawing: Drawing = WALLED.replacen("#..", "#.>", 1).parse().unwrap();
    assert_eq!(drawing.maze.start(), (Square::new(3, 1), Right));
    let notice = "the start at line 2, column 3 had no room, and was moved to line 2, column 4, facing right";
    assert_eq!(drawing.notices, [notice]);
    assert_eq!(drawing.maze.rows().join("\n").parse::<Drawing>().unwrap().notices, [""; 0]);
}

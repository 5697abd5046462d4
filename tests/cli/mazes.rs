use super::*;
use std::fs;

const MAZE: &str = "........\n.a..##..\n........\n..v...a.\n........\n.....###\n.....#.#\n";

#[test]
fn a_maze_file_plays_however_it_was_saved_and_its_replay_needs_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let play = |maze: &str| {
        json(
            folder.path(),
            &format!("sim custom --maze {maze} --bot greedy-dfs --foods 2 --json --record out"),
        )["games"]
            .clone()
    };
    fs::create_dir(folder.path().join("mazes")).unwrap();
    fs::write(folder.path().join("clean.txt"), MAZE).unwrap();
    fs::write(
        folder.path().join("mazes/Mine.txt"),
        format!("\u{feff}\r\n{}", MAZE.to_uppercase().replace('\n', " \r\n")),
    )
    .unwrap();
    assert_eq!(play("clean.txt"), play("mine"));
    fs::remove_file(folder.path().join("clean.txt")).unwrap();
    let lines = stdout(folder.path(), "replay out/custom-1.json --jsonl");
    let first: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    assert_eq!(first["maze"], Value::from(MAZE.lines().collect::<Vec<_>>()));
}

#[test]
fn faults_name_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("torn.txt"), MAZE.replace("##..", "#\u{1b}..")).unwrap();
    fs::write(folder.path().join("small.txt"), MAZE).unwrap();
    for (args, status, cause) in [
        ("sim custom --bot greedy --maze torn.txt", 1, "line 2, column 6: '\\u{1b}' is not"),
        ("sim custom --bot greedy --maze nowhere", 2, "pillars, corners"),
        ("sim custom --bot perfect --maze Rings", 2, "cannot play in a maze"),
        ("sim custom --bot greedy --maze rings --size 9", 2, "its maze is 27x18"),
        ("sim classic --bot greedy --maze rings", 2, "--maze does not apply to classic"),
        ("sim custom --bot greedy --daily --wrap", 2, "cannot be used with"),
        ("sim custom --bot greedy --daily --seed 1", 2, "cannot be used with"),
        ("sim custom --bot greedy --daily 2027-02-30", 2, "2027-02-30"),
        ("sim custom --bot greedy --daily --games 2", 2, "one seed"),
        ("sim custom --bot greedy --level 41", 2, "1 to 40"),
        (
            "sim arena --bot greedy --bot greedy --bot greedy --bot greedy --bot greedy --bot greedy --maze small.txt",
            2,
            "no room to start",
        ),
    ] {
        assert_fails(folder.path(), args, status, cause);
    }
}

#[test]
fn a_friend_can_verify_a_daily_game() {
    let folder = tempfile::tempdir().unwrap();
    stdout(folder.path(), "sim custom --daily 2027-01-02 --bot greedy --record out");
    let verdict = stdout(folder.path(), "replay out/custom-20270102.json --verify");
    assert!(
        verdict.starts_with("Verified: the daily game of 2027-01-02, played by greedy"),
        "{verdict}"
    );
}

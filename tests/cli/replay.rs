use super::*;
use serde_json::json;
use std::fs;
use std::io::Read;
use std::process::Stdio;
use tempfile::{TempDir, tempdir};

fn recorded(args: &str) -> TempDir {
    let folder = tempdir().unwrap();
    stdout(folder.path(), &format!("sim {args} --record ."));
    folder
}

pub fn lines(folder: &Path, file: &str) -> Vec<Value> {
    let text = stdout(folder, &format!("replay {file} --jsonl"));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn jsonl_has_a_line_for_each_tick() {
    let lines = lines(recorded("classic --bot greedy").path(), "classic-1.json");
    let snake = json!({"head": [10, 10], "length": 3, "score": 0, "alive": true, "body": [[10, 10], [9, 10], [8, 10]]});
    let first = json!({"tick": 0, "mode": "classic", "size": [20, 20], "wrap": false, "interval_ms": 170,
        "snakes": [snake], "food": [[4, 16]], "bonus": null, "outcome": null});
    assert_eq!(lines[0], first);
    assert_eq!(lines[1]["snakes"][0]["move"], "down");

    let [.., before, last] = &lines[..] else { panic!() };
    assert_eq!((&last["tick"], &last["outcome"]), (&json!(lines.len() - 1), &json!("lost")));
    assert_eq!((last.get("winner"), &before["outcome"]), (Some(&Value::Null), &Value::Null));
    assert_eq!(last["snakes"][0]["head"], before["snakes"][0]["head"]);
    assert!(last["snakes"][0]["move"].is_string());
}

#[test]
fn recording_twice_keeps_both() {
    let folder = recorded("classic --bot greedy");
    stdout(folder.path(), "sim classic --bot random --record .");
    assert_ne!(
        stdout(folder.path(), "replay classic-1.json --verify"),
        stdout(folder.path(), "replay classic-1-2.json --verify")
    );
}

#[test]
fn a_faulty_replay_gets_its_cause_and_a_reformatted_one_verifies() {
    let folder = recorded("arcade --bot greedy");
    let folder = folder.path();
    let good = fs::read_to_string(folder.join("arcade-1.json")).unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replace("\"seed\":1", "\"seed\":2"), "edited"),
        (good.replacen("\"greedy\"", "\"person\"", 1), "edited"),
        (good.replace("[20,20]", "[20,2000]"), "6 to 100"),
        (good.replace("arcade", "\\u001b[2J"), "unknown variant"),
        (good.replace("\"version\":2", "\"version\":77"), "newer"),
        (good.clone() + &" ".repeat(17 << 20), "16 MiB"),
    ] {
        fs::write(folder.join("bad.json"), text).unwrap();
        assert_fails(folder, "replay bad.json --verify", 1, cause);
    }
    assert_fails(folder, "replay missing.json --verify", 1, "missing.json");

    let pretty = format!("\u{feff}{:#}", serde_json::from_str::<Value>(&good).unwrap())
        .replace('\n', "\r\n");
    fs::write(folder.join("pretty.json"), pretty).unwrap();
    assert!(stdout(folder, "replay pretty.json --verify").starts_with("Verified"));
}

#[test]
fn a_closed_pipe_ends_output_quietly() {
    let folder = recorded("classic --bot cycle");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_snake"));
    command.current_dir(&folder).args(["replay", "classic-1.json", "--jsonl"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn territory_lines_have_land_and_trails() {
    let duel = lines(recorded("duel --bot normal --bot easy --rounds 9").path(), "duel-1.json");
    assert_eq!(
        (&duel[0]["land"][1], &duel[0]["land"][13]),
        (&json!("......111......"), &json!("......000......"))
    );
    assert_eq!(
        duel[0]["snakes"][1],
        json!({"head": [7, 2], "trail": [], "score": 9, "alive": true})
    );

    let solo = lines(recorded("solo --bot random").path(), "solo-1.json");
    let lost_life = solo.iter().find(|line| line["lives"] == 2).unwrap();
    assert!(
        [[9, 19], [0, 9], [10, 0], [19, 10]]
            .iter()
            .any(|start| lost_life["snakes"][0]["head"] == json!(start))
    );
    assert_eq!((&lost_life["level"], lost_life["balls"].as_array().unwrap().len()), (&json!(1), 1));
}

#[test]
fn a_bot_played_the_move_that_it_explains_as_best() {
    let folder = recorded("duel --bot normal --bot expert --rounds 12");
    for tick in 1..=12 {
        for thought in
            json(folder.path(), &format!("replay duel-1.json --explain --tick {tick} --json"))
                .as_array()
                .unwrap()
        {
            let moves = thought["moves"].as_array().unwrap();
            let played = moves.iter().find(|it| it["move"] == thought["played"]).unwrap();
            assert!(
                moves.iter().all(|it| it["score"].as_f64() <= played["score"].as_f64()),
                "{thought}"
            );
        }
    }
    assert_fails(folder.path(), "replay duel-1.json --explain --tick 13", 2, "1 to 12");
}

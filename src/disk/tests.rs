use super::*;
use crate::bots::Bot;
use crate::game::Players;
use crate::grid::Size;
use crate::modes::{Level, Mode, Setup};
use crate::play::{Ending, GameResult, Replay};
use crate::rules::Cause;
use crate::store::{Edit, Entry, Notice, PlayedGame, Save};
use serde_json::{Value, json};
use std::fs;
use std::sync::mpsc;
use tempfile::{TempDir, tempdir};

fn folder_with(bytes: &[u8]) -> (TempDir, SaveFile) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), bytes).unwrap();
    let file = SaveFile::new(folder.path());
    (folder, file)
}

fn best(record: &str, score: u32) -> [Edit; 1] {
    [Edit::best(record.into(), score)]
}

fn no_notice(notice: Notice) {
    panic!("{notice:?}");
}

#[test]
fn a_save_opens_however_a_windows_editor_wrote_it() {
    let text = "\u{feff}{\r\n \"version\": 1,\r\n \"best\": {\"classic\": 12}\r\n}\r\n\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(folder_with(&bytes).1.open(&mut no_notice).best(&"classic".into()), 12);
    }
}

#[test]
fn each_damaged_save_is_set_aside_under_its_own_name() {
    let (folder, file) = folder_with(b"");
    let huge = vec![b' '; 5 << 20];
    let deep = "[".repeat(100_000);
    let damaged = [
        &b""[..],
        b"{\"version\": 1, \"best\": {\"cl",
        b"{\"best\": 3}",
        b"\xff\x00",
        &huge,
        deep.as_bytes(),
    ];
    for (place, bytes) in damaged.into_iter().enumerate() {
        fs::write(folder.path().join("save.json"), bytes).unwrap();
        let mut notices = Vec::new();
        assert_eq!(file.open(&mut |notice| notices.push(notice)), Save::default());
        let name = if place == 0 {
            "save.damaged.json".into()
        } else {
            format!("save.damaged-{}.json", place + 1)
        };
        assert!(notices[0].detail.contains(&name), "{notices:?}");
        assert!(fs::read(folder.path().join(name)).unwrap() == bytes);
    }
}

#[test]
fn a_newer_save_is_left_untouched() {
    let newer = br#"{"version": 99, "best": ["a new shape"]}"#;
    let (folder, file) = folder_with(newer);
    let mut notices = Vec::new();
    file.open(&mut |notice| notices.push(notice));
    assert!(notices[0].detail.contains("newer"));
    assert!(file.update(&best("classic", 5), &mut no_notice).is_err());
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
fn copies_that_write_at_once_keep_each_others_records() {
    let folder = tempdir().unwrap();
    let file = SaveFile::new(folder.path());
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let file = &file;
            scope.spawn(move || {
                for round in 0..10 {
                    file.update(&best(&format!("{copy}-{round}"), 1), &mut no_notice).unwrap();
                    file.update(&best("shared", 10 * round + copy), &mut no_notice).unwrap();
                }
            });
        }
    });
    let save = file.read().unwrap();
    assert_eq!((save.best.len(), save.best(&"shared".into())), (31, 92));
}

#[test]
fn a_failed_write_gives_one_notice_and_its_record_goes_with_the_next() {
    // A file in the folder's place stops even an administrator from writing.
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    let (notify, notices) = mpsc::channel();
    let writer =
        SaveWriter::spawn(SaveFile::new(&folder), move |notice| notify.send(notice).unwrap());
    for score in [1, 2] {
        writer.edit(Edit::best("classic".into(), score));
        writer.flush();
    }
    assert_eq!(notices.try_iter().count(), 1);

    fs::remove_file(&folder).unwrap();
    writer.flush();
    assert_eq!(SaveFile::new(&folder).read().unwrap().best(&"classic".into()), 2);
}

fn json_in(folder: &TempDir) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join("save.json")).unwrap()).unwrap()
}

#[test]
fn a_bad_value_costs_that_value_alone() {
    let text = json!({"version": 1, "best": {"classic": 12, "arcade": -1}, "history": [7],
        "settings": {"volume": 60.5, "wrap": true, "custom": {"size": [5, 5], "foods": 3}}});
    let (folder, file) = folder_with(text.to_string().as_bytes());
    let mut notices = Vec::new();
    let save = file.open(&mut |notice| notices.push(notice));
    let settings = &save.settings;
    assert_eq!((save.best(&"classic".into()), settings.volume), (12, 60));
    assert_eq!(json!(settings.choices), json!({"wrap": true, "custom": {"foods": 3}}));
    assert!(notices[0].detail.starts_with("best.arcade: ") && notices[0].detail.contains("3 more"));

    let resize = Edit::settings(|settings| settings.choices.set("custom.size", json!([30, 30])));
    file.update(&[Edit::best("arcade".into(), 2), resize], &mut no_notice).unwrap();
    let written = json_in(&folder);
    assert_eq!(written["best"], json!({"classic": 12, "arcade": 2}));
    assert_eq!(written["settings"]["custom"]["size"], json!([30, 30]));
    assert_eq!(written["set_aside"], json!([{"from": "best.arcade", "value": -1}]));
    assert!(!folder.path().join("save.damaged.json").exists());
}

#[test]
fn a_number_is_read_however_it_is_spelled() {
    let text = br#"{"version": "1", "best": {"classic": 500.0, "arcade": "70"}, "settings": {"look": 1986},
        "top_scores": {"classic": [{"score": "500", "day": null}]}}"#;
    let (_folder, file) = folder_with(text);
    file.open(&mut no_notice);
    let save = file.update(&best("arcade", 6), &mut no_notice).unwrap();
    assert_eq!(json!(save.best), json!({"classic": 500, "arcade": 70}));
    assert_eq!((save.settings.look, file.read().unwrap()), (crate::scene::Look::Retro, save));
}

#[test]
fn unknown_fields_and_names_survive_a_write() {
    let entry = |mode| json!({"mode": mode, "score": 1, "ticks": 2, "deaths": [], "day": "Monday"});
    let text = json!({"version": 1, "stars": [1, 2], "cleared": ["volcano", "corners"],
        "settings": {"music": 40, "look": "2049"}, "history": [entry("golf"), entry("classic")],
        "modes": {"golf": {"games": 3}, "classic": {"games": 1, "apples": 9, "deaths": {"lava": 1}}}});
    let (folder, file) = folder_with(text.to_string().as_bytes());
    let play = Edit::new(|save| {
        save.cleared.insert(Level::Pillars);
        let mode = Mode::Classic;
        let deaths = vec![Cause::Wall];
        save.statistics.add(&Entry { mode, outcome: None, score: 5, ticks: 9, deaths });
    });
    file.update(&[play], &mut no_notice).unwrap();
    let written = json_in(&folder);
    for place in
        ["/stars", "/settings/music", "/settings/look", "/modes/golf", "/history/0", "/history/1"]
    {
        assert_eq!(written.pointer(place), text.pointer(place), "{place}");
    }
    let classic = &written["modes"]["classic"];
    assert_eq!(json!([classic["games"], classic["apples"]]), json!([2, 9]));
    assert_eq!(classic["deaths"], json!({"lava": 1, "wall": 1}));
    assert_eq!(written["cleared"], json!(["volcano", "pillars", "corners"]));
    assert_eq!(written["history"][2]["score"], 5);
}

#[test]
fn a_full_history_loses_its_oldest_game_even_among_equal_ones() {
    let (_folder, file) = folder_with(br#"{"version": 1}"#);
    let add = |score: u32| {
        let entry =
            Entry { mode: Mode::Solo, outcome: None, score: score % 3, ticks: 1, deaths: vec![] };
        Edit::new(move |save| save.statistics.add(&entry))
    };
    file.update(&(0..100).map(add).collect::<Vec<_>>(), &mut no_notice).unwrap();
    for score in 100..104 {
        let expected = file.update(&[add(score)], &mut no_notice).unwrap();
        assert_eq!(file.read().unwrap(), expected);
    }
}

#[test]
#[cfg(unix)]
fn a_save_on_a_drive_that_is_away_is_waited_for_and_not_replaced() {
    let parent = tempdir().unwrap();
    let [drive, away, data] = ["drive", "away", "data"].map(|name| parent.path().join(name));
    for folder in [&away, &data] {
        fs::create_dir(folder).unwrap();
    }
    fs::write(away.join("save.json"), r#"{"version": 1, "best": {"classic": 40}}"#).unwrap();
    std::os::unix::fs::symlink(drive.join("save.json"), data.join("save.json")).unwrap();
    let file = SaveFile::new(&data);
    let mut notices = Vec::new();
    file.open(&mut |notice| notices.push(notice));
    assert!(notices[0].detail.contains("which is not there"), "{notices:?}");

    let writer = SaveWriter::spawn(file.clone(), drop);
    writer.edit(Edit::best("classic".into(), 1));
    writer.edit(Edit::best("arcade".into(), 2));
    writer.flush();
    fs::rename(&away, &drive).unwrap();
    writer.flush();
    assert!(data.join("save.json").is_symlink());
    let save = SaveFile::new(&drive).read().unwrap();
    assert_eq!((save.best(&"classic".into()), save.best(&"arcade".into())), (40, 2));
}

#[test]
fn a_folder_that_goes_away_in_play_is_not_made_again() {
    let parent = tempdir().unwrap();
    let [data, away] = ["data", "away"].map(|name| parent.path().join(name));
    fs::create_dir(&data).unwrap();
    let writer = SaveWriter::spawn(SaveFile::new(&data), drop);
    fs::rename(&data, &away).unwrap();
    writer.edit(Edit::best("classic".into(), 1));
    writer.flush();
    assert!(!data.exists());
    fs::rename(&away, &data).unwrap();
    writer.flush();
    assert_eq!(SaveFile::new(&data).read().unwrap().best(&"classic".into()), 1);
}

/// A game of Arcade that is left at this score. Its number is its seed.
fn game(seed: u64, score: u32, set_a_record: bool) -> PlayedGame {
    let setup = Setup::arcade(Size::new(10, 10));
    let mut game = setup.start_with(seed, &Players::new([Some(Bot::Cycle)])).unwrap();
    let mut replay = Replay::begin(setup, seed, &Players::new([None]));
    while game.score(0) < score {
        let moves = game.think_all();
        replay.record(&game, &moves);
        game.step(&moves);
    }
    replay.result = GameResult::of(&game, Ending::Quit);
    PlayedGame { number: seed, replay, set_a_record, continued_at: None }
}

fn seeds_in(folder: &TempDir) -> Vec<u64> {
    replay_file::library(folder.path()).list(|_, _| {}).iter().map(|it| it.replay.seed).collect()
}

#[test]
fn the_library_keeps_the_last_twenty_games_each_record_and_other_peoples_files() {
    let folder = tempdir().unwrap();
    let mut library = replay_file::library(folder.path());
    library.keep(&game(0, 0, true)).unwrap();
    let copy = fs::read(replay_file::folder(folder.path()).join("recent-1.json")).unwrap();
    let mine = [
        ("recent-favourite", &copy[..]),
        ("recent-01", &copy),
        ("recent-1-1-1", &copy),
        ("recent-0", b"notes"),
    ]
    .map(|(name, bytes)| (replay_file::folder(folder.path()).join(format!("{name}.json")), bytes));
    for (path, bytes) in &mine {
        fs::write(path, bytes).unwrap();
    }
    for seed in 1..=25 {
        library.keep(&game(seed, 0, false)).unwrap();
        library.keep(&game(seed, 1, false)).unwrap();
    }
    // The record, the three replays that the player put there, and the last twenty.
    assert_eq!(seeds_in(&folder), [0; 4].into_iter().chain((6..=25).rev()).collect::<Vec<_>>());
    assert!(mine.iter().all(|(path, _)| path.exists()));
}

#[test]
fn a_records_replay_gives_way_only_to_a_better_one() {
    let folder = tempdir().unwrap();
    let mut library = replay_file::library(folder.path());
    fs::create_dir(replay_file::folder(folder.path())).unwrap();
    fs::write(
        replay_file::folder(folder.path()).join("best-arcade-10x10.json"),
        r#"{"version": 99}"#,
    )
    .unwrap();
    let holders = [(1, 3), (2, 1), (3, 3), (4, 4)].map(|(seed, score)| {
        library.keep(&game(seed, score, true)).unwrap();
        seeds_in(&folder)[0]
    });
    assert_eq!(holders, [1, 1, 1, 4]);
    let unreadable =
        fs::read(replay_file::folder(folder.path()).join("set-aside-best-arcade-10x10.json"))
            .unwrap();
    assert_eq!(unreadable, br#"{"version": 99}"#);
}

#[test]
fn a_replay_that_could_not_be_written_goes_with_the_next_write() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    let (notify, notices) = mpsc::channel();
    let writer =
        SaveWriter::spawn(SaveFile::new(folder.path()), move |it| notify.send(it).unwrap());
    for seed in 0..30 {
        writer.keep(game(seed, 1, seed == 0));
        writer.flush();
    }
    assert_eq!(notices.try_iter().count(), 1);
    fs::remove_file(folder.path().join("replays")).unwrap();
    writer.flush();
    assert_eq!(seeds_in(&folder), [0].into_iter().chain((10..30).rev()).collect::<Vec<_>>());
}

#[test]
fn a_continued_game_replaces_its_first_part_and_a_friends_faulty_file_is_named() {
    let folder = tempdir().unwrap();
    let first = game(7, 1, false);
    replay_file::library(folder.path()).keep(&first).unwrap();
    let whole = PlayedGame { continued_at: Some(first.replay.result.ticks), ..game(7, 3, false) };
    let mut library = replay_file::library(folder.path());
    library.keep(&whole).unwrap();
    fs::write(replay_file::folder(folder.path()).join("Bob.json"), "{").unwrap();

    let mut faults = Vec::new();
    let kept = library.list(|name, _| faults.push(name.to_owned()));
    assert_eq!((kept.len(), &*kept[0].replay, faults), (1, &whole.replay, vec!["Bob".into()]));
}

use super::*;
use crate::grid::Size;
use crate::play::{Crew, Replay, Setup};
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
        assert_eq!(folder_with(&bytes).1.open(&mut no_notice).best("classic"), 12);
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
    assert_eq!((save.best.len(), save.best("shared")), (31, 92));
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
    assert_eq!(SaveFile::new(&folder).read().unwrap().best("classic"), 2);
}

#[test]
fn the_shelf_keeps_the_last_twenty_games_each_record_and_other_peoples_files() {
    let folder = tempdir().unwrap();
    let (shelf, setup) = (Shelf::new(folder.path()), Setup::Arcade { size: Size::new(9, 9) });
    let game = |seed| Replay::begin(setup.clone(), seed, &Crew::new([None]));
    shelf.keep(&game(0), Some("arcade")).unwrap();
    let mine = folder.path().join("replays/recent-favourite.json");
    fs::write(&mine, "mine").unwrap();
    (1..=25).for_each(|seed| shelf.keep(&game(seed), None).unwrap());
    let seeds: Vec<u64> = shelf.list().iter().map(|it| it.replay.seed).collect();
    assert_eq!(seeds, [0].into_iter().chain((6..=25).rev()).collect::<Vec<_>>());
    assert!(mine.exists());
}

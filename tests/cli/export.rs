//! Exports, and through them the looks. `UPDATE_GOLDEN=1` rewrites the pictures in `tests/golden`.

use super::*;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::PathBuf;
use tempfile::{TempDir, tempdir};

fn in_tests(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn with_fixtures() -> TempDir {
    let folder = tempdir().unwrap();
    for entry in fs::read_dir(in_tests("fixtures/1")).unwrap().flatten() {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

fn rgb(path: &Path) -> Vec<u8> {
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}

/// The last picture of a GIF of 320x240, and how long the whole lasts.
fn play_gif(path: &Path) -> (Vec<u8>, u16) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = vec![0; 320 * 240 * 3];
    let mut centiseconds = 0;
    for frame in options.read_info(File::open(path).unwrap()).unwrap() {
        let frame = frame.unwrap();
        centiseconds += frame.delay;
        for (place, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let x = usize::from(frame.left) + place % usize::from(frame.width);
            let y = usize::from(frame.top) + place / usize::from(frame.width);
            screen[(y * 320 + x) * 3..][..3].copy_from_slice(&pixel[..3]);
        }
    }
    (screen, centiseconds)
}

#[test]
fn files_of_format_1_open() {
    let folder = with_fixtures();
    for replay in "classic arcade arena arena-maze duel solo custom campaign daily".split(' ') {
        assert!(
            stdout(folder.path(), &format!("replay {replay}-1.json --verify"))
                .starts_with("Verified")
        );
    }
    let stats = json(folder.path(), "stats --json");
    assert_eq!(
        (&stats["best"]["classic"], &stats["modes"]["classic"]["deaths"]["wall"]),
        (&12.into(), &1.into())
    );
    fs::rename(folder.path().join("save-with-mazes.json"), folder.path().join("save.json"))
        .unwrap();
    let stats = json(folder.path(), "stats --json");
    assert_eq!(
        (&stats["cleared"][1], &stats["best"]["daily-2027-01-02"]),
        (&"corners".into(), &9.into())
    );
}

#[test]
fn a_save_of_format_2_opens_whole() {
    let text = fs::read_to_string(in_tests("fixtures/2/save.json")).unwrap();
    let read = pixel_snake::store::SaveJson::parse(&text).unwrap();
    assert_eq!(read.bad_values, []);
    assert!(read.save.top_ten(&"classic-6x6".into())[0].day.is_some());
    assert_eq!(std::sync::Arc::new(read.save.unfinished.unwrap().replay).verify(), Ok(()));
}

#[test]
fn stars_a_draft_and_replays_of_format_2_open() {
    let text = fs::read_to_string(in_tests("fixtures/2/save-with-progress.json")).unwrap();
    let read = pixel_snake::store::SaveJson::parse(&text).unwrap();
    assert_eq!((read.bad_values, read.save.stars()), (vec![], 3));
    assert!(read.save.draft.unwrap().text().ends_with("twists: poison\ngoal: survive 300\n"));
    for name in ["arena", "rush", "twists", "daily"] {
        let text = fs::read_to_string(in_tests(&format!("fixtures/2/{name}-1.json"))).unwrap();
        assert_eq!(pixel_snake::store::replay_json::decode(&text).unwrap().verify(), Ok(()));
    }
}

#[test]
fn both_looks_match_their_golden_pictures() {
    let folder = with_fixtures();
    for (replay, tick) in [
        ("arcade", "--tick 330"),
        ("duel", "--tick 45"),
        ("classic", ""),
        ("campaign", "--tick 300"),
    ] {
        for look in ["1986", "2026"] {
            stdout(
                folder.path(),
                &format!(
                    "replay {replay}-1.json --png out.png --look {look} --resolution 400x300 {tick}"
                ),
            );
            let drawn = folder.path().join("out.png");
            let golden = in_tests(&format!("golden/{replay}-{look}.png"));
            if std::env::var_os("UPDATE_GOLDEN").is_some() {
                fs::copy(&drawn, &golden).unwrap();
            }
            // Sines differ in their last bit between systems.
            let drawn = rgb(&drawn);
            let golden = rgb(&golden);
            assert!(
                drawn.len() == golden.len()
                    && drawn.iter().zip(golden).all(|(a, b)| a.abs_diff(b) <= 2),
                "{replay} in {look}"
            );
        }
    }
}

#[test]
fn a_gif_lasts_as_long_as_the_game_and_its_patches_add_up_to_the_last_picture() {
    let folder = with_fixtures();
    let common = "replay duel-1.json --look 1986 --resolution 320x240";
    stdout(folder.path(), &format!("{common} --gif out.gif --tick 10"));
    stdout(folder.path(), &format!("{common} --png end.png"));

    let (screen, centiseconds) = play_gif(&folder.path().join("out.gif"));
    assert_eq!(centiseconds, 50 * 28 + 200, "fifty rounds of 280 ms, and two seconds of the end");
    assert!(screen == rgb(&folder.path().join("end.png")));
}

#[test]
fn a_gif_ends_on_the_tick_that_is_asked_for_at_any_rate() {
    let folder = with_fixtures();
    let common = "replay duel-1.json --resolution 320x240";
    // Without effects, a frame depends on its tick alone.
    let settings = r#"{"version": 1, "settings": {"reduced_motion": true}}"#;
    fs::write(folder.path().join("save.json"), settings).unwrap();
    stdout(folder.path(), &format!("{common} --png end.png --tick 20"));
    for rate in [1, 7, 100, 60_000] {
        stdout(folder.path(), &format!("{common} --gif out.gif --until 20 --rate {rate}"));
        let (screen, _) = play_gif(&folder.path().join("out.gif"));
        // The news under the board is of an earlier tick, which the picture has not seen.
        let above_news = 320 * 226 * 3;
        assert!(
            screen[..above_news] == rgb(&folder.path().join("end.png"))[..above_news],
            "{rate}"
        );
    }
}

#[test]
fn a_palette_is_the_only_colours_on_the_screen() {
    let folder = with_fixtures();
    for (palette, most) in [("lcd", 3), ("pocket", 4), ("amber", 4)] {
        for replay in ["arena-maze", "duel", "solo", "arcade"] {
            stdout(
                folder.path(),
                &format!("replay {replay}-1.json --png out.png --palette {palette}"),
            );
            let pixels = rgb(&folder.path().join("out.png"));
            let colours: std::collections::BTreeSet<_> = pixels.chunks(3).collect();
            assert_eq!(colours.len(), most, "{replay} in {palette}");
        }
    }
}

#[test]
fn a_faulty_export_names_its_cause() {
    let folder = with_fixtures();
    assert_fails(folder.path(), "replay duel-1.json --png out.png --tick 61", 2, "ends at tick 60");
    assert_fails(folder.path(), "replay duel-1.json --png out.png --resolution 9x9", 2, "320x240");
    assert_fails(folder.path(), "replay duel-1.json --gif duel-1.json", 2, "the replay itself");
    assert_fails(
        folder.path(),
        "replay duel-1.json --png no/such.png",
        1,
        "cannot write no/such.png",
    );
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind_unless_forced() {
    let folder = with_fixtures();
    let (folder, replay) = (folder.path(), folder.path().join("solo-1.json"));
    let before = fs::read(&replay).unwrap();
    let export = "replay duel-1.json --look 1986 --tick 59";
    for _ in 0..2 {
        stdout(folder, &format!("{export} --png a.png --gif a.gif"));
    }
    assert_fails(folder, &format!("{export} --gif solo-1.json"), 2, "is not a GIF");
    assert_fails(folder, &format!("{export} --png a.gif"), 2, "--force");
    assert_fails(folder, &format!("{export} --png both --gif both"), 1, "is not a GIF");
    #[cfg(feature = "desktop")]
    assert_fails(folder, "--perf solo-1.json", 2, "is not a timing report");
    assert_eq!(fs::read(&replay).unwrap(), before);
    stdout(folder, &format!("{export} --gif solo-1.json --force"));
    assert!(fs::read(&replay).unwrap().starts_with(b"GIF89a"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_that_is_interrupted_leaves_the_old_file_and_nothing_else() {
    let folder = with_fixtures();
    fs::write(folder.path().join("old.gif"), "GIF89a, the old one").unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let before = files();
    let mut export = std::process::Command::new(env!("CARGO_BIN_EXE_snake"))
        .args("replay arcade-1.json --gif old.gif --look 2026 --resolution 2000x2000".split(' '))
        .args(["--data-dir", "."])
        .current_dir(folder.path())
        .spawn()
        .unwrap();
    let has_written = |counts: String| !counts.contains("wchar: 0\n");
    while !has_written(fs::read_to_string(format!("/proc/{}/io", export.id())).unwrap()) {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    export.kill().unwrap();
    assert!(!export.wait().unwrap().success());
    assert_eq!(fs::read(folder.path().join("old.gif")).unwrap(), b"GIF89a, the old one");
    assert_eq!(files(), before);
}

#[test]
#[cfg(unix)]
fn an_export_can_go_down_a_pipe() {
    let folder = with_fixtures();
    let mut export = snake(folder.path(), "replay duel-1.json --png /dev/stdout");
    assert!(export.assert().success().get_output().stdout.starts_with(b"\x89PNG"));
}

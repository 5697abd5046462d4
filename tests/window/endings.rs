//! However the process ends, what the player has done is kept.

use super::*;

/// Plays until there is a record, and leaves the game running.
fn set_a_record(desk: &Desk, game: &Game) {
    game.sees("the board", is_board);
    eventually("a point", || {
        game.keys("Down Right");
        std::thread::sleep(Duration::from_millis(LAP_MS.into()));
        saved_best(desk)
    });
}

fn assert_all_is_kept(desk: &Desk) {
    assert_eq!(desk.stats()["modes"]["classic"]["games"], 1);
    for name in ["replays/best-classic-6x6.json", "replays/recent-1.json"] {
        assert_eq!(desk.json(name)["replay"]["result"]["scores"][0].as_u64(), saved_best(desk));
    }
}

#[test]
fn a_signal_closes_it_and_the_game_is_kept() {
    for signal in ["TERM", "HUP", "INT", "QUIT"] {
        let desk = Desk::new();
        let game = desk.open(&format!("{SWEEP_GAME} --present software"));
        set_a_record(&desk, &game);
        game.signal(signal);
        game.exits_cleanly();
        assert_all_is_kept(&desk);
    }
}

#[test]
fn under_nohup_a_hangup_is_still_ignored() {
    let desk = Desk::new();
    let game = desk.open_with(desk.command("nohup").arg(SNAKE), "--present software");
    game.sees("the title menu", is_menu);
    game.signal("HUP");
    game.keys("Return");
    game.sees("the board", is_board);
}

#[test]
fn losing_the_display_loses_no_replay() {
    for presenter in ["software", "pixels"] {
        let desk = Desk::new();
        let mut game = desk.open(&format!("{SWEEP_GAME} --present {presenter}"));
        set_a_record(&desk, &game);
        let stop = format!("kill {}", desk.server.0.id());
        desk.command("sh").args(["-c", &stop]).status().unwrap();
        eventually("it exit", || game.process.0.try_wait().unwrap());
        assert_all_is_kept(&desk);
    }
}

/// `KILLS=200` makes a long run.
#[test]
fn being_killed_while_it_saves_loses_no_record() {
    let desk = Desk::new();
    let mut rng = pixel_snake::rules::Rng::new(1);
    let best: serde_json::Value =
        (0..5000).map(|number| (format!("custom-{number}"), number)).collect();
    let save = desk.folder().join("save.json");
    std::fs::write(&save, serde_json::json!({"version": 1, "best": best}).to_string()).unwrap();
    let written_at = || std::fs::metadata(&save).unwrap().modified().unwrap();
    for _ in 0..std::env::var("KILLS").map_or(20, |count| count.parse().unwrap()) {
        let mut game = desk.open("--present software");
        let before = written_at();
        // Each press of M changes a setting, and they come faster than the save can be written.
        let presses = Process::spawn(
            desk.command("xdotool")
                .args("key --delay 1 --repeat 9999 --repeat-delay 1 m".split(' ')),
        );
        eventually("a save", || (written_at() != before).then_some(()));
        std::thread::sleep(Duration::from_micros(rng.below(30_000) as u64));
        game.process.0.kill().unwrap();
        // A key that was down when its sender died would stay down.
        drop(presses);
        desk.xdotool("keyup m");
        assert_eq!(desk.stats()["best"], best);
    }
}

#[test]
fn a_closed_game_is_continued_counted_once_and_shared() {
    let desk = Desk::new();
    let game = desk.open("play classic --wrap --present software");
    let start = game.sees("the board", is_board).find(HEAD);
    game.keys("Up");
    game.sees("a step", |shot| shot.find(HEAD) != start);
    game.signal("TERM");
    game.exits_cleanly();
    let ticks = desk.json("save.json")["unfinished"]["replay"]["result"]["ticks"].clone();

    let game = desk.open("--present software");
    game.sees("the title", is_menu);
    game.keys("Return End Return");
    // Replays, the game's own page, and then each of the three ways to share it.
    game.keys("End Up Up Return");
    std::thread::sleep(Duration::from_millis(500));
    game.keys("End Up Return Down Down Return Down Return Down Return");
    for kind in ["gif", "png", "json"] {
        let is_there =
            |entry: std::fs::DirEntry| entry.path().extension().is_some_and(|it| it == kind);
        let shared = || std::fs::read_dir(desk.folder().join("shared")).ok();
        eventually(kind, || shared()?.flatten().any(is_there).then_some(()));
    }
    let save = desk.json("save.json");
    assert_eq!(save["unfinished"]["replay"]["result"]["ticks"], ticks);
    assert_eq!(save["modes"]["classic"]["games"], 1);
}

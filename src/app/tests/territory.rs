use super::*;

#[test]
fn a_duel_counts_down_takes_steering_meanwhile_and_is_counted() {
    let mut app = open(Start::Menu);
    app.choose("All modes");
    app.choose("Territory Duel");
    app.keys("ArrowDown ArrowRight ArrowUp Enter ArrowLeft");
    let count =
        [(); 3].map(|()| (app.game_view().banner, app.advance(app.idle_for().unwrap())).0.unwrap());
    assert_eq!(count, ["3", "2", "1"]);
    app.keys("Tab");
    app.tick();
    assert_eq!(app.game_view().board.scene.snakes[0].heading, Direction::Left);
    assert!(app.game_view().panel.unwrap().title.starts_with("Snip went"));

    app.play_to_the_end();
    assert_eq!(app.dialog().unwrap().title, "Snip wins");
    let save = app.written();
    let totals = &save.statistics.modes[&Mode::Duel];
    assert_eq!((totals.games, totals.losses, totals.deaths.values().sum::<u64>()), (1, 1, 1));
    assert_eq!(save.settings.choices.get("duel_opponent").unwrap(), "normal");
}

#[test]
fn two_people_steer_their_own_snakes_by_keys_or_pads() {
    let plan = GamePlan {
        players: Players::new([None, None]),
        ..GamePlan::alone(Setup::duel(Speed::Fast, None))
    };
    let mut app = open(Start::Game(plan));
    let headings = |app: &mut App| {
        app.tick();
        [0, 1].map(|seat| app.game_view().board.scene.snakes[seat].heading)
    };
    app.keys("ArrowLeft KeyD");
    assert_eq!(headings(&mut app), [Direction::Left, Direction::Right]);
    app.buttons("DPadDown");
    app.handle(Input::Press(Device::Pad(9), "StickUp".into()));
    assert_eq!(headings(&mut app), [Direction::Up, Direction::Down]);
    app.handle(Input::Unplugged(3));
    assert_eq!(app.dialog().unwrap().title, "Paused");
}

#[test]
fn a_lost_life_holds_on_the_crash_and_then_counts_down_from_the_new_start() {
    let setup = Setup::solo(Speed::Fast, Default::default());
    let mut app = open(Start::Game(GamePlan::alone(setup)));
    for key in ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"] {
        app.keys(key);
        app.tick();
    }
    app.keys("Enter ArrowUp");
    let held = app.game_view();
    assert_eq!(
        (held.board.scene.snakes[0].trail.len(), held.message.unwrap().0.as_str()),
        (4, "You crossed your own trail.")
    );
    app.advance(Duration::from_millis(959));
    assert_eq!(app.game_view().banner, None);
    app.advance(Duration::from_millis(1));
    assert_eq!(
        (
            app.game_view().banner.unwrap().as_str(),
            app.game_view().board.scene.snakes[0].trail.len()
        ),
        ("3", 0)
    );
}

#[test]
fn statistics_export_from_the_menu() {
    let mut app = App::new(
        Save { best: [("solo-easy".into(), 240)].into(), ..Save::default() },
        Start::Menu,
        1,
        TODAY,
    );
    app.choose("Replays");
    app.choose("Statistics");
    app.choose("Export as JSON");
    let is_export = |request: &Request| matches!(request, Request::Export("statistics", json) if json["best"]["solo-easy"] == 240);
    assert!(app.take_requests().iter().any(is_export));
}

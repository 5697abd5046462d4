//! The screens, driven with no window.

use super::*;
use crate::bots::Bot;
use crate::grid::{Direction, Size};
use crate::play::{Crew, Ending, Mode, Setup};
use crate::render::Target;
use crate::render::view::{Dialog, GameView, Menu};
use crate::rules::Speed;
use crate::store::{Opponent, Shelved};

const PAD: Device = Device::Pad(3);

fn small_classic() -> GamePlan {
    GamePlan::alone(Setup::Classic { size: Size::new(6, 6), wrap: false })
}

fn open(start: Start) -> App {
    App::new(Save::default(), start, 1)
}

impl App {
    fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.handle(Input::Press(Device::Keyboard, key.into())));
    }

    fn buttons(&mut self, buttons: &str) {
        buttons.split(' ').for_each(|button| self.handle(Input::Press(PAD, button.into())));
    }

    fn game_view(&self) -> GameView {
        let Body::Game(game) = self.view().body else { panic!("no game is showing") };
        *game
    }

    fn dialog(&self) -> Option<Dialog> {
        self.game_view().dialog
    }

    fn menu(&self) -> Menu {
        match self.view().body {
            Body::Page(page) => page.menu,
            Body::Game(game) => game.dialog.expect("no menu is showing").menu,
        }
    }

    /// Moves the cursor to an item and confirms it.
    fn choose(&mut self, label: &str) {
        let menu = self.menu();
        let place = menu.items.iter().position(|item| item.label == label).expect(label);
        (0..(place + menu.items.len() - menu.selected)).for_each(|_| self.keys("ArrowDown"));
        self.keys("Enter");
    }

    fn tick(&mut self) {
        let tick = self.game_view().stage.scene.tick;
        while self.game_view().stage.scene.tick == tick && self.dialog().is_none() {
            self.advance(self.idle_for().expect("the game is waiting"));
            std::thread::yield_now();
        }
    }

    fn play_to_the_end(&mut self) {
        while self.dialog().is_none() {
            self.tick();
        }
    }

    /// Steers as a person who follows the tour, until the score is reached.
    fn eat(&mut self, score: u32) {
        let ways = crate::grid::tour(self.game_view().stage.scene.size, false).unwrap();
        while self.game_view().stage.scene.snakes[0].score < score {
            let way: Direction = ways[self.game_view().stage.scene.snakes[0].head()];
            self.keys(&format!("Arrow{way:?}"));
            self.tick();
        }
    }

    /// What the requests so far would leave in an empty save.
    fn written(&mut self) -> Save {
        let mut save = Save::default();
        for request in self.take_requests() {
            if let Request::Save(edit) = request {
                edit.apply(&mut save);
            }
        }
        save
    }
}

#[test]
fn one_press_leads_from_the_title_to_a_game_by_keyboard_or_pad() {
    for press in [Input::Press(Device::Keyboard, "Enter".into()), Input::Press(PAD, "South".into())]
    {
        let mut app = open(Start::Menu);
        app.handle(press);
        assert_eq!((app.game_view().stage.scene.size, app.dialog()), (Size::new(20, 20), None));
    }
}

#[test]
fn a_best_is_saved_on_the_tick_that_beats_it() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(2);
    assert_eq!(app.written().best("classic-6x6"), 2);
    app.play_to_the_end();
    assert!(app.dialog().unwrap().lines[1].0.starts_with("New best"));
}

#[test]
fn equalling_a_best_is_not_beating_it() {
    let save = Save { best: [("classic-6x6".into(), 2)].into(), ..Save::default() };
    let mut app = App::new(save, Start::Game(small_classic()), 1);
    app.eat(2);
    assert!(app.written().best.is_empty());
}

#[test]
fn seeded_games_and_bots_set_no_record() {
    let mut seeded = open(Start::Game(GamePlan { seed: Some(1), ..small_classic() }));
    seeded.eat(2);
    let mut bot =
        open(Start::Game(GamePlan { crew: Crew::new([Some(Bot::Cycle)]), ..small_classic() }));
    bot.play_to_the_end();
    assert_eq!(bot.dialog().unwrap().lines[0].0, "Cycle filled all 36 squares.");
    assert!(seeded.written().best.is_empty() && bot.written().best.is_empty());
}

#[test]
fn filling_the_board_shows_the_win_screen() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(33);
    assert_eq!(app.dialog().unwrap().title, "Perfect!");
}

#[test]
fn a_late_turn_or_pause_leaves_the_end_screen_up_and_one_press_retries() {
    let mut app = open(Start::Game(small_classic()));
    app.keys("ArrowRight");
    app.play_to_the_end();
    app.keys("ArrowDown Space KeyA");
    assert_eq!(app.dialog().unwrap().lines[0].0, "You hit the wall.");
    app.keys("Enter");
    assert_eq!((app.dialog(), app.game_view().stage.scene.tick), (None, 0));
}

#[test]
fn every_cause_of_a_pause_pauses() {
    let key = |name: &str| Input::Press(Device::Keyboard, name.into());
    for cause in [
        key("Space"),
        key("KeyP"),
        Input::Press(PAD, "Start".into()),
        Input::Attention(false),
        Input::Unplugged(3),
    ] {
        let mut app = open(Start::Game(small_classic()));
        app.buttons("StickUp");
        app.handle(Input::Unplugged(0));
        assert_eq!(app.dialog(), None, "that pad was not in use");
        app.handle(cause);
        assert_eq!((app.dialog().unwrap().title.as_str(), app.idle_for()), ("Paused", None));
        app.buttons("Start");
        assert_eq!((app.dialog(), app.idle_for()), (None, None), "it waits for a direction");
    }
}

#[test]
fn still_screens_sleep() {
    let mut app = open(Start::Menu);
    assert_eq!(app.idle_for(), None);
    app.keys("Enter ArrowUp");
    app.play_to_the_end();
    app.advance(Duration::from_secs(10));
    let view = app.view();
    app.advance(Duration::from_millis(300));
    assert_eq!((app.idle_for(), app.view()), (None, view));
}

#[test]
fn wrap_is_saved_and_used() {
    let mut app = open(Start::Menu);
    app.buttons("DPadRight South");
    assert!(app.written().settings.wrap && app.game_view().stage.scene.wrap);
}

#[test]
fn a_game_that_is_left_is_recorded_once_and_can_be_watched() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(1);
    app.keys("Escape");
    app.choose("Menu");
    app.handle(Input::Close);
    let record = |request| if let Request::Record(replay) = request { Some(replay) } else { None };
    let [replay] =
        <[_; 1]>::try_from(app.take_requests().into_iter().filter_map(record).collect::<Vec<_>>())
            .unwrap();
    assert_eq!((replay.result.outcome, replay.result.scores[0]), (Ending::Quit, 1));

    let mut viewer = open(Start::Replay(Arc::new(replay)));
    viewer.play_to_the_end();
    assert_eq!(viewer.game_view().stage.scene.snakes[0].score, 1);
    assert!(viewer.take_requests().iter().all(|request| matches!(request, Request::Sound(..))));
}

#[test]
fn a_notice_keeps_off_a_live_board_and_stays_until_it_has_been_seen() {
    let mut app = open(Start::Game(small_classic()));
    app.handle(Input::Notice(Notice::new("Disk full", "in /data")));
    app.advance(Duration::from_secs(9));
    assert_eq!(
        (app.view().notice, app.game_view().message.unwrap().0.as_str()),
        (None, "Disk full")
    );
    app.keys("Space");
    assert_eq!(app.view().notice, Some(("Disk full".into(), "in /data".into())));
    app.advance(Duration::from_secs(2));
    app.keys("Enter");
    assert_eq!(app.game_view().message, None);
}

#[test]
fn a_duel_counts_down_takes_steering_meanwhile_and_is_counted() {
    let mut app = open(Start::Menu);
    app.choose("Territory Duel");
    app.keys("ArrowDown ArrowRight ArrowUp Enter ArrowLeft");
    let count =
        [(); 3].map(|()| (app.game_view().banner, app.advance(app.idle_for().unwrap())).0.unwrap());
    assert_eq!(count, ["3", "2", "1"]);
    app.keys("Tab");
    app.tick();
    assert_eq!(app.game_view().stage.scene.snakes[0].heading, Direction::Left);
    assert!(app.game_view().aside.unwrap().title.starts_with("Normal went"));

    app.play_to_the_end();
    assert_eq!(app.dialog().unwrap().title, "Normal wins");
    let save = app.written();
    let totals = &save.statistics.modes[&Mode::Duel];
    assert_eq!((totals.games, totals.losses, totals.deaths.values().sum::<u64>()), (1, 1, 1));
    assert_eq!(save.settings.duel_opponent, Opponent::Normal);
}

#[test]
fn two_people_steer_their_own_snakes_by_keys_or_pads() {
    let plan = GamePlan {
        crew: Crew::new([None, None]),
        ..GamePlan::alone(Setup::Duel { speed: Speed::Fast, rounds: None })
    };
    let mut app = open(Start::Game(plan));
    let headings = |app: &mut App| {
        app.tick();
        [0, 1].map(|seat| app.game_view().stage.scene.snakes[seat].heading)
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
    let setup = Setup::Solo { speed: Speed::Fast, difficulty: Default::default() };
    let mut app = open(Start::Game(GamePlan::alone(setup)));
    for key in ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"] {
        app.keys(key);
        app.tick();
    }
    app.keys("Enter ArrowUp");
    let held = app.game_view();
    assert_eq!(
        (held.stage.scene.snakes[0].trail.len(), held.message.unwrap().0.as_str()),
        (4, "You crossed your own trail.")
    );
    app.advance(Duration::from_millis(959));
    assert_eq!(app.game_view().banner, None);
    app.advance(Duration::from_millis(1));
    assert_eq!(
        (
            app.game_view().banner.unwrap().as_str(),
            app.game_view().stage.scene.snakes[0].trail.len()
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
    );
    app.choose("Replays and statistics");
    app.choose("Statistics");
    app.choose("Export as JSON");
    let is_export = |request: &Request| matches!(request, Request::Export("statistics", json) if json["best"]["solo-easy"] == 240);
    assert!(app.take_requests().iter().any(is_export));
}

#[test]
fn the_title_plays_a_demo_after_thirty_seconds_with_the_focus() {
    let mut app = open(Start::Menu);
    app.advance(Duration::from_secs(99));
    for ending in [Input::Press(PAD, "South".into()), Input::Attention(false)] {
        assert!(matches!(app.view().body, Body::Page(_)));
        app.handle(Input::Attention(true));
        assert_eq!(app.idle_for(), Some(Duration::from_secs(30)));
        app.advance(Duration::from_secs(30));
        app.tick();
        app.handle(ending);
    }
    assert!(
        matches!(app.view().body, Body::Page(_))
            && app.idle_for().is_none()
            && app.take_requests().is_empty()
    );
}

#[test]
fn a_watcher_can_pause_step_see_the_path_and_go_flat_out() {
    let mut app =
        open(Start::Game(GamePlan { crew: Crew::new([Some(Bot::Perfect)]), ..small_classic() }));
    while app.game_view().stage.path.is_empty() {
        app.tick();
        std::thread::sleep(Duration::from_millis(5));
    }
    app.keys("Space");
    let before = app.game_view().stage;
    app.keys("ArrowRight");
    let after = app.game_view().stage;
    assert_eq!(
        (after.scene.tick, after.scene.snakes[0].head()),
        (before.scene.tick + 1, before.path[0])
    );
    assert_eq!((app.idle_for(), app.dialog()), (None, None));

    app.keys("Space KeyW KeyW KeyW KeyW KeyW KeyW");
    assert_eq!(app.view().prompts[0].effect, "flat out");
    app.play_to_the_end();
    assert_eq!(app.dialog().unwrap().title, "Perfect!");
}

#[test]
fn a_rewind_goes_back_three_seconds_and_sets_no_more_records() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(4);
    app.play_to_the_end();
    let crash = app.game_view().stage.scene.clone();
    app.advance(Duration::from_secs(1));
    app.take_requests();
    app.choose("Rewind (no record)");
    assert_eq!(app.game_view().stage.scene.tick, crash.tick - 3000 / crash.interval_ms);
    assert_eq!((app.dialog(), app.idle_for()), (None, None));

    app.eat(33);
    let requests = app.take_requests();
    assert!(
        !requests
            .iter()
            .any(|request| matches!(request, Request::Save(_) | Request::Shelve(_, Some(_))))
    );
    let Some(Request::Record(replay)) =
        requests.iter().find(|request| matches!(request, Request::Record(_)))
    else {
        panic!()
    };
    assert_eq!((replay.result.outcome, Arc::new(replay.clone()).verify()), (Ending::Won, Ok(())));
}

#[test]
fn a_coached_game_marks_traps_and_sets_no_record() {
    let mut app = open(Start::Menu);
    app.choose("Settings");
    app.choose("Coach");
    app.run(Command::Start(small_classic()));
    app.eat(20);
    // Wandering at random, a snake this long soon meets a trap.
    let mut rng = crate::rules::Rng::new(1);
    let marked = (0..100).any(|_| {
        let scene = app.game_view().stage.scene;
        let snake = &scene.snakes[0];
        let is_open = |&way: &Direction| {
            scene.size.step(snake.head(), way, false).is_some_and(|to| !snake.body.contains(&to))
        };
        let way =
            rng.pick(snake.heading.onward().into_iter().filter(is_open)).unwrap_or(snake.heading);
        app.keys(&format!("Arrow{way:?}"));
        app.tick();
        !app.game_view().stage.traps.is_empty()
    });
    assert!(marked && app.written().best.is_empty());
}

#[test]
fn rebinding_swaps_controls_changes_the_prompts_and_is_saved() {
    let mut app = open(Start::Menu);
    app.choose("Settings");
    app.choose("Keys");
    app.choose("Pause");
    app.keys("Tab");
    let values: Vec<_> =
        app.menu().items.iter().skip(14).take(2).map(|item| item.value.clone()).collect();
    assert_eq!(values, ["Tab", "Space"]);

    let mut app = App::new(app.written(), Start::Game(small_classic()), 1);
    app.keys("ArrowUp Space");
    assert_eq!((app.dialog(), app.view().prompts[0].control.as_str()), (None, "Tab"));
    app.buttons("DPadLeft");
    assert_eq!(app.view().prompts[0].control, "Start");
    app.keys("Tab");
    assert_eq!(app.dialog().unwrap().title, "Paused");
}

#[test]
fn the_mouse_points_clicks_and_adjusts_but_never_steers() {
    let mut app = open(Start::Menu);
    app.handle(Input::Point(Target { item: 1, adjust: None }));
    assert_eq!(app.menu().selected, 1);
    app.handle(Input::Click(Target { item: 0, adjust: Some(Direction::Right) }));
    app.handle(Input::Click(Target { item: 0, adjust: None }));
    app.handle(Input::Mouse(Action::Steer(Direction::Up)));
    assert_eq!((app.game_view().stage.scene.wrap, app.idle_for()), (true, None));
}

#[test]
fn events_make_sound_and_rumble_unless_they_are_turned_off() {
    for quiet in [false, true] {
        let mut save = Save::default();
        (save.settings.muted, save.settings.rumble) = (quiet, !quiet);
        let mut app = App::new(save, Start::Game(small_classic()), 1);
        app.eat(1);
        app.buttons("DPadRight");
        app.play_to_the_end();
        let requests = app.take_requests();
        let heard = |wanted| {
            requests
                .iter()
                .any(|request| matches!(request, Request::Sound(sound, _) if *sound == wanted))
        };
        let felt =
            requests.iter().any(|request| matches!(request, Request::Rumble(3, Rumble::Crash)));
        assert_eq!([heard(Sound::Eat), heard(Sound::Death), felt], [!quiet; 3]);
    }
}

#[test]
fn reduced_motion_draws_once_a_tick_in_both_looks() {
    for look in [Look::Retro, Look::Neon] {
        let mut save = Save::default();
        (save.settings.look, save.settings.reduced_motion) = (look, true);
        let mut app = App::new(save, Start::Game(small_classic()), 1);
        app.eat(1);
        assert_eq!(
            (app.idle_for(), app.game_view().stage.motion),
            (Some(Duration::from_millis(170)), Default::default())
        );
        app.play_to_the_end();
        assert_eq!((app.idle_for(), app.game_view().stage.motion), (None, Default::default()));
    }
}

#[test]
fn late_ticks_bring_one_offer_of_the_1986_look() {
    let mut app = open(Start::Menu);
    for offered in [true, false] {
        app.keys("Enter ArrowRight");
        (0..10).for_each(|_| app.advance(Duration::from_millis(220)));
        assert_eq!(app.menu().items.iter().any(|item| item.label.contains("1986")), offered);
        assert!(app.menu().items.iter().any(|item| item.label == "Save timing report"));
    }
}

#[test]
fn a_shelved_record_can_be_raced_as_a_ghost_and_sought() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(9);
    app.keys("Escape");
    app.choose("Menu");
    let shelved = |request| match request {
        Request::Shelve(replay, Some((record, 9))) => {
            Some(Shelved { record: Some(record), replay: Arc::new(replay) })
        }
        _ => None,
    };
    let shelf = app.take_requests().into_iter().filter_map(shelved).collect();
    app.choose("Replays and statistics");
    app.handle(Input::Shelf(shelf));

    app.choose("   Race its ghost");
    app.eat(3);
    let stage = app.game_view().stage;
    assert_eq!(stage.ghost.unwrap().snakes, stage.scene.snakes, "the same moves on the same seed");
    app.keys("Escape");
    app.choose("Menu");
    assert!(app.written().best.is_empty());

    app.choose("Best: Classic 6x6");
    app.keys("ArrowRight ArrowRight Space ArrowLeft");
    assert_eq!(app.game_view().stage.scene.tick, 19);
}

#[test]
fn keys_and_pads_join_an_arena_which_hurries_once_they_are_out_and_keeps_score() {
    let mut app = open(Start::Menu);
    app.choose("Arena");
    app.keys("KeyI KeyW KeyA");
    app.buttons("South");
    app.keys("Enter ArrowLeft KeyL");
    app.buttons("DPadLeft");
    app.tick();
    let scene = app.game_view().stage.scene;
    let headings: Vec<_> = scene.snakes.iter().take(3).map(|figure| figure.heading).collect();
    assert_eq!(
        (scene.snakes.len(), headings),
        (6, vec![Direction::Left, Direction::Right, Direction::Left])
    );

    let mut wins = 0;
    for _ in 0..3 {
        while app.dialog().is_none() {
            let people_are_out =
                app.game_view().stage.scene.snakes[..3].iter().all(|figure| figure.death.is_some());
            assert!(!people_are_out || app.idle_for() <= Some(Duration::from_millis(17)));
            app.tick();
        }
        wins += u32::from(app.dialog().unwrap().title != "Draw");
        let table = app.game_view().aside.unwrap().table;
        assert_eq!(
            table[1..].iter().map(|(cells, _)| cells[2].parse::<u32>().unwrap()).sum::<u32>(),
            wins
        );
        app.keys("Enter");
    }
    assert_ne!(
        app.game_view().stage.scene.snakes[0].head(),
        scene.snakes[0].body[1],
        "the places pass round"
    );
}

#[test]
fn an_address_typed_in_the_menu_is_joined_and_a_failure_is_shown() {
    let mut app = open(Start::Menu);
    app.choose("Online");
    app.choose("Join a room");
    assert!(app.wants_text());
    "host/abcx".chars().map(Some).chain([None]).for_each(|letter| app.handle(Input::Type(letter)));
    app.keys("Enter");
    let wanted = Destination::Remote("ws://host:7878/ws/abc".parse().unwrap());
    assert!(
        app.take_requests()
            .iter()
            .any(|request| matches!(request, Request::Connect(to, _) if *to == wanted))
    );

    app.handle(Input::Net(NetEvent::Failed("No such room.".into())));
    assert!(format!("{:?}", app.view()).contains("No such room."));
    app.keys("Enter");
    assert!(
        !app.is_online()
            && app.take_requests().iter().any(|request| matches!(request, Request::HangUp))
    );
}

use super::*;

#[test]
fn one_press_leads_from_the_title_to_a_game_by_keyboard_or_pad() {
    for press in [Input::Press(Device::Keyboard, "Enter".into()), Input::Press(PAD, "South".into())]
    {
        let mut app = open(Start::Menu);
        app.handle(press);
        assert_eq!((app.game_view().board.scene.size, app.dialog()), (Size::new(20, 20), None));
    }
}

#[test]
fn a_best_is_saved_on_the_tick_that_beats_it() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(2);
    assert_eq!(app.written().best(&"classic-6x6".into()), 2);
    app.play_to_the_end();
    assert!(app.dialog().unwrap().title.contains("New best"));
}

#[test]
fn equalling_a_best_is_not_beating_it() {
    let save = Save { best: [("classic-6x6".into(), 2)].into(), ..Save::default() };
    let mut app = App::new(save, Start::Game(small_classic()), 1, TODAY);
    app.eat(2);
    assert!(app.written().best.is_empty());
}

#[test]
fn seeded_games_and_bots_set_no_record() {
    let mut seeded = open(Start::Game(GamePlan { seed: Some(1), ..small_classic() }));
    seeded.eat(2);
    let mut bot = open(Start::Game(GamePlan {
        players: Players::new([Some(Bot::Cycle)]),
        ..small_classic()
    }));
    bot.play_to_the_end();
    assert_eq!(bot.dialog().unwrap().lines[0].0, "Clockwork filled all 36 squares.");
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
    assert_eq!((app.dialog(), app.game_view().board.scene.tick), (None, 0));
}

#[test]
fn every_cause_of_a_pause_pauses() {
    let key = |name: &str| Input::Press(Device::Keyboard, name.into());
    for cause in [
        key("Space"),
        key("KeyP"),
        Input::Press(PAD, "Start".into()),
        Input::Attention(false),
        Input::Interrupted,
        Input::Unplugged(3),
    ] {
        let mut app = open(Start::Game(small_classic()));
        app.buttons("StickUp");
        app.handle(Input::Unplugged(0));
        assert_eq!(app.dialog(), None, "that pad was not in use");
        app.handle(cause);
        assert_eq!((app.dialog().unwrap().title.as_str(), app.idle_for()), ("Paused", None));
        app.handle(Input::Attention(true));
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

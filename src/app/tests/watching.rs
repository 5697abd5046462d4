use super::*;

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
    assert_eq!(viewer.game_view().board.scene.snakes[0].score, 1);
    assert!(viewer.take_requests().iter().all(|request| matches!(request, Request::Sound(..))));
}

#[test]
fn the_title_plays_a_demo_after_thirty_seconds_with_the_focus() {
    let mut app = open(Start::Menu);
    app.advance(Duration::from_secs(99));
    for ending in [Input::Press(PAD, "South".into()), Input::Attention(false)] {
        assert!(matches!(app.view().body, Body::Page(_)));
        app.handle(Input::Attention(true));
        app.advance(Duration::from_millis(29_999));
        assert_eq!(app.idle_for(), Some(Duration::from_millis(1)));
        app.advance(Duration::from_millis(1));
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
    let mut app = open(Start::Game(GamePlan {
        players: Players::new([Some(Bot::Perfect)]),
        ..small_classic()
    }));
    while app.game_view().board.path.is_empty() {
        app.tick();
    }
    app.keys("Space");
    let before = app.game_view().board;
    app.keys("ArrowRight");
    let after = app.game_view().board;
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
fn a_kept_record_can_be_raced_as_a_ghost_and_sought() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(9);
    app.keys("Escape");
    app.choose("Menu");
    let kept = |request| match request {
        Request::Keep(PlayedGame { replay, set_a_record: true, .. }) => Some(KeptReplay {
            kept_for: KeptFor::Record(replay.record_key(), 9),
            day: None,
            replay: Arc::new(replay),
        }),
        _ => None,
    };
    let library = app.take_requests().into_iter().filter_map(kept).collect();
    app.choose("Replays");
    app.handle(Input::Replays(library));

    app.choose("Best: Classic 6x6");
    app.choose("Race the ghost");
    app.eat(3);
    let stage = app.game_view().board;
    assert_eq!(stage.ghost.unwrap().snakes, stage.scene.snakes, "the same moves on the same seed");
    assert_eq!(app.game_view().score_line.gauges[1].value, "3", "its score so far");
    app.keys("Escape");
    app.choose("Menu");
    assert!(app.written().best.is_empty());

    app.choose("Watch");
    app.keys("ArrowRight ArrowRight Space ArrowLeft");
    assert_eq!(app.game_view().board.scene.tick, 19);
    app.handle(Input::Click(Target::item(50)));
    assert!((app.game_view().timeline.unwrap() - 0.5).abs() < 0.02);
    app.handle(Input::Drag(Target::item(0)));
    assert_eq!(app.game_view().board.scene.tick, 0);
}

#[test]
fn a_bot_that_fails_forfeits_with_its_cause_and_sets_no_record() {
    struct Quitter;
    impl crate::game::ScenePilot for Quitter {
        fn steer(&mut self, scene: &crate::scene::Scene, _: usize) -> Result<Direction, String> {
            if scene.tick < 2 { Ok(Direction::Up) } else { Err("it gave up".into()) }
        }

        fn finish(&mut self, _: &crate::scene::Scene, _: usize, _: bool) {}
    }
    let mut players = Players::new([None, Some(Bot::Random)]);
    players.own.insert(1, crate::game::OwnBot::of_scenes("quitter", || Quitter));
    let mut app = open(Start::Game(GamePlan::new(Setup::duel(Speed::Normal, None), players)));
    let Some(Request::RunBots(mut task)) = app.take_requests().pop() else { panic!("no bots") };
    let mut is_finished = false;
    while app.is_in_play() {
        is_finished = is_finished || task.step() == Progress::Finished;
        app.advance(Duration::from_millis(50));
    }
    let dialog = app.game_view().dialog.unwrap();
    assert_eq!(
        (&*dialog.title, &*dialog.lines[0].0),
        ("Quitter forfeits", "At tick 2, it gave up.")
    );
    assert!(app.save().best.is_empty() && app.save().unfinished.is_none());
}

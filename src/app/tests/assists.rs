use super::*;

#[test]
fn a_rewind_goes_back_three_seconds_and_sets_no_more_records() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(4);
    app.play_to_the_end();
    let crash = app.game_view().board.scene.clone();
    app.advance(Duration::from_secs(1));
    app.take_requests();
    app.choose("Rewind (no record)");
    assert_eq!(app.game_view().board.scene.tick, crash.tick - 3000 / crash.interval_ms);
    assert_eq!((app.dialog(), app.idle_for()), (None, None));

    let before = app.save().clone();
    app.eat(33);
    assert_eq!(*app.save(), before);
    let requests = app.take_requests();
    assert!(
        !requests
            .iter()
            .any(|request| matches!(request, Request::Keep(PlayedGame { set_a_record: true, .. })))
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
        let scene = app.game_view().board.scene;
        let snake = &scene.snakes[0];
        let is_open = |&way: &Direction| {
            scene.size.step(snake.head(), way, false).is_some_and(|to| !snake.body.contains(&to))
        };
        let way =
            rng.pick(snake.heading.onward().into_iter().filter(is_open)).unwrap_or(snake.heading);
        app.keys(&format!("Arrow{way:?}"));
        app.tick();
        !app.game_view().board.traps.is_empty()
    });
    assert!(marked && app.written().best.is_empty());
}

use super::*;

#[test]
fn keys_and_pads_join_an_arena_which_hurries_once_they_are_out_and_keeps_score() {
    let mut app = open(Start::Menu);
    app.choose("All modes");
    app.choose("Arena");
    app.keys("KeyI KeyW KeyA");
    app.buttons("South");
    app.keys("Enter ArrowLeft KeyL");
    app.buttons("DPadLeft");
    app.tick();
    let scene = app.game_view().board.scene;
    let headings: Vec<_> = scene.snakes.iter().take(3).map(|figure| figure.heading).collect();
    assert_eq!(
        (scene.snakes.len(), headings),
        (6, vec![Direction::Left, Direction::Right, Direction::Left])
    );

    let mut wins = 0;
    for _ in 0..3 {
        while app.dialog().is_none() {
            let people_are_out =
                app.game_view().board.scene.snakes[..3].iter().all(|figure| figure.death.is_some());
            assert!(!people_are_out || app.idle_for() <= Some(Duration::from_millis(17)));
            app.tick();
        }
        wins += u32::from(app.dialog().unwrap().title != "Draw");
        let table = app.game_view().panel.unwrap().table;
        assert_eq!(
            table[1..].iter().map(|(cells, _)| cells[2].parse::<u32>().unwrap()).sum::<u32>(),
            wins
        );
        app.keys("Enter");
    }
    assert_ne!(
        app.game_view().board.scene.snakes[0].head(),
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
    app.handle(Input::Text(TextEdit::Type("host/abcx".into())));
    app.handle(Input::Text(TextEdit::DeleteLetter));
    app.keys("Enter");
    let wanted = Destination::Remote("ws://host:7878/ws/abc".parse().unwrap());
    assert!(app.take_requests().iter().any(
        |request| matches!(request, Request::Connect { destination: to, .. } if *to == wanted)
    ));

    app.handle(Input::Net(NetEvent::Failed("No such room.".into())));
    assert!(format!("{:?}", app.view()).contains("No such room."));
    app.keys("Enter");
    assert!(
        !app.is_online()
            && app.take_requests().iter().any(|request| matches!(request, Request::HangUp))
    );
}

#[test]
fn two_who_lose_a_match_to_a_bot_are_told_why_can_skip_and_see_a_podium_with_no_gold() {
    let players = Players::new([None, None, Some(Bot::GreedyDfs)]);
    let plan = GamePlan::new(Setup::arena(3, Speed::Fast, None), players);
    let mut app = open(Start::Game(GamePlan { first_to: 2, seed: Some(1), ..plan }));
    let mut wins = 0;
    while wins < 2 {
        app.tick();
        assert_eq!(app.game_view().labels.len(), 3);
        app.play_to_the_end();
        let dialog = app.dialog().unwrap();
        assert_ne!(dialog.tone, crate::scene::Tone::Gold);
        wins += u32::from(dialog.title != "Draw");
        let ending = (dialog.menu.items[0].label.as_str(), dialog.podium.len());
        assert_eq!(ending, if wins == 2 { ("New match", 3) } else { ("Next round", 0) });
        app.keys("Enter");
    }

    let players = Players::new([None, Some(Bot::Expert), Some(Bot::Expert)]);
    let mut app = open(Start::Game(GamePlan::new(Setup::arena(3, Speed::Fast, None), players)));
    while app.game_view().board.scene.snakes[0].death.is_none() {
        app.tick();
    }
    let message = app.game_view().message.unwrap().0;
    assert!(
        message.starts_with("You are out. You ") && message.ends_with("Enter skips."),
        "{message}"
    );
    app.keys("Enter");
    assert_eq!(app.screen.game().unwrap().source().clock().rate, crate::play::FLAT_OUT);
}

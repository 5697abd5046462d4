use super::*;

#[test]
fn wrap_is_saved_and_used() {
    let mut app = open(Start::Menu);
    app.buttons("DPadRight South");
    assert!(
        app.written().settings.choices.get("wrap").unwrap() == true
            && app.game_view().board.scene.wrap
    );
}

#[test]
fn rebinding_swaps_controls_changes_the_prompts_and_is_saved() {
    let mut app = open(Start::Menu);
    app.choose("Settings");
    app.choose("Keys");
    app.choose("Pause");
    app.keys("Escape Enter Enter");
    assert!(app.written().settings.bindings.is_empty(), "back and select cancel");
    app.choose("Pause");
    app.keys("Tab");
    let values: Vec<_> =
        app.menu().items.iter().skip(14).take(2).map(|item| item.value.clone()).collect();
    assert_eq!(values, ["Tab", "Space"]);

    let mut app = App::new(app.written(), Start::Game(small_classic()), 1, TODAY);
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
    app.handle(Input::Point(Target::item(1)));
    assert_eq!(app.menu().selected, 1);
    app.handle(Input::Click(Target { adjust: Some(Direction::Right), ..Target::item(0) }));
    app.handle(Input::Click(Target::item(0)));
    app.handle(Input::Shortcut(Action::Steer(Direction::Up)));
    assert_eq!((app.game_view().board.scene.wrap, app.idle_for()), (true, None));
}

#[test]
fn events_make_sound_and_rumble_unless_they_are_turned_off() {
    for quiet in [false, true] {
        let mut save = Save::default();
        save.settings.muted = quiet;
        save.settings.rumble = !quiet;
        let mut app = App::new(save, Start::Game(small_classic()), 1, TODAY);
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
        save.settings.look = look;
        save.settings.reduced_motion = true;
        let mut app = App::new(save, Start::Game(small_classic()), 1, TODAY);
        app.eat(1);
        assert_eq!(
            (app.idle_for(), app.game_view().board.motion),
            (Some(Duration::from_millis(170)), Default::default())
        );
        app.play_to_the_end();
        app.advance(app.idle_for().expect("the results are to come"));
        assert_eq!((app.idle_for(), app.game_view().board.motion), (None, Default::default()));
    }
}

#[test]
fn late_ticks_bring_one_offer_of_the_1986_look() {
    let mut app = open(Start::Menu);
    app.keys("F2");
    for offered in [true, false] {
        app.keys("Enter ArrowRight");
        for _ in 0..10 {
            app.advance(Duration::from_millis(220));
        }
        assert_eq!(app.menu().items.iter().any(|item| item.label.contains("1986")), offered);
    }
    let offers_report =
        |app: &App| app.menu().items.iter().any(|it| it.label == "Save timing report");
    assert!(!offers_report(&app));
    app.keys("F3");
    assert!(offers_report(&app));
}

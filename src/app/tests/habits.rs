//! What a hand that is used to other games expects.

use super::*;

impl App {
    fn hold(&mut self, key: &str, repeats: usize) {
        self.keys(key);
        for _ in 0..repeats {
            self.handle(Input::Repeat(Device::Keyboard, key.into()));
        }
    }
}

#[test]
fn a_held_direction_runs_to_the_end_of_a_menu_and_flips_a_switch_once() {
    let mut app = open(Start::Menu);
    app.hold("ArrowRight", 1);
    assert_eq!(app.choice("wrap"), true);
    app.hold("ArrowDown", 40);
    assert_eq!(app.menu().selected, app.menu().items.len() - 1);
    app.keys("ArrowUp");
    app.hold("Enter", 3);
    assert_eq!(app.menu().items[0].label, "Look", "Enter does not repeat");
    app.hold("ArrowDown", 4);
    app.hold("ArrowLeft", 2);
    assert_eq!(app.save().settings.volume, 30);
}

#[test]
fn a_key_that_is_held_through_a_crash_leaves_the_end_screen_alone() {
    let mut app = open(Start::Game(small_classic()));
    app.keys("ArrowDown");
    app.play_to_the_end();
    app.advance(Duration::from_secs(2));
    app.handle(Input::Repeat(Device::Keyboard, "ArrowDown".into()));
    assert_eq!(app.menu().selected, 0);
}

#[test]
fn home_end_the_page_keys_the_number_pad_and_backspace_work_the_menus() {
    let mut app = open(Start::Menu);
    app.choose("Settings");
    let last = app.menu().items.len() - 1;
    let places = ["End", "PageUp", "Home", "PageDown", "Numpad2", "Numpad8"].map(|key| {
        app.keys(key);
        app.menu().selected
    });
    assert_eq!(places, [last, last - 8, 0, 8, 9, 8]);
    app.keys("NumpadEnter Backspace");
    assert_eq!(app.menu().items[0].label, "Classic");
}

#[test]
fn keys_are_named_as_the_layout_prints_them_and_m_mutes_wherever_it_is() {
    let mut app = open(Start::Game(small_classic()));
    for (key, label) in
        [("KeyW", 'z'), ("KeyA", 'q'), ("KeyZ", 'w'), ("KeyM", ','), ("Semicolon", 'm')]
    {
        app.handle(Input::KeyLabel(key.into(), label));
    }
    assert_eq!(app.view().prompts[0].control, "Arrows/ZQSD");
    app.keys("KeyZ Semicolon");
    assert_eq!((app.idle_for(), app.save().settings.muted), (None, true));

    app.run(Command::Back);
    for label in ["Settings", "Keys", "Up"] {
        app.choose(label);
    }
    app.keys("Semicolon");
    let control = |label| app.menu().items.into_iter().find(|it| it.label == label).unwrap().value;
    assert_eq!(["Up", "Mute"].map(control), ["M", "Up"], "they swap, as they would on QWERTY");
}

#[test]
fn a_pad_does_nothing_to_a_game_that_has_lost_the_focus() {
    let mut app = open(Start::Game(small_classic()));
    app.buttons("DPadUp");
    app.handle(Input::Attention(false));
    let paused = app.view();
    app.buttons("Start DPadUp South East");
    assert_eq!(app.view(), paused);
}

#[test]
fn a_pasted_link_replaces_the_last_one_and_words_can_be_deleted() {
    let mut app = open(Start::Menu);
    app.choose("Online");
    app.choose("Join a room");
    let mut edit = |edit| {
        app.handle(Input::Text(edit));
        app.save().settings.address.clone()
    };
    edit(TextEdit::Type("old.example".into()));
    assert_eq!(edit(TextEdit::Paste("Come to http://host/r/abc.\r\n".into())), "http://host/r/abc");
    assert_eq!(edit(TextEdit::DeleteWord), "http://host/r/");
    assert_eq!(edit(TextEdit::Paste(" xyz\n".into())), "http://host/r/xyz");
    assert_eq!(edit(TextEdit::SelectAll), "http://host/r/xyz");
    assert_eq!(edit(TextEdit::Type("h".into())), "h");
    assert_eq!(edit(TextEdit::Paste("é".repeat(9999))).chars().count(), 120);
}

#[test]
fn the_tries_after_a_rewind_share_one_replay_which_a_worse_try_does_not_replace() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(4);
    for _ in 0..25 {
        app.play_to_the_end();
        app.advance(Duration::from_secs(1));
        app.choose("Rewind (no record)");
        app.keys("ArrowUp ArrowLeft");
    }
    let mut kept: Vec<(u64, u32)> = Vec::new();
    for request in app.take_requests() {
        if let Request::Keep(game) = request {
            kept.push((game.number, game.replay.result.scores[0]));
        }
    }
    assert!(kept[0].0 == 1 && kept[1..].iter().all(|&(number, _)| number == 2), "{kept:?}");
    assert!(kept[1..].is_sorted() && kept.len() < 25, "{kept:?}");
}

#[test]
fn a_replay_that_falls_short_of_the_record_is_not_offered_as_its_replay() {
    let replay = Arc::new(Replay::begin(small_classic().setup, 1, &Players::new([None])));
    for (record, label) in [(3, "Best: Classic 6x6"), (4, "Classic")] {
        let save = Save { best: [("classic-6x6".into(), record)].into(), ..Save::default() };
        let mut app = App::new(save, Start::Menu, 1, TODAY);
        app.choose("Replays");
        app.handle(Input::Replays(vec![KeptReplay {
            replay: replay.clone(),
            day: None,
            kept_for: KeptFor::Record("classic-6x6".into(), 3),
        }]));
        assert_eq!(app.menu().items[1].label, label);
    }
}

use super::*;
use crate::modes::rush::Rush;
use crate::render::view::Block;
use crate::rules::snake::{Twist, Twists};
use serde_json::json;
use strum::VariantArray;

fn on_the_grid() -> App {
    let mut app = open(Start::Menu);
    for label in ["All modes", "Custom", "Twists"] {
        app.choose(label);
    }
    app
}

fn lessons(app: &App) -> Vec<String> {
    let Body::Page(page) = app.view().body else { return Vec::new() };
    let names = page.blocks.into_iter().flat_map(|block| match block {
        Block::Lessons(lessons) => lessons,
        _ => Vec::new(),
    });
    names.map(|(_, name, _)| name).collect()
}

#[test]
fn the_arrows_move_about_the_grid_and_each_switch_is_saved() {
    let mut app = on_the_grid();
    app.keys("ArrowRight Enter ArrowDown Enter ArrowUp ArrowUp Enter Enter");
    assert_eq!(app.choice("custom_twists"), json!(["rubble", "keys"]));
    let is_on: Vec<bool> =
        app.menu().items.iter().filter_map(|it| Some(it.tile.as_ref()?.is_on)).collect();
    assert_eq!(is_on, [false, true, false, false, false, true, false, false, false, false]);
    app.keys("Escape");
    assert_eq!(app.menu().items[2].value, "Rubble, keys");
}

#[test]
fn a_surprise_is_two_or_three_that_suit_the_maze_and_is_seldom_the_same() {
    let mut app = open(Start::Menu);
    let lopsided = "......\n......\n......\n......\n......\n#....."
        .parse()
        .map(Arc::new)
        .map_err(|_| String::new());
    let files = vec![("odd".to_owned(), lopsided)];
    app.handle(Input::Mazes(crate::store::maze_list::Listing::new("mazes".into(), files)));
    app.context.save.settings.choices.set("custom_maze", json!("odd"));
    for label in ["All modes", "Custom", "Twists"] {
        app.choose(label);
    }
    let mut mixes = std::collections::BTreeSet::new();
    for _ in 0..30 {
        app.handle(Input::Click(Target::item(10)));
        let mix: Vec<Twist> = serde_json::from_value(app.choice("custom_twists")).unwrap();
        assert!((2..=3).contains(&mix.len()) && !mix.contains(&Twist::Mirror), "{mix:?}");
        mixes.insert(mix);
    }
    assert!(mixes.len() > 20);
    app.handle(Input::Click(Target::item(Twist::Mirror as usize)));
    assert!(app.view().notice.unwrap().1.contains("lopsided"));
}

#[test]
fn help_is_shown_once_three_at_a_time_and_the_countdown_waits_for_it() {
    let twists: Twists = Twist::VARIANTS[..4].iter().copied().collect();
    let Setup::Arena(arena) = Setup::arena(1, Speed::Fast, None) else { unreachable!() };
    let plan = GamePlan::alone(Setup::Arena(crate::modes::arena::Arena { twists, ..arena }));
    let mut app = open(Start::Game(plan.clone()));
    assert_eq!(lessons(&app), ["Poison", "Rubble", "Warp"]);
    assert_eq!(app.idle_for(), None);
    app.advance(Duration::from_secs(10));
    app.keys("Enter");
    assert_eq!(lessons(&app), ["Runaway"]);
    app.handle(Input::Click(Target::item(0)));
    assert_eq!(app.game_view().banner.as_deref(), Some("3"));

    let again = App::new(app.written(), Start::Game(plan), 1, TODAY);
    assert_eq!(lessons(&again), [""; 0]);
}

#[test]
fn rush_ends_by_the_clock_with_a_top_ten_and_its_page_offers_the_best_run_as_a_ghost() {
    let mut app = open(Start::Menu);
    for label in ["All modes", "Rush", "Play"] {
        app.choose(label);
    }
    app.keys("ArrowUp");
    while app.dialog().is_none() {
        let scene = app.game_view().board.scene;
        let distance =
            |way| scene.size.distance(scene.snakes[0].head().toward(way), scene.items[0].at, false);
        let way =
            scene.snakes[0].heading.onward().into_iter().min_by_key(|&way| distance(way)).unwrap();
        app.keys(&format!("Arrow{way:?}"));
        app.tick();
    }
    let dialog = app.dialog().unwrap();
    let score = app.game_view().board.scene.snakes[0].score;
    assert_eq!(app.save().top_ten(&"rush".into())[0].score, score);
    assert_eq!(dialog.lines[0].0, format!("You scored {score}."));
    assert!(dialog.menu.items.iter().all(|item| !item.label.starts_with("Rewind")));

    let replay = app.take_requests().into_iter().find_map(|request| match request {
        Request::Keep(PlayedGame { replay, set_a_record: true, .. }) => Some(Arc::new(replay)),
        _ => None,
    });
    app.advance(Duration::from_secs(1));
    app.choose("Menu");
    assert!(app.take_requests().iter().any(|it| matches!(it, Request::ListReplays)));
    let kept_for = KeptFor::Record("rush".into(), score);
    app.handle(Input::Replays(vec![KeptReplay { replay: replay.unwrap(), kept_for, day: None }]));
    app.choose("Race your best");
    assert_eq!(app.screen.game().unwrap().local().unwrap().plan().setup, Setup::Rush(Rush {}));

    // With no chain this run takes fewer steps than the ghost, in the same time.
    app.keys("ArrowUp");
    for _ in 0..60 {
        app.tick();
    }
    let board = app.game_view().board;
    let [own, ghost] =
        [&board.scene, &board.ghost.unwrap()].map(|scene| scene.rush.unwrap().ms_left);
    assert!(ghost <= own && own - ghost <= 5150, "{own} {ghost}");
}

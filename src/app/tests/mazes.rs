use super::*;
use crate::modes::{Level, daily};
use crate::rules::STRAIGHT_ON;
use crate::store::maze_list::Listing;

impl App {
    /// Steers as a person who copies the teacher, until the score is reached.
    fn eat_in_maze(&mut self, setup: &Setup, seed: u64, score: u32) {
        let mut twin = setup.start_with(seed, &Players::new([Some(Bot::Teacher)])).unwrap();
        while twin.score(0) < score {
            let mut moves = STRAIGHT_ON;
            moves[0] = twin.think(0);
            self.keys(&format!("Arrow{:?}", moves[0].unwrap()));
            self.tick();
            twin.step(&moves);
        }
    }

    fn value(&self, label: &str) -> String {
        self.menu().items.into_iter().find(|item| item.label == label).expect(label).value
    }
}

#[test]
fn clearing_a_level_opens_the_next_and_is_saved() {
    let mut app = open(Start::Menu);
    for label in ["All modes", "Campaign"] {
        app.choose(label);
    }
    app.keys("ArrowRight");
    assert_eq!(app.value("Play"), "1. Pillars");
    app.keys("Enter");
    let seed = Context::new(Save::default(), 1, TODAY).fresh_seed();
    app.eat_in_maze(&Level::Pillars.setup(), seed, Level::Pillars.goal());
    assert_eq!(
        (app.dialog().unwrap().title, &*app.menu().items[0].label),
        ("Maze cleared!".into(), "Next maze")
    );
    assert_eq!(app.written().cleared, [Level::Pillars].into());
    app.keys("Escape");
    assert_eq!(app.value("Play"), "2. Corners");
}

#[test]
fn the_daily_game_keeps_its_best_and_a_streak_that_a_missed_day_ends() {
    let mut app = open(Start::Menu);
    let mut streaks = Vec::new();
    for day in [2, 3, 3, 5].map(|day| jiff::civil::date(2027, 1, day)) {
        app.set_today(day);
        streaks.push(app.value("Daily game"));
        app.choose("Daily game");
        app.eat_in_maze(&daily::setup(day), daily::seed(day), 1);
        app.keys("Space");
        app.choose("Menu");
    }
    assert_eq!(streaks, ["New", "1-day streak", "2-day streak", "New"]);
    assert_eq!(
        app.written().bests_by_name().into_keys().collect::<Vec<_>>(),
        ["daily-2027-01-02", "daily-2027-01-03", "daily-2027-01-05"]
    );
}

#[test]
fn another_days_game_sets_no_record() {
    let day = TODAY.tomorrow().unwrap();
    let mut app = open(Start::Game(GamePlan::alone(daily::setup(day))));
    app.eat_in_maze(&daily::setup(day), daily::seed(day), 1);
    assert!(app.written().best.is_empty());
}

#[test]
fn a_maze_in_the_folder_can_be_picked_and_a_faulty_one_says_why() {
    let mut app = open(Start::Menu);
    for label in ["All modes", "Custom"] {
        app.choose(label);
    }
    assert!(app.take_requests().iter().any(|request| matches!(request, Request::ListMazes)));
    let mine = Arc::new("......\n".repeat(7).parse().unwrap());
    app.handle(Input::Mazes(Listing::new(
        "mazes".into(),
        vec![("mine.txt".into(), Ok(mine)), ("torn.txt".into(), Err("line 2".into()))],
    )));
    app.keys("ArrowDown ArrowLeft");
    app.choose("Play");
    assert_eq!(app.view().notice.unwrap().1, "torn.txt: line 2");
    app.keys("ArrowDown ArrowLeft");
    assert_eq!(app.value("Maze"), "Mine.txt");
    app.choose("Play");
    assert_eq!(app.game_view().board.scene.size, Size::new(6, 7));
    let setup = Setup::custom(Default::default(), app.game_view().board.scene.maze.clone());
    assert_eq!(
        pages::with_file_name(&format!("Best: {}, wrap", setup.title()), &app.context),
        "Best: mine.txt, wrap"
    );
}

#[test]
fn a_restart_past_midnight_is_the_new_days_game() {
    let mut app = open(Start::Game(GamePlan::alone(daily::setup(TODAY))));
    let day = TODAY.tomorrow().unwrap();
    app.set_today(day);
    app.keys("Space");
    app.choose("Restart");
    app.eat_in_maze(&daily::setup(day), daily::seed(day), 1);
    assert_eq!(app.written().streak(day), 1);
}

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

/// Plays the first level through from the map, as the teacher would.
fn clear_pillars(app: &mut App) {
    app.choose("Play");
    app.eat_in_maze(&Level::Pillars.setup(), Level::Pillars.seed(), 8);
}

#[test]
fn clearing_a_level_gives_stars_and_the_map_moves_on() {
    let mut app = open(Start::Menu);
    app.choose("Campaign");
    clear_pillars(&mut app);
    assert_eq!(
        (app.dialog().unwrap().title, &*app.menu().items[0].label),
        ("Cleared! ★★★".into(), "Next level")
    );
    assert_eq!(app.written().stars_in(Level::Pillars), 3);
    app.keys("Escape");
    assert_eq!(app.value("Play"), "2. Corners");
    app.keys("ArrowRight ArrowRight ArrowRight Enter");
    assert_eq!(app.value("Locked"), "5. Diamond");
    assert!(app.view().notice.unwrap().1.starts_with("Clear more of the levels before it"));
}

#[test]
fn a_coached_win_is_one_star_and_a_race_against_ones_best_counts_in_full() {
    let mut app = open(Start::Menu);
    app.context.save.settings.coach = true;
    app.choose("Campaign");
    clear_pillars(&mut app);
    assert_eq!((app.dialog().unwrap().title, app.save().stars()), ("Cleared! ★".into(), 1));

    app.context.save.settings.coach = false;
    app.advance(Duration::from_secs(1));
    app.choose("Race the ghost");
    app.eat_in_maze(&Level::Pillars.setup(), Level::Pillars.seed(), 8);
    assert_eq!(app.save().stars(), 3);
    let is_kept_as_best =
        |it: &Request| matches!(it, Request::Keep(PlayedGame { set_a_record: true, .. }));
    assert!(app.take_requests().iter().any(is_kept_as_best));
}

#[test]
fn a_level_on_another_seed_counts_for_nothing() {
    let mut app =
        open(Start::Game(GamePlan { seed: Some(99), ..GamePlan::of_level(Level::Pillars) }));
    app.eat_in_maze(&Level::Pillars.setup(), 99, 8);
    assert_eq!((app.dialog().unwrap().title, app.save().stars()), ("Cleared!".into(), 0));
}

#[test]
fn an_achievement_and_its_skin_are_announced_once_and_the_skin_can_be_worn() {
    let day = TODAY;
    let mut app = on_a_day_with_no_lessons(Start::Game(GamePlan::alone(daily::setup(day))));
    let (_, bronze) = daily::medal_scores(day)[0];
    let mut announcements = Vec::new();
    for _ in 0..2 {
        app.eat_in_maze(&daily::setup(day), daily::seed(day), bronze);
        app.play_to_the_end();
        announcements.push(
            app.dialog().unwrap().lines.iter().any(|(line, _)| line.contains("On the podium")),
        );
        app.advance(Duration::from_secs(1));
        app.choose("Copy your result");
        app.choose("Play again");
    }
    assert_eq!(announcements, [true, false]);
    let copied = app
        .take_requests()
        .into_iter()
        .find_map(|it| if let Request::Copy(text) = it { Some(text) } else { None });
    assert!(copied.unwrap().starts_with("Pixel Snake daily, 2 Jan 2027\n"));

    app.keys("Space");
    for label in ["Menu", "Rewards", "Skins"] {
        app.choose(label);
    }
    app.keys("ArrowRight Enter ArrowRight Enter");
    assert_eq!(app.save().settings.skin, crate::scene::Skin::Coral, "the next is still locked");
}

fn on_a_day_with_no_lessons(start: Start) -> App {
    let twists_seen =
        <crate::rules::snake::Twist as strum::VariantArray>::VARIANTS.iter().copied().collect();
    App::new(Save { twists_seen, ..Save::default() }, start, 1, TODAY)
}

#[test]
fn the_daily_game_keeps_its_best_and_a_streak_that_a_missed_day_ends() {
    let mut app = on_a_day_with_no_lessons(Start::Menu);
    let mut streaks = Vec::new();
    for day in [2, 3, 3, 5].map(|day| jiff::civil::date(2027, 1, day)) {
        app.set_today(day);
        streaks.push(app.value("Daily game"));
        app.choose("Daily game");
        app.choose("Play");
        app.eat_in_maze(&daily::setup(day), daily::seed(day), 1);
        app.keys("Space");
        app.choose("Menu");
        app.keys("Escape");
    }
    assert_eq!(streaks, ["2 Jan", "1-day streak", "2-day streak", "5 Jan"]);
    assert_eq!(app.save().longest_streak(), 2);
    assert_eq!(
        app.written().bests_by_name().into_keys().collect::<Vec<_>>(),
        ["daily-2027-01-02", "daily-2027-01-03", "daily-2027-01-05"]
    );
}

#[test]
fn another_days_game_sets_no_record() {
    let day = TODAY.tomorrow().unwrap();
    let mut app = on_a_day_with_no_lessons(Start::Game(GamePlan::alone(daily::setup(day))));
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
        menu::maze_row::with_file_name(&format!("Best: {}, wrap", setup.title()), &app.context),
        "Best: mine.txt, wrap"
    );
}

#[test]
fn a_restart_past_midnight_is_the_new_days_game() {
    let mut app = on_a_day_with_no_lessons(Start::Game(GamePlan::alone(daily::setup(TODAY))));
    let day = TODAY.tomorrow().unwrap();
    app.set_today(day);
    app.keys("Space");
    app.choose("Restart");
    app.eat_in_maze(&daily::setup(day), daily::seed(day), 1);
    assert_eq!(app.written().streak(day), 1);
}

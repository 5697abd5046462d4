//! Continue, which goes back to a game that was left.

use super::*;
use crate::rules::territory::solo::Difficulty;
use crate::store::SaveJson;

/// The game is closed, and opened again on what it wrote.
fn reopened(mut app: App) -> App {
    app.handle(Input::Close);
    let text = SaveJson::default().with_changes(app.save()).to_string();
    App::new(SaveJson::parse(&text).unwrap().save, Start::Menu, 2, TODAY)
}

#[test]
fn a_closed_game_comes_back_paused_sets_its_record_and_counts_once() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(4);
    let left = app.game_view().board.scene;
    let mut app = reopened(app);
    assert_eq!(app.save().statistics.modes[&Mode::Classic].games, 1);

    app.keys("Enter");
    assert_eq!(app.dialog().unwrap().title, "Paused");
    assert_eq!(app.game_view().board.scene, left);
    app.keys("Enter");
    app.eat(7);
    app.play_to_the_end();

    let score = app.game_view().board.scene.snakes[0].score;
    let record = small_classic().record_key();
    let scores: Vec<u32> = app.save().top_ten(&record).iter().map(|it| it.score).collect();
    assert_eq!((app.save().best(&record), scores), (score, vec![score]));
    let totals = &app.save().statistics.modes[&Mode::Classic];
    assert_eq!((totals.games, totals.ticks), (1, app.game_view().board.scene.tick.into()));
    assert_eq!(reopened(app).menu().items[0].label, "Classic");
}

#[test]
fn every_mode_for_one_person_continues_to_a_replay_that_verifies() {
    let against = |setup, bots: &[Bot]| {
        GamePlan::new(setup, Players::new([None].into_iter().chain(bots.iter().copied().map(Some))))
    };
    let plans = [
        against(Setup::arcade(Size::new(6, 6)), &[]),
        against(Setup::solo(Speed::Fast, Difficulty::Easy), &[]),
        against(crate::modes::daily::setup(TODAY), &[]),
        against(Setup::duel(Speed::Fast, None), &[Bot::Expert]),
        against(Setup::arena(3, Speed::Fast, None), &[Bot::Expert, Bot::GreedyDfs]),
    ];
    for plan in plans {
        let mut app = open(Start::Game(plan));
        app.dismiss_lessons();
        app.keys("ArrowUp");
        app.tick();
        let left = app.game_view().board.scene;
        let mut app = reopened(app);
        app.keys("Enter Enter ArrowUp");
        assert_eq!(app.game_view().board.scene, left);
        app.tick();
        app.handle(Input::Close);
        let replay = Arc::new(app.save().unfinished.clone().unwrap().replay);
        assert_eq!((replay.verify(), replay.result.ticks), (Ok(()), 2));
    }
}

#[test]
fn a_game_that_could_set_no_record_still_cannot_when_it_is_continued() {
    let mut app = open(Start::Game(GamePlan { seed: Some(5), ..small_classic() }));
    app.eat(2);
    let mut app = reopened(app);
    app.keys("Enter Enter");
    app.eat(4);
    assert!(app.save().best.is_empty());

    let mut save = Save::default();
    save.settings.coach = true;
    let mut app = App::new(save, Start::Game(small_classic()), 1, TODAY);
    app.eat(2);
    app.handle(Input::Edit(crate::store::Edit::settings(|it| it.coach = false)));
    let mut app = reopened(app);
    app.keys("Enter Enter");
    app.eat(4);
    assert!(app.save().best.is_empty());
}

#[test]
fn neither_a_coach_turned_on_meanwhile_nor_a_second_copy_spoils_the_count() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(2);
    let mut save = reopened(app).save().clone();
    save.settings.coach = true;
    let mut on_disk = save.clone();
    for _copy in 0..2 {
        let mut app = App::new(save.clone(), Start::Menu, 1, TODAY);
        app.keys("Enter Enter");
        app.eat(4);
        app.play_to_the_end();
        for request in app.take_requests() {
            if let Request::Save(edit) = request {
                edit.apply(&mut on_disk);
            }
        }
    }
    let totals = &on_disk.statistics.modes[&Mode::Classic];
    assert_eq!((totals.games, totals.losses, on_disk.statistics.history.len()), (2, 2, 2));
    assert!(on_disk.best(&small_classic().record_key()) >= 4);
}

#[test]
fn the_cursor_stays_on_its_row_when_continue_appears() {
    let mut app = open(Start::Menu);
    app.keys("Enter ArrowUp");
    app.tick();
    app.keys("Escape");
    app.choose("Menu");
    let menu = app.menu();
    assert_eq!([0, menu.selected].map(|row| &*menu.items[row].label), ["Continue", "Classic"]);
}

#[test]
fn restarting_gives_a_game_up_and_an_edited_one_is_refused() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(2);
    app.keys("Escape");
    let mut edited = app.save().clone();
    app.choose("Restart");
    assert_eq!(app.save().unfinished, None);

    edited.unfinished.as_mut().unwrap().replay.result.scores = vec![30];
    let mut app = App::new(edited, Start::Menu, 1, TODAY);
    app.choose("Continue");
    assert!(app.view().notice.unwrap().1.contains("damaged"));
}

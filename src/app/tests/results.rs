//! The title's picture, feedback in play, the results and what they lead to.

use super::*;
use crate::render::view::PagePicture;
use crate::render::view::Tone;
use crate::store::TopScore;

fn with_top_scores(scores: &[u32]) -> App {
    let mut save = Save::default();
    let record = small_classic().record_key();
    for &score in scores {
        save.add_top_score(&record, TopScore { score, day: TODAY.yesterday().ok() });
    }
    save.best.insert(record, scores[0]);
    App::new(save, Start::Game(small_classic()), 1, TODAY)
}

#[test]
fn the_titles_picture_moves_only_with_the_focus_and_follows_the_cursor() {
    let picture = |app: &App| {
        let Body::Page(page) = app.view().body else { panic!("the title is not showing") };
        let Some(PagePicture::Plain(board)) = page.picture else { panic!("it has no picture") };
        board.scene
    };
    let mut app = open(Start::Menu);
    let first = picture(&app);
    app.handle(Input::Attention(true));
    app.advance(app.idle_for().unwrap());
    assert_eq!(picture(&app).tick, first.tick + 1);
    app.keys("ArrowDown");
    assert_eq!(picture(&app).snakes.len(), 4);
    app.handle(Input::Attention(false));
    assert_eq!(app.idle_for(), None);
}

#[test]
fn passing_the_best_is_called_out_and_the_end_is_celebrated_and_then_sleeps() {
    let mut app = with_top_scores(&[2, 1]);
    app.eat(3);
    let game = app.game_view();
    assert!(game.callouts[0].text.contains("New best"));
    assert_eq!(game.board.motion.meals.last().unwrap().place_in_body(game.board.scene.tick), 0);
    app.eat(5);
    assert_eq!(app.game_view().callouts[0].text, "Faster!");

    app.play_to_the_end();
    assert!(!app.dialog().unwrap().results.unwrap().is_revealed, "the crash is seen first");
    let mut has_had_confetti = false;
    while let Some(wait) = app.idle_for() {
        app.advance(wait);
        has_had_confetti |= app.dialog().unwrap().results.unwrap().confetti > Some(1.0);
    }
    let dialog = app.dialog().unwrap();
    assert!(has_had_confetti && dialog.title.contains("New best") && dialog.tone == Tone::Gold);
    let results = dialog.results.unwrap();
    assert!(results.is_revealed && results.confetti.is_none());
    let labels: Vec<_> = results.figures.iter().map(|it| it.label.as_str()).collect();
    assert_eq!(labels, ["SCORE", "LENGTH", "TIME"]);
    assert_eq!((&*results.top_ten[1].0[1], results.top_ten[1].1), ("2 Jan 2027", Tone::Gold));
    assert_eq!(results.top_ten[2].0, ["2.", "1 Jan 2027", "2"]);
}

#[test]
fn a_lesser_game_takes_its_place_behind_equal_scores() {
    let mut app = with_top_scores(&[30, 20, 3, 1]);
    app.eat(3);
    app.keys("Escape");
    app.choose("Menu");
    let top_ten = app.save().top_ten(&small_classic().record_key());
    assert_eq!((top_ten.len(), top_ten[3]), (5, TopScore { score: 3, day: Some(TODAY) }));
}

#[test]
fn a_record_from_before_the_top_ten_keeps_its_place_when_it_is_tied_or_beaten() {
    let record = small_classic().record_key();
    for (score, expected) in [(3, [3, 3]), (4, [4, 3])] {
        let save = Save { best: [(record.clone(), 3)].into(), ..Save::default() };
        let mut app = App::new(save, Start::Game(small_classic()), 1, TODAY);
        app.eat(score);
        app.handle(Input::Close);
        assert!(app.save().top_ten(&record).iter().map(|it| it.score).eq(expected));
    }
}

#[test]
fn sharing_asks_once_and_shows_its_progress() {
    let mut app = open(Start::Game(small_classic()));
    app.eat(1);
    app.play_to_the_end();
    app.advance(Duration::from_secs(1));
    app.choose("Share");
    app.keys("Enter Enter");
    let requests = app.take_requests();
    assert_eq!(requests.iter().filter(|it| matches!(it, Request::Share(_))).count(), 1);
    app.handle(Input::Sharing(ShareKind::Gif, Some(40)));
    assert_eq!(app.menu().items[0].value, "40%");
    app.keys("Escape");
    assert_eq!(app.menu().items[0].label, "Play again");
    app.choose("Watch");
    app.keys("Escape");
    assert!(app.dialog().unwrap().results.is_some(), "watching leads back to the results");
}

#[test]
fn music_follows_the_speed_and_stops_for_a_pause_or_its_own_volume() {
    let mut app = open(Start::Game(small_classic()));
    assert_eq!(app.music(), None);
    app.eat(1);
    let slow = app.music().unwrap();
    app.eat(10);
    assert!(app.music().unwrap().step_ms < slow.step_ms);
    app.keys("Escape");
    assert_eq!(app.music(), None);
    app.keys("Escape");
    app.eat(11);
    app.handle(Input::Edit(crate::store::Edit::settings(|it| it.music_volume = 0)));
    assert_eq!(app.music(), None);
}

#[test]
fn every_bot_is_a_character_and_eight_of_a_kind_have_eight_names() {
    use strum::VariantNames;
    for bot in Bot::VARIANTS {
        assert!(crate::scene::cast::character(bot, 0).is_some(), "{bot}");
    }
    for &bot in Mode::Arena.declaration().bots {
        let names = crate::scene::messages::names(&Players::new([Some(bot); 8]).names(), false);
        let unique: std::collections::BTreeSet<_> = names.iter().collect();
        assert!(unique.len() == 8 && !names.concat().contains(' '), "{names:?}");
    }
}

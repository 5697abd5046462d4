//! What holds for every mode, whatever it declares.

use super::*;
use crate::game::Players;
use crate::rules::Speed;
use serde_json::json;
use std::collections::BTreeSet;
use strum::VariantArray;

fn picks(mode: Mode, people: usize) -> Picks {
    Picks::new(mode, &ChoiceMap::default(), Place::Save, people)
}

#[test]
fn every_offered_value_of_every_option_sets_up_a_game_that_its_bots_can_play() {
    for &mode in Mode::VARIANTS {
        let declaration = mode.declaration();
        for option in declaration.options {
            let offers = option.offers(Place::Save, 1).into_iter().map(|offer| offer.value);
            for value in offers.chain([option.default_value()]) {
                let mut picks = picks(mode, 1);
                picks.give(option, value.clone());
                let (setup, players) = mode.set_up(&picks).unwrap();
                let stand_in = |bot: &Option<_>| bot.or(Some(declaration.stand_in));
                let bots = Players::new(players.seats.iter().map(stand_in));
                let mut game = setup.start_with(1, &bots).unwrap();
                game.run(2);
                assert!(game.tick() > 0 && setup.mode() == mode, "{mode}: {} {value}", option.name);
            }
        }
    }
}

#[test]
fn every_mode_has_help_and_bots_that_fill_it_for_watching() {
    for &mode in Mode::VARIANTS {
        let declaration = mode.declaration();
        assert!(!(declaration.help)().pictures.is_empty() && !declaration.blurb.is_empty());
        assert!(!declaration.in_short.is_empty());
        let mut picks = picks(mode, 0);
        picks.bots = (declaration.bots_to_watch)(&picks);
        let (setup, players) = mode.set_up(&picks).unwrap();
        assert_eq!(players.people().count(), 0, "{mode}");
        for &bot in declaration.bots {
            setup.start_with(1, &Players::new(vec![Some(bot); setup.seats()])).unwrap();
        }
    }
}

#[test]
fn an_arena_keeps_a_record_for_each_opposition_in_whatever_order_it_sits() {
    use crate::bots::Bot::{Expert, Greedy, GreedyDfs};
    let key = |bots: &[_]| {
        let players = Players::new([None].into_iter().chain(bots.iter().copied().map(Some)));
        Setup::arena(players.seats.len() as u8, Speed::Fast, None).record_key(&players).to_string()
    };
    let oppositions: [&[_]; 5] = [&[], &[Greedy], &[Greedy; 3], &[GreedyDfs; 3], &[Expert, Greedy]];
    assert_eq!(oppositions.map(key).iter().collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(key(&[Expert, Greedy]), "arena-against-1-greedy-1-expert");
    assert_eq!(key(&[Greedy, Expert]), key(&[Expert, Greedy]));
}

#[test]
fn a_record_key_is_read_as_what_it_is_and_written_back_the_same() {
    let size = vec!["30x30".to_owned()];
    for (name, key) in [
        ("classic", RecordKey::Mode(Mode::Classic, Vec::new())),
        ("classic-30x30", RecordKey::Mode(Mode::Classic, size)),
        ("custom-pillars-slow-goal-8", RecordKey::Level(Level::Pillars)),
        ("daily-2027-01-02", RecordKey::Daily(jiff::civil::date(2027, 1, 2))),
    ] {
        assert_eq!(RecordKey::from(name), key);
    }
    for name in
        ["", "-", "classic-", "arena--x-", "daily-20270102", "golf-2027-01-02", "custom-pillars"]
    {
        assert_eq!(RecordKey::from(name).to_string(), name);
    }
}

#[test]
fn a_room_shows_the_difficulty_that_solo_will_really_have() {
    let mut choices = ChoiceMap::default();
    choices.set("skill", json!("expert"));
    assert!(choices.check(Place::Room).is_ok());
    let skill = |mode| choices.completed(mode, Place::Room).get("skill").cloned().unwrap();
    assert_eq!([Mode::Duel, Mode::Solo].map(skill), ["expert", "normal"]);
    choices.set("skill", json!("friend"));
    assert!(choices.check(Place::Room).is_err());
}

use super::*;
use serde_json::json;
use tempfile::tempdir;

#[test]
fn cycle_scores_397_and_games_take_their_seeds_in_order() {
    let report =
        json(tempdir().unwrap().path(), "sim classic --bot cycle --games 2 --seed 9 --json");
    for (game, seed) in report["games"].as_array().unwrap().iter().zip(9..) {
        let expected = json!({"seed": seed, "ticks": game["ticks"], "outcome": "won", "scores": [397], "winner": 0, "seats": [0]});
        assert_eq!(*game, expected);
    }
    assert_eq!(report["summary"]["bots"][0]["wins"], 2);
}

#[test]
fn results_depend_on_neither_threads_nor_recording() {
    let folder = tempdir().unwrap();
    let games = |more| {
        json(folder.path(), &format!("sim arcade --bot random --games 40 --json {more}"))["games"]
            .clone()
    };
    assert_eq!(games("--threads 1"), games("--threads 5"));
    assert_eq!(games("--threads 1"), games("--record out"));
}

#[test]
fn max_ticks_stops_a_game_exactly() {
    let game = &json(tempdir().unwrap().path(), "sim classic --bot cycle --max-ticks 1500 --json")
        ["games"][0];
    assert_eq!(
        (&game["ticks"], &game["outcome"], &game["winner"]),
        (&json!(1500), &json!("limit"), &Value::Null)
    );
}

#[test]
fn a_tournament_alternates_seats_and_reports_in_the_order_of_the_bots() {
    let report = json(
        tempdir().unwrap().path(),
        "sim duel --bot random --bot expert --effort low --games 4 --json",
    );
    for (game, seats) in
        report["games"].as_array().unwrap().iter().zip([[0, 1], [1, 0]].iter().cycle())
    {
        assert_eq!((&game["seats"], &game["winner"]), (&json!(seats), &json!(1)));
    }
    assert_eq!(report["summary"]["seat_wins"], json!([2, 2]));
}

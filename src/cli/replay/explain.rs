//! What the bots of a replay thought at one of its ticks.

use crate::bots::{Bot, Explanation};
use crate::cli::{usage, write_json_line};
use crate::game::Players;
use crate::grid::Direction;
use crate::play::Replay;
use crate::rules::Seat;
use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use std::sync::Arc;

#[derive(Serialize)]
pub struct Thought {
    tick: u32,
    seat: Seat,
    bot: Bot,
    played: Option<Direction>,
    #[serde(flatten)]
    explanation: Explanation,
}

/// The scores behind the moves of `tick`. `stand_in` gives its view of every seat, people's too.
/// `players` says how they think, and its seats are filled in here.
pub fn thoughts(
    replay: &Arc<Replay>,
    tick: u32,
    stand_in: Option<Bot>,
    mut players: Players,
) -> Result<Vec<Thought>> {
    if !(1..=replay.result.ticks).contains(&tick) {
        return Err(usage(format!(
            "--tick must be 1 to {} to explain a move of this replay",
            replay.result.ticks
        )));
    }
    players.seats = replay.players.iter().map(|name| stand_in.or(name.parse().ok())).collect();
    let mut game = replay.setup.start_with(replay.seed, &players).map_err(usage)?;
    let mut playback = replay.start().1;
    // A neural pilot's inputs depend on how long ago it planned, so it has to watch the whole game.
    let watches = players.seats[0].is_some_and(Bot::is_neural);
    while game.tick() + 1 < tick {
        if watches {
            game.think(0);
        }
        playback.step(&mut game);
    }

    let think = |(seat, bot): (Seat, &Option<Bot>)| {
        Some(Thought { tick, seat, bot: (*bot)?, played: None, explanation: game.explain(seat)? })
    };
    let mut thoughts: Vec<Thought> = players.seats.iter().enumerate().filter_map(think).collect();
    if thoughts.is_empty() {
        return Err(usage(match replay.setup.mode().declaration().explaining_bot {
            Some(bot) => format!("no bot in this game scores its moves: ask one with --bot {bot}"),
            None => "no bot that plays this mode scores its moves".into(),
        }));
    }
    playback.step(&mut game);
    let scene = game.scene();
    for thought in thoughts.iter_mut() {
        thought.played = scene.snakes[thought.seat].moved;
    }
    // A replay does not hold its weights, and others would give reasons that were never its own.
    let Thought { played, explanation, .. } = &thoughts[0];
    let choice =
        explanation.moves.iter().filter(|it| !it.vetoed).max_by(|a, b| a.score.total_cmp(&b.score));
    let own = explanation.moves.iter().find(|it| Some(it.direction) == *played);
    if watches
        && stand_in.is_none()
        && own.zip(choice).is_some_and(|(own, choice)| own.score < choice.score)
    {
        return Err(usage(
            "these weights would not have made that move: give the game's own with --weights",
        ));
    }
    Ok(thoughts)
}

pub fn write(out: &mut impl Write, thoughts: &[Thought], json: bool) -> Result<()> {
    if json {
        return write_json_line(out, &thoughts);
    }
    for Thought { tick, seat, bot, played, explanation } in thoughts {
        let played = played.map_or("nowhere".into(), |way| way.to_string());
        writeln!(out, "Tick {tick}: seat {seat} went {played}. As {bot} sees it:")?;
        let names: String =
            explanation.terms.iter().chain(&["score"]).map(|term| format!("{term:>11}")).collect();
        writeln!(out, "  move {names}")?;
        for it in &explanation.moves {
            let values: String = it
                .values
                .iter()
                .chain([&it.score])
                .map(|value| format!("{:>11.2}", value + 0.0))
                .collect();
            let veto = if it.vetoed { "  vetoed" } else { "" };
            writeln!(out, "  {:<5}{values}{veto}", it.direction.to_string())?;
        }
        explanation.remark.iter().try_for_each(|remark| writeln!(out, "  {remark}"))?;
    }
    Ok(())
}

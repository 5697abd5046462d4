//! A replay as one line of JSON for each tick.

use crate::cli::{tick_line, write_json_line};
use crate::play::Replay;
use anyhow::Result;
use std::io::Write;
use std::sync::Arc;

pub fn write(out: &mut impl Write, replay: &Arc<Replay>) -> Result<()> {
    let (mut game, mut playback) = replay.start();
    let result = &replay.result;
    loop {
        let end = (game.tick() == result.ticks).then_some((result.outcome, result.winner));
        write_json_line(out, &tick_line::line(&game.scene(), replay.setup.mode(), end, None))?;
        if !playback.step(&mut game) {
            return Ok(());
        }
    }
}

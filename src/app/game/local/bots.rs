//! The bots of a local game: their moves as they come from the task, and what can be shown of their thinking.

use super::reasons_panel;
use crate::app::bot_task::{BotChannels, BotOrder, BotTask, Thought};
use crate::app::context::Context;
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::bots::{Bot, BotError, Explanation};
use crate::game::{Forfeit, Game, Players};
use crate::grid::Square;
use crate::play::{MoveSource, NextMoves, Replay};
use crate::render::view::SidePanel;
use crate::rules::{ItemKind, Moves, Seat};
use crate::scene::Scene;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::TryRecvError;

/// How many moves ahead are shown as a path.
const SHOWN_TICKS: usize = 600;
/// How long a vetoed square stays marked.
const VETO_TICKS: u32 = 12;

pub struct Bots {
    channels: BotChannels,
    /// Those that have been fetched early, to show the way ahead.
    coming: VecDeque<Thought>,
    /// For the last move.
    explanation: Option<(Seat, Explanation)>,
    /// How many moves a safety check has changed.
    vetoes: u32,
    /// Its tick, and the square that it forbade.
    last_veto: Option<(u32, Square)>,
    pub forfeit: Option<Forfeit>,
}

impl Bots {
    pub fn start(
        plan: &GamePlan,
        seed: u64,
        so_far: Option<&Arc<Replay>>,
        context: &mut Context,
    ) -> Result<Self, BotError> {
        let beginning = || Arc::new(Replay::begin(plan.setup.clone(), seed, &plan.players));
        let so_far = so_far.cloned().unwrap_or_else(beginning);
        let (task, channels) = BotTask::new(BotOrder { so_far, players: plan.players.clone() })?;
        context.requests.push(Request::RunBots(task));
        Ok(Self {
            channels,
            coming: VecDeque::new(),
            explanation: None,
            vetoes: 0,
            last_veto: None,
            forfeit: None,
        })
    }

    pub fn recent_veto(&self, tick: u32) -> Option<Square> {
        let (vetoed_at, square) = self.last_veto?;
        (tick - vetoed_at <= VETO_TICKS).then_some(square)
    }

    /// Where the first seat will go, as far as the food.
    pub fn planned_path(&self, scene: &Scene) -> Vec<Square> {
        let food = scene.squares_of(ItemKind::Food);
        let mut path = Vec::new();
        let mut at = scene.snakes[0].head();
        for way in self.coming.iter().filter_map(|thought| thought.moves[0]) {
            match scene.step(at, way) {
                Some(next) if !food.contains(&next) => at = next,
                _ => break,
            }
            path.push(at);
        }
        path
    }

    /// Why a bot made its last move.
    pub fn panel(&self, scene: &Scene, names: &[String], players: &Players) -> Option<SidePanel> {
        let (seat, explanation) = self.explanation.as_ref()?;
        let played = scene.snakes[*seat].moved;
        if players.seats[*seat].is_some_and(Bot::is_neural) {
            return Some(reasons_panel::of_network(explanation, played, self.vetoes));
        }
        Some(reasons_panel::of(&names[*seat], explanation, played))
    }

    fn count_veto(&mut self, game: &Game) {
        let Some((seat, explanation)) = &self.explanation else { return };
        if let Some(vetoed) = explanation.moves.iter().find(|it| it.vetoed) {
            let scene = game.scene();
            let head = scene.snakes[*seat].head();
            self.vetoes += 1;
            self.last_veto = Some((scene.tick, scene.step(head, vetoed.direction).unwrap_or(head)));
        }
    }
}

impl MoveSource for Bots {
    fn next(&mut self, game: &Game) -> NextMoves {
        let thoughts = &self.channels.thoughts;
        self.coming.extend(thoughts.try_iter().take(SHOWN_TICKS - self.coming.len()));
        match self.coming.pop_front().map_or_else(|| thoughts.try_recv(), Ok) {
            Ok(Thought { forfeit: Some(forfeit), .. }) => {
                self.forfeit = Some(forfeit);
                NextMoves::NoMore
            }
            Ok(Thought { moves, explanation, .. }) => {
                self.explanation = explanation;
                self.count_veto(game);
                NextMoves::Ready(moves)
            }
            Err(TryRecvError::Empty) => NextMoves::Thinking,
            Err(TryRecvError::Disconnected) => NextMoves::NoMore,
        }
    }

    fn played(&mut self, moves: &Moves) {
        let _ = self.channels.played.send(*moves);
    }
}

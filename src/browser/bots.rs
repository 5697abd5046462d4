//! Bots think in a worker, which shares no memory with the page. [`Relay`] is the page's end of
//! their messages, and [`Thinker`] is the worker's.

use super::host::Host;
use crate::app::{BotChannels, BotOrder, BotTask, Progress, Thought};
use crate::bots::{Appraisal, Bot, Effort, Explanation};
use crate::game::Players;
use crate::grid::Direction;
use crate::play::Replay;
use crate::rules::{Moves, Seat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

const EFFORTS: [Effort; 3] = [Effort::Low, Effort::Normal, Effort::High];

/// Four bits a seat, since a bot that is watched flat out sends thousands of ticks a frame.
fn pack(moves: &Moves) -> u32 {
    moves.iter().rev().fold(0, |packed, way| packed << 4 | way.map_or(4, |way| way as u32))
}

fn unpack(packed: u32) -> Moves {
    std::array::from_fn(|seat| Direction::ALL.get((packed >> (4 * seat) & 15) as usize).copied())
}

/// An [`Explanation`] on its way.
#[derive(Serialize, Deserialize)]
struct Reasons {
    /// Among the moves of its message.
    place: usize,
    seat: Seat,
    terms: Vec<String>,
    moves: Vec<Appraisal>,
    remark: Option<String>,
}

#[derive(Default)]
pub struct Relay {
    thoughts: Option<Sender<Thought>>,
    played: Option<Receiver<Moves>>,
    /// An explanation's words live for ever. There are only a few, and each is stored once.
    words: BTreeSet<&'static str>,
    lists_of_terms: Vec<&'static [&'static str]>,
}

impl Relay {
    pub fn start(&mut self, task: BotTask, host: &Host) {
        let (BotOrder { so_far, players }, thoughts, played) = task.into_parts();
        self.thoughts = Some(thoughts);
        self.played = Some(played);
        let replay = serde_json::to_string(&so_far).unwrap_or_default();
        host.start_bots(&replay, players.effort as u8, players.bots().any(Bot::is_neural));
    }

    /// Sends on the ticks that have been played, and stops the worker once the game has been left.
    pub fn pass_on_moves(&mut self, host: &Host) {
        let Some(played) = &self.played else { return };
        let moves: Vec<u32> = played.try_iter().map(|moves| pack(&moves)).collect();
        if !moves.is_empty() {
            host.tell_bots(moves);
        } else if played.try_recv() == Err(TryRecvError::Disconnected) {
            self.played = None;
            host.stop_bots();
        }
    }

    pub fn hear(&mut self, moves: &[u32], reasons: &str) {
        let reasons: Vec<Reasons> = serde_json::from_str(reasons).unwrap_or_default();
        let mut reasons = reasons.into_iter().peekable();
        for (place, &packed) in moves.iter().enumerate() {
            let explanation =
                reasons.next_if(|it| it.place == place).map(|it| (it.seat, self.explanation(it)));
            if let Some(thoughts) = &self.thoughts {
                let _ =
                    thoughts.send(Thought { moves: unpack(packed), explanation, forfeit: None });
            }
        }
    }

    /// The game stops once it has played the moves that have come.
    pub fn end(&mut self) {
        self.thoughts = None;
    }

    fn explanation(&mut self, Reasons { terms, moves, remark, .. }: Reasons) -> Explanation {
        let terms: Vec<&'static str> = terms.into_iter().map(|term| self.word(term)).collect();
        let terms =
            self.lists_of_terms.iter().copied().find(|known| **known == terms).unwrap_or_else(
                || {
                    let terms = &*terms.leak();
                    self.lists_of_terms.push(terms);
                    terms
                },
            );
        Explanation { terms, moves, remark: remark.map(|remark| self.word(remark)) }
    }

    fn word(&mut self, word: String) -> &'static str {
        self.words.get(word.as_str()).copied().unwrap_or_else(|| {
            let word = &*word.leak();
            self.words.insert(word);
            word
        })
    }
}

#[wasm_bindgen]
pub struct Thinker {
    task: BotTask,
    channels: BotChannels,
    moves: Vec<u32>,
    reasons: Vec<Reasons>,
}

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str, effort: u8, weights: Option<String>) -> Result<Self, JsError> {
        let so_far: Replay = serde_json::from_str(replay)?;
        let players = Players {
            effort: EFFORTS[usize::from(effort)],
            network: weights.map(|text| serde_json::from_str(&text).map(Arc::new)).transpose()?,
            ..so_far.seating()
        };
        let (task, channels) = BotTask::new(BotOrder { so_far: so_far.into(), players })?;
        Ok(Self { task, channels, moves: Vec::new(), reasons: Vec::new() })
    }

    pub fn hear(&mut self, played: &[u32]) {
        for &packed in played {
            let _ = self.channels.played.send(unpack(packed));
        }
    }

    /// About one tick. Returns whether there was one to think about.
    pub fn think(&mut self) -> bool {
        let has_thought = self.task.step() == Progress::Thought;
        for Thought { moves, explanation, .. } in self.channels.thoughts.try_iter() {
            if let Some((seat, Explanation { terms, moves, remark })) = explanation {
                let terms = terms.iter().map(|&term| term.into()).collect();
                let place = self.moves.len();
                self.reasons.push(Reasons {
                    place,
                    seat,
                    terms,
                    moves,
                    remark: remark.map(String::from),
                });
            }
            self.moves.push(pack(&moves));
        }
        has_thought
    }

    #[wasm_bindgen(js_name = takeMoves)]
    pub fn take_moves(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.moves)
    }

    /// As JSON. They are taken whenever the moves are.
    #[wasm_bindgen(js_name = takeReasons)]
    pub fn take_reasons(&mut self) -> String {
        serde_json::to_string(&std::mem::take(&mut self.reasons)).unwrap_or_default()
    }
}

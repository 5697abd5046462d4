//! The grid of twists, here or in a room.

use super::{Command, Row};
use crate::app::context::Context;
use crate::modes::twist_picture;
use crate::render::view::BoardView;
use crate::rules::snake::{Twist, Twists};
use crate::scene::messages::capitalised;
use strum::VariantArray;

impl Row {
    /// `refusal` says why a mix cannot be played with the other options, if it cannot.
    pub fn twist_grid(
        chosen: Twists,
        refusal: impl Fn(Twists) -> Option<String>,
        choose: impl Fn(Twists) -> Command,
        done: Command,
        context: &Context,
    ) -> Vec<Self> {
        let mut rows = Vec::new();
        let mut playable = Vec::new();
        for &twist in Twist::VARIANTS {
            let refusal = refusal(twist.into());
            let command = match &refusal {
                Some(reason) if !chosen.has(twist) => Command::Refuse(reason.clone()),
                _ => choose(chosen.toggled(twist)),
            };
            if refusal.is_none() {
                playable.push(twist);
            }
            rows.push(
                Self::button(capitalised(&twist.to_string()), command)
                    .hint(
                        refusal
                            .map_or(twist.help().into(), |reason| format!("Not here: {reason}.")),
                    )
                    .tile(BoardView::still(twist_picture(twist)), chosen.has(twist)),
            );
        }
        rows.push(
            Self::button("Surprise me", choose(surprise(playable, context)))
                .hint("Two or three, at random."),
        );
        rows.push(Self::button("Done", done).hint("Each mix keeps a record of its own."));
        rows
    }
}

fn surprise(mut playable: Vec<Twist>, context: &Context) -> Twists {
    let mut dice = context.dice();
    let count = playable.len().min(2 + dice.below(2));
    (0..count).map(|_| playable.swap_remove(dice.below(playable.len()))).collect()
}

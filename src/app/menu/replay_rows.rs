//! What can be done with a replay, wherever it is offered.

use super::{Command, Row};
use crate::app::context::Context;
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::app::share::ShareKind;
use crate::play::Replay;
use crate::store::Link;
use std::sync::Arc;

impl Row {
    /// Only a game with one seat has a ghost.
    pub fn race(replay: &Arc<Replay>) -> Option<Self> {
        let plan = GamePlan {
            seed: Some(replay.seed),
            ghost: Some(replay.clone()),
            ..GamePlan::alone(replay.setup.clone())
        };
        let row = Self::button("Race the ghost", Command::Start(plan))
            .hint("The same seed, beside this run. It sets no record.");
        (replay.setup.seats() == 1).then_some(row)
    }

    pub fn ways_to_share(replay: &Arc<Replay>, context: &Context) -> Vec<Self> {
        let kinds = [
            (ShareKind::Gif, "Save a GIF", "The whole game, sped up to a minute if it is longer."),
            (ShareKind::Picture, "Save a picture", "How it ended."),
            (
                ShareKind::Replay,
                "Save the replay",
                "A friend can drop it on their game, and race it.",
            ),
        ];
        let mut rows = Vec::new();
        if context.platform.is_browser() {
            let share = Command::Ask(Request::ShareLink(Link::Race(replay.clone())));
            rows.push(
                Self::button("Share a link", share)
                    .hint("It holds the whole game, for a friend to watch or race."),
            );
        }
        for (kind, label, hint) in kinds {
            let row = Self::button(label, Command::Share(kind, replay.clone())).hint(hint);
            rows.push(match context.sharing.get(&kind) {
                Some(percent) => row.value(format!("{percent}%")),
                None => row,
            });
        }
        if !context.platform.is_browser() {
            rows.push(
                Self::button("Open the folder", Command::OpenSharedFolder)
                    .hint("Where they are saved."),
            );
        }
        rows
    }
}

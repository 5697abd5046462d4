//! Keeps `web/types.d.ts` equal to the Rust types. `UPDATE_GOLDEN=1 cargo test` rewrites it.

use super::choices::LobbyControl;
use super::live::{LiveEvent, LiveMove};
use super::scene::{LandMessage, TerritoryMessage};
use super::*;
use crate::grid::{Size, Square};
use crate::modes::Offer;
use crate::rules::snake::{Bonus, Light, Rush, Twist};
use crate::rules::{Cause, Death, Event, Item, ItemKind, Outcome, Timer};
use crate::scene::{Figure, Goal, Placing};
use ts_rs::TS;

const HEADER: &str =
    "// Generated from the Rust types by src/protocol/web_types.rs. Do not edit.\n\n";

macro_rules! declarations {
    ($($name:ty),*) => {
        [$(<$name>::decl(&ts_rs::Config::default())),*]
    };
}

#[test]
fn the_web_pages_types_are_those_of_the_protocol() {
    #[rustfmt::skip]
    let declarations = declarations![
        Direction, Square, Size, Cause, Death, Event, Outcome, Timer, ItemKind, Item, Bonus, Twist, Light, Rush, Figure,
        Goal, LandMessage, TerritoryMessage, SceneMessage, Delta, Mode, Offer, LobbyControl,
        LobbyMode, Verdict, MemberState, RoundState, Placing, Standings, NextRound, Invitation, RoomState, ClientMessage, ServerMessage,
        LiveMove, LiveEvent
    ];
    let generated = format!("{HEADER}{}\n", declarations.join("\n\n")).replace(" \n", "\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/types.d.ts");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), generated);
}

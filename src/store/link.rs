//! A maze or a replay in the fragment of a link, which a browser sends to no server.
//!
//! It is `maze=` or `race=`, and then the file: compressed by zlib, in URL-safe Base64.

use super::replay_json::{self, ReplayReadError};
use crate::modes::MazeFile;
use crate::play::Replay;
use crate::rules::snake::MazeError;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use std::sync::Arc;

/// A person's game of an hour takes about half of each.
const MOST_LETTERS: usize = 30_000;
const MOST_TICKS: u32 = 200_000;
const MOST_UNPACKED_BYTES: usize = 1 << 20;

/// What a link can carry.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Maze(Arc<MazeFile>),
    Race(Arc<Replay>),
}

/// Why a link could not be made, or opened.
#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("It is too big for a link. Send it as a file.")]
    TooBig,
    #[error("It was cut short or changed on its way. Ask for it again, and copy all of it.")]
    Broken,
    #[error("Its maze has a fault: {0}.")]
    Maze(#[from] MazeError),
    #[error("Its replay cannot be played: {0}.")]
    Replay(#[from] ReplayReadError),
}

impl Link {
    /// What follows the `#`.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let (kind, file) = match self {
            Self::Maze(maze) => ("maze", maze.text().into_bytes()),
            Self::Race(replay) if replay.result.ticks > MOST_TICKS => {
                return Err(LinkError::TooBig);
            }
            Self::Race(replay) => ("race", replay_json::encode(replay).or(Err(LinkError::TooBig))?),
        };
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&file, 9));
        if packed.len() > MOST_LETTERS {
            return Err(LinkError::TooBig);
        }
        Ok(format!("{kind}={packed}"))
    }

    /// From a whole link, or from its `#` on. `None` if it is not meant to carry anything.
    pub fn read(link: &str) -> Option<Result<Self, LinkError>> {
        let (kind, rest) = link.rsplit_once('#')?.1.split_once('=')?;
        // A link in a sentence takes the full stop or the bracket with it.
        let is_end = |it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_';
        let packed = rest.split(is_end).next().unwrap_or_default();
        match kind {
            "maze" => Some(unpack(packed).and_then(|text| Ok(Self::Maze(Arc::new(text.parse()?))))),
            "race" => Some(unpack(packed).and_then(|text| read_race(&text))),
            _ => None,
        }
    }
}

fn unpack(packed: &str) -> Result<String, LinkError> {
    if packed.len() > MOST_LETTERS {
        return Err(LinkError::TooBig);
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).or(Err(LinkError::Broken))?;
    match decompress_to_vec_zlib_with_limit(&bytes, MOST_UNPACKED_BYTES) {
        Ok(file) => String::from_utf8(file).or(Err(LinkError::Broken)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::TooBig),
        Err(_) => Err(LinkError::Broken),
    }
}

fn read_race(text: &str) -> Result<Link, LinkError> {
    let replay = Arc::new(replay_json::decode_unverified(text)?);
    // A few letters can claim a game that would take a minute to check.
    if replay.result.ticks > MOST_TICKS {
        return Err(LinkError::TooBig);
    }
    replay.verify().map_err(ReplayReadError::from)?;
    Ok(Link::Race(replay))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Players;
    use crate::grid::Size;
    use crate::modes::{Level, Setup};
    use strum::VariantArray;

    fn link_of(kind: &str, file: &[u8]) -> String {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(file, 1);
        format!("#{kind}={}", URL_SAFE_NO_PAD.encode(packed))
    }

    #[test]
    fn every_level_comes_back_from_a_link_in_a_sentence() {
        for level in Level::VARIANTS {
            let link = Link::Maze(Arc::new(level.maze().into()));
            let sentence = format!("(see https://a.example/snake/#{}).", link.fragment().unwrap());
            assert_eq!(Link::read(&sentence).unwrap().unwrap(), link);
        }
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_called_broken() {
        let whole = Link::Maze(Arc::new(Level::Diamond.maze().into())).fragment().unwrap();
        for end in "maze=".len()..whole.len() {
            let read = Link::read(&format!("#{}", &whole[..end]));
            assert!(matches!(read, Some(Err(LinkError::Broken))), "{end}");
        }
        assert!(Link::read("#top").is_none() && Link::read("#utm=1").is_none());
    }

    #[test]
    fn a_link_that_would_cost_much_is_refused_before_the_work() {
        let setup = Setup::classic(Size::new(20, 20), true);
        let mut endless = Replay::begin(setup, 1, &Players::new([None]));
        endless.result.ticks = 99_000_000;
        for link in [
            format!("#maze={}", "A".repeat(MOST_LETTERS + 1)),
            link_of("maze", &vec![b' '; 2 * MOST_UNPACKED_BYTES]),
            link_of("race", &replay_json::encode(&endless).unwrap()),
        ] {
            assert!(matches!(Link::read(&link), Some(Err(LinkError::TooBig))));
        }
    }
}

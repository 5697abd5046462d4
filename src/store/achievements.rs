//! Achievements, and the skins that they and the stars earn. All are worked out from the save, so
//! records that are older than they are count too.

use super::Save;
use crate::modes::daily::{self, Medal};
use crate::modes::{Level, Mode, RecordKey, World};
use crate::play::Feat;
use crate::rules::snake::Twist;
use crate::scene::Skin;
use strum::VariantArray;

/// Something to try for.
pub struct Achievement {
    pub name: &'static str,
    pub task: &'static str,
    pub target: u32,
    measure: Measure,
}

enum Measure {
    Feat(Feat),
    /// The best of a mode's records.
    Best(Mode),
    Other(fn(&Save) -> u32),
}

const fn feat(name: &'static str, task: &'static str, target: u32, feat: Feat) -> Achievement {
    Achievement { name, task, target, measure: Measure::Feat(feat) }
}

const fn best(name: &'static str, task: &'static str, target: u32, mode: Mode) -> Achievement {
    Achievement { name, task, target, measure: Measure::Best(mode) }
}

const fn other(
    name: &'static str,
    task: &'static str,
    target: u32,
    measure: fn(&Save) -> u32,
) -> Achievement {
    Achievement { name, task, target, measure: Measure::Other(measure) }
}

#[rustfmt::skip]
pub const ACHIEVEMENTS: &[Achievement] = &[
    best("Second helping", "Score 25 in Classic.", 25, Mode::Classic),
    best("Centurion", "Score 100 in Classic.", 100, Mode::Classic),
    other("Full house", "Fill a whole board in Classic, of any size.", 1, boards_filled),
    feat("Clockwise", "Eat ten in a row without once turning left.", 10, Feat::Clockwise),
    feat("Beeline", "Eat eight in a row, each by a shortest way.", 8, Feat::Beeline),
    feat("Ouroboros", "At least 20 long, keep right on your own tail for 20 steps.", 20, Feat::TailChase),
    feat("Grand tour", "At least 30 long, visit all four corners between two meals.", 4, Feat::Corners),
    feat("Constrictor", "Put your body on all eight squares round a food.", 8, Feat::Encircled),
    best("Need for speed", "Score 60 in Arcade.", 60, Mode::Arcade),
    feat("Golden run", "Eat five bonuses in a row, and miss none.", 5, Feat::BonusRun),
    feat("By a whisker", "Eat a bonus in the last five steps of its life.", 1, Feat::LastMoment),
    best("Rush hour", "Score 400 in Rush.", 400, Mode::Rush),
    feat("In the zone", "In Rush, eat 15 in a row at the top of the chain.", 15, Feat::TopChain),
    feat("Not a scratch", "Score 200 in Rush before your first crash.", 200, Feat::CleanRush),
    other("Twister", "Score 15 with each of the ten twists.", 10, twists_mastered),
    other("Cocktail", "Score 15 with five twists at once.", 15, best_with_five_twists),
    feat("Body double", "Let your twin eat eight in a row.", 8, Feat::TwinRun),
    feat("Haunting", "Pass through bodies on ten steps of one game.", 10, Feat::Phased),
    feat("Roadblock", "Have three rivals run into you in one round of Arena.", 3, Feat::Roadblock),
    feat("From beyond", "Win a round of Arena after you are out.", 1, Feat::Posthumous),
    feat("Giant killer", "Win a round of Arena against an expert.", 1, Feat::ArenaExpert),
    feat("Land grab", "Take 40 squares at once in a duel.", 40, Feat::DuelCapture),
    feat("Duellist", "Win a duel against Normal or Expert.", 1, Feat::DuelWin),
    feat("Fence builder", "Get to level four of Solo.", 4, Feat::SoloLevel),
    feat("Architect", "Score ten in a maze of your own.", 10, Feat::OwnMaze),
    other("Bricklayer", "Clear the twelve levels of the first world.", 12, first_world_cleared),
    other("Four rivals", "Beat the rival at the end of each later world.", 4, rivals_beaten),
    other("Perfectionist", "Get three stars in seven levels of one world.", 7, most_perfect_levels_in_a_world),
    other("On the podium", "Win a medal in a daily game.", 1, |save| daily_medals(save, Medal::Bronze)),
    other("Gold standard", "Win gold in a daily game.", 1, |save| daily_medals(save, Medal::Gold)),
    other("A week of it", "Score in the daily game on seven days in a row.", 7, |save| save.longest_streak() as u32),
];

/// What a skin takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Stars(u32),
    Achievements(u32),
    TheEnding,
}

impl Price {
    pub fn of(skin: Skin) -> Self {
        match skin {
            Skin::Grass => Self::Stars(0),
            Skin::Coral => Self::Achievements(1),
            Skin::Bee => Self::Stars(6),
            Skin::Ocean => Self::Achievements(4),
            Skin::Candy => Self::Stars(20),
            Skin::Tiger => Self::Achievements(9),
            Skin::Frost => Self::Stars(45),
            Skin::Panda => Self::Achievements(15),
            Skin::Grape => Self::Stars(75),
            Skin::Ember => Self::Achievements(21),
            Skin::Dragon => Self::TheEnding,
            Skin::Rainbow => Self::Achievements(27),
            Skin::Gold => Self::Stars(110),
        }
    }
}

impl Save {
    /// Up to its target.
    pub fn progress_in(&self, achievement: &Achievement) -> u32 {
        achievement.target.min(match achievement.measure {
            Measure::Feat(feat) => self.feats.get(&feat).copied().unwrap_or(0),
            Measure::Best(mode) => self.best_where(|other, _| other == mode),
            Measure::Other(measure) => measure(self),
        })
    }

    pub fn achievements_earned(&self) -> impl Iterator<Item = &'static Achievement> {
        ACHIEVEMENTS.iter().filter(|it| self.progress_in(it) == it.target)
    }

    pub fn skins_earned(&self) -> Vec<Skin> {
        let stars = self.stars();
        let achievements = self.achievements_earned().count() as u32;
        let is_paid = |skin: &Skin| match Price::of(*skin) {
            Price::Stars(needed) => stars >= needed,
            Price::Achievements(needed) => achievements >= needed,
            Price::TheEnding => self.has_finished_campaign(),
        };
        Skin::VARIANTS.iter().copied().filter(is_paid).collect()
    }

    pub fn note_feat(&mut self, feat: Feat, amount: u32) {
        let best = self.feats.entry(feat).or_default();
        *best = amount.max(*best);
    }

    /// Of the records that `count`, by their mode and the words of their key.
    fn best_where(&self, counts: impl Fn(Mode, &[String]) -> bool) -> u32 {
        let counted = self.best.iter().filter(
            |(record, _)| matches!(record, RecordKey::Mode(mode, words) if counts(*mode, words)),
        );
        counted.map(|(_, &score)| score).max().unwrap_or(0)
    }
}

fn boards_filled(save: &Save) -> u32 {
    save.statistics.modes.get(&Mode::Classic).map_or(0, |totals| totals.wins.min(1) as u32)
}

fn has_twist(words: &[String], twist: Twist) -> bool {
    let name: &str = twist.into();
    words.iter().any(|word| name.split('-').next() == Some(word))
}

fn twists_mastered(save: &Save) -> u32 {
    let is_mastered = |twist: &&Twist| save.best_where(|_, words| has_twist(words, **twist)) >= 15;
    Twist::VARIANTS.iter().filter(is_mastered).count() as u32
}

fn best_with_five_twists(save: &Save) -> u32 {
    save.best_where(|_, words| {
        Twist::VARIANTS.iter().filter(|&&twist| has_twist(words, twist)).count() >= 5
    })
}

fn first_world_cleared(save: &Save) -> u32 {
    World::ALL[0].levels().iter().filter(|level| save.cleared.contains(level)).count() as u32
}

fn rivals_beaten(save: &Save) -> u32 {
    save.cleared.iter().filter(|level| level.rival().is_some()).count() as u32
}

fn most_perfect_levels_in_a_world(save: &Save) -> u32 {
    let perfect =
        |levels: &[Level]| levels.iter().filter(|&&level| save.stars_in(level) == 3).count();
    World::ALL.into_iter().map(|world| perfect(world.levels())).max().unwrap_or(0) as u32
}

fn daily_medals(save: &Save, least: Medal) -> u32 {
    save.daily_scores().any(|(day, score)| daily::medal_for(day, score) >= Some(least)).into()
}

//! A game that is played on this machine, by people or bots.

mod bots;
mod ghost;
mod keeping;
mod menu;
mod reasons_panel;
mod rewards;
mod rewinds;
mod scorekeeper;
mod seating;

use super::source::{Clock, Extras, Source, how_to_skip, verdict_of};
use super::spectator;
use crate::app::context::Context;
use crate::app::input::{Action, Controller, Press};
use crate::app::menu::{Command, Row};
use crate::app::plan::GamePlan;
use crate::bots::BotError;
use crate::grid::Square;
use crate::modes::Mode;
use crate::play::{FLAT_OUT, Phase, Play, Replay};
use crate::render::view::{Gauge, Prompt, Tone};
use crate::rules::Seat;
use crate::scene::messages::Verdict;
use crate::scene::{Look, Scene, Skin, Standings, messages};
use crate::store::{Edit, TopScore};
use bots::Bots;
use ghost::Ghost;
use rewards::Holdings;
use rewinds::Rewinds;
use scorekeeper::Scorekeeper;
use seating::Seating;
use std::sync::Arc;
use std::time::Duration;

/// With this many late ticks in one game, the 2026 look is too much for the machine.
const TOO_MANY_LATE: u64 = 5;

pub struct LocalGame {
    plan: GamePlan,
    play: Play<Option<Bots>>,
    names: Vec<String>,
    seating: Seating,
    /// With none, the game counts for nothing in the save.
    scorekeeper: Option<Scorekeeper>,
    /// If the coach is on, the squares that it warns of.
    coach: Option<Vec<Square>>,
    ghost: Option<Ghost>,
    rewinds: Option<Rewinds>,
    /// Whether the coach or a rewind has helped.
    is_assisted: bool,
    /// The tick at which it was last taken up again.
    continued_at: Option<u32>,
    /// Once it is over.
    replay: Option<Arc<Replay>>,
    /// Whether a bot's path, or else its reasons, are showing.
    shows_bots_view: bool,
    /// Over this game and those that it is a rematch of.
    standings: Standings,
    /// Its number in the replay library, until its result has been handed over.
    number: Option<u64>,
    /// Whether it was the game of the day when it began.
    is_daily: bool,
    /// As it began.
    holdings: Holdings,
    has_new_stars: bool,
    /// Once it is over: what it has earned.
    earnings: Option<String>,
    late_ticks: u64,
    offers_1986: bool,
}

impl LocalGame {
    pub fn start(plan: GamePlan, context: &mut Context) -> Result<Self, BotError> {
        let seed = plan.setup.seed(plan.seed).unwrap_or_else(|| context.fresh_seed());
        Self::start_on(plan, seed, None, context.save.settings.coach, context)
    }

    /// Its bots start from the end of `so_far`, if there is one.
    fn start_on(
        plan: GamePlan,
        seed: u64,
        so_far: Option<&Arc<Replay>>,
        wants_coach: bool,
        context: &mut Context,
    ) -> Result<Self, BotError> {
        let has_bots = plan.players.has_bots();
        let bots = if has_bots { Some(Bots::start(&plan, seed, so_far, context)?) } else { None };
        let play = Play::new(plan.setup.clone(), seed, &plan.players, bots);
        let is_coached = wants_coach && plan.setup.is_lone_snake() && !has_bots;
        let starting_pad = Some(context.controller).filter(|it| it.is_pad());
        let names = messages::names(&play.replay().players, true);
        let mut standings = Standings::default();
        standings.begin_round(&names, if names.len() > 1 { plan.first_to } else { 0 });
        Ok(Self {
            names,
            seating: Seating::new(&plan.players, &plan.controllers, starting_pad),
            scorekeeper: Scorekeeper::new(&plan, play.game(), context).filter(|_| !is_coached),
            coach: is_coached.then(Vec::new),
            ghost: plan.ghost.as_ref().map(Ghost::new),
            rewinds: None,
            is_assisted: is_coached,
            continued_at: None,
            replay: None,
            shows_bots_view: plan.setup.is_lone_snake() && has_bots,
            standings,
            number: Some(context.next_game_number()),
            is_daily: plan.setup.day() == Some(context.today) && plan.seed.is_none(),
            holdings: Holdings::of(&context.save),
            has_new_stars: false,
            earnings: None,
            late_ticks: 0,
            offers_1986: false,
            plan,
            play,
        })
    }

    /// A rematch keeps the seats, the wins and the viewing options, whoever asked for it.
    pub fn carry_on_from(&mut self, previous: &Self) {
        if self.plan.players == previous.plan.players {
            self.seating = previous.seating.clone();
            self.shows_bots_view = previous.shows_bots_view;
            let first_to = self.standings.first_to;
            self.standings = previous.standings.clone();
            self.standings.begin_round(&self.names, first_to);
            self.play.set_rate(if self.is_watched() { previous.play.rate() } else { 1.0 });
        }
    }

    /// Whether Continue would lead back to it.
    pub fn can_be_continued(&self) -> bool {
        // A race is not kept, since its ghost may be too big for the save.
        let game = self.play.game();
        let is_alive = self.seating.lone().is_some_and(|seat| game.heading(seat).is_some());
        // Nor is a game with a bot that only the command line can name.
        let is_whole = self.plan.ghost.is_none() && self.plan.players.own.is_empty();
        is_alive && game.outcome().is_none() && is_whole
    }

    pub fn plan(&self) -> &GamePlan {
        &self.plan
    }

    /// Whether bots play it alone.
    pub fn is_watched(&self) -> bool {
        self.seating.people().is_empty()
    }

    pub fn pause(&mut self, context: &mut Context) {
        if !self.is_watched() && !matches!(self.phase(), Phase::Paused | Phase::Over) {
            self.play.pause();
            // Logging off from Windows ends the process with no warning, but it takes the focus first.
            let counted = self.scorekeeper.as_ref().and_then(|it| it.counted.clone());
            context.ask(self.requests_to_keep(counted));
        }
    }

    pub fn resume(&mut self) {
        self.play.resume();
    }

    pub fn unplugged(&mut self, pad: usize, context: &mut Context) {
        let had_a_seat =
            self.seating.release(Controller::Pad(pad)) && self.seating.lone().is_none();
        if had_a_seat || context.controller == Controller::Pad(pad) {
            self.pause(context);
        }
    }

    /// A game that has been rewound sets no record.
    pub fn rewind(&mut self, context: &mut Context) {
        let rewinds = self.rewinds.get_or_insert_with(|| Rewinds::new(context.next_game_number()));
        self.number = Some(rewinds.game_number);
        self.play.go_back_to(rewinds.choose_tick(self.play.game()));
        self.scorekeeper = None;
        self.is_assisted = true;
        self.continued_at = None;
        self.ghost = None;
        self.ask_coach();
    }

    /// A level ends at its goal, so its score is no record.
    fn new_best(&self) -> Option<u32> {
        self.scorekeeper.as_ref()?.new_best.filter(|_| self.plan.setup.level().is_none())
    }

    fn ask_coach(&mut self) {
        let game = self.play.game();
        if let Some(traps) = &mut self.coach {
            *traps = if game.outcome().is_none() { game.traps(0) } else { Vec::new() };
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.conclude(context);
        self.replay = Some(self.play.replay().into());
        self.standings.count_round(self.play.scene());
        self.award_stars(context);
        let holdings = Holdings::of(&context.save);
        self.earnings = holdings.news_since(&self.holdings);
        self.holdings = holdings;
        self.offers_1986 = self.late_ticks >= TOO_MANY_LATE
            && !self.is_watched()
            && context.theme().look == Look::Neon
            && !context.save.settings.offered_1986;
        if self.offers_1986 {
            context.edit(Edit::settings(|settings| settings.offered_1986 = true));
        }
    }

    /// What the key for a bot's view shows, if there is anything.
    fn bots_view(&self) -> Option<&'static str> {
        self.play.source().as_ref()?;
        if self.plan.setup.is_lone_snake() {
            return Some("path");
        }
        self.mode().declaration().explaining_bot.map(|_| "why")
    }

    fn to_beat(&self, context: &Context) -> Option<Gauge> {
        if self.is_assisted {
            return Some(Gauge::new("ASSISTED", "", Tone::Dim));
        }
        if let Some(ghost) = &self.plan.ghost {
            let score = self.ghost.as_ref().map_or(ghost.result.scores[0], Ghost::score);
            return Some(Gauge::new("GHOST", score, Tone::Dim));
        }
        if self.is_watched() {
            return None;
        }
        if !self.plan.players.own.is_empty() || (self.plan.setup.day().is_some() && !self.is_daily)
        {
            return Some(Gauge::new("NO RECORD", "", Tone::Dim));
        }
        if let Some(medal) = self.next_medal(context) {
            return Some(medal);
        }
        let tone = if self.new_best().is_some() { Tone::Gold } else { Tone::Text };
        Some(Gauge::new("BEST", context.save.best(&self.plan.record_key()), tone))
    }

    /// A game that sets no record has no place in it.
    fn top_ten(&self, context: &Context) -> Option<(Vec<TopScore>, Option<usize>)> {
        self.seating.lone().filter(|_| self.plan.players.own.is_empty())?;
        match &self.scorekeeper {
            Some(scorekeeper) => scorekeeper.top_ten(),
            None => Some((context.save.top_ten(&self.plan.record_key()), None)),
        }
    }

    /// Whether people began it, and only bots are left.
    fn is_hurried(&self) -> bool {
        let is_out = |&seat: &Seat| self.play.game().heading(seat).is_none();
        !self.is_watched() && self.phase() == Phase::Running && self.own_seats().iter().all(is_out)
    }

    fn has_results(&self) -> bool {
        self.seating.lone().is_some()
            && self.plan.players.own.is_empty()
            && self.standings.champion().is_none()
            && !(self.mode().declaration().has_scoreboard)(self.scene())
    }

    /// Two people are also told which controls are whose. With more, there is no room.
    fn tag(&self, seat: Seat, context: &Context) -> (Seat, String) {
        let name = &self.names[seat];
        if self.seating.lone().is_some() || self.names.len() > 2 {
            return (seat, name.clone());
        }
        if context.is_touched {
            return (
                seat,
                format!("{name}: swipe {}", if seat == 0 { "on the left" } else { "on the right" }),
            );
        }
        (seat, format!("{name}: {}", context.keymap().names_of(self.seating.controllers(seat))))
    }
}

impl Source for LocalGame {
    fn mode(&self) -> Mode {
        self.plan.setup.mode()
    }

    fn scene(&self) -> &Arc<Scene> {
        self.play.scene()
    }

    fn phase(&self) -> Phase {
        self.play.phase()
    }

    fn names(&self) -> &[String] {
        &self.names
    }

    fn own_seats(&self) -> &[Seat] {
        self.seating.people()
    }

    fn pad_of(&self, seat: Seat, context: &Context) -> Option<usize> {
        self.seating.pad_of(seat, context.controller)
    }

    fn clock(&self) -> Clock {
        Clock::from(&self.play)
    }

    fn has_passed_best(&self) -> bool {
        self.new_best().is_some()
            && self.scorekeeper.as_ref().is_some_and(Scorekeeper::has_passed_best)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let before = self.scorekeeper.is_some().then(|| self.scene().clone());
        let was_over = self.phase() == Phase::Over;
        let late_before = context.perf.late_ticks;
        let advance = context.perf.advance_and_time(&mut self.play, elapsed);
        self.late_ticks += context.perf.late_ticks - late_before;
        if advance.ticks == 0 {
            // A bot has forfeited, or could not be run.
            if self.phase() == Phase::Over && !was_over {
                self.finish(context);
            }
            return;
        }
        self.ghost.take_if(|ghost| !ghost.keep_up_with(self.play.game()));
        self.ask_coach();
        if let Some(scorekeeper) = &mut self.scorekeeper {
            scorekeeper.observe(self.play.game(), &advance.events, context);
            if let Some(before) = before {
                scorekeeper.watch_for_feats(&before, self.play.scene());
            }
        }
        if self.phase() == Phase::Over {
            self.finish(context);
        } else if !self.is_watched() {
            self.play.hurry_unless_alive(self.seating.people().iter().copied());
        }
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        match press.action {
            Action::Explain => self.shows_bots_view ^= self.bots_view().is_some(),
            action if self.is_watched() => {
                let command = spectator::press(&mut self.play, action);
                // A single step may have been the last.
                if self.phase() == Phase::Over {
                    self.finish(context);
                }
                return command;
            }
            Action::Steer(direction) => {
                self.play.press(self.seating.seat_of(press.controller)?, direction);
            }
            Action::Pause | Action::Back => self.pause(context),
            Action::Confirm if self.is_hurried() => self.play.set_rate(FLAT_OUT),
            Action::Confirm => self.play.skip_hold(),
            _ => {}
        }
        None
    }

    fn menu(&self, context: &Context) -> Option<Vec<Row>> {
        match self.phase() {
            Phase::Paused if !self.is_watched() => Some(self.pause_menu(context)),
            Phase::Over => Some(self.end_menu(context)),
            _ => None,
        }
    }

    fn verdict(&self) -> Verdict {
        if let Some(forfeit) = self.play.source().as_ref().and_then(|bots| bots.forfeit.as_ref()) {
            let headline = format!("{} forfeits", self.names[forfeit.seat]);
            return Verdict::new(headline, format!("At tick {}, {}.", forfeit.tick, forfeit.cause));
        }
        let verdict = verdict_of(self);
        match self.stars_won() {
            Some(stars) => Verdict {
                headline: format!("Cleared! {}", "★".repeat(stars as usize)),
                ..verdict
            },
            None => verdict,
        }
    }

    fn back(&self) -> Command {
        if self.phase() == Phase::Paused { Command::Resume } else { Command::Back }
    }

    fn extras(&self, context: &Context) -> Extras {
        let scene = self.scene();
        let mut extras = Extras {
            to_beat: self.to_beat(context),
            is_new_best: self.new_best().is_some() || self.has_new_stars,
            targets: self.targets(context),
            briefing: self.plan.setup.briefing(),
            skin: if self.is_watched() { Skin::default() } else { context.save.settings.skin },
            title: Some(self.plan.setup.title()),
            time_played: Some(self.play.time_played()),
            top_ten: self.top_ten(context),
            has_results: self.has_results(),
            standings: self.standings.clone(),
            names_heads: !self.is_watched() && scene.goal.is_none(),
            footnote: self.is_hurried().then(|| how_to_skip(context)),
            tags: self.own_seats().iter().map(|&seat| self.tag(seat, context)).collect(),
            last_prompt: self.bots_view().map(|shown| context.prompt(Action::Explain, shown)),
            ghost: self.ghost.as_ref().map(Ghost::scene),
            traps: self.coach.clone().unwrap_or_default(),
            ..Extras::default()
        };
        if self.phase() == Phase::Over {
            extras.closing_lines = self.closing_lines(context);
        }
        if self.is_watched() {
            let step = (self.phase() == Phase::Paused).then(|| Prompt::new("→", "step"));
            extras.prompts = Some(spectator::prompts(&self.play, step, context));
        }
        if let Some(bots) = self.play.source() {
            extras.traps.extend(bots.recent_veto(scene.tick));
            if self.shows_bots_view {
                extras.panel = bots.panel(scene, &self.names, &self.plan.players);
                if self.plan.setup.is_lone_snake() {
                    extras.path = bots.planned_path(scene);
                }
            }
        }
        extras
    }
}

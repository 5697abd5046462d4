//! The board, and all that surrounds it.

use super::feedback::{NEW_BEST, in_danger, is_a_win_here};
use super::source::Extras;
use super::{GameScreen, REVEAL, cabinet};
use crate::app::context::Context;
use crate::app::input::{Action, Controller};
use crate::app::menu::Row;
use crate::play::Phase;
use crate::render::view::{
    BoardView, Body, Cabinet, Dialog, GameView, Gauge, Motion, Prompt, Results, SidePanel, Tone,
    View,
};
use crate::rules::{Hold, Outcome, Seat};
use crate::scene::{Figure, Placing, ScoreLine, Skin, Standing, Standings, messages};

impl GameScreen {
    pub fn view(&self, context: &Context) -> View {
        let source = self.source();
        let declaration = source.mode().declaration();
        let extras = source.extras(context);
        let rows = self.rows(context);

        let steps = Gauge::new("STEPS", self.scene.tick, Tone::Text);
        let score_line = (declaration.score_line)(&Standing {
            scene: &self.scene,
            names: source.names(),
            is_new_best: extras.is_new_best,
            to_beat: extras.to_beat.clone().unwrap_or(steps),
        });
        let message = self.message(&extras, &score_line);
        let mut prompts = self.prompts(rows.as_deref(), &extras, context);
        if extras.has_results && self.phase == Phase::Over && !self.is_revealed() {
            prompts.clear();
        }
        let dialog = rows.map(|rows| self.dialog(&rows, &extras, context));
        let has_scoreboard = self.phase == Phase::Over && (declaration.has_scoreboard)(&self.scene);
        let cabinet = self.cabinet(&extras);
        let labels = self.labels(&extras);
        let game = GameView {
            board: BoardView {
                scene: self.scene.clone(),
                motion: self.motion(context),
                alarm: in_danger(source, &self.scene).is_some(),
                ghost: extras.ghost,
                path: extras.path,
                traps: extras.traps,
                skin: if self.can_wear_a_skin() { extras.skin } else { Skin::default() },
            },
            score_line,
            message,
            dialog,
            banner: match self.phase {
                Phase::Holding(Hold { skippable: true, .. }) => Some("Level cleared!".into()),
                phase => phase.count().map(|count| count.to_string()),
            },
            briefing: extras
                .briefing
                .filter(|_| self.phase == Phase::WaitingForPress && self.scene.tick == 0),
            tags: if self.phase.count().is_some() { extras.tags } else { Vec::new() },
            labels,
            intents: extras.intents,
            panel: if has_scoreboard {
                Some(self.scoreboard(&extras.standings))
            } else {
                extras.panel
            },
            cabinet,
            callouts: if self.is_in_play() { self.animation.callouts(context) } else { Vec::new() },
            timeline: extras.timeline,
        };
        View::new(Body::Game(game.into()), prompts, context.theme())
    }

    /// Where there are several, or land to own, a snake's colour says whose it is.
    fn can_wear_a_skin(&self) -> bool {
        self.scene.territory.is_none()
            && (self.scene.snakes.len() == 1 || self.scene.goal.is_some())
    }

    /// Where land shows whose is whose, only the snakes of those here need a name.
    fn labels(&self, extras: &Extras) -> Vec<(Seat, String)> {
        let (source, scene) = (self.source(), &self.scene);
        if !extras.names_heads || scene.snakes.len() == 1 || self.phase != Phase::Running {
            return Vec::new();
        }
        let is_named = |seat: &Seat| {
            let is_own = source.own_seats().contains(seat);
            scene.snakes[*seat].death.is_none() && (is_own || scene.territory.is_none())
        };
        let label = |seat: Seat| match source.own_seats() {
            &[own] if own == seat => (seat, format!("★{}", messages::YOU)),
            own if own.contains(&seat) => (seat, format!("★{}", source.names()[seat])),
            _ => (seat, source.names()[seat].clone()),
        };
        (0..scene.snakes.len()).filter(is_named).map(label).collect()
    }

    fn motion(&self, context: &Context) -> Motion {
        if self.phase == Phase::Paused {
            return Motion::default();
        }
        self.animation.motion(context, self.activity(context))
    }

    /// The person here, or else a lone bot.
    fn followed_snake(&self) -> Option<&Figure> {
        match (self.source().own_seats(), &self.scene.snakes[..]) {
            (&[seat], snakes) => snakes.get(seat),
            (_, [snake]) => Some(snake),
            _ => None,
        }
    }

    fn cabinet(&self, extras: &Extras) -> Cabinet {
        let mode = self.source().mode();
        let table = match &extras.top_ten {
            _ if (mode.declaration().has_scoreboard)(&self.scene) => {
                self.scoreboard(&extras.standings).table
            }
            Some((scores, place)) => cabinet::top_ten(scores, *place, false),
            None => Vec::new(),
        };
        // A contest may have a clock of its own, and two would confuse.
        let time = extras
            .time_played
            .filter(|_| self.scene.snakes.len() == 1 || self.scene.goal.is_some());
        Cabinet {
            title: extras.title.clone().unwrap_or(mode.title().into()),
            facts: cabinet::facts(self.followed_snake(), time),
            table: extras.targets.clone().unwrap_or(table),
            remark: mode.declaration().blurb.into(),
        }
    }

    fn results(&self, extras: &Extras, context: &Context) -> Option<Results> {
        let snake = self.followed_snake().filter(|_| extras.has_results)?;
        let tone = if extras.is_new_best { Tone::Gold } else { Tone::Text };
        let mut figures = vec![Gauge::new("SCORE", snake.score, tone)];
        let source = self.source();
        for (seat, rival) in self.scene.snakes.iter().enumerate() {
            if !source.own_seats().contains(&seat) {
                figures.push(Gauge::new(
                    source.names()[seat].to_uppercase(),
                    rival.score,
                    Tone::Seat(seat),
                ));
            }
        }
        figures.extend(cabinet::facts(Some(snake), extras.time_played));
        let (scores, place) = extras.top_ten.clone().unwrap_or_default();
        let has_confetti = self.is_celebrating(context) && !context.save.settings.reduced_motion;
        Some(Results {
            figures,
            top_ten: extras
                .targets
                .clone()
                .unwrap_or_else(|| cabinet::top_ten(&scores, place, true)),
            is_revealed: self.is_revealed(),
            confetti: has_confetti
                .then(|| self.animation.seconds_since(self.ended_at + REVEAL, context)),
        })
    }

    fn message(&self, extras: &Extras, score_line: &ScoreLine) -> Option<(String, Tone)> {
        if !self.is_in_play() {
            return None;
        }
        let (text, tone) = match &extras.status {
            Some(status) => (status.clone(), Tone::Text),
            None => self.warning_or_news(extras, score_line)?,
        };
        match &extras.footnote {
            Some(footnote) => Some((format!("{text}  {footnote}"), tone)),
            None => Some((text, tone)),
        }
    }

    fn warning_or_news(&self, extras: &Extras, score_line: &ScoreLine) -> Option<(String, Tone)> {
        if !matches!(self.phase, Phase::Running | Phase::Holding(_)) {
            return None;
        }
        let source = self.source();
        if let Some(seat) = in_danger(source, &self.scene) {
            let name =
                if source.own_seats() == [seat] { messages::YOU } else { &source.names()[seat] };
            let warning = format!("Danger: {} trail can be cut!", messages::possessive(name));
            return Some((warning, Tone::Danger));
        }
        if let &[own] = source.own_seats()
            && let Some(why) = messages::why_out(&self.scene, source.names(), own)
        {
            return Some((why, Tone::Danger));
        }
        if let Some((news, seat, tick)) = &self.news
            && messages::is_recent(*tick, &self.scene)
        {
            return Some((news.clone(), Tone::Seat(*seat)));
        }
        if let Some(advice) = (source.mode().declaration().advice)(&self.scene, source.names()) {
            return Some((advice, Tone::Text));
        }
        let shows_to_beat =
            extras.to_beat.as_ref().is_some_and(|it| score_line.gauges.contains(it));
        let ghost = extras.ghost.as_ref().filter(|_| !shows_to_beat)?;
        Some((format!("The ghost has {}.", ghost.snakes[0].score), Tone::Dim))
    }

    fn dialog(&self, rows: &[Row], extras: &Extras, context: &Context) -> Dialog {
        let menu = self.cursor.view(rows, context);
        if self.phase != Phase::Over {
            let title = "Paused".into();
            let (lines, podium) = Default::default();
            return Dialog { title, tone: Tone::Accent, lines, menu, podium, results: None };
        }
        // A run that nobody could have won is judged by its score.
        let is_record_run = extras.is_new_best && self.scene.outcome == Some(Outcome::Lost);
        let tone = match self.scene.outcome {
            _ if is_record_run => Tone::Gold,
            Some(Outcome::Won(_)) if is_a_win_here(self.source()) => Tone::Gold,
            Some(Outcome::Lost) if self.source().own_seats().is_empty() => Tone::Accent,
            Some(Outcome::Won(_) | Outcome::Lost) => Tone::Danger,
            Some(Outcome::Draw) | None => Tone::Accent,
        };
        let verdict = self.source().verdict();
        let mut lines = vec![(verdict.reason, Tone::Text)];
        lines.extend(extras.standings.summary().map(|summary| (summary, Tone::Accent)));
        lines.extend_from_slice(&extras.closing_lines);
        if let Some(headline) = extras.standings.headline() {
            // A name would make the title wide enough to hide the scoreboard.
            lines.insert(0, (headline, tone));
            let title = "Match over".into();
            let podium = podium(&extras.standings);
            return Dialog { title, tone, lines, menu, podium, results: None };
        }
        let title = match (self.scene.outcome, self.source().own_seats()) {
            _ if is_record_run => NEW_BEST.into(),
            (Some(Outcome::Lost), []) => format!("Scored {}", self.scene.snakes[0].score),
            _ => verdict.headline,
        };
        Dialog {
            title,
            tone,
            lines,
            menu,
            podium: Vec::new(),
            results: self.results(extras, context),
        }
    }

    fn prompts(&self, rows: Option<&[Row]>, extras: &Extras, context: &Context) -> Vec<Prompt> {
        if context.is_touched {
            return self.prompts_for_touch();
        }
        let mut prompts = match (rows, &extras.prompts) {
            (Some(rows), _) => self.cursor.prompts(rows, self.phase == Phase::Over, context),
            (None, Some(prompts)) => prompts.clone(),
            (None, None) if self.phase == Phase::WaitingForPress => {
                let keys = context.keymap().names_of(Controller::KEYS.into_iter().take(2));
                let control = if context.controller.is_pad() { "D-pad/stick" } else { &keys };
                vec![Prompt::new(control, "press a direction to go")]
            }
            (None, None) => vec![context.prompt(Action::Pause, "pause")],
        };
        prompts.extend(extras.last_prompt.clone());
        prompts
    }

    /// This round's scores and the rounds won so far, best first.
    fn scoreboard(&self, standings: &Standings) -> SidePanel {
        let wins = |seat: Seat| standings.wins_of(&self.source().names()[seat]);
        let score = |seat: Seat| self.scene.snakes[seat].score;
        let mut seats: Vec<Seat> = (0..self.scene.snakes.len()).collect();
        seats.sort_by_key(|&seat| standings.placings.iter().position(|it| it.seat == Some(seat)));

        let mut table = vec![(["", "food", "wins"].map(String::from).into(), Tone::Dim)];
        for seat in seats {
            let name = self.source().names()[seat].chars().take(13).collect();
            let cells = vec![name, score(seat).to_string(), wins(seat).to_string()];
            table.push((cells, Tone::Seat(seat)));
        }
        SidePanel { title: "Scoreboard".into(), table, ..SidePanel::default() }
    }
}

fn podium(standings: &Standings) -> Vec<Gauge> {
    let step = |it: &Placing| Gauge::new(&it.name, it.wins, it.seat.map_or(Tone::Text, Tone::Seat));
    standings.placings.iter().take(3).map(step).collect()
}

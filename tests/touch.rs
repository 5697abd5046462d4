//! Every screen, reached and left by fingers alone, on phones and tablets of each shape.

use jiff::civil::Date;
use pixel_snake::app::{App, BotTask, Input, Platform, Progress, Request, Start};
use pixel_snake::grid::Direction;
use pixel_snake::render::view::{Block, Body, Button};
use pixel_snake::render::{Control, Renderer, Target};
use pixel_snake::rules::Rng;
use pixel_snake::scene::{Look, ScreenPad};
use pixel_snake::store::{KeptFor, KeptReplay, Save, replay_json};
use std::collections::BTreeSet;
use std::time::Duration;

/// In CSS pixels, less a browser's own bars, and with their pixel ratios.
const SCREENS: [(f32, f32, f32); 9] = [
    (390.0, 844.0, 3.0),
    (390.0, 664.0, 3.0),
    (375.0, 553.0, 2.0),
    (320.0, 500.0, 2.0),
    (412.0, 780.0, 2.625),
    (750.0, 340.0, 3.0),
    (667.0, 331.0, 2.0),
    (768.0, 954.0, 1.0),
    (1024.0, 698.0, 1.0),
];

struct Phone {
    app: App,
    renderer: Renderer,
    window: (u32, u32),
    bots: Option<BotTask>,
    library: Vec<KeptReplay>,
    faults: BTreeSet<String>,
}

impl Phone {
    fn new((width, height, ratio): (f32, f32, f32), seed: u64) -> Self {
        let mut save = Save::default();
        save.settings.look = [Look::Retro, Look::Retro, Look::Neon][seed as usize % 3];
        save.settings.screen_pad = [ScreenPad::Right, ScreenPad::Left][seed as usize % 2];
        let mut app = App::new(save, Start::Menu, seed, Date::constant(2027, 1, 2));
        app.set_platform(Platform::Browser { has_rooms: true, can_fill_screen: true });
        app.handle(Input::Touched);
        let mut renderer = Renderer::default();
        renderer.finger = 44.0 * ratio;
        let replay = replay_json::decode(include_str!("fixtures/1/classic-1.json")).unwrap();
        let library = vec![KeptReplay { replay, kept_for: KeptFor::Recent, day: None }];
        let window = ((width * ratio) as u32, (height * ratio) as u32);
        Self { app, renderer, window, bots: None, library, faults: BTreeSet::new() }
    }

    fn send(&mut self, input: Input, ticks: usize) {
        self.app.handle(input);
        for _ in 0..=ticks {
            for request in self.app.take_requests() {
                match request {
                    Request::RunBots(task) => self.bots = Some(task),
                    Request::Keep(game) => self.library.push(KeptReplay {
                        replay: game.replay.into(),
                        kept_for: KeptFor::Recent,
                        day: None,
                    }),
                    Request::ListReplays => self.app.handle(Input::Replays(self.library.clone())),
                    Request::ListMazes => self.app.handle(Input::Mazes(Default::default())),
                    _ => {}
                }
            }
            self.bots.take_if(|task| task.step() == Progress::Finished);
            self.app.advance(Duration::from_millis(250));
        }
    }

    fn title(&self) -> String {
        match self.app.view().body {
            Body::Page(page) => match page.blocks.first() {
                Some(Block::Heading(heading)) => heading.clone(),
                _ => page.menu.items[0].label.clone(),
            },
            Body::Game(game) => game.dialog.map_or(game.cabinet.title, |dialog| dialog.title),
        }
    }

    /// What can be pressed. Each must be as big as a finger, on the screen, and not hidden by another.
    fn targets(&mut self) -> Vec<Target> {
        let view = self.app.view();
        self.renderer.draw(&view, self.window);
        let finger = self.renderer.finger;
        let mut targets = Vec::new();
        for ([left, top, width, height], target) in self.renderer.targets(self.window) {
            let place = format!(
                "{target:?} of \"{}\" in {:?}, {:?}",
                self.title(),
                self.window,
                view.theme.look
            );
            // A finger is dragged across these, and a hundred could not each have its width.
            let is_dragged = target.control == Some(Control::Timeline)
                || (target.square.is_some() && width == height && width < finger);
            if is_dragged || view.notice.is_some() && target.control != Some(Control::Notice) {
                continue;
            }
            let shown_width = (left + width).min(self.window.0 as f32) - left.max(0.0);
            let shown_height = (top + height).min(self.window.1 as f32) - top.max(0.0);
            // On the very narrowest phone a map's stops are 40 pixels apart. Its arrows choose them too.
            let is_crowded = target.square.is_some() && (self.window.0 as f32) < 7.5 * finger;
            let is_covered = |(across, down): (f32, f32)| {
                let point =
                    (left + width / 2.0 + across * finger, top + height / 2.0 + down * finger);
                !is_crowded && self.renderer.target_at(point, self.window) != Some(target)
            };
            if width.min(height) < finger {
                self.faults.insert(format!("{place} is {width} by {height}"));
            } else if shown_width.min(shown_height) < 0.95 * finger {
                self.faults.insert(format!("{place} is off the screen"));
            } else if [(0.0, 0.0), (-0.4, 0.0), (0.4, 0.0), (0.0, -0.4), (0.0, 0.4)]
                .into_iter()
                .any(is_covered)
            {
                self.faults.insert(format!("{place} is covered"));
            }
            targets.push(target);
        }
        targets
    }

    fn go_to_title(&mut self) {
        for _ in 0..40 {
            let view = self.app.view();
            let menu = match &view.body {
                Body::Page(page) if matches!(page.blocks[..], [Block::Logo(..)]) => return,
                Body::Page(page) => Some(&page.menu).filter(|menu| menu.items.len() == 1),
                Body::Game(game) => game.dialog.as_ref().map(|dialog| &dialog.menu),
            };
            let is_exit = |target: &&Target| {
                let item = menu.and_then(|menu| menu.items.get(target.item));
                target.control.is_none()
                    && item.is_some_and(|it| ["Menu", "Back", "Got it"].contains(&&*it.label))
            };
            let targets = self.targets();
            let controls = [
                Control::Notice,
                Control::Button(Button::Back),
                Control::Button(Button::Pause),
                Control::NextPage,
            ];
            let control = controls
                .into_iter()
                .find_map(|it| targets.iter().find(|target| target.control == Some(it)));
            let way_out = targets.iter().find(is_exit).or(control);
            self.send(way_out.map_or(Input::Tap, |&target| Input::Click(target)), 4);
        }
        panic!("no way out of \"{}\" in {:?}", self.title(), self.window);
    }
}

#[test]
fn every_target_fits_a_finger_and_every_screen_has_a_way_out() {
    let visits: u64 = std::env::var("VISITS").map_or(270, |count| count.parse().unwrap());
    let mut faults = BTreeSet::new();
    let mut titles = BTreeSet::new();
    for seed in 0..visits {
        let mut phone = Phone::new(SCREENS[seed as usize / 6 % SCREENS.len()], seed);
        let mut rng = Rng::new(seed);
        for step in 0..14 {
            let targets = phone.targets();
            let input = match rng.pick(targets.into_iter()) {
                // Most screens are behind All modes.
                _ if step == 0 && seed % 5 < 3 => Input::Click(Target::item(1)),
                Some(target) if !phone.app.is_in_play() || rng.below(4) == 0 => {
                    Input::Click(target)
                }
                _ => Input::Swipe(Direction::ALL[rng.below(4)], rng.below(2)),
            };
            phone.send(input, if phone.app.is_in_play() { rng.below(40) } else { 0 });
            titles.insert(phone.title());
        }
        phone.go_to_title();
        faults.append(&mut phone.faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
    for title in [
        "Paused",
        "Game over",
        "Settings",
        "Statistics",
        "Arena",
        "Twists",
        "Replay",
        "Export or import",
    ] {
        assert!(titles.contains(title), "{title} was never reached: {titles:?}");
    }
}

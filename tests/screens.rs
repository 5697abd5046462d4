//! The app and the renderer together, under random input. `ACTIONS=1000000` makes a long run.

use jiff::civil::Date;
use pixel_snake::app::{App, Device, Input, Request, Start, TextEdit};
use pixel_snake::render::Renderer;
use pixel_snake::render::view::{Block, Body};
use pixel_snake::rules::Rng;
use pixel_snake::store::maze_list::Listing;
use pixel_snake::store::{KeptFor, KeptReplay, Notice, Save};
use std::collections::BTreeSet;
use std::time::Duration;

const PASTED: &str = "########\n#  a   #\n#>     #\n#    a #\n#      #\n########\n";
const SITTING: usize = 200;
const KEYS: &str = "ArrowUp ArrowUp ArrowDown ArrowDown ArrowDown ArrowLeft ArrowRight Enter Enter Enter \
                    Escape Space Tab KeyW KeyI KeyM KeyQ Home End F2 F3 F11";
const BUTTONS: &str =
    "DPadUp DPadDown DPadDown DPadLeft StickRight South South South East Start North";

/// Someone who presses anything, and the world that answers the app's requests.
struct Monkey {
    app: App,
    rng: Rng,
    renderer: Renderer,
    window: (u32, u32),
    library: Vec<KeptReplay>,
}

impl Monkey {
    fn pick(&mut self, names: &str) -> String {
        self.rng.pick(names.split(' ')).unwrap().into()
    }

    fn act(&mut self) {
        let rng = &mut self.rng;
        let window = self.window;
        let point = (rng.below(window.0 as usize) as f32, rng.below(window.1 as usize) as f32);
        let input = match (rng.below(100), self.renderer.target_at(point, window)) {
            (0, _) => return self.window = (1 + rng.below(700) as u32, 1 + rng.below(500) as u32),
            (1, _) => return self.app.advance(Duration::from_secs(1 << rng.below(22))),
            (2, _) => Input::Attention(rng.below(3) > 0),
            (3, _) => Input::Unplugged(rng.below(2)),
            (4, _) if rng.below(10) == 0 => {
                Input::Notice(Notice::new("News", "é".repeat(rng.below(900))))
            }
            (..30, _) if self.app.wants_text() => {
                let text = char::from_u32(rng.below(0x300) as u32).into_iter().collect();
                let edits = [TextEdit::Type(text), TextEdit::DeleteLetter, TextEdit::DeleteWord];
                Input::Text(edits[rng.below(3)].clone())
            }
            (..30, Some(target)) => Input::Click(target),
            (..45, _) => Input::Press(Device::Pad(rng.below(2)), self.pick(BUTTONS)),
            _ => Input::Press(Device::Keyboard, self.pick(KEYS)),
        };
        self.app.handle(input);
        for _ in 0..self.rng.below(5) {
            self.app.advance(Duration::from_millis(self.rng.below(400) as u64));
        }
        self.answer();
    }

    fn answer(&mut self) {
        for request in self.app.take_requests() {
            match request {
                Request::Keep(game) => {
                    self.library.truncate(6);
                    let kept_for = match game.set_a_record {
                        true => KeptFor::Record(game.replay.record_key(), u32::MAX),
                        false => KeptFor::Recent,
                    };
                    self.library
                        .insert(0, KeptReplay { kept_for, day: None, replay: game.replay.into() });
                }
                Request::RunBots(task) => drop(std::thread::spawn(|| task.run())),
                Request::Paste => self.app.handle(Input::Text(TextEdit::Paste(PASTED.into()))),
                Request::ListReplays => self.app.handle(Input::Replays(self.library.clone())),
                Request::ListMazes => {
                    let biggest = format!("{}\n", ".".repeat(100)).repeat(100).parse().unwrap();
                    let mazes = vec![
                        ("big".into(), Ok(std::sync::Arc::new(biggest))),
                        ("torn".into(), Err("line 1".into())),
                    ];
                    self.app.handle(Input::Mazes(Listing::new("mazes".into(), mazes)));
                }
                _ => {}
            }
        }
    }

    /// Back, or a menu's last item, must lead to the title from anywhere.
    fn leave(&mut self, device: Device, controls: [(&str, &str); 3]) {
        self.app.handle(Input::Attention(true));
        let bindings = self.app.save().settings.bindings.clone();
        let [back, up, confirm] =
            controls.map(|(job, usual)| bindings.get(job).map_or(usual, String::as_str));
        for _ in 0..12 {
            let presses = match self.app.view().body {
                Body::Page(page) if matches!(page.blocks[..], [Block::Logo(..)]) => return,
                Body::Game(game) if game.dialog.is_some() => {
                    let ups = game.dialog.unwrap().menu.selected + 1;
                    std::iter::repeat_n(up, ups).chain([confirm]).collect()
                }
                _ => vec![back],
            };
            self.app.advance(Duration::from_secs(1));
            for press in presses {
                self.app.handle(Input::Press(device, press.into()));
            }
        }
        panic!("no way out of {:?}", self.app.view());
    }
}

#[test]
fn random_use_never_panics_every_screen_has_a_way_out_and_patched_frames_equal_fresh_ones() {
    let actions = std::env::var("ACTIONS").map_or(20_000, |count| count.parse().unwrap());
    let mut games = 0;
    let mut headings = BTreeSet::new();
    let mut library = Vec::new();
    for seed in 0..(actions / SITTING) as u64 {
        let app = App::new(Save::default(), Start::Menu, seed, Date::constant(2027, 1, 2));
        let mut monkey = Monkey {
            app,
            rng: Rng::new(seed),
            renderer: Renderer::default(),
            window: (320, 240),
            library,
        };
        for action in 0..SITTING {
            monkey.act();
            let view = monkey.app.view();
            match &view.body {
                Body::Game(_) => games += 1,
                Body::Page(page) => {
                    headings.extend(page.blocks.iter().filter_map(|block| match block {
                        Block::Heading(heading) => Some(heading.clone()),
                        _ => None,
                    }))
                }
            }
            let patched = (action % 8 == 0).then(|| monkey.renderer.draw(&view, monkey.window));
            if let Some(patched) = patched.filter(|_| action % 40 == 0) {
                assert!(
                    patched.pixels() == Renderer::default().draw(&view, monkey.window).pixels(),
                    "{view:?}"
                );
            }
        }
        match seed % 2 {
            0 => monkey.leave(
                Device::Keyboard,
                [("back", "Escape"), ("up", "ArrowUp"), ("select", "Enter")],
            ),
            _ => monkey.leave(
                Device::Pad(0),
                [("pad-back", "East"), ("pad-up", "DPadUp"), ("pad-select", "South")],
            ),
        }
        library = monkey.library;
    }
    assert!(games > actions / 10 && headings.len() >= 14, "{games} {headings:?}");
}

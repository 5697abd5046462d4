//! `http://HOST:PORT`: version 1 of Battlesnake's API. There y grows upward, and up is still up.

use super::{MOVE_LIMIT, read_move};
use crate::game::{OwnBot, ScenePilot};
use crate::grid::{Direction, Square};
use crate::rules::{ItemKind, Seat};
use crate::scene::Scene;
use serde_json::{Value, json};
use std::time::{Duration, Instant};
use ureq::http::{Response, Uri};
use ureq::{Agent, Body};

/// What it is told that it has for a move, as in most of Battlesnake's own games.
const TIMEOUT_MS: u32 = 500;
/// For the end of a game, whose answer is not needed.
const END_LIMIT: Duration = Duration::from_secs(2);
const MOST_ANSWER_BYTES: u64 = 64 * 1024;
const FULL_HEALTH: u32 = 100;

pub fn bot(url: &str) -> Result<OwnBot, String> {
    let uri = url
        .parse::<Uri>()
        .ok()
        .filter(|uri| uri.scheme_str() == Some("http") && uri.query().is_none());
    let host = uri
        .as_ref()
        .and_then(Uri::host)
        .ok_or(format!("{url} must be like http://localhost:8000"))?;
    // With no password, since a replay keeps it.
    let name =
        uri.as_ref().and_then(Uri::port).map_or(host.into(), |port| format!("{host}:{port}"));
    // It talks to that address and no other.
    let agent: Agent = Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .build()
        .into();
    let url = url.trim_end_matches('/').to_owned();
    Ok(OwnBot::of_scenes(&name, move || Battlesnake {
        agent: agent.clone(),
        url: url.clone(),
        game: None,
        latency_ms: 0,
    }))
}

struct Battlesnake {
    agent: Agent,
    url: String,
    /// Its id, once it has started.
    game: Option<String>,
    latency_ms: u128,
}

impl Battlesnake {
    fn start(&mut self, scene: &Scene, seat: Seat, deadline: Instant) -> Result<(), String> {
        if scene.territory.is_some() || !scene.twists.is_empty() || scene.rush.is_some() {
            return Err("Battlesnake's API cannot describe territory, twists or Rush".into());
        }
        let request =
            self.agent.get(format!("{}/", self.url)).config().timeout_global(Some(MOVE_LIMIT));
        let details = json_of("GET /", text_of("GET /", request.build().call())?)?;
        if details["apiversion"] != "1" && details["apiversion"] != 1 {
            return Err("its answer to GET / does not have \"apiversion\": \"1\"".into());
        }
        self.game = Some(format!("{:016x}", rand::random::<u64>()));
        self.post("/start", scene, seat, deadline).map(drop)
    }

    fn post(
        &self,
        path: &str,
        scene: &Scene,
        seat: Seat,
        deadline: Instant,
    ) -> Result<String, String> {
        let request =
            self.agent.post(format!("{}{path}", self.url)).content_type("application/json");
        let request = request.config().timeout_global(Some(deadline - Instant::now())).build();
        text_of(path, request.send(self.state(scene, seat).to_string()))
    }

    fn state(&self, scene: &Scene, seat: Seat) -> Value {
        let point =
            |square: &Square| json!({ "x": square.x, "y": scene.size.height - 1 - square.y });
        let points = |squares: &[Square]| squares.iter().map(point).collect::<Vec<_>>();
        let snake = |other: Seat| {
            let figure = &scene.snakes[other];
            json!({
                "id": format!("seat-{other}"),
                "name": format!("Seat {}", other + 1),
                "health": FULL_HEALTH,
                "body": points(&figure.body),
                "head": point(&figure.head()),
                "length": figure.body.len(),
                "latency": if other == seat { self.latency_ms } else { 0 }.to_string(),
                "shout": "",
                "squad": "",
                "customizations": { "color": "#888888", "head": "default", "tail": "default" },
            })
        };
        let living = (0..scene.snakes.len()).filter(|&other| scene.snakes[other].death.is_none());
        let walls: Vec<Square> = scene.maze.iter().flat_map(|maze| maze.walls()).collect();
        let food = scene.squares_of(ItemKind::Food);
        let ruleset = match (scene.wrap, scene.snakes.len()) {
            (true, _) => "wrapped",
            (false, 1) => "solo",
            (false, _) => "standard",
        };
        let settings = json!({
            "foodSpawnChance": 0,
            "minimumFood": food.len(),
            "hazardDamagePerTurn": FULL_HEALTH,
            "royale": { "shrinkEveryNTurns": 0 },
            "squad": { "allowBodyCollisions": false, "sharedElimination": false, "sharedHealth": false, "sharedLength": false },
        });
        json!({
            "game": {
                "id": self.game,
                "ruleset": { "name": ruleset, "version": "pixel-snake", "settings": settings },
                "map": "standard",
                "timeout": TIMEOUT_MS,
                "source": "custom",
            },
            "turn": scene.tick,
            "board": {
                "width": scene.size.width,
                "height": scene.size.height,
                "food": points(&food),
                "hazards": points(&walls),
                "snakes": living.map(snake).collect::<Vec<_>>(),
            },
            "you": snake(seat),
        })
    }
}

fn text_of(what: &str, response: Result<Response<Body>, ureq::Error>) -> Result<String, String> {
    let failure = |error: ureq::Error| match error {
        ureq::Error::Timeout(_) => format!("it gave no answer to {what} in time"),
        ureq::Error::BodyExceedsLimit(_) => {
            format!("its answer to {what} is over {MOST_ANSWER_BYTES} bytes")
        }
        other => format!("{what} failed ({other})"),
    };
    let mut response = response.map_err(failure)?;
    if !response.status().is_success() {
        return Err(format!("it answered {what} with status {}", response.status().as_u16()));
    }
    response
        .body_mut()
        .with_config()
        .limit(MOST_ANSWER_BYTES)
        .lossy_utf8(true)
        .read_to_string()
        .map_err(failure)
}

fn json_of(what: &str, text: String) -> Result<Value, String> {
    text.parse().map_err(|error| format!("its answer to {what} is not JSON ({error})"))
}

impl ScenePilot for Battlesnake {
    fn steer(&mut self, scene: &Scene, seat: Seat) -> Result<Direction, String> {
        let deadline = Instant::now() + super::time_limit(scene.tick);
        if self.game.is_none() {
            self.start(scene, seat, deadline)?;
        }
        let asked_at = Instant::now();
        let answer = json_of("/move", self.post("/move", scene, seat, deadline)?)?;
        self.latency_ms = asked_at.elapsed().as_millis();
        read_move(answer["move"].as_str().ok_or("its answer to /move has no \"move\"")?)
    }

    fn finish(&mut self, scene: &Scene, seat: Seat, _: bool) {
        if self.game.is_some() {
            let _ = self.post("/end", scene, seat, Instant::now() + END_LIMIT);
        }
    }
}

//! What the page does for the shell. None of these may call the shell before it has returned.

use jiff::civil::Date;
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    /// In milliseconds, from any start.
    #[wasm_bindgen(method)]
    pub fn now(this: &Host) -> f64;

    /// The year, the month and the day on the player's own calendar, and the seconds to midnight.
    #[wasm_bindgen(method)]
    pub fn calendar(this: &Host) -> Vec<i32>;

    /// Gives the canvas a size, and the place and scale at which it shows. All are in the screen's own pixels.
    #[wasm_bindgen(method, js_name = placeCanvas)]
    pub fn place_canvas(this: &Host, width: u32, height: u32, scale: u32, left: u32, top: u32);

    /// Each pixel's bytes are red, green, blue and alpha.
    #[wasm_bindgen(method)]
    pub fn paint(this: &Host, pixels: &[u32], left: i32, top: i32, width: i32);

    #[wasm_bindgen(method, js_name = playSound)]
    pub fn play_sound(this: &Host, samples: &[f32]);

    #[wasm_bindgen(method)]
    pub fn rumble(this: &Host, pad: usize, is_strong: bool);

    #[wasm_bindgen(method)]
    pub fn stored(this: &Host, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = storedKeys)]
    pub fn stored_keys(this: &Host) -> Vec<String>;

    /// With no text, it removes the key. It returns the cause of a failure.
    #[wasm_bindgen(method)]
    pub fn store(this: &Host, key: &str, text: Option<&str>) -> Option<String>;

    /// In a worker, in place of any that are thinking.
    #[wasm_bindgen(method, js_name = startBots)]
    pub fn start_bots(this: &Host, replay: &str, effort: u8, needs_weights: bool);

    #[wasm_bindgen(method, js_name = tellBots)]
    pub fn tell_bots(this: &Host, played: Vec<u32>);

    #[wasm_bindgen(method, js_name = stopBots)]
    pub fn stop_bots(this: &Host);

    /// In a worker, by [`make_file`](super::sharing::make_file). It is then downloaded.
    #[wasm_bindgen(method, js_name = makeFile)]
    pub fn make_file(this: &Host, name: &str, kind: u8, replay: &str, settings: &str);

    #[wasm_bindgen(method)]
    pub fn download(this: &Host, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = chooseFile)]
    pub fn choose_file(this: &Host);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str);

    #[wasm_bindgen(method)]
    pub fn paste(this: &Host);

    #[wasm_bindgen(method, js_name = shareLink)]
    pub fn share_link(this: &Host, fragment: &str);

    #[wasm_bindgen(method, js_name = goToRooms)]
    pub fn go_to_rooms(this: &Host);
}

impl Host {
    /// With the time to midnight.
    pub fn today(&self) -> (Date, Duration) {
        let [year, month, day, seconds] = self.calendar()[..] else { return Default::default() };
        let today = Date::new(year as i16, month as i8, day as i8).unwrap_or_default();
        (today, Duration::from_secs(seconds as u64))
    }
}

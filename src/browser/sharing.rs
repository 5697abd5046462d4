//! Making a GIF, a picture or a replay's file in a worker, while the game goes on.

use super::host::Host;
use crate::app::{ShareJob, ShareKind};
use crate::store::{Save, SaveJson};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

pub const KINDS: [ShareKind; 3] = [ShareKind::Gif, ShareKind::Picture, ShareKind::Replay];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ report(percent: number): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, percent: u32);
}

pub fn start(job: &ShareJob, host: &Host) {
    let name = format!("{}.{}", job.replay.file_stem(), job.kind.extension());
    let replay = serde_json::to_string(&job.replay).unwrap_or_default();
    let save = SaveJson::of(&Save { settings: job.settings.clone(), ..Save::default() });
    host.make_file(&name, job.kind as u8, &replay, &save.to_string());
}

/// `settings` is a save that has nothing else.
#[wasm_bindgen(js_name = makeFile)]
pub fn make_file(
    kind: u8,
    replay: &str,
    settings: &str,
    listener: &Listener,
) -> Result<Vec<u8>, JsError> {
    let job = ShareJob {
        kind: KINDS[usize::from(kind)],
        replay: serde_json::from_str(replay)?,
        settings: SaveJson::parse(settings)?.save.settings,
    };
    let mut file = Vec::new();
    job.write(&mut file, |percent| listener.report(percent))?;
    Ok(file)
}

//! The app and the renderer together, under random input.

use pixel_snake::app::{App, Device, Input, Start};
use pixel_snake::render::Renderer;
use pixel_snake::render::view::Body;
use pixel_snake::rules::Rng;
use pixel_snake::store::Save;
use std::time::Duration;

#[test]
fn random_use_never_panics_and_patched_frames_equal_fresh_ones() {
    let keys = [
        "ArrowUp",
        "ArrowDown",
        "ArrowDown",
        "ArrowLeft",
        "ArrowRight",
        "Enter",
        "Enter",
        "Escape",
        "Space",
        "Tab",
        "F2",
        "F3",
    ];
    let (mut rng, mut renderer, mut games) = (Rng::new(5), Renderer::default(), 0);
    for round in 0..30 {
        let mut app = App::new(Save::default(), Start::Menu, round, Default::default());
        let window = (1 + rng.below(560) as u32, 1 + rng.below(480) as u32);
        for step in 0..150 {
            let point = (rng.below(window.0 as usize) as f32, rng.below(window.1 as usize) as f32);
            match renderer.target_at(point, window).filter(|_| rng.below(4) == 0) {
                Some(target) => app.handle(Input::Click(target)),
                None => {
                    app.handle(Input::Press(Device::Keyboard, keys[rng.below(keys.len())].into()))
                }
            }
            (0..rng.below(5))
                .for_each(|_| app.advance(Duration::from_millis(rng.below(400) as u64)));
            let view = app.view();
            games += usize::from(matches!(view.body, Body::Game(_)));
            let patched = (step % 5 == 0).then(|| renderer.draw(&view, window));
            if let Some(patched) = patched.filter(|_| step % 15 == 0) {
                assert!(
                    patched.pixels() == Renderer::default().draw(&view, window).pixels(),
                    "{view:?}"
                );
            }
        }
    }
    assert!(games > 500, "{games}");
}

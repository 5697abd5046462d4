//! Unlike `f32::min` and `f32::max` these ignore NaN, which makes each one vector instruction.

#[inline(always)]
pub fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

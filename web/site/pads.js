// Gamepads, which are polled only while one is plugged in.

const POLL_MS = 8;

/** @type {Host["rumble"]} */
export function rumble(pad, isStrong) {
  const effect = isStrong ? { duration: 300, strongMagnitude: 0.85 } : { duration: 60, weakMagnitude: 0.4 };
  // Not every pad can.
  navigator.getGamepads()[pad]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}

/**
 * @param {Shell} shell
 * @param {Tell} tell
 */
export function followPads(shell, tell) {
  let timer = 0;
  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    timer = pads.length > 0 ? setTimeout(poll, POLL_MS) : 0;
    for (const { index, mapping, buttons, axes } of pads) {
      const pressed = Uint8Array.from(buttons, (button) => Number(button.pressed));
      if (shell.pad(index, mapping === "standard", pressed, Float32Array.from(axes))) tell(() => {});
    }
  };
  addEventListener("gamepadconnected", () => timer || poll());
  addEventListener("gamepaddisconnected", (event) => tell(() => shell.unplugged(event.gamepad.index)));
}

// Bad Wi-Fi: a relay to the server that can delay, stall and drop what passes through it.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function relayTo(url, context) {
  const sockets = new Set();
  const held = [];
  const relay = { delayMs: 0, isStalled: false, isDown: false };
  const pass = (from, to) => {
    const later = (act) => setTimeout(() => (relay.isStalled ? held.push(act) : act()), relay.delayMs);
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  };
  const server = createServer((near) => {
    if (relay.isDown) return near.destroy();
    const far = connect(new URL(url).port, "127.0.0.1");
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  relay.url = `http://127.0.0.1:${server.address().port}`;
  relay.stall = () => (relay.isStalled = true);
  relay.drop = () => {
    relay.isDown = true;
    for (const socket of sockets) socket.destroy();
  };
  relay.mend = () => {
    relay.isStalled = relay.isDown = false;
    for (const act of held.splice(0)) act();
  };
  context.after(() => {
    relay.drop();
    server.close();
  });
  return relay;
}

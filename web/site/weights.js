// The neural pilot's weights, packed so that they compress by a quarter more than their JSON does.
//
// Each has four decimals, so it is a whole number of ten-thousandths. After a line that gives the
// version and the lengths come the low bytes of all those numbers, and then the high ones.

const SCALE = 10_000;
const NEWLINE = 10;

/** @typedef {{ version: number, layers: { weights: number[], biases: number[] }[] }} Network */

/** @param {Network} network */
export function pack({ version, layers }) {
  const heading = JSON.stringify({ version, lengths: layers.map((it) => [it.weights.length, it.biases.length]) });
  const numbers = layers.flatMap((it) => [...it.weights, ...it.biases]).map((value) => Math.round(value * SCALE));
  return Uint8Array.from([...new TextEncoder().encode(`${heading}\n`), ...numbers, ...numbers.map((it) => it >> 8)]);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Network}
 */
export function unpack(bytes) {
  let next = bytes.indexOf(NEWLINE) + 1;
  const count = (bytes.length - next) / 2;
  /** @type {{ version: number, lengths: number[][] }} */
  const { version, lengths } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, next)));
  const signed = new Int8Array(bytes);
  const take = (/** @type {number} */ length) => Array.from({ length }, () => (256 * signed[next + count] + bytes[next++]) / SCALE);
  return { version, layers: lengths.map(([weights, biases]) => ({ weights: take(weights), biases: take(biases) })) };
}

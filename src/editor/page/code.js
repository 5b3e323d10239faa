// Island codes, as docs/formats.md describes them. src/formats/code.rs is the same in Rust.
/** @import { Island } from './island.js' */
import { TERRAINS, neighbors, onGrid, pathBetween } from './island.js';
import { Refusal } from './refusal.js';

const MARK = 'isle1';

/** @type {(bytes: number[]) => number[]} */
function checksum(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  }
  return [24, 16, 8, 0].map((shift) => (~crc >>> shift) & 255);
}

/** @type {(island: Island) => string} */
export function toCode(island) {
  const name = new TextEncoder().encode(island.name.trim());
  const bytes = [name.length, ...name];
  onGrid(island.posts).forEach(({ x, y, terrain, harbor }, post) => {
    const links = neighbors(island, post).filter((other) => other < post);
    const bits = (x << 14) | (y << 4) | (TERRAINS.indexOf(terrain) << 2) | (+harbor << 1) | +(links.length > 0);
    bytes.push(bits >> 16, (bits >> 8) & 255, bits & 255);
    bytes.push(...links.map((other, at) => (other << 1) | +(at + 1 < links.length)));
  });
  return `${MARK}.${btoa(String.fromCharCode(...bytes, ...checksum(bytes))).replaceAll('=', '')}`;
}

/**
 * `undefined` if the text has no code.
 * @type {(text: string) => Island | undefined}
 */
export function fromCode(text) {
  const letters = text.slice(text.lastIndexOf('#') + 1).replace(/[^A-Za-z0-9+/]/g, '');
  const start = letters.toLowerCase().indexOf(MARK);
  if (start < 0) {
    return undefined;
  }
  const digits = letters.slice(start + MARK.length);
  const bytes = digits.length % 4 === 1 ? [] : Array.from(atob(digits), (letter) => letter.charCodeAt(0));
  if (String(bytes.splice(-4)) !== String(checksum(bytes))) {
    throw new Refusal('bad-code');
  }
  /** @type {(count: number) => number[]} */
  const take = (count) => {
    if (bytes.length < count) {
      throw new Refusal('bad-code');
    }
    return bytes.splice(0, count);
  };
  /** @type {Island} */
  const island = { name: new TextDecoder().decode(Uint8Array.from(take(take(1)[0]))), posts: [], paths: [] };
  while (bytes.length > 0) {
    const bits = take(3).reduce((high, byte) => (high << 8) | byte);
    const terrain = TERRAINS[(bits >> 2) & 3];
    if (!terrain) {
      throw new Refusal('bad-code');
    }
    for (let link = bits; link & 1; ) {
      [link] = take(1);
      island.paths.push(pathBetween(link >> 1, island.posts.length));
    }
    island.posts.push({ x: bits >> 14, y: (bits >> 4) & 1023, terrain, harbor: Boolean(bits & 2) });
  }
  return island;
}

// Island codes, as docs/formats.md describes them. src/formats/code.rs is the same in Rust.
/** @import { Island } from './island.js' */
import { TERRAINS, neighbors, onGrid, pathBetween } from './island.js';
import { Refusal } from './refusal.js';

const MARK = 'isle1';
const MOST_MARKS = 8;
const LONGEST = 4096;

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
  const plain = text.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const runs = plain.split(/[^A-Za-z0-9+/]+/);
  const letters = runs.join('');
  let length = 0;
  const ends = runs.map((run) => (length += run.length));
  const starts = Array.from(letters.matchAll(new RegExp(MARK, 'gi')), (mark) => mark.index + MARK.length).slice(0, MOST_MARKS);
  const candidates = starts.flatMap((start) => ends.filter((end) => end > start && end <= start + LONGEST).map((end) => letters.slice(start, end)));
  const [code, other] = new Set(candidates.filter((digits) => bodyOf(digits).length > 0));
  if (starts.length > 0 && (!code || other)) {
    throw new Refusal(other ? 'several-codes' : 'bad-code');
  }
  return code ? unpack(bodyOf(code)) : undefined;
}

/**
 * Empty unless its checksum is right.
 * @type {(digits: string) => number[]}
 */
function bodyOf(digits) {
  const bytes = digits.length % 4 === 1 ? [] : Array.from(atob(digits), (letter) => letter.charCodeAt(0));
  return String(bytes.splice(-4)) === String(checksum(bytes)) ? bytes : [];
}

/** @type {(bytes: number[]) => Island} */
function unpack(bytes) {
  /** @type {(count: number) => number[]} */
  const take = (count) => {
    if (bytes.length < count) {
      throw new Refusal('bad-code');
    }
    return bytes.splice(0, count);
  };
  /** @type {Island} */
  const island = { name: new TextDecoder().decode(Uint8Array.from(take(take(1)[0]))), posts: [], paths: [], declined: [] };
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

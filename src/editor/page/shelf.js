// The islands that this browser has, as docs/formats.md describes them. Each step of a history has a key
// of its own and is never changed, so no tab can overwrite another's work.
/** @import { Island } from './island.js' */
import { BLANK } from './island.js';
import { discardPicture } from './pictures.js';
import { discard, keep, kept, keysAfter } from './storage.js';

/** @typedef {[parent: string, head: number, tail: number, middle: string]} Step Its parent's text, with another middle. */

let lastTime = 0;

/** Later ones sort later. */
export function newId() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return lastTime.toString(36) + Math.random().toString(36).slice(2, 6);
}

/** @type {(id: string, field: string) => string} */
export const fieldOf = (id, field) => kept(`isle ${id} ${field}`);

/** @type {(id: string, field: string, text: string) => void} */
export const setField = (id, field, text) => keep(`isle ${id} ${field}`, text);

/** @type {(id: string, step: string) => Step} */
const stepOf = (id, step) => JSON.parse(fieldOf(id, `step ${step}`) || '["", 0, 0, ""]');

/** @type {(id: string) => string[]} */
export const stepsOf = (id) => keysAfter(`isle ${id} step `).sort();

/** @type {(id: string) => string} */
export const previousStep = (id) => stepOf(id, fieldOf(id, 'at'))[0];

/** By step. */
const texts = new Map([['', '']]);

/** @type {(id: string, step: string) => string} */
function textAt(id, step) {
  const way = [];
  for (let next = step; !texts.has(next); next = stepOf(id, next)[0]) {
    way.unshift(next);
  }
  for (const next of way) {
    const [parent, head, tail, middle] = stepOf(id, next);
    const old = texts.get(parent) ?? '';
    texts.set(next, old.slice(0, head) + middle + old.slice(old.length - tail));
  }
  return texts.get(step) ?? '';
}

/** @type {(island: Island) => string} */
export const drawingOf = ({ posts, paths, declined, photo }) => JSON.stringify({ posts, paths, declined, photo });

/** @type {(id: string) => Island} */
export function islandOf(id) {
  return { ...BLANK, ...JSON.parse(textAt(id, fieldOf(id, 'at')) || '{}'), name: fieldOf(id, 'name') };
}

/** @type {(id: string, island: Island) => void} */
export function addStep(id, island) {
  const parent = fieldOf(id, 'at');
  const old = textAt(id, parent);
  const text = drawingOf(island);
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) {
    head += 1;
  }
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) {
    tail += 1;
  }
  if (text !== old) {
    const step = newId();
    if (island.photo) {
      setField(id, `picture ${island.photo.picture}`, '');
    }
    setField(id, `step ${step}`, JSON.stringify([parent, head, tail, text.slice(head, text.length - tail)]));
    setField(id, 'at', step);
  }
}

/**
 * `origin` is the code that it began as.
 * @type {(island: Island, origin: string, id?: string) => string}
 */
export function shelve(island, origin, id = newId()) {
  setField(id, 'name', island.name);
  setField(id, 'origin', origin);
  addStep(id, island);
  return id;
}

/** The last used first. */
export function shelved() {
  const ids = keysAfter('isle ').flatMap((key) => key.match(/^(\w+) at$/)?.[1] ?? []);
  return ids.sort((a, b) => (fieldOf(a, 'used') < fieldOf(b, 'used') ? 1 : -1));
}

/** @type {(id: string) => string} */
export function copyIsland(id) {
  const copy = newId();
  // Its place in the history comes last, as that puts it on the shelf.
  const fields = keysAfter(`isle ${id} `).sort((a, b) => +(a === 'at') - +(b === 'at'));
  fields.forEach((field) => setField(copy, field, fieldOf(id, field)));
  return copy;
}

/** @type {(id: string) => void} */
export function deleteIsland(id) {
  const pictures = keysAfter(`isle ${id} picture `);
  ['at', ...keysAfter(`isle ${id} `)].forEach((field) => discard(`isle ${id} ${field}`));
  const others = keysAfter('isle ');
  pictures.filter((picture) => !others.some((key) => key.endsWith(` picture ${picture}`))).forEach(discardPicture);
}

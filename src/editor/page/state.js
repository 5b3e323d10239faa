// What this tab has open, and what is being done to it.
/** @import { Point } from './geometry.js' */
/** @import { Island, Photo, Terrain } from './island.js' */
import { BLANK } from './island.js';
import { addStep, fieldOf, islandOf, previousStep, setField } from './shelf.js';
import { say } from './words.js';

/** @typedef {Terrain | 'harbor' | 'move' | 'delete' | 'fit' | 'versions'} Tool */
/**
 * @typedef {object} Drag
 * @property {Point} to Where the finger is, on the island.
 * @property {number[]} trail The posts that it has touched.
 * @property {Photo} [photo] As it would lie.
 * @property {number} [corner] Of the photo.
 */

export const state = {
  /** On the shelf. */
  id: '',
  island: BLANK,
  /** @type {Tool} */
  tool: 'plain',
  /** @type {Drag | undefined} */
  drag: undefined,
  /** @type {Point | undefined} The keyboard's. */
  cursor: undefined,
  /** Shown until the next change. */
  notice: '',
  /** What has just happened, for a screen reader. */
  news: '',
};

let lastRead = '';

/** Another tab can have changed the island. */
export function refresh() {
  const version = [state.id, fieldOf(state.id, 'at'), fieldOf(state.id, 'name')].join(' ');
  if (version !== lastRead) {
    lastRead = version;
    Object.assign(state, { island: islandOf(state.id), drag: undefined, notice: '' });
  }
}

/** @type {(island: Island, news?: string) => void} */
export function change(island, news = '') {
  addStep(state.id, island);
  Object.assign(state, { news, drag: undefined });
  refresh();
}

/**
 * A name is no part of the history.
 * @type {(name: string) => void}
 */
export function rename(name) {
  setField(state.id, 'name', name);
  refresh();
}

/** @type {(step: string, news?: string) => void} */
export function travel(step, news = '') {
  if (step) {
    setField(state.id, 'at', step);
    state.news = news;
    refresh();
  }
}

export const nextStep = () => fieldOf(state.id, `redo ${fieldOf(state.id, 'at')}`);

export function undo() {
  const step = previousStep(state.id);
  if (step) {
    setField(state.id, `redo ${step}`, fieldOf(state.id, 'at'));
    travel(step, say('undo'));
  }
}

export const redo = () => travel(nextStep(), say('redo'));

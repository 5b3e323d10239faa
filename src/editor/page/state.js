// The work in progress, with its history. The browser keeps the island and the photo.
/** @import { Point } from './geometry.js' */
/** @import { Island, Terrain } from './island.js' */
import { given } from './given.js';
import { BLANK } from './island.js';

/** @typedef {Terrain | 'harbor' | 'move' | 'delete'} Tool */

export const state = {
  island: BLANK,
  /** @type {Island[]} */
  past: [],
  /** @type {Island[]} */
  future: [],
  /** @type {Tool} */
  tool: 'plain',
  /** @type {{from: number, to: Point} | undefined} */
  drag: undefined,
  /** @type {Point | undefined} The keyboard's. */
  cursor: undefined,
  /** @type {HTMLImageElement | undefined} */
  photo: undefined,
  /** Shown until the next change. */
  notice: '',
  isKept: true,
};

/** The code that the page was opened on. Each has work of its own, so that none overwrites another. */
export const firstCode = location.hash.slice(1) || given.code;

/** @type {(what: string, text: string) => void} */
export function keep(what, text) {
  try {
    localStorage.setItem(`chartagon ${what} ${firstCode}`, text);
  } catch {
    state.isKept = false;
  }
}

/** @type {(what: string) => string} */
export function kept(what) {
  try {
    return localStorage.getItem(`chartagon ${what} ${firstCode}`) ?? '';
  } catch {
    return '';
  }
}

/**
 * Without a step in the history.
 * @type {(island: Island) => void}
 */
export function amend(island) {
  Object.assign(state, { island, notice: '', drag: undefined, isKept: true });
  keep('island', JSON.stringify(island));
}

/** @type {(island: Island) => void} */
export function change(island) {
  if (JSON.stringify(island) !== JSON.stringify(state.island)) {
    state.past.push(state.island);
    state.future = [];
    amend(island);
  }
}

/** @type {(from: Island[], to: Island[]) => void} */
function travel(from, to) {
  const island = from.pop();
  if (island) {
    to.push(state.island);
    amend(island);
  }
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

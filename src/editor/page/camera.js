// Which part of the island is on the screen, and how large.
/** @import { Point } from './geometry.js' */
import { bounds, clamp, spacing } from './geometry.js';
import { element } from './given.js';
import { fieldOf, setField } from './shelf.js';
import { state } from './state.js';

export const board = element('board', HTMLCanvasElement);

/** `x` and `y` are in the middle of the board. */
const camera = { x: 0, y: 0, zoom: 1 };

/** @type {(point: Point) => Point} */
export const toScreen = ({ x, y }) => ({
  x: (x - camera.x) * camera.zoom + board.clientWidth / 2,
  y: (y - camera.y) * camera.zoom + board.clientHeight / 2,
});

/** @type {(point: Point) => Point} */
export function toIsland({ x, y }) {
  // To a hundredth of a pixel, which keeps files short.
  const digits = clamp(Math.ceil(Math.log10(camera.zoom)) + 2, 0, 20);
  return {
    x: Number(((x - board.clientWidth / 2) / camera.zoom + camera.x).toFixed(digits)),
    y: Number(((y - board.clientHeight / 2) / camera.zoom + camera.y).toFixed(digits)),
  };
}

/**
 * What was at `from` on the screen comes to `to`.
 * @type {(from: Point, to: Point, magnify?: number) => void}
 */
export function shift(from, to, magnify = 1) {
  const held = toIsland(from);
  camera.zoom = clamp(camera.zoom * magnify, 1e-12, 1e12);
  const now = toIsland(to);
  camera.x += held.x - now.x;
  camera.y += held.y - now.y;
}

/** @type {() => Point} */
export const middle = () => ({ x: board.clientWidth / 2, y: board.clientHeight / 2 });

/**
 * Around the keyboard's cursor, so that it stays in view.
 * @type {(magnify: number) => void}
 */
export function zoom(magnify) {
  const fixed = state.cursor ? toScreen(state.cursor) : middle();
  shift(fixed, fixed, magnify);
}

let keptView = '';

export function keepView() {
  if (keptView !== JSON.stringify(camera)) {
    keptView = JSON.stringify(camera);
    setField(state.id, 'view', keptView);
  }
}

export function restoreView() {
  showAll();
  Object.assign(camera, JSON.parse(fieldOf(state.id, 'view') || '{}'));
  keptView = fieldOf(state.id, 'view');
  keepView();
}

export function showAll() {
  const points = [...state.island.posts, ...(state.island.photo?.corners ?? [])];
  const { x, y, width, height } = bounds(points.length > 0 ? points : [{ x: 0, y: 0 }]);
  const margin = state.island.photo ? 24 : 70;
  const fit = Math.min((board.clientWidth - margin) / width, (board.clientHeight - margin) / height);
  Object.assign(camera, { x: x + width / 2, y: y + height / 2, zoom: fit > 0 && fit < Infinity ? fit : 1 });
}

/**
 * Of a post, in pixels.
 * @type {() => number}
 */
export const radius = () => clamp(0.32 * spacing(state.island.posts) * camera.zoom, 5, state.island.photo ? 12 : 20);

/**
 * Where a harbor has its anchor.
 * @type {(post: Point, size: number) => Point}
 */
export const anchorOf = ({ x, y }, size) => ({ x: x + size * 1.05, y: y - size * 1.05 });

// Which part of the island is on the screen, and how large.
/** @import { Point } from './geometry.js' */
import { bounds, clamp, spacing } from './geometry.js';
import { element } from './given.js';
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
export const toIsland = ({ x, y }) => ({
  x: (x - board.clientWidth / 2) / camera.zoom + camera.x,
  y: (y - board.clientHeight / 2) / camera.zoom + camera.y,
});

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

/** @type {(magnify: number) => void} */
export const zoom = (magnify) => shift(middle(), middle(), magnify);

/**
 * The corners of the photo, which lies around the origin.
 * @type {(photo: HTMLImageElement) => Point[]}
 */
export const corners = ({ width, height }) => [-0.5, 0.5].map((side) => ({ x: side * width, y: side * height }));

export function showAll() {
  const points = [...state.island.posts, ...(state.photo ? corners(state.photo) : [])];
  const { x, y, width, height } = bounds(points.length > 0 ? points : [{ x: 0, y: 0 }]);
  const margin = state.photo ? 0 : 70;
  const fit = Math.min((board.clientWidth - margin) / width, (board.clientHeight - margin) / height);
  Object.assign(camera, { x: x + width / 2, y: y + height / 2, zoom: fit > 0 && fit < Infinity ? fit : 1 });
}

/**
 * Of a post, in pixels.
 * @type {() => number}
 */
export const radius = () => clamp(0.32 * spacing(state.island.posts) * camera.zoom, 5, state.photo ? 12 : 20);

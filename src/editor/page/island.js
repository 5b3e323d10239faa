// An island is never changed in place, so that undo can keep the old one.
/** @import { Point } from './geometry.js' */
import { bounds, spacing } from './geometry.js';

/** @typedef {'plain' | 'forest' | 'mountain'} Terrain */
/** @typedef {Point & {terrain: Terrain, harbor: boolean}} Post */
/** @typedef {[number, number]} Path Indexes of posts, the lower first. */
/** @typedef {{name: string, posts: Post[], paths: Path[]}} Island */

/** @type {Terrain[]} */
export const TERRAINS = ['plain', 'forest', 'mountain'];
export const POST_LIMIT = 128;
export const PATH_LIMIT = 1024;
const GRID = 1023;

/** @type {Island} */
export const BLANK = { name: '', posts: [], paths: [] };

/** @type {(a: number, b: number) => Path} */
export const pathBetween = (a, b) => [Math.min(a, b), Math.max(a, b)];

/** @type {(island: Island, post: number) => number[]} */
export function neighbors(island, post) {
  return island.paths.flatMap(([a, b]) => (a === post ? [b] : b === post ? [a] : [])).sort((a, b) => a - b);
}

/** @type {(island: Island) => number} */
export const harbors = (island) => island.posts.filter((post) => post.harbor).length;

/** @type {(island: Island, index: number, change: Partial<Post>) => Island} */
export function withPost(island, index, change) {
  return { ...island, posts: island.posts.with(index, { ...island.posts[index], ...change }) };
}

/**
 * Adds the path, or removes it if it is there.
 * @type {(island: Island, path: Path) => Island}
 */
export function toggled(island, path) {
  const others = island.paths.filter(([a, b]) => a !== path[0] || b !== path[1]);
  return { ...island, paths: others.length < island.paths.length ? others : [...others, path] };
}

/**
 * With only the posts in `order`, numbered by it.
 * @type {(island: Island, order: number[]) => Island}
 */
function reordered(island, order) {
  const paths = island.paths.map(([a, b]) => pathBetween(order.indexOf(a), order.indexOf(b)));
  return { ...island, posts: order.map((old) => island.posts[old]), paths: paths.filter(([a]) => a >= 0) };
}

/** @type {(island: Island, post: number) => Island} */
export const withoutPost = (island, post) => reordered(island, [...island.posts.keys()].toSpliced(post, 1));

/**
 * Row by row, so that players find a number.
 * @type {(island: Island) => Island}
 */
export function renumbered(island) {
  const { posts } = island;
  const height = 0.7 * spacing(posts);
  let [rest, order] = [[...posts.keys()].sort((a, b) => posts[a].y - posts[b].y), /** @type {number[]} */ ([])];
  while (rest.length > 0) {
    const row = rest.filter((post) => posts[post].y <= posts[rest[0]].y + height);
    order = [...order, ...row.sort((a, b) => posts[a].x - posts[b].x)];
    rest = rest.slice(row.length);
  }
  return reordered(island, order);
}

/**
 * With whole coordinates of ten bits, as in a code.
 * @type {(posts: Post[]) => Post[]}
 */
export function onGrid(posts) {
  if (posts.flatMap(({ x, y }) => [x, y]).every((value) => Number.isInteger(value) && value >= 0 && value <= GRID)) {
    return posts;
  }
  const box = bounds(posts);
  /** @type {(offset: number) => number} */
  const fit = (offset) => Math.round((offset / Math.max(box.width, box.height)) * GRID) || 0;
  return posts.map((post) => ({ ...post, x: fit(post.x - box.x), y: fit(post.y - box.y) }));
}

// An island is never changed in place.
/** @import { Point } from './geometry.js' */
import { bounds, spacing } from './geometry.js';

/** @typedef {'plain' | 'forest' | 'mountain'} Terrain */
/** @typedef {Point & {terrain: Terrain, harbor: boolean}} Post */
/** @typedef {[number, number]} Path Indexes of posts, the lower first. */
/**
 * @typedef {object} Photo
 * @property {string} picture The id of its pixels.
 * @property {Point[]} marks Four places in the picture, clockwise.
 * @property {Point[]} corners Where those lie on the island.
 * @property {boolean} isStraight
 */
/** @typedef {{name: string, posts: Post[], paths: Path[], declined: Path[], photo?: Photo}} Island `declined` paths are not suggested. */

/** @type {Terrain[]} */
export const TERRAINS = ['plain', 'forest', 'mountain'];
export const POST_LIMIT = 128;
export const PATH_LIMIT = 1024;
const GRID = 1023;

/** @type {Island} */
export const BLANK = { name: '', posts: [], paths: [], declined: [] };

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

/** @type {(paths: Path[], path: Path) => boolean} */
export const hasPath = (paths, path) => paths.some(([a, b]) => a === path[0] && b === path[1]);

/** @type {(island: Island, path: Path) => Island} */
export const withPath = (island, path) => (hasPath(island.paths, path) ? island : { ...island, paths: [...island.paths, path] });

/** @type {(island: Island, path: Path) => Island} */
export const withoutPath = (island, path) => ({ ...island, paths: island.paths.filter((other) => !hasPath([path], other)) });

/**
 * With only the posts in `order`, numbered by it.
 * @type {(island: Island, order: number[]) => Island}
 */
function reordered(island, order) {
  /** @type {(paths: Path[]) => Path[]} */
  const follow = (paths) => paths.map(([a, b]) => pathBetween(order.indexOf(a), order.indexOf(b))).filter(([a]) => a >= 0);
  return { ...island, posts: order.map((old) => island.posts[old]), paths: follow(island.paths), declined: follow(island.declined) };
}

/**
 * With the numbers of two posts exchanged.
 * @type {(island: Island, a: number, b: number) => Island}
 */
export function swapped(island, a, b) {
  return island.posts[a] && island.posts[b] ? reordered(island, [...island.posts.keys()].with(a, b).with(b, a)) : island;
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

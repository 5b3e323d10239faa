/** @import { Island } from './island.js' */
import { distance, distanceToSegment, spacing } from './geometry.js';
import { PATH_LIMIT, harbors, neighbors } from './island.js';

/**
 * @typedef {object} Problem
 * @property {string} id Of its message, which lists the posts.
 * @property {number[]} posts
 * @property {boolean} isRefused If not, it is probably a slip.
 */

/**
 * The worst first.
 * @type {(island: Island) => Problem[]}
 */
export function problems(island) {
  const { posts, paths } = island;
  const [all, gap] = [[...posts.keys()], spacing(posts)];
  const links = all.map((post) => neighbors(island, post));
  const reached = new Set(all.filter((post) => posts[post].harbor));
  reached.forEach((post) => links[post].forEach((other) => reached.add(other)));
  const lone = all.filter((post) => links[post].length === 0);
  const stranded = all.filter((post) => !reached.has(post) && !lone.includes(post));
  const crowded = all.filter((a) => all.some((b) => a !== b && distance(posts[a], posts[b]) < 0.35 * gap));
  /** @type {(post: number) => boolean} */
  const isOnPath = (post) =>
    paths.some(([a, b]) => a !== post && b !== post && distanceToSegment(posts[post], posts[a], posts[b]) < 0.22 * gap);
  const crossed = all.filter((post) => !crowded.includes(post) && isOnPath(post));

  /** @type {[boolean, Problem][]} */
  const checks = [
    [posts.length < 2, { id: 'few-posts', posts: [], isRefused: true }],
    [paths.length > PATH_LIMIT, { id: 'many-paths', posts: [], isRefused: true }],
    [lone.length > 0, { id: 'lone', posts: lone, isRefused: lone.some((post) => !reached.has(post)) }],
    [stranded.length > 0, { id: 'no-harbor', posts: stranded, isRefused: true }],
    [harbors(island) < 2, { id: 'few-harbors', posts: [], isRefused: true }],
    [crowded.length > 0, { id: 'crowded', posts: crowded, isRefused: false }],
    [crossed.length > 0, { id: 'crossed', posts: crossed, isRefused: false }],
  ];
  return checks.flatMap(([isFound, problem]) => (isFound ? [problem] : [])).sort((a, b) => +b.isRefused - +a.isRefused);
}

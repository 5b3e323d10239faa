/** @import { Island, Path } from './island.js' */
import { cross, distance, dot, gaps, spacing } from './geometry.js';
import { hasPath, pathBetween } from './island.js';

/** The cosine of the widest angle under which a third post may see a path. A square's diagonal has 90°. */
const WIDEST = Math.cos((80 * Math.PI) / 180);

/**
 * Likely paths for the posts that have none: short ones, with nothing in the way.
 * @type {(island: Island) => Path[]}
 */
export function likelyPaths({ posts, paths, declined }) {
  const [joined, usual, gap] = [new Set(paths.flat()), spacing(posts), gaps(posts)];
  /** @type {(path: Path) => boolean} */
  const isLikely = ([from, to]) => {
    const [a, b] = [posts[from], posts[to]];
    return (
      !(joined.has(from) && joined.has(to)) &&
      !hasPath(declined, [from, to]) &&
      distance(a, b) <= Math.max(1.55 * usual, 1.15 * gap[from], 1.15 * gap[to]) &&
      posts.every((post) => dot(post, a, b) >= WIDEST * distance(post, a) * distance(post, b)) &&
      !paths.some(([c, d]) => cross(a, b, posts[c], posts[d]))
    );
  };
  return posts.flatMap((_, to) => posts.slice(0, to).map((_, from) => pathBetween(from, to))).filter(isLikely);
}

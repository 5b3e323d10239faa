/** @typedef {{x: number, y: number}} Point */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(corner: Point, a: Point, b: Point) => number} */
export const dot = (corner, a, b) => (a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y);

/** @type {(point: Point, a: Point, b: Point) => number} */
export function distanceToSegment(point, a, b) {
  return distance(point, between(a, b, clamp(dot(a, point, b) / dot(a, b, b) || 0, 0, 1)));
}

/**
 * Segments that only share an end do not cross.
 * @type {(a: Point, b: Point, c: Point, d: Point) => boolean}
 */
export function cross(a, b, c, d) {
  /** @type {(from: Point, to: Point, point: Point) => number} */
  const side = (from, to, point) => (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** @type {(points: Point[]) => Point & {width: number, height: number}} */
export function bounds(points) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * How far each point is from its nearest.
 * @type {(points: Point[]) => number[]}
 */
export function gaps(points) {
  return points.map((point) => Math.min(...points.map((other) => distance(point, other) || Infinity)));
}

/**
 * The usual distance between neighbors, or infinity if there are none.
 * @type {(points: Point[]) => number}
 */
export const spacing = (points) => gaps(points).sort((a, b) => a - b)[points.length >> 1] ?? Infinity;

// How a photo lies under the island.
/** @import { Point } from './geometry.js' */
/** @import { Island, Photo } from './island.js' */
import { between, bounds, cross, distance } from './geometry.js';

/** @type {(middle: Point, width: number, height: number) => Point[]} */
function rectangle({ x, y }, width, height) {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([across, down]) => ({ x: x + (across * width) / 2, y: y + (down * height) / 2 }));
}

/** @type {(corners: Point[]) => Point} */
export const middleOf = ([a, b, c, d]) => between(between(a, c, 0.5), between(b, d, 0.5), 0.5);

/**
 * The perspective that takes a square of side 1 to these corners.
 * @type {(corners: Point[]) => DOMMatrix}
 */
function fromSquare([a, b, c, d]) {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const across = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const down = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  return new DOMMatrix([
    ...[b.x - a.x + across * b.x, b.y - a.y + across * b.y, 0, across],
    ...[d.x - a.x + down * d.x, d.y - a.y + down * d.y, 0, down],
    ...[0, 0, 1, 0],
    ...[a.x, a.y, 0, 1],
  ]);
}

/** @type {(from: Point[], to: Point[]) => DOMMatrix} */
export const perspective = (from, to) => fromSquare(to).multiply(fromSquare(from).inverse());

/**
 * It covers the posts, if there are any.
 * @type {(picture: string, size: {width: number, height: number}, posts: Island['posts']) => Photo}
 */
export function laid(picture, { width, height }, posts) {
  const box = bounds(posts.length > 0 ? posts : [{ x: 0, y: 0 }]);
  const scale = 1.2 * Math.max(box.width / width, box.height / height) || 1;
  return {
    picture,
    marks: rectangle({ x: width / 2, y: height / 2 }, width, height),
    corners: rectangle({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, width * scale, height * scale),
    isStraight: false,
  };
}

/**
 * Scaled and turned around `from`, which then comes to `to`.
 * @type {(photo: Photo, from: Point, to: Point, scale?: number, degrees?: number) => Photo}
 */
export function moved(photo, from, to, scale = 1, degrees = 0) {
  const matrix = new DOMMatrix().translate(to.x, to.y).rotate(degrees).scale(scale).translate(-from.x, -from.y);
  return { ...photo, corners: photo.corners.map((corner) => matrix.transformPoint(corner)).map(({ x, y }) => ({ x, y })) };
}

/**
 * Until the photo is straight, a corner slides over it. Afterwards it pulls it along.
 * @type {(photo: Photo, corner: number, to: Point) => Photo}
 */
export function withCorner(photo, corner, to) {
  const corners = photo.corners.with(corner, to);
  if (!cross(corners[0], corners[2], corners[1], corners[3])) {
    return photo;
  }
  const { x, y, w } = perspective(photo.corners, photo.marks).transformPoint(to);
  return { ...photo, corners, marks: photo.isStraight ? photo.marks : photo.marks.with(corner, { x: x / w, y: y / w }) };
}

/**
 * Its corners become those of an upright rectangle, each the nearest way.
 * @type {(photo: Photo) => Photo}
 */
export function straightened(photo) {
  const [a, b, c, d] = photo.corners;
  const middle = middleOf(photo.corners);
  const corners = rectangle(middle, (distance(a, b) + distance(d, c)) / 2, (distance(a, d) + distance(b, c)) / 2);
  const quarters = Math.round(Math.atan2(b.y - a.y + c.y - d.y, b.x - a.x + c.x - d.x) / (Math.PI / 2));
  return moved({ ...photo, corners, isStraight: true }, middle, middle, 1, 90 * quarters);
}

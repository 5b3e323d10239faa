// The island, in the board's look.
/** @import { Point } from './geometry.js' */
/** @import { Island, Path, Post } from './island.js' */
import { anchorOf, board, radius, toScreen } from './camera.js';
import { between, bounds } from './geometry.js';
import { given } from './given.js';
import { withPost } from './island.js';
import { state } from './state.js';

const pen = /** @type {CanvasRenderingContext2D} */ (board.getContext('2d'));
const { inks, shapes } = given;

/** @type {(ends: Point[][], width: number, ink: string, dashes?: number[]) => void} */
function lines(ends, width, ink, dashes = []) {
  Object.assign(pen, { lineWidth: width, strokeStyle: ink, lineCap: dashes.length > 0 ? 'butt' : 'round' });
  pen.setLineDash(dashes);
  pen.beginPath();
  for (const [from, to] of ends) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x + 0.01, to.y);
  }
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(shape: string, at: Point, size: number) => Path2D} */
function placed(shape, { x, y }, size) {
  const outline = new Path2D();
  outline.addPath(new Path2D(shape), new DOMMatrix().translate(x, y).scale(size / 100));
  return outline;
}

/** @type {(shape: string, at: Point, size: number, ink: string) => void} */
function fill(shape, at, size, ink) {
  pen.fillStyle = ink;
  pen.fill(placed(shape, at, size));
}

/** @type {(shape: string, at: Point, size: number, width: number, ink: string) => void} */
function stroke(shape, at, size, width, ink) {
  Object.assign(pen, { lineWidth: width, strokeStyle: ink, lineCap: 'round' });
  pen.stroke(placed(shape, at, size));
}

/** @type {(posts: Post[], paths: Point[][], size: number) => void} */
function drawLand(posts, paths, size) {
  /** @type {(those: Post[]) => Point[][]} */
  const spots = (those) => those.map((post) => [post, post]);
  const land = [...spots(posts), ...paths];
  lines(land, size * 5.2, inks.shallows);
  lines(land, size * 4.3 + 2, inks.trail);
  lines(land, size * 4.3, inks.land);
  lines(spots(posts.filter((post) => post.terrain === 'forest')), size * 3.7, inks.wood);
  lines(spots(posts.filter((post) => post.terrain === 'mountain')), size * 3.7, inks.scree);
}

/** @type {(post: Post, number: number, size: number) => void} */
function drawPost(post, number, size) {
  const shape = shapes[post.terrain];
  fill(shape, post, size * (post.harbor ? 1.12 : 0.97), inks.black);
  fill(shape, post, size * 0.89, inks[post.terrain]);
  if (post.harbor) {
    const pier = anchorOf(post, size);
    fill(shapes.plain, pier, size * 0.6, inks.white);
    fill(shapes.plain, pier, size * 0.52, inks.black);
    stroke(shapes.anchor, pier, size * 0.35, size * 0.1, inks.white);
  }
  const font = `600 ${size * (number > 99 ? 0.85 : 1.12)}px Inter, system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: inks.black, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(String(number), post.x, post.y + size * 0.06);
}

/** @type {(points: Point[]) => Point[][]} */
const chain = (points) => points.slice(1).map((point, at) => [points[at], point]);

/** @type {(at: Point, size: number) => void} */
function ring(at, size) {
  stroke(shapes.plain, at, size, 7, inks.white);
  stroke(shapes.plain, at, size, 3, inks.dusk);
}

/**
 * Dotted on white, and with a cross to tap, as no print has them.
 * @type {(offers: Point[][], size: number) => void}
 */
function drawOffers(offers, size) {
  lines(offers, size * 0.42, inks.white, [size * 0.3, size * 0.2]);
  lines(offers, size * 0.22, inks.dusk, [size * 0.3, size * 0.2]);
  for (const [from, to] of offers) {
    const middle = between(from, to, 0.5);
    fill(shapes.plain, middle, size * 0.42, inks.dusk);
    stroke('M-100-100 100 100M100-100-100 100', middle, size * 0.17, size * 0.11, inks.white);
  }
}

/**
 * `marked` posts have a problem.
 * @type {(offered: Path[], marked: number[]) => void}
 */
export function draw(offered, marked) {
  const { drag, cursor, tool } = state;
  const photo = drag?.photo ?? state.island.photo;
  /** @type {Island} */
  const island = drag && tool === 'move' ? withPost(state.island, drag.trail[0], drag.to) : state.island;
  const [posts, size] = [island.posts.map((post) => ({ ...post, ...toScreen(post) })), radius()];
  /** @type {(paths: Path[]) => Point[][]} */
  const ends = (paths) => paths.map(([a, b]) => [posts[a], posts[b]]);

  [board.width, board.height] = [board.clientWidth * devicePixelRatio, board.clientHeight * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  if (photo) {
    lines(ends(island.paths), 4, inks.white);
  } else {
    drawLand(posts, ends(island.paths), size);
  }
  lines(ends(island.paths), photo ? 2 : size * 0.22, photo ? inks.blue : inks.trail);
  drawOffers(ends(offered), size);
  if (drag && !drag.photo) {
    lines(chain([...drag.trail.map((post) => posts[post]), toScreen(drag.to)]), size * 0.35, inks.dusk);
  }
  for (const post of marked) {
    fill(shapes.plain, posts[post], size * 1.55, inks.alarm);
    fill(shapes.plain, posts[post], size * 1.25, inks.white);
  }
  posts.forEach((post, index) => drawPost(post, index + 1, size));
  if (photo && tool === 'fit') {
    const corners = photo.corners.map(toScreen);
    lines(chain([...corners, corners[0]]), 2, inks.dusk, [8, 6]);
    corners.forEach((corner) => ring(corner, 16));
  }
  if (cursor) {
    ring(toScreen(cursor), size + 7);
  }
}

/** @type {(canvas: HTMLCanvasElement, island: Island) => void} */
export function drawSmall(canvas, { posts, paths }) {
  const small = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const box = bounds(posts);
  const scale = (0.76 * canvas.width) / (Math.max(box.width, box.height) || 1);
  const places = posts.map(({ x, y }) => ({
    x: (x - box.x - box.width / 2) * scale + canvas.width / 2,
    y: (y - box.y - box.height / 2) * scale + canvas.height / 2,
  }));
  const trails = paths.map(([a, b]) => `M${places[a].x} ${places[a].y}L${places[b].x} ${places[b].y}`).join('');
  const dots = places.map(({ x, y }) => `M${x} ${y}h0.01`).join('');
  for (const [shape, lineWidth, strokeStyle] of /** @type {const} */ ([[trails + dots, 20, inks.land], [trails, 2, inks.trail], [dots, 6, inks.black]])) {
    Object.assign(small, { lineWidth, strokeStyle, lineCap: 'round' });
    small.stroke(new Path2D(shape));
  }
}

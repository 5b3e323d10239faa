// The island, in the board's look.
/** @import { Point } from './geometry.js' */
/** @import { Island, Path, Post } from './island.js' */
import { board, corners, radius, toScreen } from './camera.js';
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
    const pier = { x: post.x + size * 1.05, y: post.y - size * 1.05 };
    fill(shapes.plain, pier, size * 0.6, inks.white);
    fill(shapes.plain, pier, size * 0.52, inks.black);
    stroke(shapes.anchor, pier, size * 0.35, size * 0.1, inks.white);
  }
  const font = `600 ${size * (number > 99 ? 0.85 : 1.12)}px Inter, system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: inks.black, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(String(number), post.x, post.y + size * 0.06);
}

/**
 * `marked` posts have a problem.
 * @type {(offered: Path[], marked: number[]) => void}
 */
export function draw(offered, marked) {
  const { drag, photo, cursor, tool } = state;
  /** @type {Island} */
  const island = drag && tool === 'move' ? withPost(state.island, drag.from, drag.to) : state.island;
  const [posts, size] = [island.posts.map((post) => ({ ...post, ...toScreen(post) })), radius()];
  /** @type {(paths: Path[]) => Point[][]} */
  const ends = (paths) => paths.map(([a, b]) => [posts[a], posts[b]]);

  [board.width, board.height] = [board.clientWidth * devicePixelRatio, board.clientHeight * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  if (photo) {
    const [first, last] = corners(photo).map(toScreen);
    pen.globalAlpha = 0.8;
    pen.drawImage(photo, first.x, first.y, last.x - first.x, last.y - first.y);
    pen.globalAlpha = 1;
    lines(ends([...island.paths, ...offered]), 1.5, inks.white);
  } else {
    drawLand(posts, ends(island.paths), size);
  }
  // Thin on a photo, so that the printed paths show beside them.
  lines(ends(offered), photo ? 1.5 : size * 0.2, inks.dusk, [size * 0.35, size * 0.25]);
  lines(ends(island.paths), photo ? 1.5 : size * 0.22, photo ? inks.blue : inks.trail);
  if (drag) {
    lines([[posts[drag.from], toScreen(drag.to)]], size * 0.35, inks.dusk);
  }
  for (const post of marked) {
    fill(shapes.plain, posts[post], size * 1.55, inks.alarm);
    fill(shapes.plain, posts[post], size * 1.25, inks.white);
  }
  posts.forEach((post, index) => drawPost(post, index + 1, size));
  if (cursor) {
    stroke(shapes.plain, toScreen(cursor), size + 7, 7, inks.white);
    stroke(shapes.plain, toScreen(cursor), size + 7, 3, inks.dusk);
  }
}

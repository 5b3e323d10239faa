// What a tap and a drag do, whether they come from a finger, a mouse or keys. Points are on the screen.
/** @import { Point } from './geometry.js' */
/** @import { Path } from './island.js' */
/** @import { Tool } from './state.js' */
import { anchorOf, radius, toIsland, toScreen } from './camera.js';
import { between, distance, distanceToSegment } from './geometry.js';
import { element } from './given.js';
import { POST_LIMIT, TERRAINS, hasPath, pathBetween, withPath, withPost, withoutPath, withoutPost } from './island.js';
import { moved, withCorner } from './photo.js';
import { change, state } from './state.js';
import { likelyPaths } from './suggest.js';
import { say, sayPosts } from './words.js';

/** @type {Tool[]} */
export const TOOLS = ['plain', 'forest', 'mountain', 'harbor', 'move', 'delete'];

/** @type {(distances: number[], within: number) => number | undefined} */
function nearest(distances, within) {
  const least = Math.min(...distances);
  return least <= within ? distances.indexOf(least) : undefined;
}

/** @type {(point: Point, within?: number) => number | undefined} */
export function postAt(point, within = radius() + 4) {
  const places = state.island.posts.map(toScreen);
  const anchors = places.map((place, post) => (state.island.posts[post].harbor ? distance(anchorOf(place, radius()), point) : Infinity));
  const distances = places.map((place) => distance(place, point));
  return nearest(distances, radius()) ?? nearest(anchors, 0.7 * radius()) ?? nearest(distances, within);
}

/** @type {(path: Path) => [Point, Point]} */
const endsOf = ([a, b]) => [toScreen(state.island.posts[a]), toScreen(state.island.posts[b])];

/** @type {(paths: Path[], point: Point, within: number) => Path | undefined} */
function pathAt(paths, point, within) {
  return paths[nearest(paths.map((path) => distanceToSegment(point, ...endsOf(path))), within) ?? -1];
}

/** @type {(path: Path) => void} */
function removePath(path) {
  const { island } = state;
  const less = hasPath(island.paths, path) ? withoutPath(island, path) : island;
  change({ ...less, declined: [...island.declined, path] }, say('path-removed', sayPosts(path)));
}

/**
 * Between close posts, little of a path shows, so a tap nearer to its middle means the path.
 * @type {(point: Point) => void}
 */
export function erase(point) {
  const { island } = state;
  const path = pathAt([...island.paths, ...likelyPaths(island)], point, 14);
  const post = postAt(point);
  const toPost = post === undefined ? Infinity : distance(toScreen(island.posts[post]), point);
  if (path && (toPost > radius() || distance(between(...endsOf(path), 0.5), point) < toPost)) {
    removePath(path);
  } else if (post !== undefined) {
    change(withoutPost(island, post), say('post-removed', post + 1));
  }
}

/** @type {(post: number) => void} */
function askNumber(post) {
  const field = element('number', HTMLInputElement);
  Object.assign(field, { max: state.island.posts.length, defaultValue: post + 1, value: post + 1 });
  element('numbering', HTMLDialogElement).showModal();
  field.select();
}

/** @type {(point: Point) => void} */
export function tap(point) {
  const { island, tool } = state;
  const terrain = TERRAINS.find((known) => known === tool);
  const offer = postAt(point, radius()) === undefined && tool !== 'harbor' && pathAt(likelyPaths(island), point, 8);
  // A new post any nearer would cover this one.
  const post = postAt(point, 2 * radius());
  if (tool === 'delete') {
    erase(point);
  } else if (!TOOLS.includes(tool)) {
    return;
  } else if (offer && (post === undefined || distance(between(...endsOf(offer), 0.5), point) < distance(toScreen(island.posts[post]), point))) {
    removePath(offer);
  } else if (tool === 'move') {
    void (post !== undefined && askNumber(post));
  } else if (post !== undefined) {
    change(withPost(island, post, terrain ? { terrain } : { harbor: !island.posts[post].harbor }));
  } else if (island.posts.length >= POST_LIMIT) {
    state.notice = say('full', POST_LIMIT);
  } else {
    const added = { ...toIsland(point), terrain: terrain ?? 'plain', harbor: !terrain };
    change({ ...island, posts: [...island.posts, added] }, say('post-added', island.posts.length + 1));
  }
}

/**
 * Begins a drag, if the tool has one for that place.
 * @type {(point: Point) => void}
 */
export function grab(point) {
  const { tool, island: { photo } } = state;
  const post = postAt(point);
  const to = toIsland(point);
  if (tool === 'fit' && photo) {
    state.drag = { to, trail: [], photo, corner: nearest(photo.corners.map((corner) => distance(toScreen(corner), point)), 28) };
  } else if (post !== undefined && (tool === 'move' || TERRAINS.some((terrain) => terrain === tool))) {
    state.drag = { to, trail: [post] };
  }
}

/**
 * A `stroke` joins the posts that it passes. The keyboard's cursor jumps over them.
 * @type {(point: Point, isStroke?: boolean) => void}
 */
export function dragTo(point, isStroke = false) {
  const { drag, island, tool } = state;
  if (!drag) {
    return;
  }
  const from = toScreen(drag.to);
  const to = toIsland(point);
  if (drag.photo) {
    drag.photo = drag.corner === undefined ? moved(drag.photo, drag.to, to) : withCorner(drag.photo, drag.corner, to);
  } else if (isStroke && tool !== 'move') {
    const places = island.posts.map(toScreen);
    const passed = [...places.keys()].filter((post) => distanceToSegment(places[post], from, point) < 0.8 * radius());
    for (const post of passed.sort((a, b) => distance(places[a], from) - distance(places[b], from))) {
      // Going back takes the last one off again.
      drag.trail = post === drag.trail.at(-2) ? drag.trail.slice(0, -1) : post === drag.trail.at(-1) ? drag.trail : [...drag.trail, post];
    }
  }
  drag.to = to;
}

/** Ends the drag. Along one path that is there, it removes that. */
export function drop() {
  const { island, drag, tool } = state;
  state.drag = undefined;
  if (drag?.photo) {
    change({ ...island, photo: drag.photo });
  } else if (drag && tool === 'move') {
    change(withPost(island, drag.trail[0], drag.to));
  } else if (drag) {
    const last = postAt(toScreen(drag.to));
    const trail = last === undefined || last === drag.trail.at(-1) ? drag.trail : [...drag.trail, last];
    const paths = trail.slice(1).map((post, at) => pathBetween(trail[at], post));
    if (paths.length === 1 && hasPath(island.paths, paths[0])) {
      removePath(paths[0]);
    } else if (paths.length > 0) {
      change(paths.reduce(withPath, island), say('path-added', sayPosts(trail)));
    }
  }
}

// What a tap and a drag do, whether they come from a finger, a mouse or keys. Points are on the screen.
/** @import { Point } from './geometry.js' */
/** @import { Tool } from './state.js' */
import { radius, toIsland, toScreen } from './camera.js';
import { distance, distanceToSegment } from './geometry.js';
import { POST_LIMIT, pathBetween, toggled, withPost, withoutPost } from './island.js';
import { change, state } from './state.js';
import { say } from './words.js';

/** @type {Tool[]} */
export const TOOLS = ['plain', 'forest', 'mountain', 'harbor', 'move', 'delete'];

/** @type {(distances: number[], within: number) => number | undefined} */
function nearest(distances, within) {
  const least = Math.min(...distances);
  return least <= within ? distances.indexOf(least) : undefined;
}

/** @type {(point: Point) => number | undefined} */
export function postAt(point) {
  return nearest(state.island.posts.map((post) => distance(toScreen(post), point)), radius() + 4);
}

/** @type {(point: Point) => void} */
export function erase(point) {
  const { island } = state;
  const [post, places] = [postAt(point), island.posts.map(toScreen)];
  const path = nearest(island.paths.map(([a, b]) => distanceToSegment(point, places[a], places[b])), 14);
  if (post !== undefined) {
    change(withoutPost(island, post));
  } else if (path !== undefined) {
    change(toggled(island, island.paths[path]));
  }
}

/** @type {(point: Point) => void} */
export function tap(point) {
  const [{ island, tool }, post] = [state, postAt(point)];
  if (tool === 'delete') {
    erase(point);
  } else if (tool === 'move') {
    return;
  } else if (post !== undefined) {
    change(withPost(island, post, tool === 'harbor' ? { harbor: !island.posts[post].harbor } : { terrain: tool }));
  } else if (island.posts.length >= POST_LIMIT) {
    state.notice = say('full', POST_LIMIT);
  } else {
    const terrain = tool === 'harbor' ? 'plain' : tool;
    change({ ...island, posts: [...island.posts, { ...toIsland(point), terrain, harbor: tool === 'harbor' }] });
  }
}

/** Ends the drag from a post. */
export function drop() {
  const { island, drag, tool } = state;
  const other = drag && postAt(toScreen(drag.to));
  state.drag = undefined;
  if (drag && tool === 'move') {
    change(withPost(island, drag.from, drag.to));
  } else if (drag && other !== undefined && other !== drag.from) {
    change(toggled(island, pathBetween(drag.from, other)));
  }
}

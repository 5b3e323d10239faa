// A cursor that stands in for the finger.
/** @import { Point } from './geometry.js' */
import { board, middle, shift, showAll, toIsland, toScreen, zoom } from './camera.js';
import { clamp, distance } from './geometry.js';
import { say } from './words.js';
import { redo, state, undo } from './state.js';
import { TOOLS, dragTo, drop, erase, grab, tap } from './tools.js';

/**
 * The board follows, if the cursor would leave it.
 * @type {(point: Point) => void}
 */
function goTo(point) {
  state.cursor = toIsland(point);
  dragTo(point);
  shift(point, { x: clamp(point.x, 30, board.clientWidth - 30), y: clamp(point.y, 30, board.clientHeight - 30) });
}

/** Posts can lie on top of each other, so the cursor alone does not say which is next. */
let visited = -1;

/** @type {(cursor: Point, step: number) => void} */
function visit(cursor, step) {
  const { posts, photo } = state.island;
  const places = (photo && state.tool === 'fit' ? photo.corners : posts).map(toScreen);
  /** @type {(place: Point | undefined) => boolean} */
  const isHere = (place) => place !== undefined && distance(place, cursor) < 5;
  const here = isHere(places[visited]) ? visited : places.findIndex(isHere);
  if (places.length > 0) {
    visited = ((here < 0 && step < 0 ? 0 : here) + step + places.length) % places.length;
    goTo(places[visited]);
  }
}

/** @type {(cursor: Point) => void} */
function grabOrDrop(cursor) {
  if (state.drag) {
    drop();
  } else {
    grab(cursor);
    state.news = state.drag ? say('dragging') : '';
  }
}

/** @type {(event: KeyboardEvent) => void} */
export function onBoardKey(event) {
  const cursor = state.cursor ? toScreen(state.cursor) : middle();
  const step = event.shiftKey ? 4 : 20;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowLeft: () => goTo({ ...cursor, x: cursor.x - step }),
    ArrowRight: () => goTo({ ...cursor, x: cursor.x + step }),
    ArrowUp: () => goTo({ ...cursor, y: cursor.y - step }),
    ArrowDown: () => goTo({ ...cursor, y: cursor.y + step }),
    n: () => visit(cursor, 1),
    p: () => visit(cursor, -1),
    Enter: () => (state.drag ? drop() : tap(cursor)),
    ' ': () => grabOrDrop(cursor),
    Escape: () => (state.drag = undefined),
    Delete: () => erase(cursor),
    Backspace: () => erase(cursor),
    '+': () => zoom(1.4),
    '=': () => zoom(1.4),
    '-': () => zoom(1 / 1.4),
    0: () => (showAll(), (state.cursor = toIsland(middle()))),
    ...Object.fromEntries(TOOLS.map((tool, index) => [index + 1, () => (state.tool = tool)])),
  };
  const action = actions[event.key] ?? actions[event.key.toLowerCase()];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    state.cursor = toIsland(cursor);
    action();
  }
}

/** @type {(event: KeyboardEvent) => void} */
export function onPageKey(event) {
  board.classList.add('keyed');
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches('[type=text], [type=number], textarea');
  if ((event.ctrlKey || event.metaKey) && ['z', 'y'].includes(key) && !isTyping) {
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
  }
}

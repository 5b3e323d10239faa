// A cursor that stands in for the finger.
/** @import { Point } from './geometry.js' */
import { board, middle, shift, showAll, toIsland, toScreen, zoom } from './camera.js';
import { clamp } from './geometry.js';
import { redo, state, undo } from './state.js';
import { TOOLS, drop, erase, postAt, tap } from './tools.js';

/**
 * The board follows, if the cursor would leave it.
 * @type {(point: Point) => void}
 */
function goTo(point) {
  state.cursor = toIsland(point);
  state.drag &&= { ...state.drag, to: state.cursor };
  shift(point, { x: clamp(point.x, 30, board.clientWidth - 30), y: clamp(point.y, 30, board.clientHeight - 30) });
}

/** @type {(cursor: Point, step: number) => void} */
function visit(cursor, step) {
  const { posts } = state.island;
  const next = posts.at(((postAt(cursor) ?? (step > 0 ? -1 : 0)) + step) % posts.length);
  if (next) {
    goTo(toScreen(next));
  }
}

/** @type {(cursor: Point) => void} */
function grabOrDrop(cursor) {
  const from = postAt(cursor);
  if (state.drag || from === undefined) {
    drop();
  } else {
    state.drag = { from, to: toIsland(cursor) };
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
    '-': () => zoom(1 / 1.4),
    0: showAll,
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
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches('[type=text], textarea');
  if ((event.ctrlKey || event.metaKey) && ['z', 'y'].includes(key) && !isTyping) {
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
  }
}

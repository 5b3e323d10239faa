// Fingers and the mouse.
/** @import { Point } from './geometry.js' */
import { board, shift, toIsland } from './camera.js';
import { between, distance } from './geometry.js';
import { moved } from './photo.js';
import { state } from './state.js';
import { dragTo, drop, grab, tap } from './tools.js';

/** A finger that moves fewer pixels has tapped. */
const SLACK = 8;
/** In milliseconds. */
const DOUBLE_TAP = 400;

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {Point | undefined} Where one went down, while that can still be a tap. */
let tapped;
let isDismissing = false;
let lastClosed = -Infinity;

/** @type {(event: MouseEvent) => Point} */
const placeOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** @type {(event: Event) => void} */
export function onSheetTap(event) {
  lastClosed = event.timeStamp;
}

/** @type {(event: PointerEvent) => void} */
export function onPointerDown(event) {
  // Such a tap only puts the keyboard away, or is the second of two on a sheet.
  isDismissing = Boolean(document.activeElement?.matches('[type=text]')) || event.timeStamp < lastClosed + DOUBLE_TAP;
  board.classList.remove('keyed');
  board.focus({ preventScroll: true });
  board.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, placeOf(event));
  tapped = pointers.size === 1 && event.button === 0 ? placeOf(event) : undefined;
  state.drag = state.cursor = undefined;
}

/**
 * One finger goes from `before` to `now`, while the `other` rests.
 * @type {(other: Point, before: Point, now: Point) => void}
 */
function pinch(other, before, now) {
  const scale = (distance(other, now) + 1) / (distance(other, before) + 1);
  const photo = state.tool === 'fit' && (state.drag?.photo ?? state.island.photo);
  if (photo) {
    const [start, end] = [before, now].map(({ x, y }) => (Math.atan2(y - other.y, x - other.x) * 180) / Math.PI);
    const pivot = toIsland(other);
    state.drag = { to: pivot, trail: [], photo: moved(photo, pivot, pivot, scale, end - start) };
  } else {
    shift(between(other, before, 0.5), between(other, now, 0.5), scale);
  }
}

/** @type {(event: PointerEvent) => void} */
export function onPointerMove(event) {
  const before = pointers.get(event.pointerId);
  const now = placeOf(event);
  if (!before || (tapped && distance(tapped, now) < SLACK)) {
    return;
  }
  const other = [...pointers.values()].find((place) => place !== before);
  if (tapped) {
    grab(tapped);
  }
  tapped = undefined;
  pointers.set(event.pointerId, now);
  if (other) {
    pinch(other, before, now);
  } else if (state.drag) {
    dragTo(now, true);
  } else {
    shift(before, now);
  }
}

/** @type {(event: PointerEvent) => void} */
export function onPointerUp(event) {
  if (pointers.delete(event.pointerId) && event.type === 'pointerup') {
    if (!tapped) {
      drop();
    } else if (!isDismissing) {
      tap(tapped);
    }
  }
  state.drag = tapped = undefined;
}

/** @type {(event: WheelEvent) => void} */
export function onWheel(event) {
  event.preventDefault();
  shift(placeOf(event), placeOf(event), Math.exp(-event.deltaY / (event.deltaMode ? 15 : 400)));
}

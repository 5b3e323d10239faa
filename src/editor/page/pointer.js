// Fingers and the mouse.
/** @import { Point } from './geometry.js' */
import { board, shift, toIsland } from './camera.js';
import { between, distance } from './geometry.js';
import { state } from './state.js';
import { drop, postAt, tap } from './tools.js';

/** A finger that moves fewer pixels has tapped. */
const SLACK = 8;

/** @type {Map<number, Point>} */
const pointers = new Map();
/** @type {Point | undefined} Where one went down, while that can still be a tap. */
let tapped;

/** @type {(event: MouseEvent) => Point} */
const placeOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** @type {(event: PointerEvent) => void} */
export function onPointerDown(event) {
  board.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, placeOf(event));
  tapped = pointers.size === 1 && event.button === 0 ? placeOf(event) : undefined;
  state.drag = state.cursor = undefined;
}

/** @type {(event: PointerEvent) => void} */
export function onPointerMove(event) {
  const [before, now] = [pointers.get(event.pointerId), placeOf(event)];
  if (!before || (tapped && distance(tapped, now) < SLACK)) {
    return;
  }
  const from = tapped ? postAt(tapped) : state.drag?.from;
  const other = [...pointers.values()].find((place) => place !== before);
  tapped = undefined;
  pointers.set(event.pointerId, now);
  if (other) {
    shift(between(other, before, 0.5), between(other, now, 0.5), (distance(other, now) + 1) / (distance(other, before) + 1));
  } else if (from === undefined) {
    shift(before, now);
  } else {
    state.drag = { from, to: toIsland(now) };
  }
}

/** @type {(event: PointerEvent) => void} */
export function onPointerUp(event) {
  if (pointers.delete(event.pointerId) && event.type === 'pointerup') {
    if (tapped) {
      tap(tapped);
    } else {
      drop();
    }
  }
  state.drag = tapped = undefined;
}

/** @type {(event: WheelEvent) => void} */
export function onWheel(event) {
  event.preventDefault();
  shift(placeOf(event), placeOf(event), Math.exp(-event.deltaY / (event.deltaMode ? 15 : 400)));
}

// The shelf, as the menu shows it.
import { drawSmall } from './draw.js';
import { element } from './given.js';
import { openLatest, openShelved } from './open.js';
import { copyIsland, deleteIsland, fieldOf, islandOf, shelved } from './shelf.js';
import { state } from './state.js';
import { say, sayCounts, translate } from './words.js';

/** @type {(id: string) => DocumentFragment} */
function entryFor(id) {
  const island = islandOf(id);
  const entry = /** @type {DocumentFragment} */ (element('entry', HTMLTemplateElement).content.cloneNode(true));
  translate(entry);
  const [open] = entry.querySelectorAll('button');
  entry.querySelectorAll('button').forEach((each) => (each.value = id));
  entry.querySelectorAll('canvas').forEach((canvas) => drawSmall(canvas, island));
  entry.querySelector('b')?.append(island.name || say('unnamed'));
  entry.querySelector('small')?.append(sayCounts(island));
  open.setAttribute('aria-current', String(id === state.id));
  return entry;
}

export function listShelf() {
  element('shelf', HTMLElement).replaceChildren(...shelved().map(entryFor));
}

/** @type {(event: MouseEvent) => void} */
export function onShelfClick(event) {
  const pressed = event.target instanceof Element ? event.target.closest('button') : null;
  const id = pressed?.value ?? '';
  if (!fieldOf(id, 'at')) {
    listShelf();
  } else if (pressed?.name === 'open') {
    openShelved(id);
  } else if (pressed?.name === 'copy') {
    openShelved(copyIsland(id));
  } else if (confirm(say('sure', islandOf(id).name || say('unnamed')))) {
    deleteIsland(id);
    followShelf();
  }
}

/** The open island can have been deleted, here or in another tab. */
export function followShelf() {
  if (!fieldOf(state.id, 'at')) {
    openLatest();
  }
  if (element('menu', HTMLDialogElement).open) {
    listShelf();
  }
}

// Wires the page, and opens what it was given or has kept.
/** @import { Photo } from './island.js' */
import { board, keepView, showAll, zoom } from './camera.js';
import { element, given } from './given.js';
import { BLANK, renumbered, swapped, withPath } from './island.js';
import { onBoardKey, onPageKey } from './keyboard.js';
import { followShelf, listShelf, onShelfClick } from './menu.js';
import { migrate } from './migrate.js';
import { openFile, openIsland, openLatest, openPhoto, openShelved, openText } from './open.js';
import { middleOf, moved, straightened } from './photo.js';
import { onPointerDown, onPointerMove, onPointerUp, onSheetTap, onWheel } from './pointer.js';
import { fieldOf, setField, stepsOf } from './shelf.js';
import { button, input, show, write } from './show.js';
import { change, redo, refresh, rename, state, travel, undo } from './state.js';
import { keep, kept } from './storage.js';
import { likelyPaths } from './suggest.js';
import { TOOLS } from './tools.js';
import { LANGUAGES, firstKnown, say, speak } from './words.js';

const languages = element('language', HTMLSelectElement);

/**
 * Each event acts on the island as it is kept at that moment.
 * @type {<K extends keyof GlobalEventHandlersEventMap>(target: HTMLElement, type: K, act: (event: GlobalEventHandlersEventMap[K]) => unknown) => void}
 */
function on(target, type, act) {
  target.addEventListener(type, async (event) => {
    refresh();
    const done = act(event);
    if (done instanceof Promise) {
      await done;
    }
    keepView();
    show();
  });
}

/** @type {(id: string, open: (file: File) => Promise<void>) => void} */
function offerPicker(id, open) {
  const picker = input(`${id}-picker`);
  on(button(id), 'click', () => picker.click());
  on(picker, 'change', async () => {
    const [file] = picker.files ?? [];
    await (file && open(file));
    picker.value = '';
  });
}

async function copyCode() {
  const field = element('code', HTMLTextAreaElement);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    write('copy', say('copied'));
  } catch {
    write('copy', say('not-copied'));
  }
}

function openPasted() {
  const field = element('pasted', HTMLTextAreaElement);
  element('menu', HTMLDialogElement).close();
  openText(field.value);
  field.value = '';
}

/** @type {(adjust: (photo: Photo) => Photo | undefined) => () => void} */
const adjusting = (adjust) => () => change({ ...state.island, photo: state.island.photo && adjust(state.island.photo) });

/** @type {(scale: number, degrees: number) => () => void} */
const nudging = (scale, degrees) => adjusting((photo) => moved(photo, middleOf(photo.corners), middleOf(photo.corners), scale, degrees));

const clicks = {
  ...Object.fromEntries([...TOOLS, 'fit', 'versions'].map((tool) => [tool, () => Object.assign(state, { tool, notice: '' })])),
  leave: () => (state.tool = 'plain'),
  undo,
  redo,
  'zoom-in': () => zoom(1.4),
  'zoom-out': () => zoom(1 / 1.4),
  'show-all': showAll,
  accept: () => change(likelyPaths(state.island).reduce(withPath, state.island), say('accept')),
  more: () => (listShelf(), element('menu', HTMLDialogElement).showModal()),
  'first-photo': () => button('photo').click(),
  'no-photo': adjusting(() => undefined),
  smaller: nudging(1 / 1.04, 0),
  larger: nudging(1.04, 0),
  'turn-left': nudging(1, -2),
  'turn-right': nudging(1, 2),
  quarter: nudging(1, 90),
  straighten: adjusting(straightened),
  'open-code': openPasted,
  'open-draft': () => openShelved(button('open-draft').value),
  renumber: () => change(renumbered(state.island), say('renumber')),
  clear: () => openIsland(BLANK),
  done: () => (write('copy', say('copy')), element('result', HTMLDialogElement).showModal()),
  copy: copyCode,
};
Object.entries(clicks).forEach(([id, act]) => on(button(id), 'click', act));
offerPicker('file', openFile);
offerPicker('photo', openPhoto);
on(element('shelf', HTMLElement), 'click', onShelfClick);
[input('name'), input('result-name')].forEach((field) => on(field, 'input', () => rename(field.value)));
on(input('fade'), 'input', () => setField(state.id, 'fade', input('fade').value));
on(input('version'), 'input', () => travel(stepsOf(state.id)[input('version').valueAsNumber]));
on(element('numbering', HTMLDialogElement), 'submit', () => {
  change(swapped(state.island, Number(input('number').defaultValue) - 1, input('number').valueAsNumber - 1));
});
on(languages, 'change', () => (speak(languages.value), keep('language', languages.value), listShelf()));
document.querySelectorAll('dialog').forEach((sheet) => sheet.addEventListener('pointerup', onSheetTap));
on(board, 'pointerdown', onPointerDown);
on(board, 'pointermove', onPointerMove);
on(board, 'pointerup', onPointerUp);
on(board, 'pointercancel', onPointerUp);
on(board, 'wheel', onWheel);
// Or a quick drag counts as a fling, and a tap goes on to a sheet that it has opened.
['touchmove', 'touchend'].forEach((type) => board.addEventListener(type, (event) => event.cancelable && event.preventDefault()));
on(board, 'keydown', onBoardKey);
on(document.body, 'keydown', onPageKey);

for (const [name, ink] of Object.entries(given.inks)) {
  document.documentElement.style.setProperty(`--${name}`, ink);
}
for (const [name, shape] of Object.entries(given.shapes)) {
  element(`${name}-shape`, SVGPathElement).setAttribute('d', shape);
}
await migrate();
languages.append(...LANGUAGES.map((tag) => new Option(given.words[tag]['own-name'], tag)));
languages.value = firstKnown([kept('language'), given.language, ...navigator.languages]);
speak(languages.value);
element('preview', HTMLElement).remove();
element('editor', HTMLElement).hidden = false;

function arrive() {
  const code = location.hash.slice(1) || given.code;
  if (fieldOf(history.state?.id, 'at')) {
    openShelved(history.state.id);
  } else if (code) {
    openText(code);
  } else {
    openLatest();
  }
  show();
}
arrive();
addEventListener('hashchange', arrive);
addEventListener('storage', () => (followShelf(), refresh(), show()));
new ResizeObserver(show).observe(board);

// Wires the page, and opens what it was given or has kept.
import { board, showAll, zoom } from './camera.js';
import { toFile } from './file.js';
import { element, given } from './given.js';
import { BLANK, renumbered } from './island.js';
import { onBoardKey, onPageKey } from './keyboard.js';
import { layPhoto, openFile, openPhoto, openText } from './open.js';
import { onPointerDown, onPointerMove, onPointerUp, onWheel } from './pointer.js';
import { button, show, write } from './show.js';
import { amend, change, firstCode, keep, kept, redo, state, undo } from './state.js';
import { likelyPaths } from './suggest.js';
import { TOOLS } from './tools.js';
import { LANGUAGES, firstKnown, say, speak } from './words.js';

const menu = element('menu', HTMLDialogElement);
const languages = element('language', HTMLSelectElement);
const nameField = element('name', HTMLInputElement);

/** @type {<K extends keyof HTMLElementEventMap>(target: HTMLElement, type: K, act: (event: HTMLElementEventMap[K]) => unknown) => void} */
function on(target, type, act) {
  target.addEventListener(type, async (event) => {
    await act(event);
    show();
  });
}

/** @type {(id: string, open: (file: File) => Promise<void>) => void} */
function offerPicker(id, open) {
  const picker = element(`${id}-picker`, HTMLInputElement);
  on(button(id), 'click', () => picker.click());
  on(picker, 'change', async () => {
    const [file] = picker.files ?? [];
    picker.value = '';
    await (file && open(file));
  });
}

function download() {
  const href = URL.createObjectURL(new Blob([toFile(state.island)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${state.island.name.trim() || 'island'}.json` }).click();
}

async function copyCode() {
  const field = element('code', HTMLTextAreaElement);
  // It stays selected for copying by hand, where the browser keeps the clipboard from the page.
  field.select();
  await navigator.clipboard?.writeText(field.value).then(() => write('copy', say('copied')), () => {});
}

const clicks = {
  ...Object.fromEntries(TOOLS.map((tool) => [tool, () => Object.assign(state, { tool, notice: '' })])),
  undo,
  redo,
  'zoom-in': () => zoom(1.4),
  'zoom-out': () => zoom(1 / 1.4),
  'show-all': showAll,
  accept: () => change({ ...state.island, paths: [...state.island.paths, ...likelyPaths(state.island)] }),
  more: () => menu.showModal(),
  'first-photo': () => button('photo').click(),
  'no-photo': () => layPhoto(''),
  'open-code': () => openText(element('pasted', HTMLTextAreaElement).value),
  renumber: () => change(renumbered(state.island)),
  clear: () => change(BLANK),
  done: () => (write('copy', say('copy')), element('result', HTMLDialogElement).showModal()),
  copy: copyCode,
  download,
};
Object.entries(clicks).forEach(([id, act]) => on(button(id), 'click', act));
offerPicker('file', openFile);
offerPicker('photo', openPhoto);
on(nameField, 'input', () => amend({ ...state.island, name: nameField.value }));
on(languages, 'change', () => (speak(languages.value), keep('language', languages.value)));
on(board, 'pointerdown', onPointerDown);
on(board, 'pointermove', onPointerMove);
on(board, 'pointerup', onPointerUp);
on(board, 'pointercancel', onPointerUp);
on(board, 'wheel', onWheel);
// Or a quick drag counts as a fling, and the browser spends the next tap on stopping it.
board.addEventListener('touchmove', (event) => event.preventDefault());
on(board, 'keydown', onBoardKey);
on(document.body, 'keydown', onPageKey);
addEventListener('hashchange', () => location.reload());

for (const [name, ink] of Object.entries(given.inks)) {
  document.documentElement.style.setProperty(`--${name}`, ink);
}
for (const [name, shape] of Object.entries(given.shapes)) {
  element(`${name}-shape`, SVGPathElement).setAttribute('d', shape);
}
languages.append(...LANGUAGES.map((tag) => new Option(given.words[tag]['own-name'], tag)));
languages.value = firstKnown([kept('language'), given.language, ...navigator.languages]);
speak(languages.value);

const work = kept('island');
if (firstCode) {
  openText(firstCode);
}
const { notice } = state;
state.past = [];
// Undo leads back to the island as it was given.
if (work) {
  change(JSON.parse(work));
}
await layPhoto(kept('photo'));
state.notice = notice;
showAll();
new ResizeObserver(show).observe(board);

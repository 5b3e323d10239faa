// Opening islands, files, codes and photos. Nothing that is opened replaces anything.
/** @import { Island } from './island.js' */
import { restoreView, showAll } from './camera.js';
import { toCode } from './code.js';
import { fromText } from './file.js';
import { element } from './given.js';
import { BLANK } from './island.js';
import { laid } from './photo.js';
import { keepPicture } from './pictures.js';
import { Refusal } from './refusal.js';
import { drawingOf, fieldOf, islandOf, newId, setField, shelve, shelved, stepsOf } from './shelf.js';
import { change, refresh, state } from './state.js';
import { say } from './words.js';

const FILE_LIMIT = 512 * 1024;
const PHOTO_MEGABYTES = 40;
/** In pixels. */
const PHOTO_SIDE = 1600;

/** @type {(id: string) => void} */
export function openShelved(id) {
  Object.assign(state, { id, tool: 'plain', cursor: undefined, notice: '' });
  setField(id, 'used', newId());
  // A reload comes back to it, while a new tab goes by the link.
  history.replaceState({ id }, '');
  refresh();
  restoreView();
}

/** @type {(id: string, island: Island) => boolean} */
function looksLike(id, island) {
  return fieldOf(id, 'name') === island.name && drawingOf(islandOf(id)) === drawingOf(island);
}

/**
 * One that nobody has touched is used again. If it has a changed draft, that is offered too.
 * @type {(island: Island) => void}
 */
export function openIsland(island) {
  const origin = island.posts.length > 0 ? toCode(island) : '';
  const kin = shelved().filter((id) => fieldOf(id, 'origin') === origin);
  const draft = kin.find((id) => origin && !looksLike(id, island));
  openShelved(kin.find((id) => looksLike(id, island) && stepsOf(id).length === 1) ?? shelve(island, origin));
  if (draft) {
    element('open-draft', HTMLButtonElement).value = draft;
    element('choice', HTMLDialogElement).showModal();
  }
}

export function openLatest() {
  const [latest] = shelved();
  return latest ? openShelved(latest) : openIsland(BLANK);
}

/** @type {(text: string) => void} */
export function openText(text) {
  try {
    openIsland(fromText(text));
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    if (!state.id) {
      openLatest();
    }
    state.notice = say('unusable', say(error.message, ...error.values));
  }
}

/** @type {(file: File) => Promise<void>} */
export async function openFile(file) {
  if (file.type.startsWith('image/')) {
    return openPhoto(file);
  }
  if (file.size > FILE_LIMIT) {
    state.notice = say('unusable', say('large-file', FILE_LIMIT / 1024));
    return;
  }
  // The browser's reader goes by a byte order mark, as the bot does.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  openText(String(reader.result));
}

/** @type {(file: File) => Promise<void>} */
export async function openPhoto(file) {
  const isTooLarge = file.size > PHOTO_MEGABYTES * 1e6;
  const bitmap = isTooLarge ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) {
    state.notice = isTooLarge ? say('large-photo', PHOTO_MEGABYTES) : say('bad-photo');
    return;
  }
  const scale = PHOTO_SIDE / Math.max(bitmap.width, bitmap.height);
  const copy = Object.assign(document.createElement('canvas'), { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext('2d'));
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, copy.width, copy.height);
  pen.drawImage(bitmap, 0, 0, copy.width, copy.height);
  const picture = newId();
  await keepPicture(picture, copy.toDataURL('image/jpeg', 0.8));
  refresh();
  change({ ...state.island, photo: laid(picture, copy, state.island.posts) });
  state.tool = 'fit';
  showAll();
}

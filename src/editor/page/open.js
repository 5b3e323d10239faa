// Opening files, codes and photos. What cannot be opened changes nothing.
import { showAll } from './camera.js';
import { fromText } from './file.js';
import { Refusal } from './refusal.js';
import { change, keep, state } from './state.js';
import { say } from './words.js';

const FILE_LIMIT = 512 * 1024;
/** In pixels. It has to fit in the browser's storage. */
const PHOTO_SIDE = 1600;

/** @type {(text: string) => void} */
export function openText(text) {
  try {
    change(fromText(text));
    showAll();
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    state.notice = say('unusable', say(error.message, ...error.values));
  }
}

/** @type {(file: File) => Promise<void>} */
export async function openFile(file) {
  if (file.type.startsWith('image/')) {
    return openPhoto(file);
  }
  // The browser's reader goes by a byte order mark, as the bot does.
  const reader = new FileReader();
  reader.readAsText(file.size > FILE_LIMIT ? new Blob() : file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  openText(String(reader.result));
}

/** @type {(file: File) => Promise<void>} */
export async function openPhoto(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) {
    state.notice = say('bad-photo');
    return;
  }
  const [copy, scale] = [document.createElement('canvas'), PHOTO_SIDE / Math.max(picture.width, picture.height)];
  [copy.width, copy.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext('2d'));
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, copy.width, copy.height);
  pen.drawImage(picture, 0, 0, copy.width, copy.height);
  await layPhoto(copy.toDataURL('image/jpeg', 0.7));
  showAll();
}

/**
 * An empty address takes it away.
 * @type {(address: string) => Promise<void>}
 */
export async function layPhoto(address) {
  const photo = Object.assign(new Image(), { src: address });
  state.photo = await photo.decode().then(() => photo, () => undefined);
  state.notice = '';
  keep('photo', address);
}

// Carrying over what the page of release 0.1.0 kept: one island, photo and language for each address.
/** @import { Island } from './island.js' */
import { toCode } from './code.js';
import { fromText } from './file.js';
import { BLANK } from './island.js';
import { laid } from './photo.js';
import { isPictureKept, keepPicture } from './pictures.js';
import { addStep, newId, setField, shelve } from './shelf.js';
import { discard, isAllKept, keep, kept, keysAfter } from './storage.js';

/** @type {(read: () => Island) => Island} */
function orBlank(read) {
  try {
    return { ...BLANK, ...read() };
  } catch {
    return BLANK;
  }
}

/** @type {(address: string) => Promise<void>} */
async function carryOver(address) {
  const first = orBlank(() => fromText(address));
  const work = orBlank(() => (kept(`island ${address}`) ? JSON.parse(kept(`island ${address}`)) : first));
  const image = Object.assign(new Image(), { src: kept(`photo ${address}`) });
  const photo = await image.decode().then(() => laid(newId(), image, []), () => undefined);
  if (photo) {
    await keepPicture(photo.picture, image.src);
  }
  // The photo goes first, as the storage can be full of them.
  if (!photo || isPictureKept(photo.picture)) {
    discard(`photo ${address}`);
  }
  const id = shelve(first, first.posts.length > 0 ? toCode(first) : '');
  addStep(id, { ...work, photo });
  setField(id, 'name', work.name);
  if (isAllKept()) {
    discard(`island ${address}`);
  }
}

export async function migrate() {
  for (const address of new Set([...keysAfter('photo '), ...keysAfter('island ')])) {
    await (kept(`island ${address}`) || kept(`photo ${address}`) ? carryOver(address) : discard(`photo ${address}`));
  }
  for (const address of keysAfter('language ')) {
    keep('language', kept('language') || kept(`language ${address}`));
    discard(`language ${address}`);
  }
}

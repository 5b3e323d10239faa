// The photos' pixels, as data addresses. They would soon fill the storage that the islands are in.

/** @type {Map<string, string>} Those that the browser has refused. */
const unkeptPictures = new Map();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/**
 * It rejects unless the change is stored.
 * @type {<T>(use: (pictures: IDBObjectStore) => IDBRequest<T>) => Promise<T>}
 */
async function withPictures(use) {
  const opening = indexedDB.open('chartagon');
  opening.onupgradeneeded = () => opening.result.createObjectStore('pictures');
  const database = await answerTo(opening);
  const transaction = database.transaction('pictures', 'readwrite');
  const request = use(transaction.objectStore('pictures'));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

/** @type {(id: string) => boolean} */
export const isPictureKept = (id) => !unkeptPictures.has(id);

/** @type {(id: string, address: string) => Promise<unknown>} */
export function keepPicture(id, address) {
  return withPictures((pictures) => pictures.put(address, id)).catch(() => unkeptPictures.set(id, address));
}

/** @type {(id: string) => Promise<string | undefined>} */
export async function keptPicture(id) {
  return unkeptPictures.get(id) ?? withPictures((pictures) => pictures.get(id)).catch(() => undefined);
}

/** @type {(id: string) => Promise<unknown>} */
export const discardPicture = (id) => withPictures((pictures) => pictures.delete(id)).catch(() => undefined);

// What the browser keeps. What it refuses stays here, and is offered again with each change.

/** @type {Map<string, string>} In the order written, so that no step is kept without those before it. */
const unkept = new Map();

/** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function flush() {
  for (const [key, text] of unkept) {
    if (!attempt((storage) => (storage.setItem(`chartagon ${key}`, text), true))) {
      return;
    }
    unkept.delete(key);
  }
}

export const isAllKept = () => unkept.size === 0;

/** @type {(key: string) => string} */
export const kept = (key) => unkept.get(key) ?? attempt((storage) => storage.getItem(`chartagon ${key}`)) ?? '';

/** @type {(key: string, text: string) => void} */
export function keep(key, text) {
  unkept.delete(key);
  unkept.set(key, text);
  flush();
}

/** @type {(key: string) => void} */
export function discard(key) {
  unkept.delete(key);
  attempt((storage) => storage.removeItem(`chartagon ${key}`));
  flush();
}

/**
 * What follows `start` in each key that begins with it.
 * @type {(start: string) => string[]}
 */
export function keysAfter(start) {
  const stored = (attempt(Object.keys) ?? []).flatMap((key) => key.match(/^chartagon (.*)/s)?.[1] ?? []);
  const keys = [...new Set([...stored, ...unkept.keys()])];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

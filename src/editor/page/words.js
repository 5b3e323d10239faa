/** @import { Island } from './island.js' */
import { given } from './given.js';
import { harbors } from './island.js';

export const LANGUAGES = Object.keys(given.words);

/** @type {(tags: (string | null | undefined)[]) => string} */
export function firstKnown(tags) {
  /** @type {(tag: string) => string} */
  const base = (tag) => tag.split('-')[0];
  return tags.flatMap((tag) => LANGUAGES.filter((known) => base(known) === base(tag ?? '')))[0] ?? 'en';
}

/** @type {(id: string, ...values: (string | number)[]) => string} */
export function say(id, ...values) {
  return given.words[document.documentElement.lang][id].replace(/%(\d)/g, (_, slot) => String(values[slot - 1]));
}

/** @type {(posts: number[]) => string} */
export function sayPosts(posts) {
  return posts.map((post, at) => (at < 8 ? post + 1 : '…')).slice(0, 9).join(', ');
}

/** @type {(island: Island) => string} */
export const sayCounts = (island) => say('counts', island.posts.length, island.paths.length, harbors(island));

/** @type {(language: string) => void} */
export function speak(language) {
  document.documentElement.lang = language;
  translate(document);
}

/** @type {(part: ParentNode) => void} */
export function translate(part) {
  for (const node of part.querySelectorAll('[data-text]')) {
    node.textContent = say(node.getAttribute('data-text') ?? '');
  }
  for (const node of part.querySelectorAll('[data-label]')) {
    const hint = node.matches('input, textarea') ? ['placeholder'] : node.matches('button') ? ['title'] : [];
    for (const attribute of ['aria-label', ...hint]) {
      node.setAttribute(attribute, say(node.getAttribute('data-label') ?? ''));
    }
  }
}

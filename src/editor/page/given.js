// What the program has written into the page.
/** @import { Terrain } from './island.js' */

/**
 * @typedef {object} Given
 * @property {string} code Of the island to begin with, or empty.
 * @property {string | null} language Of whoever asked for the page.
 * @property {Record<string, Record<string, string>>} words By language and id.
 * @property {Record<string, string>} inks The board's colors.
 * @property {Record<Terrain | 'anchor', string>} shapes SVG paths with a radius of 100.
 */

/** @type {<T extends Element>(id: string, kind: new () => T) => T} */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) {
    return found;
  }
  throw new TypeError(`the page lacks ${id}`);
}

/** @type {Given} */
export const given = JSON.parse(element('given', HTMLScriptElement).text);

// Elements are only ever built, and never parsed from text, so that nobody's words become markup.

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, properties: Partial<HTMLElementTagNameMap[K]>, ...children: (Node | string)[]) => HTMLElementTagNameMap[K]} */
export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @type {<T extends HTMLElement>(id: string, kind: new () => T) => T} */
export function part(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) {
    throw new TypeError(id);
  }
  return node;
}

// A message as elements.
/** @import { Block, Message, Span, Spot } from './session.js' */
import { make } from './dom.js';

/**
 * @typedef {object} Handlers
 * @property {(id: string, chosen: string | null) => void} press
 * @property {(channel: string) => void} goTo
 * @property {(line: string) => void} type
 */

/** @type {(address: string, text: string) => HTMLElement} */
const link = (address, text) => make('a', { href: address, target: '_blank', rel: 'noreferrer' }, text);

/** @type {(span: Span, on: Handlers) => Node | string} */
function drawSpan(span, on) {
  switch (span.kind) {
    case 'words': return span.text;
    case 'bold': return make('b', {}, span.text);
    case 'code': return make('code', {}, span.text);
    case 'mention': return make('b', { className: 'mention' }, span.text);
    case 'link': return link(span.text, span.text);
    case 'command': return make('button', { className: 'command', onclick: () => on.type(`${span.text} `) }, span.text);
    case 'channel': return make('button', { className: 'channel', onclick: () => on.goTo(span.name) }, span.text);
  }
}

/**
 * Keys and screen readers have the buttons below the picture.
 * @type {(spot: Spot, on: Handlers) => HTMLElement}
 */
function drawSpot({ x, y, label, id, chosen }, on) {
  const spot = make('button', { className: 'spot', title: label, tabIndex: -1, ariaHidden: 'true', onclick: () => on.press(id, chosen) });
  spot.style.setProperty('--x', String(x));
  spot.style.setProperty('--y', String(y));
  return spot;
}

/** @type {(block: Block, on: Handlers) => HTMLElement} */
function drawBlock(block, on) {
  switch (block.kind) {
    case 'line':
    case 'item':
    case 'note':
      return make('p', { className: block.kind }, ...block.spans.map((span) => drawSpan(span, on)));
    case 'picture':
      return make('figure', {}, make('img', { src: block.address, alt: block.alt ?? block.name }), ...block.spots.map((spot) => drawSpot(spot, on)));
    case 'file':
      return make('div', { className: 'row' }, make('a', { href: block.address, download: block.name }, block.name));
    case 'buttons':
      return make('div', { className: 'row' }, ...block.buttons.map(({ id, label, tone }) =>
        tone === 'link' ? link(id, label) : make('button', { className: tone, onclick: () => on.press(id, null) }, label)));
    case 'menu': {
      const choices = block.choices.map(({ label, value }) => make('option', { value }, label));
      const menu = make('select', { ariaLabel: block.prompt }, make('option', { disabled: true, selected: true }, block.prompt), ...choices);
      menu.onchange = () => (on.press(block.id, menu.value), (menu.selectedIndex = 0));
      // In a closed menu, an arrow key would choose at once.
      menu.onkeydown = (event) => void (event.key.startsWith('Arrow') && (event.preventDefault(), menu.showPicker()));
      return menu;
    }
  }
}

/**
 * It is ready when its pictures are, so that nothing jumps under a finger.
 * @type {(message: Message, edited: string, on: Handlers) => Promise<HTMLElement>}
 */
export async function drawMessage({ heading, isEdited, blocks }, edited, on) {
  const remark = make('p', { className: 'note' }, [heading, isEdited && edited].filter(Boolean).join(' · '));
  const article = make('article', { className: heading ? 'private' : '', tabIndex: -1 }, ...blocks.map((block) => drawBlock(block, on)), remark);
  await Promise.allSettled(Array.from(article.querySelectorAll('img'), (picture) => picture.decode()));
  return article;
}

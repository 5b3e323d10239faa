// Brings the page up to date with the state.
/** @import { Problem } from './checks.js' */
/** @import { Island } from './island.js' */
import { toScreen } from './camera.js';
import { problems } from './checks.js';
import { toCode } from './code.js';
import { draw } from './draw.js';
import { toFile } from './file.js';
import { element } from './given.js';
import { PATH_LIMIT, neighbors } from './island.js';
import { perspective } from './photo.js';
import { isPictureKept, keptPicture } from './pictures.js';
import { fieldOf, previousStep, stepsOf } from './shelf.js';
import { nextStep, state } from './state.js';
import { isAllKept } from './storage.js';
import { likelyPaths } from './suggest.js';
import { TOOLS, postAt } from './tools.js';
import { say, sayCounts, sayPosts } from './words.js';

/** @type {(id: string) => HTMLButtonElement} */
export const button = (id) => element(id, HTMLButtonElement);

/** @type {(id: string) => HTMLInputElement} */
export const input = (id) => element(id, HTMLInputElement);

/**
 * A screen reader repeats whatever is set anew.
 * @type {(id: string, text: string) => void}
 */
export function write(id, text) {
  const node = element(id, HTMLElement);
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** @type {(id: string, isShown: unknown) => void} */
function reveal(id, isShown) {
  element(id, HTMLElement).hidden = !isShown;
}

/** @type {(problem: Problem) => string} */
const describe = ({ id, posts }) => say(id, id === 'many-paths' ? PATH_LIMIT : sayPosts(posts));

/** @type {() => string} */
function underCursor() {
  const post = state.cursor && postAt(toScreen(state.cursor));
  if (post === undefined) {
    return '';
  }
  const { terrain, harbor } = state.island.posts[post];
  const kinds = [say(terrain), ...(harbor ? [say('harbor')] : [])];
  return `${post + 1}: ${kinds.join(', ')} → ${sayPosts(neighbors(state.island, post))}`;
}

function hint() {
  const { tool, island } = state;
  if (tool === 'fit') {
    return say(island.photo?.isStraight ? 'how-pull' : 'how-fit');
  }
  return say(['harbor', 'move', 'delete', 'versions'].includes(tool) ? `how-${tool}` : 'how-draw');
}

function showPhoto() {
  const image = element('picture', HTMLImageElement);
  const photo = state.drag?.photo ?? state.island.photo;
  reveal('picture', photo);
  if (!photo) {
    return;
  }
  if (image.dataset.picture !== photo.picture) {
    image.dataset.picture = photo.picture;
    image.removeAttribute('src');
    keptPicture(photo.picture).then((address) => address && image.dataset.picture === photo.picture && (image.src = address));
  }
  input('fade').value = fieldOf(state.id, 'fade') || '0.8';
  image.style.opacity = input('fade').value;
  image.style.transform = String(perspective(photo.marks, photo.corners.map(toScreen)));
}

/** @type {(island: Island, found: Problem[]) => void} */
function showResult(island, found) {
  const name = island.name.trim();
  const isReady = name !== '' && !found.some((problem) => problem.isRefused);
  write('problems', [...(name ? [] : [say('ask-name')]), ...found.map(describe)].join('\n'));
  reveal('ready', isReady);
  element('code', HTMLTextAreaElement).value = isReady ? toCode(island) : '';
  const href = `data:application/json,${encodeURIComponent(toFile(island))}`;
  Object.assign(element('download', HTMLAnchorElement), { href, download: `${name || 'island'}.json` });
}

/** Panning changes none of this. */
let judged = { island: state.island, found: problems(state.island), offered: likelyPaths(state.island) };

export function show() {
  const { island } = state;
  if (state.tool === 'fit' && !island.photo) {
    state.tool = 'plain';
  }
  const { tool } = state;
  if (judged.island !== island) {
    judged = { island, found: problems(island), offered: likelyPaths(island) };
  }
  const { found, offered } = judged;
  // What is only not drawn yet is told under Done.
  const slips = found.filter(({ id }) => !['lone', 'few-posts'].includes(id) && (id !== 'few-harbors' || island.paths.length > 0));
  draw(offered, slips.flatMap((problem) => problem.posts));
  showPhoto();
  showResult(island, found);

  const isKept = isAllKept() && (!island.photo || isPictureKept(island.photo.picture));
  write('warning', isKept ? '' : say('not-kept'));
  write('alarm', state.notice || (slips[0] && tool !== 'fit' ? describe(slips[0]) : ''));
  write('hint', hint());
  write('under-cursor', underCursor());
  write('news', state.news);
  write('counts', sayCounts(island));
  for (const field of [input('name'), input('result-name')].filter(({ value }) => value !== island.name)) {
    field.value = island.name;
  }
  TOOLS.forEach((each) => button(each).setAttribute('aria-pressed', String(each === tool)));
  button('undo').disabled = !previousStep(state.id);
  button('redo').disabled = !nextStep();
  const isDrawing = TOOLS.includes(tool);
  reveal('tools', isDrawing);
  reveal('fitting', tool === 'fit');
  reveal('version', tool === 'versions');
  reveal('leave', !isDrawing);
  reveal('accept', isDrawing && offered.length > 0);
  reveal('first-photo', isDrawing && island.posts.length === 0 && !island.photo);
  reveal('fit', isDrawing && island.photo);
  reveal('no-photo', island.photo);
  if (tool === 'versions') {
    const steps = stepsOf(state.id);
    Object.assign(input('version'), { max: steps.length - 1, value: steps.indexOf(fieldOf(state.id, 'at')) });
  }
}

// Brings the page up to date with the state.
/** @import { Problem } from './checks.js' */
import { toScreen } from './camera.js';
import { problems } from './checks.js';
import { toCode } from './code.js';
import { draw } from './draw.js';
import { element } from './given.js';
import { PATH_LIMIT, harbors, neighbors } from './island.js';
import { state } from './state.js';
import { likelyPaths } from './suggest.js';
import { TOOLS, postAt } from './tools.js';
import { say, sayPosts } from './words.js';

/** @type {(id: string) => HTMLButtonElement} */
export const button = (id) => element(id, HTMLButtonElement);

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

/** Panning changes none of this. */
let judged = { island: state.island, found: problems(state.island), offered: likelyPaths(state.island) };

export function show() {
  const { island, tool } = state;
  if (judged.island !== island) {
    judged = { island, found: problems(island), offered: likelyPaths(island) };
  }
  const { found, offered } = judged;
  // Until the first path, every post would be a lone one.
  const [worst] = island.paths.length > 0 ? found : [];
  draw(offered, worst?.posts ?? []);

  const alarm = state.notice || (state.isKept ? worst && describe(worst) : say('not-kept'));
  write('alarm', alarm ?? '');
  write('hint', say(['harbor', 'move', 'delete'].includes(tool) ? `how-${tool}` : 'how-draw'));
  write('under-cursor', underCursor());
  write('counts', say('counts', island.posts.length, island.paths.length, harbors(island)));
  element('name', HTMLInputElement).value = island.name;
  TOOLS.forEach((each) => button(each).setAttribute('aria-pressed', String(each === tool)));
  button('undo').disabled = state.past.length === 0;
  button('redo').disabled = state.future.length === 0;
  button('accept').hidden = offered.length === 0;
  button('first-photo').hidden = island.posts.length > 0 || Boolean(state.photo);
  button('no-photo').hidden = !state.photo;

  const isRefused = found.some((problem) => problem.isRefused);
  write('problems', found.map(describe).join('\n'));
  element('ready', HTMLElement).hidden = isRefused;
  element('code', HTMLTextAreaElement).value = isRefused ? '' : toCode(island);
}

// Map files. It accepts what the bot does, and also an island that is not finished.
/** @import { Island, Post } from './island.js' */
import { fromCode } from './code.js';
import { BLANK, PATH_LIMIT, POST_LIMIT, TERRAINS, pathBetween } from './island.js';
import { Refusal } from './refusal.js';

const NAME_LIMIT = 60;

/** @type {(island: Island) => string} */
export function toFile({ name, posts, paths }) {
  const lines = posts.map((post, index) => `\n${JSON.stringify({ id: index + 1, ...post })}`);
  return `{"name":${JSON.stringify(name.trim())},"posts":[${lines}],\n"paths":${JSON.stringify(paths.map(([a, b]) => [a + 1, b + 1]))}}\n`;
}

/**
 * Reads a map file, a game record or a code.
 * @type {(text: string) => Island}
 */
export function fromText(text) {
  const isJson = !text.trimStart().startsWith('<') && text.includes('{') && /posts|paths|"map"/i.test(text);
  const island = isJson ? fromJson(parsed(text)) : text.includes('{') ? undefined : fromCode(text);
  if (!island) {
    throw new Refusal('not-a-map');
  }
  const { name, posts, paths } = island;
  if (posts.length > POST_LIMIT) {
    throw new Refusal('post-count', POST_LIMIT, posts.length);
  }
  for (const [a, b] of paths) {
    if (!posts[a] || !posts[b]) {
      throw new Refusal('loose-path', a + 1, b + 1);
    }
    if (a === b) {
      throw new Refusal('loop', a + 1);
    }
  }
  const far = posts.findIndex(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > 1e12);
  if (far >= 0) {
    throw new Refusal('off-the-chart', far + 1);
  }
  const distinct = [...new Map(paths.map((path) => [String(path), path])).values()];
  if (distinct.length > PATH_LIMIT) {
    throw new Refusal('path-count', PATH_LIMIT, distinct.length);
  }
  return { ...BLANK, name: [...name.trim()].slice(0, NAME_LIMIT).join(''), posts, paths: distinct };
}

/** @type {(text: string) => unknown} */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('broken-file');
  }
}

/** @type {(json: unknown) => Island | undefined} */
function fromJson(json) {
  const file = fields(json);
  if (file.posts === undefined && file.map !== undefined) {
    return typeof file.map === 'string' ? fromCode(file.map) : fromJson(file.map);
  }
  const entries = list(file.posts).map(fields);
  const ids = entries.map((entry) => number(entry.id));
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated !== undefined) {
    throw new Refusal('repeated-id', repeated);
  }
  const posts = ids.map((_, index) => {
    if (!ids.includes(index + 1)) {
      throw new Refusal('missing-id', index + 1);
    }
    return toPost(entries[ids.indexOf(index + 1)]);
  });
  const paths = list(file.paths).map((path) => {
    const ends = list(path).map(number);
    return ends.length === 2 ? pathBetween(ends[0] - 1, ends[1] - 1) : broken();
  });
  return { ...BLANK, name: String(file.name ?? ''), posts, paths };
}

/** @type {(entry: Record<string, unknown>) => Post} */
function toPost({ x, y, terrain, harbor, harbour }) {
  const flag = String(harbor ?? harbour ?? false).trim();
  return {
    x: number(x),
    y: number(y),
    terrain: TERRAINS.find((known) => known === String(terrain).trim().toLowerCase().replace(/s$/, '')) ?? broken(),
    harbor: /^(true|yes|on|1)$/i.test(flag) || (!/^(false|no|off|0)$/i.test(flag) && broken()),
  };
}

/** @type {() => never} */
function broken() {
  throw new Refusal('broken-file');
}

/** @type {(value: unknown) => Record<string, unknown>} */
function fields(value) {
  return Object.fromEntries(Object.entries(value ?? broken()).map(([key, field]) => [key.toLowerCase(), field]));
}

/** @type {(value: unknown) => unknown[]} */
const list = (value) => (Array.isArray(value) ? value : broken());

/** @type {(value: unknown) => number} */
function number(value) {
  const text = typeof value === 'object' ? '' : String(value).trim();
  return /^[-+.\de]+$/i.test(text) && Number.isFinite(Number(text)) ? Number(text) : broken();
}

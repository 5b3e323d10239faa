import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { problems } from '../../src/editor/page/checks.js';
import { toCode } from '../../src/editor/page/code.js';
import { fromText, toFile } from '../../src/editor/page/file.js';
import { renumbered, withoutPost } from '../../src/editor/page/island.js';
import { Refusal } from '../../src/editor/page/refusal.js';
import { likelyPaths } from '../../src/editor/page/suggest.js';

const read = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');
const posts = (...places) => places.map(([x, y]) => ({ x, y, terrain: 'plain', harbor: true }));

function outcome(text) {
  try {
    const island = fromText(text);
    const id = problems(island).find((problem) => problem.isRefused)?.id;
    return id ? ({ 'few-posts': 'post-count', lone: 'no-harbor' }[id] ?? id) : toCode(island);
  } catch (error) {
    assert(error instanceof Refusal, error);
    return error.message;
  }
}

test('the page gives the same codes and refusals as the bot', () => {
  for (const { about, text, code, refusal } of read('editor.jsonl').trim().split('\n').map(JSON.parse)) {
    assert.equal(outcome(text), code ?? refusal, about);
    assert(!code || outcome(toFile(fromText(text))) === code, about);
  }
});

test('slips are pointed out, and a good island has none', () => {
  assert.deepEqual(problems(fromText(read('island-48.json'))), []);
  const island = { name: '', posts: posts([0, 0], [100, 2], [200, 0], [100, 100], [110, 100], [300, 0]), paths: [[0, 2], [1, 3], [1, 4]] };
  const found = problems(island).map(({ id, posts, isRefused }) => [id, posts, isRefused]);
  assert.deepEqual(found, [['lone', [5], false], ['crowded', [3, 4], false], ['crossed', [1], false]]);
});

test('a square is offered its sides, until its posts have paths', () => {
  const square = { name: '', declined: [], posts: posts([0, 0], [100, 3], [2, 100], [98, 101]), paths: [] };
  assert.deepEqual(likelyPaths(square), [[0, 1], [0, 2], [1, 3], [2, 3]]);
  assert.deepEqual(likelyPaths({ ...square, paths: [[0, 1], [2, 3]] }), []);
});

test('paths follow their posts to new numbers', () => {
  const island = { name: '', declined: [], posts: posts([100, 100], [100, 0], [0, 9]), paths: [[0, 1], [0, 2]] };
  assert.deepEqual(renumbered(island), { name: '', declined: [], posts: posts([0, 9], [100, 0], [100, 100]), paths: [[1, 2], [0, 2]] });
  assert.deepEqual(withoutPost(island, 1).paths, [[0, 1]]);
});

// No state that the user has reached is out of reach afterwards, unless they deleted it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { toCode } from '../../src/editor/page/code.js';
import { fromText } from '../../src/editor/page/file.js';
import { ADDRESS, chartagon, folder, openEditor, openTab } from './driver.js';

const SAMPLE = fromText(readFileSync('tests/cases/island-48.json', 'utf8'));
const SMALL = 'isle1.DFR2w6UgYnJ5Z2dvcgAAAhaChQAqgAsBAi23+wI';
const PHOTO = readFileSync('docs/board.png');
const drawing = (file) => file.slice(file.indexOf('"posts"'));
const isOffered = (editor) => editor.page.locator('#choice').isVisible();

/** By the menu and the slider alone. */
async function allInReach({ page }) {
  return page.evaluate(() => {
    const part = (id) => document.getElementById(id);
    const found = [];
    part('more').click();
    for (const id of Array.from(document.querySelectorAll('#shelf [name=open]'), (button) => button.value)) {
      part('more').click();
      document.querySelector(`#shelf [name=open][value="${id}"]`).click();
      part('more').click();
      part('versions').click();
      for (let step = 0; step <= part('version').max; step++) {
        Object.assign(part('version'), { value: step }).dispatchEvent(new Event('input'));
        found.push(decodeURIComponent(part('download').href));
      }
    }
    return found;
  });
}

for (let seed = 1; seed <= (process.env.SEEDS ?? 2); seed++) {
  test(`random use of two tabs loses nothing, with the seed ${seed}`, async (t) => {
    let dice = seed * 7919;
    const below = (count) => (dice = (dice * 48271) % 2147483647) % count;
    const place = () => ({ x: 200 + 90 * below(5), y: 120 + 90 * below(3) });
    const first = await openEditor(t, { hash: `#${SMALL}` });
    const tabs = [first, await openTab(first.context, `${ADDRESS}#${SMALL}`)];
    const idOf = (editor) => editor.page.evaluate(() => history.state.id);
    const reached = new Map();
    const actions = [
      ...Array(9).fill((editor) => editor.tap(place())),
      ...Array(2).fill((editor) => editor.drag(place(), place())),
      ...Array(3).fill((editor) => editor.page.keyboard.press('Control+z')),
      (editor) => editor.page.keyboard.press('Control+y'),
      (editor) => editor.press(['plain', 'plain', 'forest', 'harbor', 'move', 'delete'][below(6)]),
      (editor) => editor.page.fill('#name', `Name ${below(99)}`).then(() => editor.page.focus('#board')),
      (editor) => editor.reload(),
      (editor) => editor.press('more', 'clear'),
      (editor) => editor.press('more', `#shelf [name=${['open', 'copy'][below(2)]}] >> nth=-1`),
      async (editor) => {
        await editor.press('more');
        const last = '#shelf [name=delete] >> nth=-1';
        reached.delete(await editor.page.locator(last).getAttribute('value'));
        await editor.press(last, '#menu .main');
      },
      async (editor) => {
        await editor.page.close();
        tabs[tabs.indexOf(editor)] = await openTab(first.context, `${ADDRESS}#${[SMALL, toCode(SAMPLE), ''][below(3)]}`);
      },
    ];
    for (let step = 0; step < 70; step++) {
      const tab = below(2);
      await tabs[tab].page.bringToFront();
      await actions[below(actions.length)](tabs[tab]);
      const editor = tabs[tab];
      await ((await isOffered(editor)) && editor.press(['open-draft', 'open-given'][below(2)]));
      await ((await editor.page.locator('#numbering').isVisible()) && editor.press('set-number'));
      const id = await idOf(editor);
      reached.set(id, [...(reached.get(id) ?? []), drawing(await editor.file())]);
    }
    const inReach = new Set((await allInReach(await openTab(first.context, ADDRESS))).map(drawing));
    const states = new Set([...reached.values()].flat());
    assert(states.size > 8, states.size);
    assert.deepEqual([...states].filter((state) => !inReach.has(state)), []);
  });
}

test('a link opens its own island and offers a changed draft, and two tabs follow each other', async (t) => {
  writeFileSync(join(folder, 'config.toml'), 'editor_url = "https://example.org/editor"');
  const printed = chartagon(['console', '--language', 'en'], `/maps code:${SMALL}`);
  const [, hash] = printed.match(/https:\/\/example\.org\/editor(#isle1[^\]]+)/) ?? assert.fail(printed);
  const older = await openEditor(t, { hash });
  await older.tap({ x: 500, y: 60 });
  const newer = await openTab(older.context, ADDRESS + hash);
  assert.deepEqual([await newer.code(), await isOffered(newer)], [SMALL, true]);
  await newer.screenshot('Draft');
  await newer.press('open-draft');
  await newer.tap({ x: 700, y: 60 });
  await older.shows('counts', 'Posts: 5');
  await older.page.fill('#name', 'Later');
  await older.press('undo');
  await newer.shows('counts', 'Posts: 4');
  await newer.reload();
  await newer.press('undo');
  assert.deepEqual([(await newer.island()).name, (await newer.island()).posts.length], ['Later', 3]);
});

test('photos outlast a reload and their removal, however many there are', async (t) => {
  const editor = await openEditor(t, { touch: true });
  const isShown = () => editor.page.waitForSelector('#picture[src]:not([hidden])', { state: 'attached' });
  for (let count = 0; count < 14; count++) {
    await editor.press('more', 'clear');
    await editor.pick('photo', 'box.png', 'image/png', PHOTO);
    await isShown();
  }
  await editor.press('more', 'no-photo');
  await editor.reload();
  await editor.press('undo');
  await isShown();
  assert.equal(await editor.text('warning'), '');
});

test('what the earlier page kept is carried over', async (t) => {
  const editor = await openEditor(t, { touch: true });
  const old = { name: 'Old', posts: SAMPLE.posts, paths: SAMPLE.paths };
  await editor.page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(`chartagon ${key}`, text)), [
    [`island ${SMALL}`, JSON.stringify(old)],
    [`photo ${SMALL}`, `data:image/png;base64,${PHOTO.toString('base64')}`],
    ['island ', JSON.stringify({ ...old, name: 'Other' })],
    ['photo ', ''],
    [`language ${SMALL}`, 'sv'],
  ]);
  const next = await openTab(editor.context, `${ADDRESS}#${SMALL}`);
  await next.press('open-draft');
  await next.page.waitForSelector('#picture[src]', { state: 'attached' });
  assert.deepEqual([await next.code(), await next.text('done')], [toCode(old), 'Klar']);
  await next.reload();
  await next.press('more');
  await next.screenshot('Shelf');
  assert.deepEqual((await next.page.locator('#shelf b').allTextContents()).sort(), ['Inget namn än', 'Old', 'Other', 'Två bryggor']);
});

test('where nothing is kept, the warning stays and the work goes on', async (t) => {
  const editor = await openEditor(t, { before: () => (Storage.prototype.setItem = () => JSON.parse('full')) });
  await editor.tap({ x: 100, y: 100 });
  await editor.tap({ x: 300, y: 100 });
  await editor.press('undo');
  assert.equal((await editor.island()).posts.length, 1);
  assert.match(await editor.text('warning'), /does not keep/);
});

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { toCode } from '../../src/editor/page/code.js';
import { fromText, toFile } from '../../src/editor/page/file.js';
import { bounds } from '../../src/editor/page/geometry.js';
import { browser, chartagon, folder, openEditor } from './driver.js';

const SAMPLE_FILE = resolve('tests/cases/island-48.json');
const SAMPLE = fromText(readFileSync(SAMPLE_FILE, 'utf8'));
const [A, B, C] = [{ x: 80, y: 100 }, { x: 180, y: 110 }, { x: 120, y: 200 }];

/** What a game is played by. */
const shape = ({ posts, paths }) => [posts.map((post) => [post.terrain, post.harbor]), paths.map(String).sort()];

/** A picture of the sample that stands for a printed map, and where its posts are on the `board`. */
async function photograph(board) {
  const box = bounds(SAMPLE.posts);
  const [width, height] = [box.width + 160, box.height + 160];
  const places = SAMPLE.posts.map(({ x, y }) => ({ x: x - box.x + 80, y: y - box.y + 80 }));
  const lines = SAMPLE.paths.map(([a, b]) => `<path d="M${places[a].x} ${places[a].y}L${places[b].x} ${places[b].y}"/>`);
  const discs = places.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="26" fill="ivory"/>`);
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0;background:tan"><svg width="${width}" height="${height}" stroke="brown" stroke-width="7">${lines}${discs}</svg>`);
  const photo = await page.screenshot({ type: 'jpeg' });
  await page.close();
  const scale = Math.min(board.width / width, board.height / height);
  return [photo, places.map(({ x, y }) => ({ x: (x - width / 2) * scale + board.width / 2, y: (y - height / 2) * scale + board.height / 2 }))];
}

/** Saves the island in the console, and plays a whole game on it there. */
function play(code, name) {
  const record = { version: 1, players: 2, map: code, moves: [] };
  for (;;) {
    writeFileSync(join(folder, 'game.json'), JSON.stringify(record));
    if (JSON.parse(chartagon(['replay', 'game.json', '--json'])).turn === null) {
      break;
    }
    record.moves.push(chartagon(['hint', 'game.json', '--level', 'easy']).trim());
  }
  const lines = [`ann: /game new map:${code} order:joined`, 'bob: Join', ...record.moves.flatMap((move) => (/^\d+$/.test(move) ? [move] : [move, 'Confirm']))];
  const printed = chartagon(['console', '--language', 'en', '--data-dir', name], lines.join('\n'));
  assert(printed.includes(`${name}, 48 posts`), printed);
  return printed;
}

for (const [name, touch] of [['Touch', true], ['Mouse', false]]) {
  test(`${name}: 48 posts are traced from a photo in under 150 gestures, and played on`, async (t) => {
    const editor = await openEditor(t, { touch });
    await editor.screenshot(`${name}-blank`);
    const [photo, places] = await photograph(editor.box);
    await editor.pick('photo', 'box.jpg', 'image/jpeg', photo);
    await editor.page.waitForSelector('#no-photo:not([hidden])', { state: 'attached' });
    let tool = 'plain';
    for (const [index, { terrain }] of SAMPLE.posts.entries()) {
      await editor.press(...(terrain === tool ? [] : [terrain]));
      tool = terrain;
      await editor.tap(places[index]);
    }
    await editor.press('harbor');
    for (const place of places.filter((_, index) => SAMPLE.posts[index].harbor)) {
      await editor.tap(place);
    }
    await editor.screenshot(`${name}-offered`);
    await editor.press('accept');
    const [offered, wanted] = [shape(await editor.island())[1], shape(SAMPLE)[1]];
    const wrong = [...offered, ...wanted].filter((path) => offered.includes(path) !== wanted.includes(path));
    for (const path of wrong) {
      await editor.drag(...path.split(',').map((post) => places[post]));
    }
    await editor.page.fill('#name', name);
    await editor.press('done', 'copy');
    t.diagnostic(`${editor.gestures} gestures, of which ${wrong.length} correct a path`);
    assert(editor.gestures < 150);
    await editor.screenshot(`${name}-done`);
    const code = await editor.code();
    assert.deepEqual(shape(fromText(code)), shape(SAMPLE));

    await editor.reload();
    assert.equal(await editor.code(), code);
    await editor.press('more');
    await editor.screenshot(`${name}-menu`);
    await editor.press('no-photo');
    await editor.screenshot(`${name}-island`);
    assert.match(play(code, name), /(ann|bob) wins!/);
  });

  test(`${name}: drawing, slips, moving, deleting, undoing and panning`, async (t) => {
    const editor = await openEditor(t, { touch });
    for (const place of [A, B, C]) {
      await editor.tap(place);
    }
    await editor.drag(A, B);
    assert.equal(await editor.text('alarm'), 'No path leads to 3.');
    await editor.screenshot(`${name}-lone`);
    await editor.drag(C, B);
    assert.match(await editor.text('alarm'), /^No harbor can be reached from 1, 2, 3/);
    await editor.press('harbor');
    await editor.tap(A);
    assert.deepEqual([await editor.code(), /at least two/.test(await editor.text('problems'))], ['', true]);
    await editor.tap(C);
    const drawn = await editor.code();

    await editor.press('move');
    await editor.drag(C, { x: 130, y: 105 });
    assert.match(await editor.text('alarm'), /^A path runs through 3/);
    await editor.press('undo', 'delete');
    await editor.tap({ x: 130, y: 105 });
    assert.deepEqual((await editor.island()).paths, [[1, 2]]);
    await editor.tap(B);
    assert.equal((await editor.island()).posts.length, 2);
    await editor.press('undo', 'undo', 'undo', 'redo');
    assert.equal(await editor.code(), drawn);

    // Twice as large around the first post, and then 100 pixels down.
    if (touch) {
      await editor.pinch([{ x: 80, y: 60 }, { x: 80, y: 20 }], [{ x: 80, y: 140 }, { x: 80, y: 180 }]);
    } else {
      await editor.page.mouse.move(editor.box.x + A.x, editor.box.y + A.y);
      await editor.page.mouse.wheel(0, -400 * Math.LN2);
    }
    await editor.drag({ x: 300, y: 250 }, { x: 300, y: 350 });
    await editor.press('forest');
    await editor.tap({ x: 280, y: 220 });
    assert.deepEqual((await editor.island()).posts.map((post) => post.terrain), ['plain', 'forest', 'plain']);
  });
}

test('an island is drawn and downloaded by keys alone', async (t) => {
  const editor = await openEditor(t);
  const keys = async (text) => {
    for (const key of text.split(' ')) {
      await editor.page.keyboard.press(key);
    }
  };
  const right = 'ArrowRight '.repeat(4);
  await keys(`Tab Tab Tab Tab 4 Enter ${right}2 Enter ${right}4 Enter ${right}Enter Delete n Space n Space Space n Space p`);
  assert.equal(await editor.text('under-cursor'), '2: forest → 1, 3');
  await editor.screenshot('Keys');
  await keys('Delete Control+z Shift+Tab Enter Tab Tab');
  const [download] = await Promise.all([editor.page.waitForEvent('download'), keys('Enter')]);
  const file = await download.path();
  assert.deepEqual(shape(fromText(readFileSync(file, 'utf8'))), [[['plain', true], ['forest', false], ['plain', true]], ['0,1', '1,2']]);
  assert.match(chartagon(['verdict', file]), /It suits 2 players/);
});

test('a name stays text, and a bad file, code or photo loses no work', async (t) => {
  const island = { ...SAMPLE, name: '</script><img src=x onerror=a()>%1' };
  writeFileSync(join(folder, 'odd.json'), toFile(island));
  const editor = await openEditor(t, { args: ['odd.json'] });
  assert.equal(await editor.page.inputValue('#name'), island.name);
  await editor.pick('file', 'notes.txt', 'text/plain', Buffer.from('Buy milk'));
  await editor.shows('alarm', 'I cannot use that map: it is no map file');
  await editor.pick('photo', 'box.jpg', 'image/jpeg', Buffer.from('not a picture'));
  await editor.shows('alarm', 'cannot show that file as a picture');
  await editor.press('more');
  await editor.page.fill('#pasted', toCode(SAMPLE).slice(0, -9));
  await editor.press('open-code');
  await editor.shows('alarm', 'cut short');
  assert.equal(await editor.code(), toCode(island));

  await editor.pick('file', 'map.json', 'application/json', Buffer.from(`\ufeff${toFile(SAMPLE)}`, 'utf16le'));
  await editor.page.waitForFunction(() => document.getElementById('name').value === 'Sample 48');
  await editor.reload();
  assert.equal(await editor.code(), toCode(SAMPLE));
  await editor.press('undo');
  assert.equal(await editor.code(), toCode(island));
});

test('a link opens its island, and every language fits a phone', async (t) => {
  const editor = await openEditor(t, { touch: true, locale: 'sv-SE', hash: `#${toCode(SAMPLE)}` });
  assert.deepEqual([await editor.code(), await editor.text('done')], [toCode(SAMPLE), 'Klar']);
  for (const language of readdirSync('src/view/locales')) {
    await editor.press('more');
    await editor.page.selectOption('#language', language);
    await editor.page.keyboard.press('Escape');
    const isCut = (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
    for (const part of await editor.page.locator('body, #status, nav button').all()) {
      assert(!(await part.evaluate(isCut)), `${language}: ${await part.innerText()}`);
    }
    await editor.screenshot(`Language-${language}`);
  }
});

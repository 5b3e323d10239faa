import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { toCode } from '../../src/editor/page/code.js';
import { fromText, toFile } from '../../src/editor/page/file.js';
import { between, bounds, distance } from '../../src/editor/page/geometry.js';
import { ADDRESS, browser, chartagon, folder, isFirefox, openBrowser, openEditor } from './driver.js';

const SAMPLE_FILE = resolve('tests/cases/island-48.json');
const SAMPLE = fromText(readFileSync(SAMPLE_FILE, 'utf8'));
const [A, B, C] = [{ x: 80, y: 100 }, { x: 180, y: 110 }, { x: 120, y: 200 }];

/** What a game is played by. */
const shape = ({ posts, paths }) => [posts.map((post) => [post.terrain, post.harbor]), paths.map(String).sort()];

/** A tilted picture of the sample, which stands for a printed map. With where its posts and its corners are in that. */
async function photograph() {
  const box = bounds(SAMPLE.posts);
  const [width, height] = [box.width + 160, box.height + 160];
  const places = SAMPLE.posts.map(({ x, y }) => ({ x: x - box.x + 80, y: y - box.y + 80 }));
  const lines = SAMPLE.paths.map(([a, b]) => `<path d="M${places[a].x} ${places[a].y}L${places[b].x} ${places[b].y}"/>`);
  const discs = places.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="26" fill="ivory"/>`);
  const corners = [[0, 0], [width, 0], [width, height], [0, height]].map(([x, y]) => `<circle cx="${x}" cy="${y}" r="1"/>`);
  const page = await browser.newPage({ viewport: { width: 1600, height: 1600 } });
  const style = 'margin:250px;background:tan;transform:perspective(3000px) rotateX(20deg) rotateZ(9deg)';
  await page.setContent(`<body style="margin:0;background:gray"><svg width="${width}" height="${height}" style="${style}" stroke="brown" stroke-width="7">${lines}${discs}${corners}</svg>`);
  const middles = await page.locator('circle').evaluateAll((all) => all.map((disc) => disc.getBoundingClientRect()).map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })));
  const photo = await page.screenshot({ type: 'jpeg' });
  await page.close();
  return { photo, posts: middles.slice(0, -4), corners: middles.slice(-4) };
}

/** Where these places of the photo are on the board. */
function onBoard(editor, places) {
  return editor.page.locator('#picture').evaluate((picture, places) => {
    const points = places.map((place) => new DOMMatrix(picture.style.transform).transformPoint(place));
    return points.map(({ x, y, w }) => ({ x: x / w, y: y / w }));
  }, places);
}

const FRAME = [{ x: 0, y: 0 }, { x: 1600, y: 0 }, { x: 1600, y: 1600 }, { x: 0, y: 1600 }];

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

for (const [name, touch] of [['Touch', true], ['Mouse', false]].slice(+isFirefox)) {
  test(`${name}: 48 posts are traced from a tilted photo in under 150 gestures, and played on`, async (t) => {
    const editor = await openEditor(t, { touch });
    await editor.screenshot(`${name}-blank`);
    const { photo, posts, corners } = await photograph();
    await editor.pick('photo', 'box.jpg', 'image/jpeg', photo);
    await editor.page.waitForSelector('#picture[src]', { state: 'attached' });
    const [rings, targets] = [await onBoard(editor, FRAME), await onBoard(editor, corners)];
    for (const [at, ring] of rings.entries()) {
      await editor.drag(ring, targets[at]);
    }
    await editor.screenshot(`${name}-tilted`);
    await editor.press('straighten', 'show-all', 'leave');
    const places = await onBoard(editor, posts);
    let tool = 'plain';
    for (const [index, { terrain }] of SAMPLE.posts.entries()) {
      await editor.press(...(terrain === tool ? [] : [terrain]));
      tool = terrain;
      // A tap on a suggested path declines that first.
      while ((await editor.island()).posts.length <= index) {
        assert(editor.gestures < 150);
        await editor.tap(places[index]);
      }
    }
    await editor.press('harbor');
    for (const place of places.filter((_, index) => SAMPLE.posts[index].harbor)) {
      await editor.tap(place);
    }
    await editor.screenshot(`${name}-offered`);
    await editor.press('accept', 'plain');
    const [offered, wanted] = [shape(await editor.island())[1], shape(SAMPLE)[1]];
    const wrong = [...offered, ...wanted].filter((path) => offered.includes(path) !== wanted.includes(path));
    for (const path of wrong) {
      await editor.drag(...path.split(',').map((post) => places[post]));
    }
    await editor.press('done');
    assert.deepEqual([await editor.code(), await editor.text('problems')], ['', 'Give the island a name.']);
    await editor.page.fill('#result-name', name);
    await editor.press('copy');
    t.diagnostic(`${editor.gestures} gestures, of which ${wrong.length} correct a path`);
    assert(editor.gestures < 150);
    await editor.screenshot(`${name}-done`);
    const code = await editor.code();
    assert.deepEqual(shape(fromText(code)), shape(SAMPLE));
    const [traced, printed] = [fromText(code).posts, SAMPLE.posts].map((all) => {
      const { x, y, width, height } = bounds(all);
      return all.map((post) => ({ x: (post.x - x) / width, y: (post.y - y) / height }));
    });
    assert(traced.every((post, at) => distance(post, printed[at]) < 0.015), 'it is skewed');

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
    await editor.page.fill('#name', 'Three');
    await editor.tap({ x: 300, y: 300 });
    await editor.drag(A, B);
    assert.match(await editor.text('problems'), /^No path leads to 3\./);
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
      await editor.page.mouse.wheel(0, Math.round(-400 * Math.LN2));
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
  await editor.page.focus('#board');
  await keys(`4 Enter ${right}2 Enter ${right}4 Enter ${right}Enter Delete 1 n Space n Space Space n Space p`);
  await keys('+ + + + +');
  assert.deepEqual([await editor.text('under-cursor'), await editor.text('news')], ['2: forest → 1, 3', 'Joined 2, 3.']);
  await editor.screenshot('Keys');
  await keys('Delete Control+z Shift+Tab Enter Tab');
  assert.equal(await editor.page.evaluate(() => document.activeElement.id), 'download');
  const file = join(folder, 'keys.json');
  writeFileSync(file, await editor.file());
  assert.deepEqual(shape(fromText(readFileSync(file, 'utf8'))), [[['plain', true], ['forest', false], ['plain', true]], ['0,1', '1,2']]);
  assert.match(chartagon(['verdict', file]), /It suits 2 players/);
});

test('a name stays text, and a bad file, code or photo loses no work', async (t) => {
  const island = { ...SAMPLE, name: '</script><img src=x onerror=a()>%1"paths' };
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
  assert.deepEqual([await editor.code(), await editor.page.inputValue('#pasted')], [toCode(island), '']);
  await editor.pick('file', 'big.json', 'application/json', Buffer.alloc(600_000));
  await editor.shows('alarm', 'larger than the limit');

  await editor.pick('file', 'map.json', 'application/json', Buffer.from(`\ufeff${toFile(SAMPLE)}`, 'utf16le'));
  await editor.page.waitForFunction(() => document.getElementById('name').value === 'Sample 48');
  await editor.reload();
  assert.equal(await editor.code(), toCode(SAMPLE));
  assert.deepEqual(await editor.island(), SAMPLE);
  await editor.press('more', '#shelf [name=open] >> nth=1');
  assert.equal(await editor.code(), toCode(island));
});

test('a link opens its island, and every language fits a phone', async (t) => {
  const editor = await openEditor(t, { touch: true, locale: 'sv-SE', hash: `#${toCode(SAMPLE)}` });
  assert.deepEqual([await editor.code(), await editor.text('done')], [toCode(SAMPLE), 'Klar']);
  for (const language of readdirSync('src/language/locales')) {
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

test('taps do what was meant, upright and on its side', async (t) => {
  for (const viewport of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
    const editor = await openEditor(t, { touch: true, viewport, hash: `#${toCode(SAMPLE)}` });
    assert(editor.box.height >= 350 && editor.box.width >= 340, JSON.stringify(editor.box));
    await editor.screenshot(`Taps-${viewport.width}`);
  }
  const editor = await openEditor(t, { touch: true });
  const row = [60, 110, 160, 210].map((x) => ({ x, y: 150 }));
  const counts = async (posts, paths) => assert.match(await editor.text('counts'), new RegExp(`^Posts: ${posts} · Paths: ${paths} `));
  await editor.press('harbor');
  for (const place of row) {
    await editor.tap(place);
  }
  await editor.drag(row[0], row[1]);
  await editor.drag(row[1], row[0]);
  await editor.press('plain');
  await editor.tap({ x: row[3].x + 17, y: 133 });
  await editor.tap({ x: row[0].x, y: 175 });
  await editor.page.focus('#name');
  await editor.tap({ x: 300, y: 300 });
  await counts(4, 0);

  await editor.tap(between(row[0], row[1], 0.5));
  await editor.press('accept');
  await counts(4, 2);
  await editor.press('undo');
  await editor.drag(row[0], row[3]);
  await counts(4, 3);
  await editor.press('delete');
  await editor.tap(between(row[0], row[1], 0.3));
  await counts(4, 2);

  await editor.press('move');
  await editor.tap(row[0]);
  await editor.page.keyboard.type('4');
  await editor.press('set-number');
  assert.deepEqual((await editor.island()).paths, [[1, 2], [0, 2]]);
});

test('a photo is laid under an island that is there, and fitted to it', async (t) => {
  const editor = await openEditor(t, { hash: `#${toCode(SAMPLE)}` });
  await editor.pick('photo', 'box.jpg', 'image/jpeg', (await photograph()).photo);
  await editor.page.waitForSelector('#picture[src]', { state: 'attached' });
  const before = await onBoard(editor, FRAME);
  assert(distance(between(before[0], before[2], 0.5), { x: editor.box.width / 2, y: editor.box.height / 2 }) < 5);
  await editor.drag({ x: 500, y: 300 }, { x: 540, y: 320 });
  await editor.press('straighten');
  await editor.drag({ x: before[0].x + 40, y: before[0].y + 20 }, before[0]);
  const after = await onBoard(editor, FRAME);
  assert.deepEqual(after.map((corner, at) => Math.round(distance(corner, before[at]) / 10)), [0, 4, 4, 4]);
  await editor.press('quarter', 'larger');
  assert.equal(await editor.code(), toCode(SAMPLE));
});

test('a preview that runs no script says what to do', { skip: isFirefox }, async (t) => {
  chartagon(['editor', '--out', 'editor.html']);
  const page = await (await openBrowser(t, { touch: true, javaScriptEnabled: false })).newPage();
  await page.goto(ADDRESS);
  assert.match(await page.locator('body').innerText(), /cannot run in a preview/);
  assert.equal(await page.locator('button:visible').count(), 0);
});

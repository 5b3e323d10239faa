// The page that the real program writes, in Chromium. CHARTAGON and CHROMIUM name others than the usual.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

import { fromText } from '../../src/editor/page/file.js';

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? 'target');
export const folder = mkdtempSync(join(tmpdir(), 'chartagon-'));
const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
export const browser = await chromium.launch({ executablePath });
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

export function chartagon(args, input = '') {
  return execFileSync(process.env.CHARTAGON ?? join(TARGET, 'debug/chartagon'), args, { cwd: folder, input, encoding: 'utf8' });
}

/** Somebody at the page. The test fails if the page throws, or asks the network for anything. */
export async function openEditor(test, { touch = false, locale = 'en-US', args = [], hash = '' } = {}) {
  chartagon(['editor', ...args, '--out', 'editor.html']);
  const viewport = touch ? { width: 360, height: 640 } : { width: 1100, height: 760 };
  const context = await browser.newContext({ viewport, locale, hasTouch: touch, isMobile: touch, deviceScaleFactor: touch ? 2 : 1 });
  const [page, faults] = [await context.newPage(), []];
  page.on('pageerror', (error) => faults.push(error));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  test.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  const ready = () => page.waitForSelector('#hint:not(:empty)', { state: 'attached' });
  await page.goto(pathToFileURL(join(folder, 'editor.html')) + hash).then(ready);
  const [box, device] = [await page.locator('#board').boundingBox(), await context.newCDPSession(page)];
  const onPage = ({ x, y }) => ({ x: box.x + x, y: box.y + y });

  /** Each stroke is one finger's first and last point, on the board. */
  async function gesture(...strokes) {
    editor.gestures += 1;
    const at = (share) => strokes.map(([from, to]) => onPage({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
    for (const [type, share] of [['touchStart', 0], ['touchMove', 0.5], ['touchMove', 1], ['touchEnd', 1]]) {
      if (touch) {
        await device.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : at(share) });
      } else {
        await page.mouse.move(at(share)[0].x, at(share)[0].y);
        await { touchStart: page.mouse.down, touchEnd: page.mouse.up }[type]?.call(page.mouse);
      }
    }
  }

  const editor = {
    page,
    box,
    gestures: 0,
    tap: (point) => gesture([point, point]),
    drag: (from, to) => gesture([from, to]),
    pinch: gesture,
    reload: () => page.reload().then(ready),
    text: (id) => page.locator(`#${id}`).textContent(),
    shows: (id, text) => page.locator(`#${id}`, { hasText: text }).waitFor({ state: 'attached' }),
    code: () => page.locator('#code').inputValue(),
    island: async () => fromText(await editor.code()),
    async press(...ids) {
      for (const id of ids) {
        editor.gestures += 1;
        await page.locator(`#${id}`)[touch ? 'tap' : 'click']();
      }
    },
    async pick(id, name, mimeType, buffer) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.press('more', id)]);
      editor.gestures += 1;
      await chooser.setFiles({ name, mimeType, buffer });
    },
    /** For people to look at, in target/editor. */
    screenshot(name) {
      mkdirSync(join(TARGET, 'editor'), { recursive: true });
      return page.screenshot({ path: join(TARGET, 'editor', `${name}.png`) });
    },
  };
  return editor;
}

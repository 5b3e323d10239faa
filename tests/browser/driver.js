// The page that the real program writes, in a browser. BROWSER is chromium or firefox, and CHARTAGON names another program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium, firefox } from 'playwright-core';

import { fromText } from '../../src/editor/page/file.js';

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? 'target');
export const PROGRAM = process.env.CHARTAGON ?? join(TARGET, 'debug/chartagon');
export const folder = mkdtempSync(join(tmpdir(), 'chartagon-'));
/** Only Chromium can be made to feel fingers. */
export const isFirefox = process.env.BROWSER === 'firefox';
const installed = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();
export const browser = await (isFirefox
  ? firefox.launch({ channel: 'moz-firefox', executablePath: installed('firefox-esr') })
  : chromium.launch({ executablePath: installed('chromium') }));
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

export function chartagon(args, input = '') {
  return execFileSync(PROGRAM, args, { cwd: folder, input, encoding: 'utf8' });
}

/** For people to look at, in target/browser. In Firefox it would add a style to the page, which the console's forbids. */
export async function screenshot(page, name) {
  if (!isFirefox) {
    mkdirSync(join(TARGET, 'browser'), { recursive: true });
    await page.screenshot({ caret: 'initial', path: join(TARGET, 'browser', `${name}.png`) });
  }
}

/** Somebody's browser. The test fails if a page throws, or asks for anything but `allowed`. */
export async function openBrowser(test, { touch = false, locale = 'en-US', viewport, allowed = 'file:', ...options } = {}) {
  viewport ??= touch ? { width: 360, height: 640 } : { width: 1100, height: 760 };
  const phone = touch && !isFirefox ? { hasTouch: true, isMobile: true, deviceScaleFactor: 2 } : {};
  const context = await browser.newContext({ viewport, locale, ...phone, ...options });
  const faults = [];
  context.on('page', (page) => {
    page.on('pageerror', (error) => faults.push(error));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => ['data:', allowed].some((start) => request.url().startsWith(start)) || faults.push(request.url()));
    page.on('dialog', (question) => question.accept());
  });
  test.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  return context;
}

export const ADDRESS = pathToFileURL(join(folder, 'editor.html')).href;

export async function openEditor(test, { args = [], hash = '', before, ...options } = {}) {
  chartagon(['editor', ...args, '--out', 'editor.html']);
  const context = await openBrowser(test, options);
  await (before && context.addInitScript(before));
  return openTab(context, ADDRESS + hash, options.touch && !isFirefox);
}

/** Somebody at the page. */
export async function openTab(context, address, touch = false) {
  const page = await context.newPage();
  const ready = () => page.waitForSelector('#hint:not(:empty)', { state: 'attached' });
  await page.goto(address).then(ready);
  const box = await page.locator('#board').boundingBox();
  const device = touch && (await context.newCDPSession(page));
  let isAfterSheet = false;

  /** Each stroke is one finger's points, on the board. */
  async function gesture(...strokes) {
    editor.gestures += 1;
    if (isAfterSheet) {
      // Or it would count as the second of a double tap.
      await page.waitForTimeout(400);
      isAfterSheet = false;
    }
    for (const [at, type] of [...strokes[0].keys()].map((at) => [at, at ? 'touchMove' : 'touchStart'])) {
      const touchPoints = strokes.map((stroke) => ({ x: box.x + stroke[at].x, y: box.y + stroke[at].y }));
      if (touch) {
        await device.send('Input.dispatchTouchEvent', { type, touchPoints });
      } else {
        await page.mouse.move(Math.round(touchPoints[0].x), Math.round(touchPoints[0].y));
        await (at || page.mouse.down());
      }
    }
    await (touch ? device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }) : page.mouse.up());
  }

  const editor = {
    page,
    context,
    box,
    gestures: 0,
    tap: (point) => gesture([point]),
    drag: (...points) => gesture(points),
    pinch: gesture,
    reload: () => page.reload().then(ready),
    text: (id) => page.locator(`#${id}`).textContent(),
    shows: (id, text) => page.locator(`#${id}`, { hasText: text }).waitFor({ state: 'attached' }),
    code: () => page.locator('#code').inputValue(),
    file: async () => decodeURIComponent((await page.locator('#download').getAttribute('href')).replace(/^.*?,/, '')),
    island: async () => fromText(await editor.file()),
    /** Each is a button's id, or a selector. */
    async press(...buttons) {
      for (const button of buttons) {
        editor.gestures += 1;
        isAfterSheet ||= (await page.locator('dialog[open]').count()) > 0;
        await page.locator(/^[\w-]+$/.test(button) ? `#${button}` : button)[touch ? 'tap' : 'click']();
      }
    },
    async pick(id, name, mimeType, buffer) {
      editor.gestures += 3;
      await page.evaluate(([id, name, type, bytes]) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name, { type }));
        Object.assign(document.getElementById(`${id}-picker`), { files: chosen.files }).dispatchEvent(new Event('change'));
      }, [id, name, mimeType, buffer.toString('base64')]);
    },
    screenshot: (name) => screenshot(page, name),
  };
  return editor;
}

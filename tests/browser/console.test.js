import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { serve, visit } from './console.js';
import { PROGRAM, browser, folder, openBrowser, screenshot } from './driver.js';

const RECORD = resolve('tests/cases/pearlfell.json');

async function open(t, { home = mkdtempSync(join(folder, 'home-')), ...options } = {}) {
  const server = await serve(PROGRAM, home);
  // Its pages go first, or they would report the loss.
  t.after(() => Promise.all(browser.contexts().map((context) => context.close())).then(server.stop));
  const context = await openBrowser(t, { allowed: server.address, ...options });
  return { ...(await visit(context, server.address)), ...server, home, context };
}

test('a newcomer on a phone plays the computer within two taps, and takes a lesson', async (t) => {
  const guest = await open(t, { touch: true });
  await screenshot(guest.page, 'Console-greeting');
  await guest.press('Play the computer');
  if ((await guest.page.locator('.spot').count()) === 0) {
    await guest.last.getByRole('button').first().click().then(guest.idle);
  }
  await guest.page.locator('.spot').first().click().then(guest.idle);
  await guest.says(/landed at/);
  await screenshot(guest.page, 'Console-practice');
  assert.equal(await guest.page.locator('article').count(), 2);
  assert(await guest.page.evaluate(() => [document.body, ...document.querySelectorAll('main')].every((node) => node.scrollWidth <= 360)));

  await guest.press('Learn');
  const first = await guest.last.locator('p').first().textContent();
  for (let taps = 0; (await guest.last.locator('p').first().textContent()).slice(0, 14) === first.slice(0, 14); taps++) {
    assert(taps < 12, await guest.last.textContent());
    await guest.last.locator('.row button').first().click().then(guest.idle);
  }
  await screenshot(guest.page, 'Console-lesson');
  assert.equal(await guest.page.locator('article').count(), 3);
});

test('two friends play a whole game with cards over a restart, and review it', async (t) => {
  const NAME = '<b>Bo</b>';
  const { moves } = JSON.parse(readFileSync(RECORD, 'utf8'));
  let table = await open(t);
  await table.add('Ann');
  await table.type(`/game new map:${RECORD} order:joined swap:false`);
  await table.add(NAME);
  await table.press('Join');
  for (const move of moves.slice(0, 10)) {
    await table.play(move);
    assert(await table.page.evaluate(() => document.querySelector('article:last-child').getBoundingClientRect().bottom <= document.querySelector('footer').offsetTop), move);
  }
  await screenshot(table.page, 'Console-game');
  assert.equal(await table.page.locator('article:not(.private) img').count(), 1);
  assert.match(await table.page.locator('article:has(img)').last().textContent(), /<b>Bo<\/b>/);
  await table.context.close();
  await table.stop();

  table = await open(t, { home: table.home });
  for (const move of moves.slice(10)) {
    await ((await table.page.locator('.spot').count()) && table.play(move));
  }
  await table.says(/wins/);
  await table.press('Review');
  await table.page.locator('article.private img').last().waitFor();
  await screenshot(table.page, 'Console-review');
  await table.press('More');
  await table.press('Export');
  const file = await fetch(new URL(await table.page.locator('a[download]').getAttribute('href'), table.address));
  assert.deepEqual((await file.json()).moves.slice(0, 20), moves.slice(0, 20));
});

test('commands are completed by keys, and threads and direct messages have their places', async (t) => {
  const { page, idle, says, add, press, type } = await open(t);
  await add('Ann');
  await page.focus('#field');
  for (const [typed, offered] of [['/game ne', '/game new'], ['thr', 'thread:'], ['t', 'true']]) {
    await page.keyboard.type(typed);
    await page.waitForFunction((label) => document.querySelector('[role=option]:only-child b')?.textContent === label, offered);
    await page.keyboard.press('Tab');
  }
  assert.equal(await page.inputValue('#field'), '/game new thread:true ');
  await page.keyboard.press('Enter').then(idle);
  await add('Bo');
  await type('/settings dm:true');
  await page.locator('article .channel').last().click();
  await says('opened a game');
  await page.getByRole('button', { name: 'Join', exact: true }).press('Enter').then(idle);
  await ((await page.locator('#channels .unread', { hasText: 'Direct' }).count()) || page.locator('.spot').last().click().then(idle));
  await press('Bo');
  await page.locator('#channels .unread', { hasText: 'Direct' }).click();
  await says('your turn');
  await press('Ann');
  await page.waitForFunction(() => !document.querySelector('article'));
});

test('only a request with the secret is served', async (t) => {
  const { address } = await open(t);
  const other = address.replace(/\w\/$/, (end) => (end === '0/' ? '1/' : '0/'));
  const body = JSON.stringify({ speaker: 'Eve', channel: 'general', action: { enter: '/game new' } });
  for (const root of [new URL('/', address), other]) {
    const answers = [fetch(root), fetch(`${root}transcript/0`), fetch(`${root}request`, { method: 'POST', headers: { 'content-type': 'application/json' }, body })];
    assert.deepEqual((await Promise.all(answers)).map(({ status }) => status), [404, 404, 404]);
  }
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  assert.equal((await (await fetch(`${address}transcript/0`)).json()).messages.length, 1);
});

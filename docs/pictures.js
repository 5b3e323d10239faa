// Makes the README's pictures, by playing a recorded game on the console's page: `cargo build && npm run pictures`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

import { chromium } from 'playwright-core';

import { serve, visit } from '../tests/browser/console.js';

const RECORD = resolve('tests/cases/pearlfell.json');
const { moves } = JSON.parse(readFileSync(RECORD, 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'chartagon-'));
const server = await serve(resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'debug/chartagon'), folder);
const browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim() });
try {
  const table = await visit(await browser.newContext({ viewport: { width: 480, height: 906 }, deviceScaleFactor: 1.25 }), server.address);
  await table.add('Ann');
  await table.type(`/game new map:${RECORD} order:joined swap:false thread:true`);
  await table.add('Bo');
  await table.page.locator('article .channel').last().click();
  await table.press('Join');
  for (const [turn, move] of moves.entries()) {
    await (turn === 17 && table.page.screenshot({ path: 'docs/conversation.png' }));
    await ((await table.page.locator('.spot').count()) && table.play(move));
  }
  await table.type('/game replay');
  const replay = await fetch(new URL(await table.last.locator('img').getAttribute('src'), server.address));
  writeFileSync('docs/replay.gif', Buffer.from(await replay.arrayBuffer()));
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}

// Somebody at the page of `chartagon console --web`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Resolves once it listens. */
export async function serve(program, folder) {
  const child = spawn(program, ['console', '--web', '--language', 'en'], { cwd: folder, env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = () => (child.kill('SIGINT') ? once(child, 'exit') : undefined);
  for await (const line of createInterface(child.stdout)) {
    const [address] = line.match(/http:\S+/) ?? [];
    if (address) {
      child.stdout.resume();
      return { address, stop };
    }
  }
  throw new Error('it printed no address');
}

export async function visit(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.waitForSelector('article');
  const idle = () => page.waitForSelector('#messages:not([aria-busy=true])');
  const last = page.locator('article').last();
  return {
    page,
    last,
    idle,
    says: (text) => page.locator('article', { hasText: text }).last().waitFor(),
    /** The newest button with that label, which may have details after it. */
    press: (label) => page.getByRole('button', { name: new RegExp(`^${label}( ·|$)`) }).last().click().then(idle),
    type: (line) => page.fill('#field', line).then(() => page.press('#field', 'Enter')).then(idle),
    add: (name) => page.fill('#newcomer', name).then(() => page.press('#newcomer', 'Enter')).then(idle),
    /** As in a record: a post is tapped on the board, and a card takes its button, its post and Confirm. */
    async play(move) {
      const [post, card] = move.split(' ').reverse();
      if (!card) {
        return page.locator(`.spot[title="${post}"], .spot[title^="${post} ·"]`).last().click().then(idle);
      }
      await this.press({ boat: 'Life boat', match: 'Match' }[card]);
      await ((await last.locator('select').count()) ? page.locator(`article.private select:has([value="${post}"])`).selectOption(post).then(idle) : this.press(post));
      await this.press('Confirm');
    },
  };
}

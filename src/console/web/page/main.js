// Shows one channel as one person sees it, and follows the session.
/** @import { Action, Message, Viewpoint } from './session.js' */
import { make, part } from './dom.js';
import { listen, type } from './field.js';
import { drawMessage } from './message.js';
import { carryOut, complete, transcriptAfter } from './session.js';

const log = part('messages', HTMLElement);
const alarm = part('alarm', HTMLElement);
const newcomer = part('newcomer', HTMLInputElement);
let transcript = await transcriptAfter(0);
/** @type {Viewpoint} */
let viewpoint = JSON.parse(sessionStorage.getItem(location.pathname) ?? 'null') ?? { speaker: transcript.people[0], channel: transcript.channels[0].name };
/** @type {Map<string, HTMLElement>} By the message as JSON, so that only what has changed is drawn again. */
let drawn = new Map();
/** @type {Set<string>} */
const read = new Set();
/** @type {string} The viewpoint that they were drawn for. */
let drawnFor;
let showing = Promise.resolve();
let acting = Promise.resolve();

/** @type {(message: Message, channel: string) => boolean} */
const isIn = (message, channel) => message.channel === channel && [null, viewpoint.speaker.id].includes(message.reader);

/** @type {(change: Partial<Viewpoint>) => Promise<void>} */
function show(change) {
  viewpoint = { ...viewpoint, ...change };
  sessionStorage.setItem(location.pathname, JSON.stringify(viewpoint));
  return (showing = showing.then(showMessages).then(showTabs));
}

/** @type {(action: Action, speaker?: string) => void} */
function act(action, speaker) {
  log.ariaBusy = 'true';
  const done = (acting = acting.then(async () => {
    try {
      const next = await carryOut(speaker ? { ...viewpoint, speaker: { id: '', name: speaker } } : viewpoint, action);
      const latest = await transcriptAfter(0);
      transcript = latest.version > transcript.version ? latest : transcript;
      alarm.textContent = '';
      await show(next);
    } catch (error) {
      alarm.textContent = error instanceof TypeError ? transcript.words.lost : String(error);
    }
    log.ariaBusy = String(acting !== done);
  }));
}

async function showMessages() {
  // Noted now, since it may change while the pictures load.
  const isOtherView = drawnFor !== JSON.stringify(viewpoint);
  drawnFor = JSON.stringify(viewpoint);
  const messages = transcript.messages.filter((message) => isIn(message, viewpoint.channel));
  const before = drawn;
  drawn = new Map(await Promise.all(messages.map(async (message) => {
    const key = JSON.stringify(message);
    const article = before.get(key) ?? (await drawMessage(message, transcript.words.edited, {
      // A second tap would be the next player's move.
      press: (id, chosen) => void (log.ariaBusy !== 'true' && act({ press: { message: message.id, id, chosen } })),
      goTo: (channel) => show({ channel }),
      type,
    }));
    read.add(message.id);
    return /** @type {const} */ ([key, article]);
  })));
  const hadFocus = log.contains(document.activeElement);
  const isFollowing = log.ariaBusy === 'true' || log.scrollHeight - log.scrollTop - log.clientHeight < 80;
  const articles = [...drawn.values()];
  before.forEach((article) => articles.includes(article) || article.remove());
  const added = articles.filter((article) => !article.isConnected);
  for (const article of added) {
    log.insertBefore(article, log.children[articles.indexOf(article)] ?? null);
  }
  const latest = (isOtherView ? articles : added).at(-1);
  if (isFollowing || isOtherView) {
    latest?.scrollIntoView({ block: 'end' });
  }
  if (hadFocus && (log.ariaBusy === 'true' || !log.contains(document.activeElement))) {
    latest?.focus({ preventScroll: true });
  }
}

/** @type {(id: string, tabs: HTMLElement[]) => void} */
function replaceTabs(id, tabs) {
  const row = part(id, HTMLElement);
  if (tabs.length !== row.children.length || tabs.some((tab, at) => !tab.isEqualNode(row.children[at]))) {
    const focused = [...row.children].findIndex((tab) => tab === document.activeElement);
    row.replaceChildren(...tabs);
    tabs[focused]?.focus();
    row.querySelector('[aria-pressed=true]')?.scrollIntoView({ inline: 'nearest' });
  }
}

function showTabs() {
  const isListed = transcript.channels.some(({ name }) => name === viewpoint.channel);
  const channels = isListed ? transcript.channels : [...transcript.channels, { name: viewpoint.channel, title: `#${viewpoint.channel}` }];
  replaceTabs('channels', channels.map(({ name, title }) => make('button', {
    value: name,
    className: transcript.messages.some((message) => isIn(message, name) && !read.has(message.id)) ? 'unread' : '',
    ariaPressed: String(name === viewpoint.channel),
    onclick: () => show({ channel: name }),
  }, title)));
  replaceTabs('people', transcript.people.map((speaker) =>
    make('button', { ariaPressed: String(speaker.id === viewpoint.speaker.id), onclick: () => show({ speaker }) }, speaker.name)));
}

function label() {
  const { language, inks, words } = transcript;
  document.documentElement.lang = language;
  Object.entries(inks).forEach(([name, rgb]) => document.documentElement.style.setProperty(`--${name}`, `rgb(${rgb})`));
  Object.assign(part('field', HTMLInputElement), { placeholder: words.field, ariaLabel: words.field });
  Object.assign(newcomer, { placeholder: words.add, ariaLabel: words.add });
  part('people', HTMLElement).ariaLabel = words.speaker;
  part('send', HTMLElement).textContent = words.send;
}

label();
listen((line) => complete(viewpoint, line), (line) => act({ enter: line }));
part('add', HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  act('meet', newcomer.value.trim());
  newcomer.value = '';
};
try {
  for (;;) {
    await show({});
    const latest = await transcriptAfter(transcript.version);
    transcript = latest.version >= transcript.version ? latest : transcript;
  }
} catch {
  alarm.textContent = transcript.words.lost;
}

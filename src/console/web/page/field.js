// The field for commands, with its completions.
/** @import { Completion } from './session.js' */
import { make, part } from './dom.js';

const field = part('field', HTMLInputElement);
const list = part('completions', HTMLElement);
/** @type {Completion[]} */
let offered = [];
let selected = -1;

/** @type {(completions: Completion[], at?: number) => void} */
function offer(completions, at = -1) {
  offered = completions;
  selected = at;
  list.replaceChildren(...offered.map(({ line, label, help }, index) => make(
    'div',
    { id: `completion-${index}`, role: 'option', ariaSelected: String(index === selected), onclick: () => type(line) },
    make('b', {}, label),
    make('small', {}, help),
  )));
  field.ariaExpanded = String(offered.length > 0);
  field.setAttribute('aria-activedescendant', `completion-${selected}`);
  list.children[selected]?.scrollIntoView({ block: 'nearest' });
}

/** @type {(line: string) => void} */
export function type(line) {
  field.value = line;
  field.focus();
  field.dispatchEvent(new Event('input'));
}

/** @type {(event: KeyboardEvent) => void} */
function onKey(event) {
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    ArrowDown: () => offer(offered, (selected + 1) % offered.length),
    ArrowUp: () => offer(offered, (Math.max(selected, 0) + offered.length - 1) % offered.length),
    Escape: () => offer([]),
    Tab: event.shiftKey ? undefined : () => type(offered[Math.max(selected, 0)].line),
    Enter: selected < 0 ? undefined : () => type(offered[selected].line),
  };
  const action = actions[event.key];
  if (action && offered.length > 0) {
    event.preventDefault();
    action();
  }
}

/** @type {(complete: (line: string) => Promise<Completion[]>, enter: (line: string) => void) => void} */
export function listen(complete, enter) {
  field.onkeydown = onKey;
  field.onblur = () => offer([]);
  // Or the field would lose the focus, and the list close, before the click.
  list.onmousedown = (event) => event.preventDefault();
  field.oninput = async () => {
    const line = field.value;
    offer([]);
    const completions = await complete(line).catch(() => []);
    if (field.value === line && document.activeElement === field) {
      offer(completions);
    }
  };
  part('typing', HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    enter(field.value);
    field.value = '';
    offer([]);
  };
}

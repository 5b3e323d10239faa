// The way to the program's session. json.rs writes what these types describe.
/**
 * @typedef {{ id: string, name: string }} Person
 * @typedef {{ kind: 'words' | 'bold' | 'code' | 'mention' | 'command' | 'link', text: string } | { kind: 'channel', text: string, name: string }} Span
 * @typedef {{ x: number, y: number, label: string, id: string, chosen: string | null }} Spot
 * @typedef {{ kind: 'line' | 'item' | 'note', spans: Span[] }
 *   | { kind: 'picture' | 'file', name: string, alt: string | null, address: string, spots: Spot[] }
 *   | { kind: 'buttons', buttons: { id: string, label: string, tone: string }[] }
 *   | { kind: 'menu', id: string, prompt: string, choices: { label: string, value: string }[] }} Block
 * @typedef {{ id: string, channel: string, reader: string | null, heading: string | null, isEdited: boolean, blocks: Block[] }} Message
 * @typedef {object} Transcript
 * @property {number} version
 * @property {string} language
 * @property {Record<string, number[]>} inks
 * @property {Record<'speaker' | 'add' | 'field' | 'send' | 'edited' | 'lost', string>} words
 * @property {Person[]} people
 * @property {{ name: string, title: string }[]} channels
 * @property {Message[]} messages
 * @typedef {{ speaker: Person, channel: string }} Viewpoint
 * @typedef {'meet' | { enter: string } | { press: { message: string, id: string, chosen: string | null } }} Action
 * @typedef {{ line: string, label: string, help: string }} Completion
 */

/** @type {(answer: Response) => Promise<any>} */
async function read(answer) {
  if (!answer.ok) {
    throw new Error(await answer.text());
  }
  return answer.json();
}

/** @type {(from: Viewpoint, action: Action | { complete: string }) => Promise<any>} */
function request({ speaker, channel }, action) {
  const body = JSON.stringify({ speaker: speaker.name, channel, action });
  return fetch('request', { method: 'POST', headers: { 'content-type': 'application/json' }, body }).then(read);
}

/**
 * Waits for a later version than the one that has been `seen`.
 * @type {(seen: number) => Promise<Transcript>}
 */
export const transcriptAfter = (seen) => fetch(`transcript/${seen}`).then(read);

/**
 * A move hands the word to whoever made it.
 * @type {(from: Viewpoint, action: Action) => Promise<Viewpoint>}
 */
export const carryOut = request;

/** @type {(from: Viewpoint, line: string) => Promise<Completion[]>} */
export const complete = (from, line) => request(from, { complete: line });

/**
 * Between the frame and a board. What the server sends is in sent.d.ts, and a board's own in its
 * folder's.
 *
 * @typedef {import("./sent.js").State} State
 * @typedef {import("./sent.js").Table} Table
 * @typedef {import("./sent.js").Player} Player
 * @typedef {{type: string} & Record<string, any>} Tagged A move or an event of some game.
 */

/**
 * What the frame gives a game's board.
 *
 * @typedef {object} Frame
 * @property {(move: Tagged, options?: {keeps?: boolean}) => Promise<boolean>} play False if the
 *   move didn't land. The frame shows why, and calls the board's `update` both now and when the
 *   answer comes. A move that `keeps` is still sent after any time offline.
 * @property {() => Tagged[]} unconfirmed The moves that are on their way, oldest first.
 * @property {(control: string, argument?: string) => Promise<void>} press As a button in chat
 *   would. It resolves once the answer has come.
 * @property {(control: string, argument: string) => Promise<any>} ask A press whose handler answers
 *   with `Data`. It shows nothing, and gives null if it was refused or lost.
 * @property {(cells: number[]) => void} point Shows team-mates where tiles are being dragged.
 * @property {(text: string) => void} note Shows a line for a few seconds.
 * @property {(text: string) => void} say Tells a screen reader.
 * @property {(headline: string, detail: string) => void} banner
 * @property {(title: string, content: Node) => void} showDialog
 * @property {(reading: number) => number} secondsUntil For a deadline of the game.
 * @property {(key: string) => string[]} tilesFor The tiles that a letter key stands for.
 * @property {(draft: unknown) => void} saveDraft Keeps a half-made move, as JSON, for a reload.
 * @property {() => any} savedDraft The last that this tab saved at this table, or null.
 * @property {HTMLElement} status A place in the header for a count, such as the bunch.
 */

/**
 * What a board's module returns from `mount(stage, frame)`.
 *
 * @typedef {object} Board
 * @property {(state: State, events: Tagged[]) => void} update With the events that are new.
 * @property {(seat: number, cells: number[]) => void} [pointed]
 * @property {() => void} [destroy]
 */

export {};

/**
 * The types of what the server sends. Its side is bot/web/protocol.py, parts.py and blocks.py.
 *
 * @typedef {object} Button
 * @property {string} label
 * @property {string} control What to send back when it is pressed.
 * @property {"plain" | "primary" | "success" | "danger"} style
 * @property {boolean} enabled
 * @property {string | null} detail
 * @property {boolean} chosen
 *
 * @typedef {{text: string}
 *   | {buttons: Button[]}
 *   | {menu: string, options: Button[]}
 *   | {picture: string, alt: string}} Block
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} example
 * @property {boolean} required
 * @property {number} longest
 * @property {string} value
 * @property {string} hint
 *
 * @typedef {{title: string, control: string, text: string, fields: Field[]}} Form
 *
 * @typedef {object} Answer
 * @property {number} id
 * @property {boolean} [refused]
 * @property {Block[]} [note]
 * @property {Block[]} [dialog]
 * @property {Form} [form]
 * @property {any} [data]
 *
 * @typedef {{name: string, computer: boolean, live: boolean, left: boolean}} Player
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {string} title
 * @property {string} phase
 * @property {boolean} paused
 * @property {number | null} seat The reader's own, or null for a spectator.
 * @property {Player[]} players By seat.
 * @property {string | null} board The folder of the module that draws the game.
 * @property {Record<string, string>} spellings The tiles for each capital that doesn't just lose
 *   its accent in this table's language.
 * @property {number} clockOffset Add it to a game's deadline to get a time of day.
 *
 * @typedef {{type: string} & Record<string, any>} Tagged A move or an event of some game.
 * @typedef {{number: number, event: Tagged, text: string | null}} TableEvent
 *
 * @typedef {object} State The whole page. An update replaces some of these parts.
 * @property {Table} table
 * @property {number} version
 * @property {any} game
 * @property {Block[]} tools
 * @property {Block[]} notices
 * @property {Block[]} question
 * @property {Button[]} menu
 * @property {TableEvent[]} events The latest few.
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

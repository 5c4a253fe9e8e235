/** The socket. It reconnects by itself, and each move lands once or is reported as lost. */

import { msg } from "./messages.js";
import { setServerTime } from "./time.js";

/** @import { Tagged } from "./protocol.js" */
/** @import { Answer, Block, State, ToPage } from "./sent.js" */

/**
 * @typedef {object} Listener
 * @property {(parts: Partial<State>) => void} updated
 * @property {(seat: number, board: unknown) => void} rearranged
 * @property {(online: boolean) => void} online
 * @property {(key: string) => void} welcomed With the key to reconnect with.
 * @property {(seat: number, cells: number[]) => void} pointed
 * @property {(reason: string, advice?: string) => void} dismissed
 *
 * @typedef {object} Request
 * @property {{type: string, id: number, move?: Tagged}} message
 * @property {number} staleAt After this, it isn't sent: the game has probably moved on.
 * @property {boolean} isSent On this socket.
 * @property {boolean} mayHaveLanded It was sent on this socket or an earlier one.
 * @property {(answer: Answer) => void} resolve
 */

const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 8000;
const LONGEST_RETRY_MS = 4000;
const FRESH_FOR_MS = 60_000;
/** Far more than it takes to lay every tile twice. */
const MOST_UNANSWERED = 1000;
/** A backlog goes out within the server's limits: this many at once, and then one by one. */
const MOST_ON_THEIR_WAY = 80;
const BACKLOG_STEP_MS = 60;
/** @type {Block[]} */
const LOST = [{ type: "text", text: msg("🚫 The connection dropped, so that didn't happen.") }];
/** @type {Block[]} */
const OFFLINE = [{ type: "text", text: msg("🚫 You're offline, so that didn't happen.") }];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Request[]} */
  #unanswered = [];
  /** @type {number[] | null} Set from a welcome until the update that shows those moves. */
  #applied = null;
  #online = false;
  #dismissed = false;
  #failures = 0;
  #timer = 0;
  #backlogTimer = 0;
  #awaitingReply = false;
  #key;
  #listener;

  /**
   * @param {string} key
   * @param {Listener} listener
   */
  constructor(key, listener) {
    this.#key = key;
    this.#listener = listener;
    const check = () => {
      if (document.hidden || this.#dismissed) return;
      if (this.#socket) this.send({ type: "Ping" });
      else this.#connect();
    };
    for (const name of ["online", "pageshow", "visibilitychange"]) addEventListener(name, check);
    addEventListener("offline", () => this.#drop());
    // A page with an open socket can't be kept for the browser's Forward button.
    addEventListener("pagehide", () => this.#drop());
    this.#connect();
  }

  /** The moves that are on their way, oldest first. */
  get unconfirmed() {
    return this.#unanswered.flatMap(({ message }) => message.move ?? []);
  }

  /**
   * @param {Tagged} message A Play or a Press, without its id.
   * @param {boolean} [keeps] Whether it is worth sending after any time offline.
   * @returns {Promise<Answer>}
   */
  request(message, keeps = false) {
    const id = 1 + Math.floor(Math.random() * 2 ** 52);
    const isPressOffline = !this.#online && !message.move;
    if (this.#dismissed || isPressOffline || this.#unanswered.length >= MOST_UNANSWERED) {
      return Promise.resolve({ id, refused: true, note: OFFLINE });
    }
    return new Promise((resolve) => {
      const staleAt = keeps ? Infinity : Date.now() + FRESH_FOR_MS;
      const unsent = { isSent: false, mayHaveLanded: false };
      this.#unanswered.push({ message: { ...message, id }, staleAt, resolve, ...unsent });
      if (!this.#backlogTimer) this.#sendWaiting(1);
    });
  }

  /** @param {number} most How many to send now. The rest follow, in order. */
  #sendWaiting(most) {
    clearTimeout(this.#backlogTimer);
    this.#backlogTimer = 0;
    if (!this.#online) return;
    for (const request of this.#unanswered.slice(0, MOST_ON_THEIR_WAY)) {
      if (request.isSent || most-- <= 0) continue;
      request.isSent = request.mayHaveLanded = true;
      this.send(request.message);
    }
    if (this.#unanswered.some(({ isSent }) => !isSent)) {
      this.#backlogTimer = setTimeout(() => this.#sendWaiting(1), BACKLOG_STEP_MS);
    }
  }

  /** @param {{type: string}} message Dropped if the page is offline. */
  send(message) {
    if (!this.#online) return;
    this.#socket?.send(JSON.stringify(message));
    if (message.type !== "Point") this.#expectReply();
  }

  #connect() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => {
      const unanswered = this.#unanswered.flatMap((each) =>
        each.mayHaveLanded ? each.message.id : [],
      );
      socket.send(JSON.stringify({ type: "Hello", key: this.#key, unanswered }));
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#expectReply();
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#online = this.#awaitingReply = false;
    clearTimeout(this.#timer);
    if (this.#dismissed) return;
    this.#listener.online(false);
    // Chance keeps a thousand pages from all coming back in the same instant.
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random());
    this.#timer = setTimeout(() => this.#connect(), wait);
  }

  /** A phone that has changed network isn't told that its socket is dead. */
  #expectReply() {
    if (this.#awaitingReply) return;
    this.#awaitingReply = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  /** @param {ToPage} message */
  #receive(message) {
    this.#awaitingReply = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send({ type: "Ping" }), PING_AFTER_MS);
    switch (message.type) {
      case "Welcome":
        this.#key = message.key;
        this.#applied = message.applied;
        setServerTime(message.unix_time);
        this.#listener.welcomed(message.key);
        this.#expectReply();
        break;
      case "Update":
        if (this.#applied) this.#resume(this.#applied);
        if (message.answer) this.#settle(message.answer);
        this.#listener.updated(message.parts);
        break;
      case "Rearranged":
        this.#listener.rearranged(message.seat, message.board);
        break;
      case "Pointed":
        this.#listener.pointed(message.seat, message.cells);
        break;
      case "Goodbye":
        this.#dismissed = true;
        this.#drop();
        this.#listener.dismissed(message.reason, message.advice);
    }
  }

  /** @param {number[]} applied */
  #resume(applied) {
    this.#applied = null;
    this.#failures = 0;
    this.#online = true;
    this.#listener.online(true);
    for (const request of [...this.#unanswered]) {
      const { id, move } = request.message;
      request.isSent = false;
      // The server applies a move once however often it comes, but can't promise that of a press.
      const canResend = move && Date.now() < request.staleAt;
      if (applied.includes(id)) this.#settle({ id });
      else if (!canResend) this.#settle({ id, refused: true, note: LOST });
    }
    this.#sendWaiting(MOST_ON_THEIR_WAY);
  }

  /** @param {Answer} answer */
  #settle(answer) {
    const request = this.#unanswered.find(({ message }) => message.id === answer.id);
    this.#unanswered = this.#unanswered.filter((each) => each !== request);
    request?.resolve(answer);
  }
}

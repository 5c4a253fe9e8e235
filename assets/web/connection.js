/** The socket. It reconnects by itself, and each move lands once or is reported as lost. */

import { setServerTime } from "./time.js";

/** @import { Answer, State, Tagged } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(parts: Partial<State>) => void} updated
 * @property {(online: boolean) => void} online
 * @property {(key: string) => void} welcomed With the key to reconnect with.
 * @property {(seat: number, cells: number[]) => void} pointed
 * @property {(reason: string) => void} dismissed
 *
 * @typedef {object} Request
 * @property {{type: string, id: number, move?: Tagged}} message
 * @property {number} madeAt
 * @property {(answer: Answer) => void} resolve
 */

const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 8000;
const LONGEST_RETRY_MS = 4000;
/** An older move isn't sent after a reconnection: the game has probably moved on. */
const RESEND_WITHIN_MS = 60_000;
/** Under the server's limit on messages at once. */
const MOST_UNANSWERED = 80;
const LOST = [{ text: "🚫 The connection dropped, so that didn't happen." }];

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
   * @returns {Promise<Answer>}
   */
  request(message) {
    const id = 1 + Math.floor(Math.random() * 2 ** 52);
    if (this.#dismissed || this.#unanswered.length >= MOST_UNANSWERED) {
      return Promise.resolve({ id, refused: true, note: LOST });
    }
    return new Promise((resolve) => {
      const request = { message: { ...message, id }, madeAt: Date.now(), resolve };
      this.#unanswered.push(request);
      this.send(request.message);
    });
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
      const unanswered = this.#unanswered.map(({ message }) => message.id);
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

  /** @param {Tagged} message */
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
      case "Pointed":
        this.#listener.pointed(message.seat, message.cells);
        break;
      case "Goodbye":
        this.#dismissed = true;
        this.#drop();
        this.#listener.dismissed(message.reason);
    }
  }

  /** @param {number[]} applied */
  #resume(applied) {
    this.#applied = null;
    this.#failures = 0;
    this.#online = true;
    this.#listener.online(true);
    for (const { message, madeAt } of [...this.#unanswered]) {
      // The server applies a move once however often it comes, but can't promise that of a press.
      const canResend = message.move && Date.now() - madeAt < RESEND_WITHIN_MS;
      if (applied.includes(message.id)) this.#settle({ id: message.id });
      else if (canResend) this.send(message);
      else this.#settle({ id: message.id, refused: true, note: LOST });
    }
  }

  /** @param {Answer} answer */
  #settle(answer) {
    const request = this.#unanswered.find(({ message }) => message.id === answer.id);
    this.#unanswered = this.#unanswered.filter((each) => each !== request);
    request?.resolve(answer);
  }
}

// The WebSocket to the bot. It reconnects by itself, and sends again every tap that has no answer.

/** @import { Message } from "./types" */

const PROTOCOL = 4;
const PING_MS = 4500;
const SILENCE_MS = 12000;
const RETRY_MS = [200, 500, 1000, 2000, 3000];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, string>} The data of each tap that has no answer yet, by its id. */
  #unanswered = new Map();
  #failures = 0;
  #sentAt = 0;
  #heardAt = 0;
  #retry = 0;
  #isWanted = false;
  #path;
  #hello;
  #onMessage;
  #onLost;

  /**
   * @param {string} path
   * @param {() => object} hello Gives the first message of each connection.
   * @param {(message: Message) => void} onMessage
   * @param {(isLost: boolean) => void} onLost
   */
  constructor(path, hello, onMessage, onLost) {
    this.#path = path;
    this.#hello = hello;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    setInterval(() => this.keepAlive(), PING_MS / 9);
    addEventListener("online", () => this.#isWanted && !this.#socket && this.connect());
    addEventListener("offline", () => this.#socket && this.reconnect());
  }

  open() {
    if (this.#isWanted) return;
    this.#isWanted = true;
    this.connect();
  }

  /** While the page is closed or hidden, the bot goes on in the chat. */
  close() {
    this.#isWanted = false;
    this.disconnect();
    this.#onLost(false);
  }

  /** @param {object} request It is dropped if there is no connection. */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    this.#sentAt = performance.now();
  }

  /**
   * @param {string} data A button's.
   * @returns {string} The id that its answer will have.
   */
  tap(data) {
    for (const [id, earlier] of this.#unanswered) if (earlier === data) return id;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#unanswered.set(id, data);
    this.send({ tap: data, id });
    return id;
  }

  connect() {
    this.disconnect();
    const address = new URL(this.#path, location.origin);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    this.#heardAt = performance.now();
    socket.onopen = () => {
      this.send({ protocol: PROTOCOL, ...this.#hello() });
      for (const [id, tap] of this.#unanswered) this.send({ tap, id });
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reconnect();
  }

  /** @param {Message} message */
  receive(message) {
    this.#heardAt = performance.now();
    this.#failures = 0;
    this.#onLost(false);
    if (message.type === "answer") this.#unanswered.delete(message.id);
    this.#onMessage(message);
  }

  disconnect() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  reconnect() {
    this.disconnect();
    const wait = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
    if (this.#failures++) this.#onLost(true);
    // At random, so that all pages do not come back at one instant after a restart.
    this.#retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random()));
  }

  keepAlive() {
    if (!this.#socket) return;
    if (performance.now() - this.#heardAt > SILENCE_MS) {
      this.#onLost(true);
      this.reconnect();
    } else if (performance.now() - this.#sentAt > PING_MS) {
      this.send({});
    }
  }
}

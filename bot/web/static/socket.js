// The connection. It comes back by itself, and then sends what was tapped meanwhile.

/** @typedef {import("./snapshot").Message} Message */
/** @typedef {import("./snapshot").Move} Move */

const PINGS_EVERY = 20000;
const ANSWERS_WITHIN = 6000;
const LONGEST_WAIT = 4000;

export class Connection {
  /**
   * @param {() => object} hello
   * @param {(message: Message) => void} hear
   * @param {() => void} lost
   */
  constructor(hello, hear, lost) {
    this.hello = hello;
    this.hear = hear;
    this.lost = lost;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {(Move & {n: number}) | null} */
    this.unstored = null;
    /** The last move other than an answer that found no socket. @type {Move | null} */
    this.unsent = null;
    this.ready = this.refused = false;
    this.count = this.failures = this.timer = 0;
    setInterval(() => this.ready && this.send({ do: "ping" }), PINGS_EVERY);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
  }

  open() {
    this.close();
    this.refused = false;
    const socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.timer = setTimeout(() => this.retry(), 3 * ANSWERS_WITHIN);
  }

  close() {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    [this.socket, this.ready, this.timer] = [null, false, 0];
  }

  /** @param {Move} move */
  send(move) {
    const numbered = { ...move, n: ++this.count };
    // Only an answer is safe to repeat: a second hint would cost a second point.
    if (move.do === "answer") this.unstored = numbered;
    else if (!this.ready) this.unsent = move;
    if (!this.ready) return;
    this.socket?.send(JSON.stringify(numbered));
    this.timer ||= setTimeout(() => this.retry(), ANSWERS_WITHIN);
  }

  /** A phone that has slept may hold a socket that is long dead. */
  check() {
    if (this.ready) this.send({ do: "ping" });
    else if (!this.socket && !this.refused) this.open();
  }

  /** @param {Message} message */
  receive(message) {
    const first = message.snapshot && !this.ready;
    if (first || message.stored) {
      clearTimeout(this.timer);
      this.timer = 0;
    }
    if (message.stored === this.unstored?.n) this.unstored = null;
    if (first) {
      [this.ready, this.failures] = [true, 0];
      for (const move of [this.unsent, this.unstored]) {
        if (move && move.cue === message.snapshot?.cue) this.send(move);
      }
      this.unsent = null;
    }
    if (message.refused) {
      this.close();
      const { again } = message.refused;
      if (again === null) this.refused = true;
      else this.timer = setTimeout(() => this.open(), again * 1000);
    }
    this.hear(message);
  }

  retry() {
    this.close();
    const wait = Math.min(LONGEST_WAIT, 200 * 2 ** this.failures++);
    this.timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.lost();
  }
}

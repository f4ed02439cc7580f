// One websocket that reopens itself, and notices when it has died in silence.

import { decode, encode } from "@msgpack/msgpack";
import type { Frame, Request } from "./protocol";

const PULSE_MS = 4000;
/** A device that wakes has often lost its socket, so it gets less time to show otherwise. */
const WAKING_MS = 1500;
const FIRST_RETRY_MS = 300;
/** A clock runs again as soon as the server is back, so pauses stay short for the first few minutes. */
const EAGER_RETRY_MS = 800;
const EAGER_RETRIES = 300;
const LAST_RETRY_MS = 5000;

export interface SocketListener {
  opened(): void;
  received(frame: Frame): void;
  closed(): void;
  /** Must send something that the server answers. */
  probe(): void;
}

export class Socket {
  private wire: WebSocket | null = null;
  private failures = 0;
  private silent = false;
  private timer = 0;

  constructor(private readonly listener: SocketListener) {
    for (const event of ["online", "offline"]) addEventListener(event, () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    this.open();
  }

  send(request: Request & { id: number }): void {
    if (this.wire?.readyState === WebSocket.OPEN) this.wire.send(encode(request, { ignoreUndefined: true }));
  }

  /** Starts afresh on a new connection. */
  reopen(): void {
    this.drop();
    this.open();
  }

  private open(): void {
    const wire = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    wire.binaryType = "arraybuffer";
    wire.onopen = () => {
      this.schedule(() => this.pulse(), PULSE_MS);
      this.listener.opened();
    };
    wire.onclose = () => this.drop();
    wire.onmessage = ({ data }) => {
      this.silent = false;
      this.failures = 0;
      this.listener.received(decode(data) as Frame);
    };
    this.wire = wire;
    this.silent = true;
    this.schedule(() => this.pulse(), 2 * PULSE_MS);
  }

  /** Counts unanswered probes rather than seconds, because a hidden tab's timers run late. */
  private pulse(patience = PULSE_MS): void {
    if (this.silent) {
      this.drop();
      return;
    }
    this.silent = true;
    this.listener.probe();
    this.schedule(() => this.pulse(), patience);
  }

  private wake(): void {
    if (!this.wire) {
      this.open();
    } else if (this.wire.readyState === WebSocket.OPEN) {
      this.silent = false;
      this.pulse(WAKING_MS);
    }
  }

  private drop(): void {
    if (this.wire) {
      // A dead socket can take minutes to finish closing, so nothing waits for it.
      this.wire.onopen = this.wire.onclose = this.wire.onmessage = null;
      this.wire.close();
      this.wire = null;
    }
    const longest = this.failures < EAGER_RETRIES ? EAGER_RETRY_MS : LAST_RETRY_MS;
    const ceiling = Math.min(longest, FIRST_RETRY_MS * 2 ** this.failures++);
    this.schedule(() => this.open(), ceiling * (0.5 + Math.random() / 2));
    this.listener.closed();
  }

  private schedule(next: () => void, wait: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(next, wait);
  }
}

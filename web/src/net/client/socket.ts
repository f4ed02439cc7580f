// One websocket that reopens itself, and notices when the server has stopped answering.

import { decode, encode } from "@msgpack/msgpack";
import type { Frame, Request } from "./frames";

const HEARTBEAT_MS = 4000;
/** A device that wakes has often lost its socket, so the first probe after waking times out sooner. */
const WAKING_MS = 1500;
const FIRST_RETRY_MS = 300;
/** A game's clock runs again as soon as the server is back, so pauses stay short for the first few minutes. */
const EAGER_RETRY_MS = 800;
const EAGER_RETRIES = 300;
const LAST_RETRY_MS = 5000;

interface SocketListener {
  opened(): void;
  received(frame: Frame): void;
  closed(): void;
  /** Must send something that the server answers. */
  probe(): void;
}

export class Socket {
  private websocket: WebSocket | null = null;
  private failures = 0;
  private silent = false;
  private timer = 0;

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {}

  send(request: Request & { id: number }): void {
    if (this.websocket?.readyState === WebSocket.OPEN)
      this.websocket.send(encode(request, { ignoreUndefined: true }));
  }

  /** Starts afresh on a new connection. */
  reopen(): void {
    this.drop();
    this.open();
  }

  /** For good. */
  close(): void {
    this.drop();
    clearTimeout(this.timer);
  }

  /** `unused` was opened beforehand, to the same address. */
  open(unused?: WebSocket): void {
    const websocket = unused && unused.readyState <= WebSocket.OPEN ? unused : new WebSocket(this.url);
    const opened = () => {
      this.schedule(() => this.heartbeat(), HEARTBEAT_MS);
      this.listener.opened();
    };
    websocket.binaryType = "arraybuffer";
    websocket.onopen = opened;
    // Node 22 tells of a refused connection only by an error.
    websocket.onclose = websocket.onerror = () => this.drop();
    websocket.onmessage = ({ data }) => {
      this.silent = false;
      this.failures = 0;
      this.listener.received(decode(data) as Frame);
    };
    this.websocket = websocket;
    this.silent = true;
    this.schedule(() => this.heartbeat(), 2 * HEARTBEAT_MS);
    if (websocket.readyState === WebSocket.OPEN) opened();
  }

  /** Counts unanswered probes rather than seconds, because a hidden tab's timers run late. */
  private heartbeat(timeout = HEARTBEAT_MS): void {
    if (this.silent) {
      this.drop();
      return;
    }
    this.silent = true;
    this.listener.probe();
    this.schedule(() => this.heartbeat(), timeout);
  }

  /** Looks at once whether the connection still stands, or tries it again. */
  wake(): void {
    if (!this.websocket) {
      this.open();
    } else if (this.websocket.readyState === WebSocket.OPEN) {
      this.silent = false;
      this.heartbeat(WAKING_MS);
    }
  }

  private drop(): void {
    if (this.websocket) {
      // A dead socket can take minutes to finish closing, so nothing waits for it.
      this.websocket.onopen =
        this.websocket.onclose =
        this.websocket.onerror =
        this.websocket.onmessage =
          null;
      this.websocket.close();
      this.websocket = null;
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

// The server's time, estimated from pings, so that clocks are true on a device whose own is wrong.

const SAMPLES = 5;
const SLACK_MS = 50;

export class ServerTime {
  private samples: { offset: number; trip: number }[] = [];
  private offset = 0;

  /** `time` is the server's answer to a request that left at `sent` by this device's clock. */
  learn(time: number, sent: number): void {
    const trip = Date.now() - sent;
    if (trip < 0) return;
    const offset = time - sent - trip / 2;
    // If two samples contradict each other, the device's clock was changed, and the older one is dropped.
    const agreeing = this.samples.filter(
      (each) => Math.abs(each.offset - offset) <= each.trip + trip + SLACK_MS,
    );
    this.samples = [...agreeing, { offset, trip }].slice(-SAMPLES);
    this.offset = this.samples.reduce((best, each) => (each.trip < best.trip ? each : best)).offset;
  }

  now(): number {
    return Date.now() + this.offset;
  }
}

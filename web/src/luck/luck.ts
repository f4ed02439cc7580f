// A room's random numbers, worked out from its secret. `crypto.subtle` is missing on plain HTTP.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Maybe } from "../net/protocol";
import { strings } from "../strings";

/** The game is not the one that its secret gives. The message is for the player. */
export class Mismatch extends Error {}

export function compare(what: string, shown: string, due: string): void {
  if (shown !== due) throw new Mismatch(strings.luck.mismatch(what, shown, due));
}

export class Luck {
  private readonly secret: Uint8Array;
  private drawn = 0n;

  /** Throws a `Mismatch` unless this is the secret that was committed to. */
  constructor(secret: string, commitment: Maybe<string>) {
    this.secret = hexToBytes(secret);
    if (bytesToHex(sha256(this.secret)) !== commitment) throw new Mismatch(strings.luck.unsealed);
  }

  below(bound: number): number {
    const counter = new Uint8Array(8);
    new DataView(counter.buffer).setBigUint64(0, this.drawn++);
    return Number(BigInt(`0x${bytesToHex(hmac(sha256, this.secret, counter))}`) % BigInt(bound));
  }
}

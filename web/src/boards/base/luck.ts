// A room's random numbers, worked out from its secret. `crypto.subtle` is missing on plain HTTP.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Maybe } from "../../net/protocol";
import { strings } from "../../strings";
import { Mismatch } from "./mismatch";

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

// A and B. The tuning in force is the store's, and this holds the other.

import { History } from "./history.ts";

export type Side = "A" | "B";

/** Two tunings, as links, and which of them is in force. */
export interface Pair {
  side: Side;
  link: string;
  other?: string | undefined;
}

export class Sides {
  #inForce: Side;
  #history = new History();
  /** Each side has its own history, so that undoing never takes back a swap. */
  #other: { link: string | undefined; history: History };

  constructor(held?: Omit<Pair, "link">) {
    this.#inForce = held?.side ?? "A";
    this.#other = { link: held?.other, history: new History() };
  }

  get inForce(): Side {
    return this.#inForce;
  }

  /** Of the side in force. */
  get history(): History {
    return this.#history;
  }

  /** Left out until there has been a swap or a copy. */
  get otherLink(): string | undefined {
    return this.#other.link;
  }

  /** Puts the other side in force, and holds `link` in its place. */
  swap(link: string): void {
    [this.#history, this.#other] = [this.#other.history, { link, history: this.#history }];
    this.#inForce = otherSide(this.#inForce);
    this.#history.endGesture();
  }

  setOther(link: string): void {
    const other = this.#other;
    if (other.link !== undefined && other.link !== link) other.history.record(other.link);
    other.link = link;
  }
}

export function isSide(value: unknown): value is Side {
  return value === "A" || value === "B";
}

export function otherSide(side: Side): Side {
  return side === "A" ? "B" : "A";
}

export class Listeners<Event extends unknown[] = []> {
  readonly #all: ((...event: Event) => void)[] = [];

  add(listener: (...event: Event) => void): void {
    this.#all.push(listener);
  }

  notify(...event: Event): void {
    for (const listener of this.#all) listener(...event);
  }
}

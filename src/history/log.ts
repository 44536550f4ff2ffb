/** A list that grows at its end. What `items` has given out never changes. */
export class Log<Item> {
  readonly #items: Item[];
  #copy: Item[] | undefined;

  constructor(items: readonly Item[]) {
    this.#items = [...items];
  }

  get length(): number {
    return this.#items.length;
  }

  get items(): Item[] {
    this.#copy ??= [...this.#items];
    return this.#copy;
  }

  append(item: Item): void {
    this.#items.push(item);
    this.#copy = undefined;
  }

  truncate(length: number): void {
    this.#items.splice(length);
    this.#copy = undefined;
  }
}

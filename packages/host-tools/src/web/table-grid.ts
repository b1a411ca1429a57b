/** Keeps what a page can make us write in proportion to its size. */
const MAX_COLUMNS = 64;

const spanOf = (text = ''): number => Math.max(Number.parseInt(text, 10) || 1, 1);

/** Counts the columns that merged cells cover, so that every value stays under its heading. */
export class TableGrid {
  /** By column, the last row that a cell from above reaches. */
  readonly #coveredUntil: number[] = [];
  #row = 0;
  #column = 0;

  nextRow(): void {
    this.#row++;
    this.#column = 0;
  }

  /** Places a cell, and tells how many empty columns come before and after its text. */
  place(colspan?: string, rowspan?: string): { before: number; after: number } {
    const start = this.#column;
    while ((this.#coveredUntil[this.#column] ?? -1) >= this.#row) this.#column++;
    const before = this.#column - start;
    const width = Math.max(Math.min(spanOf(colspan), MAX_COLUMNS - this.#column), 1);
    for (let left = width; left > 0; left--, this.#column++) {
      if (this.#column < MAX_COLUMNS) this.#coveredUntil[this.#column] = this.#row + spanOf(rowspan) - 1;
    }
    return { before, after: width - 1 };
  }
}

export type Gap = ' ' | '\n' | '\n\n';

/** Joins words with the white space that is owed between them. The widest gap wins. */
export class TextWriter {
  readonly #parts: string[] = [];
  #gap: Gap | '' = '';
  #isGlued = false;
  /** The characters of text so far, without gaps. */
  length = 0;

  widen(wanted: Gap): void {
    if (!this.#isGlued && this.#gap !== '\n\n' && (wanted !== ' ' || this.#gap === '')) this.#gap = wanted;
  }

  write(text: string): void {
    this.#parts.push(this.#gap + text);
    this.length += text.length;
    this.#gap = '';
    this.#isGlued = false;
  }

  /** A mark that the next word follows with no gap, such as an item's number. */
  prefix(mark: string): void {
    this.write(mark);
    this.#isGlued = true;
  }

  /** A mark that follows the last word with no gap. */
  suffix(mark: string): void {
    this.#parts.push(mark);
    this.#isGlued = false;
  }

  /** Text whose own white space is of no account. */
  flow(text: string): void {
    if (/^\s/.test(text)) this.widen(' ');
    if (text.trim()) this.write(text.trim().replace(/\s+/g, ' '));
    if (/\s$/.test(text)) this.widen(' ');
  }

  text(): string {
    return this.#parts.join('').trim();
  }
}

import { verseReference } from '@/domain/quran/verse-numbers';
import { VERSE_COUNT } from '@/domain/quran/verses';
import { verseProblem } from '@/domain/translations/text';

/** What a reader found in a file, sound or not. The lists are by a verse's number less one, and can have holes. */
export class Reading {
  readonly texts: string[] = [];
  readonly footnotes: string[] = [];
  /** The publisher's own lines, from before and after the verses. */
  readonly header: string[] = [];
  /** The headings of columns that were not read. */
  leftOut: string[] = [];
  private readonly faults = new Map<number, string>();
  /** The number of the verse that was added last. */
  latest = 0;

  constructor(readonly source: string) {}

  add(number: number, text: string, footnotes = ''): void {
    if (this.texts[number - 1] !== undefined) this.fault(number, 'is in the file twice.');
    this.texts[number - 1] = text;
    this.footnotes[number - 1] = footnotes;
    this.latest = number;
  }

  /** Notes what is wrong with a verse, in words that follow "Verse 2:255". */
  fault(number: number, words: string): void {
    const verse = Math.min(Math.max(number, 1), VERSE_COUNT);
    if (!this.faults.has(verse)) this.faults.set(verse, `Verse ${verseReference(verse)} ${words}`);
  }

  /** In the Quran's order, whatever the file's. */
  firstProblem(): string | undefined {
    for (let number = 1; number <= VERSE_COUNT; number++) {
      const problem =
        this.faults.get(number) ?? verseProblem(number, this.texts[number - 1] ?? '', this.footnotes[number - 1] ?? '');
      if (problem) return problem;
    }
    return undefined;
  }
}

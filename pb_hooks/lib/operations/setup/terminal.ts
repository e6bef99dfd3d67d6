import { MARKS } from '@/domain/operations/operator';

/** The `jamaa` command shows the lines that carry a mark. */
export function say(line: string): void {
  console.log(MARKS.say + line);
}

/** On one line, and without the stack that an error gains by passing through PocketBase. */
export function sentenceOf(error: unknown): string {
  return (error as Error).message.replace(/^Error: | at \S+ \(\S+:\d+:\d+\(\d+\)\)/g, '').replace(/\s+/g, ' ');
}

/** PocketBase would print an error with its stack. This gives the command the sentence alone. */
export function explainFailure(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.log(MARKS.problem + sentenceOf(error));
    throw error;
  }
}

import { OUTPUT_PREFIXES } from '@/domain/operations/operator';

/** Prints a line with the prefix that makes the `jamaa` command show it. */
export function say(line: string): void {
  console.log(OUTPUT_PREFIXES.say + line);
}

/** On one line, and without the stack that an error gains by passing through PocketBase. */
export function messageOf(error: unknown): string {
  return (error as Error).message.replace(/^Error: | at \S+ \(\S+:\d+:\d+\(\d+\)\)/g, '').replace(/\s+/g, ' ');
}

/** PocketBase would print an error with its stack. This gives the command the sentence alone. */
export function explainFailure(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.log(OUTPUT_PREFIXES.problem + messageOf(error));
    throw error;
  }
}

/** Something that the person at the terminal can put right. It is printed as one line, with no stack. */
export class Problem extends Error {
  override name = 'Problem';
}

export function causeOf(error: unknown): string {
  const { code, message, cause } = error as NodeJS.ErrnoException;
  return cause ? causeOf(cause) : typeof code === 'string' ? code : message;
}

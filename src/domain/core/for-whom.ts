/** A label on events and announcements. It hides nothing: only a record's `circle` does. */
export const FOR_WHOM = ['Everyone', 'Sisters', 'Brothers'];

export function forWhomProblem(forWhom: string): string | undefined {
  return FOR_WHOM.includes(forWhom) ? undefined : 'Choose Everyone, Sisters or Brothers.';
}

/** Begins a message that is not for everyone. */
export const forWhomPrefix = (forWhom: string): string =>
  forWhom === 'Everyone' ? '' : `For ${forWhom.toLowerCase()}. `;

// A group is a set of members, by an id in their `groups`. Each circle is one, and so is each appointment of a lead.

export const SISTERS = 'circlesisters00';
export const BROTHERS = 'circlebrothers0';
/** Everyone who holds a post. */
export const COMMITTEE = 'circlecommittee';

const NAMES: Partial<Record<string, string>> = {
  [SISTERS]: 'Sisters',
  [BROTHERS]: 'Brothers',
  [COMMITTEE]: 'Committee',
};

export const CIRCLES = Object.keys(NAMES);

export const circleName = (circle: string): string => NAMES[circle] ?? 'Circle';

/** Begins the id of each appointment of a lead. Its holder is the only member of that group. */
export const LEAD_PREFIX = 'lead';

/** The id of the member's appointment, if they lead a circle. */
export const appointmentIn = (groups: readonly string[]): string | undefined =>
  groups.find((group) => group.startsWith(LEAD_PREFIX));

/** The group of everyone who holds a post. */
export const COMMITTEE = 'circlecommittee';

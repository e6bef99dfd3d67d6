import { COLLECTIONS } from '@/domain/core/collections';
import { execute } from '../support/sql';

export const PRIVATE_TOPICS: string[] = COLLECTIONS.audit.search?.reserved?.map(({ value }) => value) ?? [];

const IS_PRIVATE = `(keptTo != '' OR topic IN (${PRIVATE_TOPICS.map((topic) => `'${topic}'`)}))`;

/**
 * The log outlives an account, but must not go on showing its circles, attendance or dues. So the entries about those
 * pass to the member that a merge keeps, or with '' to nobody. In SQL, since hooks refuse every other change to the log.
 */
export function passOnPrivateEntries(app: core.App, from: string, to: string): void {
  execute(app, `UPDATE audit SET memberId = {:to} WHERE memberId = {:from} AND ${IS_PRIVATE}`, { from, to });
}

import { expandedPaths, multiplies } from '../support/query-shape';
import { present } from '../support/records';
import { selectText } from '../support/sql';

const MOST_REPEATED = 2000;
/** PocketBase's own limit for one record's back-relation. */
const MOST_FOR_EACH = 1000;

function relationOf(collection: core.Collection, name: string): core.RelationField | undefined {
  const field = collection.fields.getByName(name);
  return field?.type() === 'relation' ? (field as core.RelationField) : undefined;
}

/** SQL for how many records a path brings into the listed record `page.value`. PocketBase ignores a path that is wrong. */
function countSql(app: core.App, listed: core.Collection, steps: string[]): string {
  const at = steps.findIndex(multiplies);
  let [collection, id] = [listed, 'page.value'];
  for (const step of steps.slice(0, at)) {
    const relation = relationOf(collection, step);
    if (!relation) return '0';
    if (relation.isMultiple()) return String(MOST_FOR_EACH);
    id = `(SELECT [[${relation.name}]] FROM {{${collection.name}}} WHERE id = ${id})`;
    collection = app.findCachedCollectionByNameOrId(relation.collectionId);
  }
  const [, name = '', field = ''] = /^(\w+)(?:_via_|\()(\w+)\)?$/.exec(steps[at] ?? '') ?? [];
  let many: core.Collection;
  try {
    many = app.findCachedCollectionByNameOrId(name);
  } catch {
    return '0';
  }
  const back = relationOf(many, field);
  if (!back) return '0';
  if (back.isMultiple()) return String(MOST_FOR_EACH);
  const rows = `SELECT 1 FROM {{${many.name}}} WHERE [[${back.name}]] = NULLIF(${id}, '') LIMIT ${MOST_FOR_EACH}`;
  // Each further step adds a record to each of them.
  return `(SELECT COUNT(*) FROM (${rows})) * ${steps.length - at}`;
}

/**
 * An `expand` with a back-relation after its first step repeats a list: a thousand orders could each bring the same
 * buyer's thousand orders. So the records that it would add to this page are counted before any is read.
 */
export function limitExpands(e: core.RecordsListRequestEvent): void {
  const repeating = expandedPaths(e.requestInfo().query.expand ?? '').filter(
    (steps) => steps.findIndex(multiplies) > 0,
  );
  if (repeating.length > 0 && !e.hasSuperuserAuth()) {
    const counts = repeating.map((steps) => countSql(e.app, present(e.collection), steps));
    const ids = JSON.stringify(Array.from(e.records, (record) => present(record).id));
    const sql = `SELECT COALESCE(SUM(${counts.join(' + ')}), 0) FROM json_each({:ids}) AS page`;
    if (Number(selectText(e.app, sql, { ids })) > MOST_REPEATED) {
      throw new BadRequestError(
        `This expand repeats a list in every record, and the limit is ${MOST_REPEATED} such records in a page. Ask for a smaller page.`,
      );
    }
  }
  e.next();
}

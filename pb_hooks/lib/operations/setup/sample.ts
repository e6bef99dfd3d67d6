import { KINDS, type KindName } from '@/domain/core/kinds';
import { groupOf } from '../../core/access/groups';
import { requirePermission } from '../../core/access/rights';
import { audit } from '../../core/audit/write';
import { newRecord, present } from '../../core/support/records';
import { sampleContent } from './sample-content';
import { countSampleTimes, loadSampleTimes, removeSampleTimes } from './sample-times';

const WITH_SAMPLES = Object.entries(KINDS)
  .filter(([, kind]) => 'sample' in kind.fields)
  .map(([collection]) => collection);

export function loadSample(app: core.App): void {
  for (const [collection, records] of Object.entries(sampleContent())) {
    for (const values of records)
      app.save(newRecord(app, collection as KindName, { ...values, sample: true } as object));
  }
  loadSampleTimes(app);
}

/** A sample record that has been moved into a circle no longer counts as a sample. */
function sampleRecords(app: core.App): core.Record[] {
  return WITH_SAMPLES.flatMap((collection) =>
    Array.from(app.findAllRecords(collection, $dbx.hashExp({ sample: true })), present),
  ).filter((record) => !groupOf(app, record));
}

export const samplesLeft = (app: core.App): number => sampleRecords(app).length + countSampleTimes(app);

export function countSample(e: core.RequestEvent): void {
  requirePermission(e, 'server.manage');
  e.json(200, { count: samplesLeft(e.app) });
}

export function removeSample(e: core.RequestEvent): void {
  requirePermission(e, 'server.manage');
  e.app.runInTransaction((tx) => {
    for (const record of sampleRecords(tx)) tx.delete(record);
    removeSampleTimes(tx);
    audit(tx, e, ['deletion', 'Removed the sample content']);
  });
  e.noContent(204);
}

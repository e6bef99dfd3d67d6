// An order's `auditTrail` names officers, so it is a hidden field, shown here only to those with `orders.manage`.
// PocketBase nests its enrich hook once for each record of a reply, and each level holds a JavaScript engine.
import { may } from '../core/access/rights';
import { present, recordOf } from '../core/support/records';
import { requestEventOf } from '../core/support/requests';

/** Few enough for the engines that PocketBase keeps ready. */
const ENRICHED_AT_ONCE = 5;

export function showAuditTrail(e: core.RecordEnrichEvent): void {
  const { auth, context } = present(e.requestInfo);
  if (may({ auth }, 'orders.manage')) recordOf(e, 'orders').unhide('auditTrail');
  // Skip `e.next()`, which ends the nesting: the rest of a member's expanded orders have nothing to unhide either.
  else if (context === 'expand' && !auth?.isSuperuser()) return;
  e.next();
}

/** Answers a long list of orders, or of records that expand to orders, without nesting the enrich hook for each. */
export function answerList(e: core.RecordsListRequestEvent): void {
  const request = requestEventOf(e);
  const expand: string = e.requestInfo().query.expand ?? '';
  const { records } = e;
  if (records.length <= ENRICHED_AT_ONCE) {
    e.next();
    return;
  }
  if (expand) {
    for (let start = 0; start < records.length; start += ENRICHED_AT_ONCE)
      $apis.enrichRecords(request, records.slice(start, start + ENRICHED_AT_ONCE));
  } else if (may(request, 'orders.manage')) {
    const shown = e.hasSuperuserAuth() ? Array.from(present(e.collection).fields.fieldNames()) : ['auditTrail'];
    for (const order of records) present(order).unhide(...shown);
  }
  request.json(200, e.result);
}

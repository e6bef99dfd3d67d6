import type { Write } from '@/domain/core/declare';
import { can } from '@/domain/core/permissions';
import { WRITE_FORMAT } from '@/domain/core/protocol';
import { featureOf } from '@/domain/core/registry';
import { checkShape } from '@/domain/core/schemas';
import { WRITES, type WriteType } from '@/domain/core/writes';
import { rightsOf } from '../access/rights';
import { serverPartOf } from '../server-part';
import { present } from '../support/records';
import { signedFor } from '../sync/lost-account';
import type { WriteContext } from './handler';
import { Refused, refuseProblems } from './handler';

export type Arrival = Pick<WriteContext<WriteType>, 'app' | 'id' | 'member' | 'photo'>;

export function declarationOfWrite(type: unknown): Write | undefined {
  return featureOf('writes', type) && (WRITES[type as WriteType] as Write);
}

/** Checks a write against its declaration, then runs its feature's handler. Returns the result, or throws `Refused`. */
export function applyWrite({ format, type, payload, earlier }: Record<string, unknown>, arrival: Arrival): unknown {
  const { app, member } = arrival;
  const [feature, declared] = [featureOf('writes', type), declarationOfWrite(type)];
  if (format !== WRITE_FORMAT || !feature || !declared) {
    throw new Refused({ code: 'unknown', message: 'The server does not know this kind of request.' });
  }
  if (declared.permission && !can(rightsOf(member), declared.permission)) {
    throw new Refused({ code: 'forbidden', message: 'This is not one of your duties now. Ask an admin.' });
  }
  const sent = checkShape(declared.payload, payload ?? {});
  if (sent.problems) return refuseProblems(sent.problems);

  const claimed = declared.result && checkShape(declared.result, earlier);
  const handle = present(serverPartOf(feature).writes?.[type as WriteType]) as (context: unknown) => unknown;
  return handle({
    ...arrival,
    payload: sent.values,
    earlier:
      claimed && !claimed.problems
        ? { result: claimed.values, signedFor: signedFor(app, member.id, earlier) }
        : undefined,
  });
}

import { checkPerson, type Person } from '@/domain/account/person';
import type { Problems } from '@/domain/core/checks';
import { mergeEdit, pickFields } from '@/domain/core/merge';
import { setValues, valuesOf } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';

const FIELDS = ['name', 'phone'] as const;

export const updateProfile: WriteHandler<'profile.update'> = ({ app, member, payload, photo }) => {
  const theirs = valuesOf(member, { name: '', phone: '' });
  // With no `seen`, as from an app up to 0.2.0, a write must have both fields, and replaces what is stored.
  const sent = FIELDS.filter((field) => !payload.seen || payload[field] !== undefined);
  const [base = theirs, ...known] = payload.seen ?? [];
  const { values, problems } = checkPerson({ name: payload.name ?? '', phone: payload.phone ?? '' });
  const { changes, conflicts } = mergeEdit({ base, known, mine: pickFields(values, sent), theirs });

  const clashes: Problems = {};
  for (const field of conflicts.flat() as (keyof Person)[]) {
    const became = theirs[field] ? `changed to “${theirs[field]}”` : 'removed';
    clashes[field] = `Your ${field} was ${became} meanwhile. You typed “${values[field]}”.`;
  }
  refuseProblems({ ...clashes, ...(pickFields(problems, sent) as Problems), photo: photo?.problem });

  setValues(member, changes);
  if (photo || payload.removePhoto) member.set('avatar', photo?.file ?? '');
  app.save(member);
  return null;
};

import { roleOf } from '@/domain/core/permissions';
import { formatPhone } from '@/domain/core/phone';
import type { ListedMember } from '@/domain/members/members';
import { DETAIL_LABELS } from '@/domain/register/details';
import { MERGED_FIELDS, type MergedField } from '@/domain/register/doubles';
import { type Place, showDetail } from '@/domain/register/place';
import { useMomentFormat } from '@/features/core/clock';
import { ROLE_LABELS } from '@/features/core/role-labels';
import { Badge } from '@/ui/feedback/badge';

export const LABELS: Record<MergedField, string> = { name: 'Name', phone: 'Phone', ...DETAIL_LABELS };

export function showField(entry: ListedMember, field: MergedField, places: Place[]): string {
  if (field === 'name') return entry.name;
  return field === 'phone' ? formatPhone(entry.phone) : showDetail(field, entry[field], places);
}

interface EntryCardProps {
  entry: ListedMember;
  places: Place[];
  kept: boolean;
  /** Left out where this entry cannot be the one that stays. */
  onKeep?: (() => void) | undefined;
}

/** One of two entries to be merged, with what tells it from the other: its account, and when it came. */
export function EntryCard({ entry, places, kept, onKeep }: EntryCardProps) {
  const moment = useMomentFormat();
  const { name, email, otherEmail, verified, firstSignIn, created } = entry;
  const role = roleOf(entry.role);
  const details = MERGED_FIELDS.filter((field) => field !== 'name').map((field) => showField(entry, field, places));
  return (
    <label className="flex min-w-0 gap-3 rounded-2xl border border-edge/60 p-3 text-sm has-checked:border-primary has-checked:bg-tint">
      <input
        type="radio"
        name="kept"
        checked={kept}
        disabled={!onKeep}
        onChange={onKeep}
        className="mt-0.5 size-5 shrink-0 accent-primary"
      />
      <span className="grid min-w-0 grid-cols-1 content-start gap-1 wrap-anywhere">
        <bdi className="text-base font-semibold">{name}</bdi>
        <span>
          {email || (otherEmail ? `No account. Gave the email ${otherEmail}` : 'No email, and so no account')}
        </span>
        <bdi>{details.filter(Boolean).join(' · ')}</bdi>
        <span className="text-muted">
          Added {moment(created)}. {firstSignIn ? `First signed in ${moment(firstSignIn)}.` : 'Never signed in.'}
        </span>
        <span className="flex flex-wrap gap-1.5 empty:hidden">
          {email && (
            <Badge tone={verified ? 'good' : 'gold'}>{verified ? 'Email verified' : 'Email not verified'}</Badge>
          )}
          {role !== 'user' && <Badge tone="gold">{ROLE_LABELS[role]}</Badge>}
          {role === 'user' && entry.permissions?.length > 0 && <Badge tone="gold">Committee</Badge>}
        </span>
      </span>
    </label>
  );
}

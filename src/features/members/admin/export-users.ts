import { type ListQuery, readAll } from '@/data/remote/admin/use-list';
import { roleOf } from '@/domain/core/permissions';
import { wallClockOf } from '@/domain/core/zone';
import type { ListedMember } from '@/domain/members/members';
import { DETAIL_LABELS, DETAIL_NAMES } from '@/domain/register/details';
import { showDetail } from '@/domain/register/place';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { readPlaces } from '@/features/core/admin/use-places';
import { saveFile } from '@/ui/device/save-file';

/** Everyone whom the search and the filters show, on whatever page, oldest first. The import reads it back. */
export async function exportUsers(query: ListQuery, timeZone: string): Promise<void> {
  const moment = (timestamp: string): string => timestamp && Object.values(wallClockOf(timestamp, timeZone)).join(' ');
  const [members, places] = await Promise.all([readAll<ListedMember>(query), readPlaces()]);
  const details = DETAIL_NAMES.map((field) => [
    DETAIL_LABELS[field],
    (member: ListedMember) => showDetail(field, member[field], places),
  ]);
  const csv = await exportTable('users', members.reverse(), {
    Name: ({ name }) => name,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phoneCell(phone),
    Role: ({ role }) => roleOf(role),
    Added: ({ created }) => moment(created),
    'First signed in': ({ firstSignIn }) => moment(firstSignIn),
    'Agreed to the privacy notice': ({ agreedAt }) => moment(agreedAt),
    ...(Object.fromEntries(details) as Record<string, (member: ListedMember) => string>),
  });
  saveFile('users.csv', csv);
}

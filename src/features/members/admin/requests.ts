import { sendChange } from '@/data/remote/admin/save-record';
import type { ListQuery } from '@/data/remote/admin/use-list';
import { callServer } from '@/data/remote/call-server';
import { asFailure, ifUnconfirmed } from '@/data/remote/failure';
import { sdk } from '@/data/remote/sdk';
import { memberToken } from '@/data/session/credentials';
import type { PasswordLink } from '@/domain/account/password-link';
import { MINUTE } from '@/domain/core/calendar';
import type { Role } from '@/domain/core/permissions';
import { BASE_VERSION_HEADER } from '@/domain/core/protocol';
import { IMPORT_BATCH, type MemberDetails } from '@/domain/members/members';
import { type Counts, REGISTER_ROUTE } from '@/domain/register/doubles';
import type { Entry } from '@/domain/register/entry';
import { type ImportRow, type Match, MOST_ROWS_MATCHED } from '@/domain/register/import';

const ROUTE = '/api/jamaa/members';

export function addMember(body: MemberDetails): Promise<{ id: string; mailed: boolean }> {
  return sendChange(ROUTE, { body });
}

export function editMember(id: string, body: Partial<Entry & { role: Role }>, baseVersion = ''): Promise<void> {
  return sendChange(`${ROUTE}/${id}`, {
    method: 'PATCH',
    body,
    headers: { [BASE_VERSION_HEADER]: baseVersion },
  });
}

export async function deleteMember(id: string): Promise<void> {
  // 404: they are gone already, perhaps by an earlier try whose answer was lost.
  await sendChange(`${ROUTE}/${id}`, { method: 'DELETE' }).catch(
    (error) => asFailure(error).status === 404 || Promise.reject(error),
  );
}

export function makePasswordLink(id: string): Promise<PasswordLink> {
  return sendChange<PasswordLink>(`${ROUTE}/${id}/link`).catch(
    ifUnconfirmed('Their earlier links may have stopped working. Make another.'),
  );
}

export function withdrawPasswordLinks(id: string): Promise<void> {
  return sendChange<void>(`${ROUTE}/${id}/link`, { method: 'DELETE' }).catch(
    ifUnconfirmed('Withdraw it again to be sure.'),
  );
}

/** For each row, who it is on the register, or null. */
export async function matchRows(rows: ImportRow[]): Promise<(Match | null)[]> {
  const matches: (Match | null)[] = [];
  for (let start = 0; start < rows.length; start += MOST_ROWS_MATCHED) {
    const body = { members: rows.slice(start, start + MOST_ROWS_MATCHED) };
    const reply = await callServer<{ matches: Match[] }>(`${ROUTE}/match`, {
      token: memberToken,
      body,
      onlyAsks: true,
    });
    matches.push(...reply.matches);
  }
  return matches;
}

export interface Imported {
  added: number;
  filled: number;
  /** False if no invitations were asked for, or if they have to wait. */
  mailed: boolean;
}

/** Safe to run again after a failure: the server adds nobody twice, and replaces nothing. */
export async function importMembers(
  all: ImportRow[],
  options: { invite: boolean; fill: boolean; offerPlaces: boolean },
  onProgress: (share: number) => void,
): Promise<Imported> {
  const imported = { added: 0, filled: 0, mailed: options.invite };
  for (let start = 0; start < all.length; start += IMPORT_BATCH) {
    onProgress(start / all.length);
    const body = { members: all.slice(start, start + IMPORT_BATCH), ...options };
    const batch = await callServer<Imported>(`${ROUTE}/import`, { token: memberToken, body }).catch(
      ifUnconfirmed('Run the import again: nobody is added twice.'),
    );
    imported.added += batch.added;
    imported.filled += batch.filled;
    imported.mailed &&= batch.mailed;
  }
  return imported;
}

export function readCounts(where: ListQuery['where']): Promise<Counts> {
  return sdk({ token: memberToken }).send(`${REGISTER_ROUTE}/counts`, { query: { ...where } });
}

/** Returns the name of the backup that the server took first. */
export async function deleteAllMembers(confirm: string, onProgress: (share: number) => void): Promise<string> {
  const path = `${ROUTE}/delete-all`;
  type Begun = { before: string; ticket: string; backup: string; left: number };
  // This first step only takes the backup.
  const begun = await sendChange<Begun>(path, { body: { confirm }, timeout: 10 * MINUTE, onlyAsks: true });
  const next = () => sendChange<Begun>(path, { body }).catch(ifUnconfirmed('Run it again to delete whoever is left.'));
  const body = { before: begun.before, ticket: begun.ticket };
  for (let { left } = begun; left > 0; { left } = await next()) onProgress(1 - left / begun.left);
  return begun.backup;
}

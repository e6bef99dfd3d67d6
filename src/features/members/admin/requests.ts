import { sendChange } from '@/data/remote/admin/save-record';
import { callServer } from '@/data/remote/call-server';
import { asFailure, ifUnconfirmed } from '@/data/remote/failure';
import { memberToken } from '@/data/session/credentials';
import type { PasswordLink } from '@/domain/account/password-link';
import { MINUTE } from '@/domain/core/calendar';
import type { Role } from '@/domain/core/permissions';
import { BASE_VERSION_HEADER } from '@/domain/core/protocol';
import { IMPORT_BATCH, type MemberDetails, MOST_EMAILS_ASKED } from '@/domain/members/members';

const ROUTE = '/api/jamaa/members';

export function addMember(body: MemberDetails): Promise<{ id: string; mailed: boolean }> {
  return sendChange(ROUTE, { body });
}

export function editMember(id: string, body: Partial<MemberDetails & { role: Role }>, baseVersion = ''): Promise<void> {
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

export async function findKnownEmails(emails: string[]): Promise<Set<string>> {
  const known: string[] = [];
  for (let start = 0; start < emails.length; start += MOST_EMAILS_ASKED) {
    const body = { emails: emails.slice(start, start + MOST_EMAILS_ASKED) };
    const reply = await callServer<{ known: string[] }>(`${ROUTE}/known`, { token: memberToken, body, onlyAsks: true });
    known.push(...reply.known);
  }
  return new Set(known);
}

export interface Imported {
  added: number;
  /** False if no invitations were asked for, or if they have to wait. */
  mailed: boolean;
}

/** Safe to run again after a failure: the server skips members who already exist. */
export async function importMembers(
  all: MemberDetails[],
  invite: boolean,
  onProgress: (share: number) => void,
): Promise<Imported> {
  const imported = { added: 0, mailed: invite };
  for (let start = 0; start < all.length; start += IMPORT_BATCH) {
    onProgress(start / all.length);
    const body = { members: all.slice(start, start + IMPORT_BATCH), invite };
    const batch = await callServer<Imported>(`${ROUTE}/import`, { token: memberToken, body }).catch(
      ifUnconfirmed('Run the import again: nobody is added twice.'),
    );
    imported.added += batch.added;
    imported.mailed &&= batch.mailed;
  }
  return imported;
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

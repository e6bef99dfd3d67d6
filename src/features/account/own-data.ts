import { callServer } from '@/data/remote/call-server';
import { ifUnconfirmed, SessionEnded } from '@/data/remote/failure';
import { loadPrivatePicture } from '@/data/remote/private-pictures';
import { sdk } from '@/data/remote/sdk';
import { memberToken } from '@/data/session/credentials';
import { pullSoon } from '@/data/sync/start';
import type { Member } from '@/domain/core/kinds';
import { filePath } from '@/domain/core/pictures';
import { fromPasswordForm } from './password-form';

function asDataUrl(blob: Blob): Promise<unknown> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.addEventListener('loadend', () => resolve(reader.result)));
}

/** All that the server holds on the member, their photo included, as one JSON file. */
export async function downloadOwnData({ id, avatar }: Member): Promise<Blob> {
  const data = await callServer<object>('/api/jamaa/account', { token: memberToken });
  const photo = avatar && (await loadPrivatePicture(filePath('users', id, avatar), true));
  const whole = { ...data, ...(photo && { photo: await asDataUrl(photo) }) };
  return new Blob([JSON.stringify(whole, null, 2)], { type: 'application/json' });
}

export async function agreeToPrivacyNotice({ id }: Member): Promise<void> {
  await sdk({ token: memberToken }).collection('users').update(id, { agreed: true });
  pullSoon();
}

export async function deleteOwnAccount(password: string): Promise<void> {
  await callServer('/api/jamaa/account/delete', {
    ...fromPasswordForm(),
    token: memberToken,
    body: { password },
  })
    // It is gone already, perhaps by an earlier try whose answer was lost.
    .catch((error) => (error instanceof SessionEnded && error.reason === 'deleted') || Promise.reject(error))
    .catch(ifUnconfirmed('If it did, this phone is signed out when it is next online.'));
}

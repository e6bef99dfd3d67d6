import type { Member } from '@/domain/core/kinds';
import { filePath } from '@/domain/core/pictures';
import { ROUTES } from '@/domain/core/protocol';
import { callAsMember } from '../remote/as-member';
import { loadPrivatePicture } from '../remote/private-pictures';
import { pullSoon } from '../sync/start';
import { untilFormCloses } from './password-form';

function asDataUrl(blob: Blob): Promise<unknown> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.addEventListener('loadend', () => resolve(reader.result)));
}

/** All that the server holds on the member, their photo included, as one JSON file. */
export async function downloadOwnData({ id, avatar }: Member): Promise<Blob> {
  const data = await callAsMember((pb) => pb.send(ROUTES.account, {}));
  const photo = avatar && (await loadPrivatePicture(filePath('users', id, avatar), true));
  const whole = { ...data, ...(photo && { photo: await asDataUrl(photo) }) };
  return new Blob([JSON.stringify(whole, null, 2)], { type: 'application/json' });
}

export async function agreeToPrivacyNotice({ id }: Member): Promise<void> {
  await callAsMember((pb) => pb.collection('users').update(id, { agreed: true }));
  pullSoon();
}

export async function deleteOwnAccount(password: string): Promise<void> {
  await callAsMember(
    (pb) => pb.send(`${ROUTES.account}/delete`, { method: 'POST', body: { password } }),
    untilFormCloses(),
  );
}

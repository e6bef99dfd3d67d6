import { asFailure } from '@/data/remote/failure';
import { sdk } from '@/data/remote/sdk';
import { memberToken } from '@/data/session/credentials';
import { useSession } from '@/data/session/session';
import { readRecord } from '@/domain/core/kinds';
import { can } from '@/domain/core/permissions';

/** PocketBase's rules refuse with a plain 400 or 404, so ask the server whether the permission is gone. */
export async function lostPermission(error: Error): Promise<boolean> {
  if (![400, 403, 404].includes(asFailure(error).status)) return false;
  const id = useSession.getState().member?.id ?? '';
  return sdk({ token: memberToken })
    .collection('users')
    .getOne(id)
    .then(
      (stored) => !can(readRecord('users', id, stored), 'quizzes.manage'),
      () => false,
    );
}

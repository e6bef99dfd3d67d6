import { useOverlay } from '@/data/outbox/use-overlay';
import { useMember } from '@/data/session/session';
import type { Member } from '@/domain/core/kinds';
import { avatarPath } from '@/domain/core/pictures';

export interface Profile extends Member {
  /** A photo chosen on this phone, or the address of the protected one on the server. */
  photo: Blob | string | undefined;
  waiting: boolean;
}

/** The member's own record, with their edits that are still on the way laid over it. */
export function useProfile(): Profile | null {
  const member = useMember();
  const stored: Profile[] = member ? [{ ...member, photo: avatarPath(member), waiting: false }] : [];
  const { items } = useOverlay(stored, {
    edits: {
      'profile.update': (profile, { payload, files, state }) => ({
        ...profile,
        name: payload.name ?? profile.name,
        phone: payload.phone ?? profile.phone,
        photo: files.photo ?? (payload.removePhoto ? undefined : profile.photo),
        waiting: profile.waiting || state === 'waiting',
      }),
    },
  });
  return items[0] ?? null;
}

import { overlays } from '@/data/outbox/entry';
import { useWrites } from '@/data/outbox/use-outbox';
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
  const edits = useWrites('profile.update').filter(overlays);
  if (!member) return null;
  const profile: Profile = { ...member, photo: avatarPath(member), waiting: false };
  for (const { payload, files, state } of edits) {
    profile.name = payload.name;
    profile.phone = payload.phone;
    profile.photo = files.photo ?? (payload.removePhoto ? undefined : profile.photo);
    profile.waiting ||= state === 'waiting';
  }
  return profile;
}

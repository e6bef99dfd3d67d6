import { useEffect, useState } from 'react';
import type { Member } from '@/domain/kinds';
import { avatarPath } from '@/domain/pictures';
import { overlays } from '../outbox/entry';
import { useWrites } from '../outbox/use-outbox';
import { useMember } from '../session';
import { useOnline } from '../status';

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

/** The picture itself. While a new one loads the last one stays, so that it does not blink. */
export function usePhoto(photo: Profile['photo']): Blob | undefined {
  const [loaded, setLoaded] = useState<Blob>();
  const online = useOnline();
  useEffect(() => {
    if (typeof photo !== 'string') return setLoaded(photo);
    let wanted = true;
    import('../pictures/private')
      .then(({ loadPrivatePicture }) => loadPrivatePicture(photo, online))
      .then((blob) => wanted && blob && setLoaded(blob))
      // The initials stand in until the network is back.
      .catch(() => undefined);
    return () => {
      wanted = false;
    };
  }, [photo, online]);
  return typeof photo === 'string' ? loaded : photo;
}

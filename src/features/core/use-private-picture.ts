import { useEffect, useState } from 'react';
import { useOnline } from '@/data/sync/status';

type Photo = Blob | string | undefined;

/** Like `usePrivatePicture`, and says when the picture is neither on the phone nor to be had just now. */
export function usePrivatePictureState(photo: Photo): { picture: Blob | undefined; missing: boolean } {
  const [loaded, setLoaded] = useState<Blob>();
  const [missing, setMissing] = useState(false);
  const online = useOnline();
  useEffect(() => {
    setMissing(false);
    if (typeof photo !== 'string') return setLoaded(photo);
    let wanted = true;
    void import('@/data/remote/private-pictures')
      .then(({ loadPrivatePicture }) => loadPrivatePicture(photo, online))
      // It is tried again when the network is back.
      .catch(() => undefined)
      .then((blob) => wanted && (blob ? setLoaded(blob) : setMissing(true)));
    return () => {
      wanted = false;
    };
  }, [photo, online]);
  return { picture: typeof photo === 'string' ? loaded : photo, missing };
}

/** A protected picture by its address, or one that is already in hand. While a new one loads the last one stays. */
export function usePrivatePicture(photo: Photo): Blob | undefined {
  return usePrivatePictureState(photo).picture;
}

import { useEffect, useState } from 'react';
import { useOnline } from '@/data/sync/status';

/** A protected picture by its address, or one that is already in hand. While a new one loads the last one stays. */
export function usePrivatePicture(photo: Blob | string | undefined): Blob | undefined {
  const [loaded, setLoaded] = useState<Blob>();
  const online = useOnline();
  useEffect(() => {
    if (typeof photo !== 'string') return setLoaded(photo);
    let wanted = true;
    import('@/data/remote/private-pictures')
      .then(({ loadPrivatePicture }) => loadPrivatePicture(photo, online))
      .then((blob) => wanted && blob && setLoaded(blob))
      // The screen keeps its placeholder until the network is back.
      .catch(() => undefined);
    return () => {
      wanted = false;
    };
  }, [photo, online]);
  return typeof photo === 'string' ? loaded : photo;
}

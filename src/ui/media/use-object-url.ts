import { useLayoutEffect, useState } from 'react';

/** An object URL for a Blob, revoked when it is no longer used. A string is returned as it is. */
export function useObjectUrl(source: Blob | string | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useLayoutEffect(() => {
    const made = source instanceof Blob ? URL.createObjectURL(source) : undefined;
    setUrl(made);
    // Revoke after a delay, so that an image which is still loading does not fail.
    return () => void (made && setTimeout(() => URL.revokeObjectURL(made), 5000));
  }, [source]);
  return source instanceof Blob ? url : source;
}

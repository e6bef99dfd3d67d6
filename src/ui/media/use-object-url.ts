import { useLayoutEffect, useState } from 'react';

/** An address for `source`, which may already be one. */
export function useObjectUrl(source: Blob | string | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useLayoutEffect(() => {
    const made = source instanceof Blob ? URL.createObjectURL(source) : undefined;
    setUrl(made);
    // Later, so that an image which is still loading does not fail.
    return () => void (made && setTimeout(() => URL.revokeObjectURL(made), 5000));
  }, [source]);
  return source instanceof Blob ? url : source;
}

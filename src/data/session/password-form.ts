let form = new AbortController();

/**
 * A request with a password can wait minutes for its turn. If it outlived its form, it could sign its owner in after
 * they had handed the phone to someone else. Returns what to call when the form closes.
 */
export function openPasswordForm(): () => void {
  const opened = new AbortController();
  form = opened;
  return () => opened.abort();
}

export const untilFormCloses = (): AbortSignal => form.signal;

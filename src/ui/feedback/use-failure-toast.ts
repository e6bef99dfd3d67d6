import { useRef } from 'react';
import { toast } from './toast';

const UNCONFIRMED = 'This may have gone through';

interface FailureToast {
  /** `failed` says that the thing was not done, so it is shown only if that is known. */
  show(failed: string, cause?: { message?: string | undefined; mayHaveGoneThrough?: boolean }): void;
  /** Call it at each new try, so that the last failure never stands beside a success. */
  clear(): void;
}

/** How one form or button says that it failed. */
export function useFailureToast(): FailureToast {
  const shown = useRef('');
  return {
    show(failed, { message, mayHaveGoneThrough } = {}) {
      shown.current = mayHaveGoneThrough ? UNCONFIRMED : failed;
      (mayHaveGoneThrough ? toast.warning : toast.error)(shown.current, message);
    },
    clear() {
      if (shown.current) toast.remove(shown.current);
      shown.current = '';
    },
  };
}

import { create } from 'zustand';
import type { Call } from '@/data/remote/call-server';

let form = new AbortController();

/** Whether a busy server has told the form's request to wait. */
export const useWaitingTurn = create<boolean>(() => false);

/**
 * A request with a password can wait minutes for its turn. If it outlived its form, it could sign its owner in after
 * they had handed the phone to someone else. Returns what to call when the form closes.
 */
export function openPasswordForm(): () => void {
  const opened = new AbortController();
  form = opened;
  return () => opened.abort();
}

/** For a call that sends a password: it waits for its turn until the form closes. */
export const fromPasswordForm = (): Call => ({ stop: form.signal, onWait: useWaitingTurn.setState });

import { useEffect } from 'react';
import { Notice } from '@/ui/feedback/notice';
import { openPasswordForm, useWaitingTurn } from './password-form';

/** Part of every form with a password. It says why the form waits for a busy server, and ends that wait when it closes. */
export function BusyServerNotice({ busy }: { busy: boolean }) {
  useEffect(openPasswordForm, []);
  const waiting = useWaitingTurn();
  if (!busy || !waiting) return null;
  return <Notice>Many people are signing in just now. Keep this page open: it will go on by itself.</Notice>;
}

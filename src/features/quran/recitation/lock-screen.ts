import { useEffect } from 'react';
import { pause, resume, skip, stop } from './player';

export const RECITER = 'Mishary Alafasy';

const ACTIONS = Object.entries({
  play: resume,
  pause,
  stop,
  previoustrack: () => skip(-1),
  nexttrack: () => skip(1),
}) as [MediaSessionAction, () => void][];

/** Gives the lock screen, the notification and earphones their title and buttons, while the caller is mounted. */
export function useLockScreen(title: string, playing: boolean): void {
  useEffect(() => {
    // Android's WebView has none.
    const session = navigator.mediaSession as MediaSession | undefined;
    if (!session) return;
    session.metadata = new MediaMetadata({ title, artist: RECITER });
    session.playbackState = playing ? 'playing' : 'paused';
    for (const [action, handler] of ACTIONS) session.setActionHandler(action, handler);
    return () => {
      session.metadata = null;
      session.playbackState = 'none';
      for (const [action] of ACTIONS) session.setActionHandler(action, null);
    };
  }, [title, playing]);
}

/** Filled in at build from the Quran packages: 49:10 and 2:261. */
declare const QUOTED_VERSES: Record<'kinship' | 'charity', import('@/domain/quran/verses').Verse>;
/** Likewise, the passages that `domain/adhkar/passages.ts` lists. */
declare const ADHKAR_PASSAGES: import('@/features/adhkar/dhikr-card').Dhikr[];

interface InstallPromptEvent extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

interface Window {
  /** Caught by the first-paint script, since it can fire before the app has loaded. */
  installPrompt?: InstallPromptEvent;
}

interface WindowEventMap {
  beforeinstallprompt: InstallPromptEvent;
  /** React has taken the page over from the first-paint script. */
  'app-shown': Event;
}

/** Filled in at build from the Quran packages: 49:10 and 2:261. */
declare const QUOTED_VERSES: Record<'kinship' | 'charity', import('@/domain/quran/verses').Verse>;

interface InstallPromptEvent extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

interface Window {
  /** Caught by the first-paint script, since it can fire before the app has loaded. */
  installPrompt?: InstallPromptEvent;
}

interface WindowEventMap {
  beforeinstallprompt: InstallPromptEvent;
}

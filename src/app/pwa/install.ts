import { create } from 'zustand';
import { persisted } from '@/data/store/persisted';
import { requestPersistentStorage } from '@/data/store/storage';
import { DAY } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { toast } from '@/ui/feedback/toast';

const ASK_AGAIN_AFTER = 30 * DAY;

const usePrompt = create<{ prompt?: InstallPromptEvent | undefined }>(() => ({}));
const useDeclined = persisted('jamaa.install', (saved) => readFields({ at: 0 }, saved));

export function watchInstallPrompt(): void {
  usePrompt.setState({ prompt: window.installPrompt });
  addEventListener('beforeinstallprompt', (prompt) => {
    prompt.preventDefault();
    usePrompt.setState({ prompt });
  });
  addEventListener('appinstalled', () => {
    usePrompt.setState({ prompt: undefined });
    requestPersistentStorage();
  });
}

function declineInstall(): void {
  useDeclined.setState({ at: Date.now() });
}

export function useInstall(): { possible: boolean; invite: boolean; start(): Promise<void> } {
  const { prompt } = usePrompt();
  const declinedAt = useDeclined((declined) => declined.at);
  // An iPhone installs only from its Share menu. It alone has this flag, which is true once installed.
  const byHand = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
  const possible = Boolean(prompt) || byHand;
  return {
    possible,
    invite: possible && Date.now() - declinedAt > ASK_AGAIN_AFTER,
    async start() {
      if (!prompt) {
        // Safari never says whether they did, so the invitation rests as if they had declined.
        declineInstall();
        return toast.info('Add it from the Share menu', 'Tap Share, then “Add to Home Screen”.');
      }
      // A prompt can be shown only once.
      usePrompt.setState({ prompt: undefined });
      if ((await prompt.prompt()).outcome === 'dismissed') declineInstall();
    },
  };
}

import { CloudOff } from 'lucide-react';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { tryAgain } from './use-page-verses';
import { UNDER_BAR } from './view';

/** Most of a screen tall, so that a run of missing pages shows one notice at a time. */
export function NotHere({ title, isTrying }: { title: string; isTrying: boolean }) {
  // A weak connection can lose a file while the phone counts as online, and then nothing else would ask again.
  const retry = (
    <Button busy={isTrying} onClick={tryAgain}>
      Try again
    </Button>
  );
  return (
    <div data-missing style={{ ...UNDER_BAR, minHeight: '80vh' }} className="p-4">
      <Notice icon={CloudOff} title={title} action={retry}>
        It needs a connection. Save the whole Quran to read all of it offline.
      </Notice>
    </div>
  );
}

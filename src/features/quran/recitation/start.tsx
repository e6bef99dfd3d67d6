import { useRouter } from '@tanstack/react-router';
import { Play } from 'lucide-react';
import { useOnline } from '@/data/sync/status';
import { formatBytes } from '@/domain/core/limits';
import { verseAddress } from '@/domain/quran/addresses';
import { estimateBytes, type Plan } from '@/domain/quran/recitation';
import type { Verse } from '@/domain/quran/verses';
import { Button } from '@/ui/controls/button';
import { RECITER } from './lock-screen';
import { play } from './player';
import { showPlayerBar } from './player-bar';

interface Props {
  plan: Plan;
  /** The verses whose text is at hand, for the estimate. */
  known: Verse[];
  label: string;
  onStart?(): void;
}

/** The only way to start a recitation, so that its cost is always said first. */
export function Start({ plan, known, label, onStart }: Props) {
  const router = useRouter();
  if (!useOnline()) return <p className="text-sm text-muted">The recitation needs a connection.</p>;
  return (
    <div className="flex flex-wrap items-center gap-3">
      <p role="status" className="min-w-0 grow basis-[8rem] text-sm text-muted">
        <span className="block font-semibold text-ink">Estimated data: {formatBytes(estimateBytes(plan, known))}</span>
        Recited by {RECITER}
      </p>
      <Button
        icon={Play}
        onClick={() => {
          play(plan);
          showPlayerBar({ onOpen: (verse) => void router.navigate(verseAddress(verse)) });
          onStart?.();
        }}
      >
        {label}
      </Button>
    </div>
  );
}

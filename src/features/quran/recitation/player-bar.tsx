import { LoaderCircle, Pause, Play, RefreshCw, SkipBack, SkipForward, X } from 'lucide-react';
import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { namedVerse } from '@/domain/quran/verse-numbers';
import { useLoaded } from '@/features/core/use-loaded';
import { IconButton } from '@/ui/controls/button';
import { loadIndex } from '../verse-files';
import { RECITER, useLockScreen } from './lock-screen';
import { isSounding, pause, type Recitation, resume, skip, stop, usePlayer } from './player';

function progress({ plan: { each, rounds }, step: { time, round } }: Recitation): string {
  if (time === 0) return 'Bismillah';
  const counts = [
    each > 1 && `${time} of ${each}`,
    rounds > 1 && `Round ${round}${rounds < Infinity ? ` of ${rounds}` : ''}`,
  ];
  return counts.filter(Boolean).join(' · ') || RECITER;
}

function Controls(now: Recitation) {
  const title = namedVerse(now.step.verse, useLoaded('index', loadIndex).value?.surahs);
  const [sounding, failed] = [isSounding(now), now.state === 'failed'];
  useLockScreen(title, sounding);
  return (
    <section
      aria-label="Recitation"
      className="card pointer-events-auto w-full border-edge/60 p-1 shadow-raised sm:max-w-md"
    >
      {failed && (
        <p role="alert" className="mb-1 rounded-xl bg-danger-tint px-3 py-2 text-sm">
          The recitation could not be loaded. Check your connection, and try again from this verse.
        </p>
      )}
      <div className="flex items-center">
        <p className="min-w-0 flex-1 pl-2 text-sm font-semibold tabular-nums">
          {title}
          <span className="block text-xs font-normal text-muted">{progress(now)}</span>
        </p>
        <IconButton icon={SkipBack} label="Previous verse" onClick={() => skip(-1)} />
        <IconButton
          look="primary"
          icon={{ loading: LoaderCircle, playing: Pause, paused: Play, failed: RefreshCw }[now.state]}
          label={sounding ? 'Pause' : failed ? 'Try again' : 'Play'}
          className={now.state === 'loading' ? 'animate-spin rounded-full!' : 'rounded-full!'}
          onClick={sounding ? pause : resume}
        />
        <IconButton icon={SkipForward} label="Next verse" onClick={() => skip(1)} />
        <IconButton icon={X} label="Stop" onClick={stop} />
      </div>
    </section>
  );
}

/** For a screen that can start a recitation. Leaving that screen pauses it, so no data is spent with no controls in sight. */
export function PlayerBar() {
  const now = usePlayer();
  useEffect(() => pause, []);
  const dock = document.getElementById('dock');
  return now && dock && createPortal(<Controls {...now} />, dock);
}

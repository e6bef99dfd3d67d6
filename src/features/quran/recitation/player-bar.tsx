import { LoaderCircle, Pause, Play, RefreshCw, SkipBack, SkipForward, X } from 'lucide-react';
import { useEffect } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { useSession } from '@/data/session/session';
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

interface Props {
  /** Opens the reader at a verse. */
  onOpen(verse: number): void;
}

function Controls({ onOpen, ...now }: Recitation & Props) {
  const title = namedVerse(now.step.verse, useLoaded('index', loadIndex).value?.surahs);
  const [sounding, failed] = [isSounding(now), now.state === 'failed'];
  useLockScreen(title, sounding);
  return (
    <section
      aria-label="Recitation"
      // Lowest in the dock, so that its buttons stay put as others come and go.
      style={{ order: 1 }}
      className="card pointer-events-auto w-full border-edge/60 p-1 shadow-raised sm:max-w-md"
    >
      {failed && (
        <p role="alert" className="mb-1 rounded-xl bg-danger-tint px-3 py-2 text-sm">
          The recitation could not be loaded. Check your connection, and try again from this verse.
        </p>
      )}
      <div className="flex items-center">
        <button
          type="button"
          className="min-h-11 min-w-0 flex-1 rounded-xl pl-2 text-left text-sm font-semibold tabular-nums"
          onClick={() => onOpen(now.step.verse)}
        >
          {title}
          <span className="block text-xs font-normal text-muted">{progress(now)}</span>
        </button>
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

function PlayerBar(props: Props) {
  const now = usePlayer();
  const member = useSession((session) => session.member?.id);
  useEffect(() => (member ? stop : undefined), [member]);
  return now && <Controls {...now} {...props} />;
}

let root: Root | undefined;

/**
 * Puts the controls above the tab bar, on every screen until the recitation ends. They have a React root of their own
 * so that the shell, which visitors download, needs no code for them.
 */
export function showPlayerBar(props: Props): void {
  if (!root) {
    const holder = document.createElement('div');
    holder.style.display = 'contents';
    document.getElementById('dock')?.append(holder);
    root = createRoot(holder);
  }
  root.render(<PlayerBar {...props} />);
}

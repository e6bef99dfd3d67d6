import { useEffect, useSyncExternalStore } from 'react';
import { areScreensKept } from '@/data/store/keep-screens';
import { MINUTE } from '@/domain/core/calendar';
import { logoPath } from '@/domain/settings/settings';
import { type WallView, wallAt } from '@/domain/wall/wall';
import { useStayAwake } from '@/ui/device/use-visible';
import { SiteLogo } from '@/ui/media/logo';
import { ARABIC_NAMES, Board } from './board';
import { useKnown } from './known';

const thisSecond = (): number => Math.floor(Date.now() / 1000) * 1000;

function watchSeconds(check: () => void): () => void {
  const timer = setInterval(check, 200);
  return () => clearInterval(timer);
}

function StayAwake() {
  useStayAwake();
  return null;
}

/** The adhan, and the last minutes before the congregation stands. */
function Call({ view: { scene, prayer, call, countdown, clock } }: { view: WallView }) {
  return (
    <section className="wall-call" aria-label={scene === 'adhan' ? 'Adhan' : 'Iqama'}>
      <p className="wall-call-clock">{clock.time}</p>
      <p lang="ar" dir="rtl">
        {ARABIC_NAMES[prayer]}
      </p>
      <h1>{scene === 'adhan' ? call : countdown.label}</h1>
      {scene === 'adhan' ? <strong>{prayer}</strong> : <strong role="timer">{countdown.left}</strong>}
      <p className="wall-call-request">Please silence your phone</p>
    </section>
  );
}

function Status({ contact, place }: { contact: string; place: string }) {
  return (
    <p className="wall-status">
      <span>
        <bdi>{place}</bdi> · {contact}
        {!areScreensKept('wall') && ' · Not yet saved for offline use'}
      </span>
      <button type="button" onClick={() => document.documentElement.requestFullscreen?.().catch(() => undefined)}>
        Full screen
      </button>
    </p>
  );
}

export function Wall() {
  const now = useSyncExternalStore(watchSeconds, thisSecond);
  const known = useKnown();
  const view = wallAt(now, known);
  const { name, logo, place } = known.content.settings;
  useEffect(() => {
    document.title = `Wall screen · ${name}`;
  }, [name]);
  return (
    <main className="wall" data-scene={view.scene}>
      {/* A new key asks again, in case the device refused or took back the lock. */}
      <StayAwake key={Math.floor(now / (10 * MINUTE))} />
      {view.warning && (
        <p role="alert" className="wall-warning">
          {view.warning}
        </p>
      )}
      {view.scene === 'board' && (
        <SiteLogo value={logoPath(logo, 192)}>
          <Board view={view} name={name} />
          <Status contact={view.contact} place={place} />
        </SiteLogo>
      )}
      {(view.scene === 'adhan' || view.scene === 'iqama') && <Call view={view} />}
      {view.scene === 'dark' && (
        <section className="wall-dark" aria-label={`${view.prayer} is being prayed`}>
          {view.clock.time}
        </section>
      )}
    </main>
  );
}

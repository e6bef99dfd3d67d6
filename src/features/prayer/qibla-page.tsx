import { Compass as CompassIcon } from 'lucide-react';
import { describeBearing, qiblaBearing, turnBetween } from '@/domain/prayer/qibla';
import { useLocalSettings } from '@/features/core/place';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { Page } from '@/ui/layout/page';
import { type Compass, useCompass } from './use-compass';

/** A phone's compass is no finer than this. */
const NEAR_ENOUGH = 5;
const TICKS = Array.from({ length: 72 }, (_, index) => index * 5);

function Dial({ bearing, heading }: { bearing: number; heading: number }) {
  return (
    <svg
      viewBox="-100 -100 200 200"
      aria-hidden="true"
      className="size-full transition-[rotate] duration-200 ease-out"
      style={{ rotate: `${-heading}deg` }}
    >
      <circle r="98" className="fill-deep stroke-gold/60" />
      {TICKS.map((angle) => (
        <path
          key={angle}
          d={`M0-94v${angle % 30 ? 4 : 8}`}
          transform={`rotate(${angle})`}
          className="stroke-on-deep/50"
        />
      ))}
      {[...'NESW'].map((point, index) => (
        <text
          key={point}
          y="-73"
          fontSize="11"
          textAnchor="middle"
          transform={`rotate(${index * 90})`}
          className={index ? 'fill-on-deep-muted' : 'fill-on-deep font-bold'}
        >
          {point}
        </text>
      ))}
      <g transform={`rotate(${bearing})`} className="fill-gold">
        <path d="M-24-24h48v48h-48zM0-34 34 0 0 34-34 0z" className="fill-none stroke-gold/30" />
        <path d="M0-60 8 0H-8z" />
        <path d="M0 40 8 0H-8z" opacity=".3" />
        <rect x="-9" y="-82" width="18" height="18" rx="2" fill="#111" className="stroke-gold" />
        <path d="M-9-78h18v3H-9z" />
        <circle r="3" className="fill-deep" />
      </g>
    </svg>
  );
}

function guidance(compass: Compass, bearing: number): string {
  if (compass.state === 'waiting') return 'Looking for a compass…';
  if (compass.state !== 'live') return 'A drawing, with north at the top';
  if (!compass.flat) return 'Hold the phone flat';
  const turn = Math.round(turnBetween(compass.heading, bearing));
  if (Math.abs(turn) <= NEAR_ENOUGH) return 'You are facing the qibla';
  return `Turn ${turn > 0 ? 'right' : 'left'} ${Math.abs(turn)}°`;
}

export default function QiblaPage() {
  const settings = useLocalSettings();
  const bearing = qiblaBearing(settings);
  const [compass, ask] = useCompass();
  const live = compass.state === 'live';
  const byHand = `Find north with a map or the sun, point the top of the phone at it, and the needle shows the qibla: ${describeBearing(bearing)}.`;
  return (
    <Page
      title="Qibla"
      lead={
        <>
          From <bdi>{settings.place}</bdi>
        </>
      }
      back={{ to: '/prayer-times', label: 'Prayer Times' }}
      width="narrow"
    >
      <div className="deep pattern mb-4 grid justify-items-center overflow-hidden rounded-3xl p-5 text-center">
        <span className={`mb-1.5 h-3 w-1 rounded-full bg-gold ${live ? '' : 'invisible'}`} />
        <div className="aspect-square w-full max-w-64">
          <Dial bearing={bearing} heading={live ? compass.heading : 0} />
        </div>
        <p className="mt-3 text-on-deep-muted">
          <span className="text-4xl font-bold tracking-tight text-on-deep">{Math.round(bearing) % 360}°</span> from true
          north
        </p>
        <p className="font-semibold text-gold">{guidance(compass, bearing)}</p>
      </div>
      {live && (
        <Notice>
          Keep away from metal and magnets, and move the phone in a figure of eight if the needle wanders. A phone
          points to magnetic north and can be several degrees out, so trust a mosque’s mihrab over it.
        </Notice>
      )}
      {compass.state === 'ask' && (
        <Notice
          title="No compass reading yet"
          action={
            <Button icon={CompassIcon} onClick={ask}>
              Use the compass
            </Button>
          }
        >
          This browser may want your permission first. {byHand}
        </Notice>
      )}
      {(compass.state === 'none' || compass.state === 'refused') && (
        <Notice
          tone="warning"
          title={compass.state === 'none' ? 'This phone gives no compass reading' : 'The compass was not allowed'}
        >
          The dial will not turn. {byHand}
        </Notice>
      )}
    </Page>
  );
}

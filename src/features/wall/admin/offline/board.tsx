import type { Row, WallView } from '@/domain/wall/wall';
import { Logo } from '@/ui/media/logo';
import { SlideCard } from './slide-card';

export const ARABIC_NAMES: Record<Row['name'], string> = {
  Fajr: 'الفجر',
  Sunrise: 'الشروق',
  Dhuhr: 'الظهر',
  'Jumu’ah': 'الجمعة',
  Asr: 'العصر',
  Maghrib: 'المغرب',
  Isha: 'العشاء',
};

/** Until the moon is announced, a Hijri date can name two months. */
const LONG_DATE = 28;
/** And a countdown can begin "If Ramadan". */
const LONG_LABEL = 22;

function Times({ rows, isTomorrow }: Pick<WallView, 'rows' | 'isTomorrow'>) {
  return (
    <ol className="wall-times" aria-label={isTomorrow ? 'Tomorrow’s times' : 'Today’s times'}>
      {rows.map(({ name, time, under, isNext }) => (
        <li key={name} aria-current={isNext || undefined} data-minor={name === 'Sunrise' || undefined}>
          <h2>{name}</h2> <strong>{time}</strong>{' '}
          {under && (
            <p>
              <small>{under.label}</small> {under.time}
            </p>
          )}
          {isNext && isTomorrow && <em>Tomorrow</em>}
        </li>
      ))}
    </ol>
  );
}

export function Board({ view, name }: { view: WallView; name: string }) {
  const { clock, date, hijri, countdown, notes } = view;
  return (
    <div className="wall-board">
      <div className="wall-name">
        <Logo className="wall-logo" />
        <h1 dir="auto">{name}</h1>
      </div>
      <div className="wall-now">
        <p className="wall-clock">
          <strong>{clock.time}</strong>
          <span>
            <small>{clock.half}</small>
            {clock.seconds}
          </span>
        </p>
        <p className="wall-dates">
          {date} <span data-long={hijri.length > LONG_DATE || undefined}>{hijri}</span>
        </p>
        <p className="wall-countdown" role="timer">
          <span data-long={countdown.label.length > LONG_LABEL || undefined}>{countdown.label}</span>{' '}
          <strong>{countdown.left}</strong>
        </p>
      </div>
      <div className="wall-turns">
        <SlideCard slide={view.slide} />
        {notes.length > 0 && (
          <ul className="wall-notes" aria-label="Also">
            {notes.map(({ label, time }) => (
              <li key={label}>
                {label} <strong>{time}</strong>
              </li>
            ))}
          </ul>
        )}
      </div>
      <Times rows={view.rows} isTomorrow={view.isTomorrow} />
    </div>
  );
}

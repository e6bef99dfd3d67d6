import { addDays, type Day, formatClock, formatLongDay, MINUTE } from '../core/calendar';
import { wallClock } from '../core/zone';
import { formatHijri } from '../prayer/hijri';
import { fastOn, nextFastMoment, withCaveat } from '../prayer/ramadan';
import { timingsOn } from '../prayer/times';
import type { Verse } from '../quran/verses';
import type { Settings } from '../settings/settings';
import { type Contact, clockWarning, contactWords } from './contact';
import type { WallContent } from './content';
import { type Gathering, gatheringsOn } from './gatherings';
import { keepLast } from './keep-last';
import type { WallOptions } from './options';
import { SLIDE_LASTS, type Slide, slidesOn } from './slides';

/** For this long before the congregation stands, its countdown has the whole screen. */
const LAST_CALL = 5 * MINUTE;
/** The wall does not restart this close to a prayer. Before Fajr, it covers the end of suhoor too. */
const BUSY = { before: 45 * MINUTE, after: 20 * MINUTE };

export interface Known {
  content: WallContent;
  verses: Verse[];
  contact: Contact;
  options: WallOptions;
}

export interface Row {
  name: Gathering['name'] | 'Sunrise';
  time: string;
  /** The iqama, or under Jumu'ah the time of Dhuhr. */
  under: { label: string; time: string } | undefined;
  isNext: boolean;
}

export interface WallView {
  /** `adhan` and `iqama` fill the screen with one prayer, and `dark` is the prayer itself. */
  scene: 'board' | 'adhan' | 'iqama' | 'dark';
  /** The prayer that is under way, or else the next. */
  prayer: Gathering['name'];
  /** What the adhan is announced as. */
  call: string;
  clock: { time: string; seconds: string; half: string };
  date: string;
  hijri: string;
  countdown: { label: string; left: string };
  /** Once Isha is over, the rows and the notes are tomorrow's. */
  isTomorrow: boolean;
  rows: Row[];
  /** Suhoor and iftar in Ramadan, and else Jumu'ah on the days before it. */
  notes: { label: string; time: string }[];
  slide: Slide;
  contact: string;
  warning: string;
  mayRestart: boolean;
}

const two = (value: number): string => String(value).padStart(2, '0');

/** `1:05:09`, or `5:09` in the last hour. */
function formatCountdown(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

function sceneOf(now: number, { iqama, call, callEnds, start }: Gathering): WallView['scene'] {
  if (now >= start) return 'dark';
  if (now >= call && now < callEnds) return 'adhan';
  const isCalled = now >= callEnds || call === start;
  return iqama && isCalled && start - now <= LAST_CALL ? 'iqama' : 'board';
}

function awaited(now: number, today: Day, next: Gathering, { settings }: WallContent): { label: string; at: number } {
  if (now >= next.call) return { label: `${next.name} iqama`, at: next.start };
  const fast = nextFastMoment(now, today, settings);
  // The day may be Eid, and from the back of the hall the countdown is read but not the notes' small print.
  const named = (name: string): string => (fast?.unsure ? `If Ramadan, ${name.toLowerCase()}` : name);
  if (fast?.kind === 'suhoor' && next.prayer === 'Fajr') return { label: named('Suhoor ends'), at: fast.at };
  return { label: fast?.kind === 'iftar' && next.prayer === 'Maghrib' ? named('Iftar') : next.name, at: next.call };
}

// The wall is drawn each second, but these change only with the day or the content.

/** From yesterday, whose Isha and tarawih can run past midnight. */
const gatheringsAround = keepLast((today: Day, settings: Settings, options: WallOptions) =>
  [-1, 0, 1].flatMap((days) => gatheringsOn(addDays(today, days), settings, options)),
);
const sunAndFastsOn = keepLast((day: Day, settings: Settings) => ({
  sun: timingsOn(day, settings),
  fast: fastOn(day, settings),
  nextFast: fastOn(addDays(day, 1), settings),
}));
const keptSlidesOn = keepLast(slidesOn);

/** All that the wall shows at an instant. */
export function wallAt(now: number, { content, verses, contact, options }: Known): WallView {
  const { settings } = content;
  const dayOf = (instant: number): Day => wallClock(instant, settings.timeZone).day;
  const clockAt = (instant: number): string[] =>
    formatClock(wallClock(instant, settings.timeZone).time, options.clock === 12).split(' ');
  const timeOf = (instant: number): string => clockAt(instant)[0] ?? '';

  const today = dayOf(now);
  const gatherings = gatheringsAround(today, settings, options);
  // However long a prayer is set to last, the next adhan ends it.
  const next = gatherings.find(({ end }, index) => now < Math.min(end, gatherings[index + 1]?.call ?? end));
  if (!next) throw new Error('The prayer settings give no time for the next prayer.');
  const { label, at } = awaited(now, today, next, content);

  const rows = gatherings
    .filter(({ day }) => day === next.day)
    .map((gathering): Row => {
      const { name, adhan, iqama, call } = gathering;
      const isNext = gathering === next;
      if (name === 'Jumu’ah')
        return { name, time: timeOf(call), under: { label: 'Dhuhr', time: timeOf(adhan) }, isNext };
      return { name, time: timeOf(adhan), under: iqama ? { label: 'Iqama', time: timeOf(iqama) } : undefined, isNext };
    });
  const { sun, fast, nextFast } = sunAndFastsOn(next.day, settings);
  rows.splice(1, 0, { name: 'Sunrise', time: timeOf(sun.Sunrise), under: undefined, isNext: false });

  // From iftar on, the suhoor to know is tomorrow's.
  const coming = now < sun.Sunset ? fast : nextFast;
  const jumuah = formatClock(settings.jumuahTime, options.clock === 12).split(' ')[0] ?? '';
  const notes = [
    coming && { label: withCaveat('Suhoor ends', coming), time: timeOf(coming.suhoor) },
    fast && { label: withCaveat('Iftar', fast), time: timeOf(fast.iftar) },
    !fast && !coming && jumuah && !rows.some(({ name }) => name === 'Jumu’ah') && { label: 'Jumu’ah', time: jumuah },
  ].filter((note) => !!note);

  // A clock that has gone back must not bring back notices that have ended.
  const slides = keptSlidesOn(dayOf(Math.max(now, Math.min(contact.at, contact.serverAt))), content, verses);
  const [time = '', half = ''] = clockAt(now);
  return {
    scene: sceneOf(now, next),
    prayer: next.name,
    call: fast && next.prayer === 'Maghrib' ? withCaveat('Iftar', fast) : 'Adhan',
    clock: { time, half, seconds: two(new Date(now).getUTCSeconds()) },
    date: formatLongDay(today),
    hijri: formatHijri(today, settings),
    countdown: { label: `${label} in`, left: formatCountdown(Math.max(0, at - now)) },
    isTomorrow: next.day > today,
    rows,
    notes,
    slide: slides.at(Math.floor(now / SLIDE_LASTS) % slides.length) as Slide,
    contact: contactWords(now, contact),
    warning: clockWarning(now, contact),
    mayRestart: gatherings.every(
      ({ adhan, call, end }) => now < Math.min(adhan, call) - BUSY.before || now > end + BUSY.after,
    ),
  };
}

import { useCallback, useEffect, useRef, useState } from 'react';
import { today } from '@/data/store/site';
import { followReader } from '@/domain/quran/follow-reader';
import { carriesOn, readUpTo } from '@/domain/quran/plan';
import type { VerseRange } from '@/domain/quran/verse-numbers';
import { movePlace, updatePlan, useReading } from '../reading/own-reading';
import { elementOf, isOnScreen, noticeFor, topOf, verseAtTop } from './scroll';

export interface Opening extends VerseRange {
  byJuz: boolean;
  /** The verse that the address names. */
  from: number;
  /** They came to see one verse in its context. */
  looking: boolean;
}

const historyEntry = (): string => `${location.href} ${history.state?.key}`;

/** Scrolls to verses, knows which is at the top, and moves the member's place and plan as they read. */
export function useFollow({ first, last, byJuz, from, looking }: Opening) {
  const [{ start, entry, movesPlace }] = useState(() => {
    const { place, entry } = useReading.getState();
    // A reload, or Back, returns to where they had read to, not to where they began.
    const returning = entry === historyEntry() && place >= first && place <= last;
    const start = returning ? place : from;
    return { start, entry: historyEntry(), movesPlace: followReader(place, start, looking && !returning) };
  });
  /** The verse to scroll to once it is drawn. One that is not on the phone stays the goal while its notice is on screen. */
  const [goal, goTo] = useState<number | undefined>(start);
  const [opened, setOpened] = useState(false);
  const [top, setTop] = useState(start);
  /** The verse last scrolled to, and where that left it. While it stays there, the member has not scrolled. */
  const reached = useRef<{ verse?: number; at?: number | undefined }>({});

  const arrive = useCallback(() => {
    // After the router has scrolled.
    requestAnimationFrame(() => {
      if (!goal) return;
      if (goal === first) scrollTo(0, 0);
      else (elementOf(goal) ?? noticeFor(goal))?.scrollIntoView();
      reached.current = { verse: goal, at: topOf(goal) };
      setTop(goal);
      setOpened(true);
      if (elementOf(goal)) goTo((now) => (now === goal ? undefined : now));
    });
  }, [goal, first]);

  useEffect(() => {
    if (!opened) return;
    let before = start;
    function follow(): void {
      const { verse: reachedVerse, at = Infinity } = reached.current;
      if (reachedVerse && at === Infinity) {
        const notice = noticeFor(reachedVerse);
        // With no notice the verse has just come, and `arrive` is about to scroll to it.
        if (!notice || isOnScreen(notice)) return;
        reached.current = {};
        goTo((now) => (now === reachedVerse ? undefined : now));
      }
      const verse = Math.abs((topOf(reachedVerse) ?? 0) - at) < 2 ? reachedVerse : verseAtTop();
      if (!verse || verse === before) return;
      setTop(verse);
      if (movesPlace(verse)) movePlace(verse, byJuz, entry);
      const plan = useReading.getState();
      if (verse > before && !looking && carriesOn(plan, verse)) updatePlan(readUpTo(plan, verse, today()));
      before = verse;
    }
    addEventListener('scroll', follow, { passive: true });
    // After a fast scroll, the page at the top is drawn only once the scrolling has stopped.
    const drawing = new ResizeObserver(follow);
    drawing.observe(document.body);
    return () => {
      removeEventListener('scroll', follow);
      drawing.disconnect();
    };
  }, [opened, start, entry, movesPlace, byJuz, looking]);

  return { goal, goTo, arrive, opened, top };
}

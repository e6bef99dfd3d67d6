import type { ComponentType } from 'react';
import { useSession } from '@/data/session/session';
import { dropSketches, reloadStores } from '@/data/store/persisted';
import { SKETCHES_KEY } from '@/data/store/saved';
import { DAY } from '@/domain/core/calendar';
import { drawBars, drawSketch } from './draw-sketch';
import { keyOfSketches, type Sketches, type SketchesNote } from './format';
import { spansOf } from './spans';

const AHEAD = 2 * DAY;

/** Around each text, which is where two sketches of a screen mostly differ. */
const PIECE_ENDS = /(?<=>)(?=[^<])|(?<=[^>])(?=<)/;

/** Not by `saveState`, which would tell the member of a full phone. They lose nothing here. */
const save = (key: string, state: Sketches | SketchesNote): void =>
  localStorage.setItem(key, JSON.stringify({ version: 1, state }));

function sketchesOf(path: string, Screen: ComponentType, now: number, end: number): Sketches {
  const known = new Map<string, number>();
  const indexOf = (piece: string): number => known.get(piece) ?? known.set(piece, known.size).size - 1;
  const spans = spansOf((minute) => drawSketch(minute, path, Screen), now, end).flatMap(({ html, ...span }) =>
    html ? { ...span, pieces: html.split(PIECE_ENDS).map(indexOf) } : [],
  );
  return { pieces: [...known.keys()], spans, bars: drawBars(now, path) };
}

/** Draws the top of each screen for every minute of the next two days, and keeps that for the launches in them. */
export function keepSketches(screens: Record<string, ComponentType>, build: string, now: number): void {
  // The time of the last pull changes at every launch, and shows in no sketch.
  const from = reloadStores().filter((key) => !key.endsWith('.updated'));
  const { member } = useSession.getState();
  if (!member) return;
  // The session is not worked out for each minute, so an officer's sketches stop with their term.
  const end = Math.min(now + AHEAD, member.rightsEndAt > now ? member.rightsEndAt : Infinity);
  dropSketches();
  try {
    for (const [path, Screen] of Object.entries(screens)) save(keyOfSketches(path), sketchesOf(path, Screen, now, end));
    save(SKETCHES_KEY, { build, drawnAt: now, from });
  } catch (error) {
    // Without their note, nothing would drop those that were saved, and a full phone needs the room.
    dropSketches();
    throw error;
  }
}

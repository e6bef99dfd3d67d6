// A sketch is the top of a screen as HTML, drawn ahead of time. See "First paint and updates" in docs/architecture.md.
import { SKETCHES_KEY } from '@/data/store/saved';

/** What is kept under `SKETCHES_KEY`. */
export type SketchesNote = {
  /** The first paint that drew them. Another build's may look different. */
  build: string;
  drawnAt: number;
  from: string[];
};

/** One screen's sketches. They differ in a few words, so each lists which of the `pieces` make up its HTML. */
export type Sketches = {
  pieces: string[];
  spans: { from: number; until: number; pieces: number[] }[];
  /** The HTML of the header and of the tab bar. */
  bars: string[];
};

export const keyOfSketches = (address: string): string => SKETCHES_KEY + address;

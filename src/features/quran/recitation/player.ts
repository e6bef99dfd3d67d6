import { create } from 'zustand';
import {
  MOST_REPEATED,
  nextStep,
  nextVerse,
  type Plan,
  recordingAddress,
  type Step,
  stepAt,
} from '@/domain/quran/recitation';
import type { VerseRange } from '@/domain/quran/verse-numbers';

/** A dead connection gives no error for minutes. */
const PATIENCE = 20_000;

export interface Recitation {
  plan: Plan;
  step: Step;
  state: 'loading' | 'playing' | 'paused' | 'failed';
}

export const usePlayer = create<Recitation | undefined>(() => undefined);

export const isSounding = (now: Recitation | undefined): boolean =>
  now?.state === 'playing' || now?.state === 'loading';

/** Undefined outside this range, during a Bismillah, and in the `ignored` plan. A pause or a failure leaves it as it is. */
export const useRecitedVerse = ({ first, last }: VerseRange, ignored: Plan | undefined): number | undefined =>
  usePlayer((now) =>
    now?.step.time && now.plan !== ignored && now.step.verse >= first && now.step.verse <= last
      ? now.step.verse
      : undefined,
  );

// The host lets no script read its files, so only an audio element can hold a recording. A passage that repeats has one
// for each verse. Otherwise three take turns: the verse before, this one and the next. The first is the Bismillah's.
let elements: HTMLAudioElement[] = [];
let current: HTMLAudioElement | undefined;
let giveUp: ReturnType<typeof setTimeout> | undefined;

function elementFor(step: Step): HTMLAudioElement {
  const audio = elements[step.time === 0 ? 0 : 1 + (step.verse % (elements.length - 1))] as HTMLAudioElement;
  if (audio.src !== recordingAddress(step) || audio.error) audio.src = recordingAddress(step);
  return audio;
}

function setState(state: Recitation['state']): void {
  clearTimeout(giveUp);
  if (state === 'loading') giveUp = setTimeout(fail, PATIENCE);
  usePlayer.setState({ state });
}

function release(audio: HTMLAudioElement): void {
  audio.removeAttribute('src');
  audio.load();
}

function fail(): void {
  if (current) release(current);
  current = undefined;
  setState('failed');
}

function onEvent({ type, target }: Event): void {
  const now = usePlayer.getState();
  if (!now || !current || target !== current) return;
  const { plan, step } = now;
  if (type === 'ended') goTo(nextStep(plan, step));
  if (type === 'error') fail();
  if (type === 'waiting' && !current.paused) setState('loading');
  // A call, or earphones being pulled out, pauses it too.
  if (type === 'pause' && current.paused && !current.ended) setState('paused');
  if (type === 'playing' && !current.paused) {
    setState('playing');
    // One recording ahead, so that there is no gap and little is wasted by stopping.
    const coming = step.time === 0 ? nextStep(plan, step) : nextVerse(plan, step);
    if (coming) elementFor(coming);
  }
}

function newElement(): HTMLAudioElement {
  const audio = new Audio();
  audio.preload = 'auto';
  for (const type of ['ended', 'error', 'waiting', 'pause', 'playing']) audio.addEventListener(type, onEvent);
  // Safari lets an element play later only if it was loaded during a tap.
  audio.load();
  return audio;
}

export function resume(): void {
  const now = usePlayer.getState();
  if (!now) return;
  current = elementFor(now.step);
  setState('loading');
  // Any other refusal comes as an event too.
  current.play().catch(({ name }) => name === 'NotAllowedError' && setState('paused'));
}

export function pause(): void {
  if (!current) return;
  current.pause();
  setState('paused');
}

function goTo(step: Step | undefined): void {
  if (!step) {
    stop();
    return;
  }
  current?.pause();
  usePlayer.setState({ step });
  elementFor(step).currentTime = 0;
  resume();
}

export function skip(by: 1 | -1): void {
  const now = usePlayer.getState();
  if (!now) return;
  const { plan, step } = now;
  goTo(by > 0 ? nextVerse(plan, step) : stepAt(Math.max(plan.first, step.verse - 1), step.round));
}

export function stop(): void {
  clearTimeout(giveUp);
  current = undefined;
  elements.forEach(release);
  elements = [];
  usePlayer.setState(undefined, true);
}

/** Call it from a tap, once the member has been told the cost. */
export function play(plan: Plan): void {
  stop();
  const verses = plan.rounds > 1 ? Math.min(plan.last - plan.first + 1, MOST_REPEATED) : 3;
  elements = Array.from({ length: 1 + verses }, newElement);
  usePlayer.setState({ plan, step: stepAt(plan.first), state: 'loading' }, true);
  resume();
}

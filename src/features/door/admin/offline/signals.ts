// A doorkeeper looks at the queue and not at the screen, so each sort of answer sounds and buzzes differently.
export type Tone = 'go' | 'wait' | 'stop';

/** Notes in hertz, each of `length` seconds; and the buzz, in milliseconds on and off. */
const SIGNALS = {
  go: { notes: [880, 1320], length: 0.09, buzz: [80] },
  wait: { notes: [660, 660, 660], length: 0.12, buzz: [120, 80, 120] },
  stop: { notes: [300, 220], length: 0.3, buzz: [600] },
};

let audio: AudioContext | undefined;

/** Opening the speaker is slow, so do it before the first answer. A browser may allow it only after a tap. */
export function prepareSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function signal(tone: Tone): void {
  const { notes, length, buzz } = SIGNALS[tone];
  // Before the first tap, Chrome refuses and logs an error.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
  prepareSound();
  // A suspended one would play every note at once when it wakes.
  if (audio?.state !== 'running') return;
  for (const [index, frequency] of notes.entries()) {
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    note.connect(audio.destination);
    note.start(audio.currentTime + index * length);
    note.stop(audio.currentTime + (index + 0.8) * length);
  }
}

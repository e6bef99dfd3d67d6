/** A shaky hand loses a code for some frames, and a busy phone reads no frames for a while. So both must have passed. */
const GONE_AFTER = { milliseconds: 3000, frames: 10 };

/** Remembers the codes that a door has answered, for as long as they stay before its camera. */
export function watchView() {
  const answered = new Map<string, { at: number; missed: number }>();
  return {
    /** Call it for every frame. Returns whether the frame has a code that is still to be answered. */
    isNew(text: string | undefined, now: number): text is string {
      for (const [code, seen] of answered) {
        if (code === text) answered.set(code, { at: now, missed: 0 });
        else if (++seen.missed >= GONE_AFTER.frames && now - seen.at >= GONE_AFTER.milliseconds) answered.delete(code);
      }
      return text !== undefined && !answered.has(text);
    },
    answer: (text: string, now: number): void => void answered.set(text, { at: now, missed: 0 }),
  };
}

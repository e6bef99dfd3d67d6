// The home page uses this file, so it holds nothing else.

/** All that a reader sees of a text, and so all that a review vouches for. Only a dhikr has `times`. */
export interface Wording {
  arabic: string;
  english: string;
  source: string;
  times?: number;
}

/** What the imam did to a text that came with the app. An empty `english` keeps the app's own. */
export interface Correction {
  english: string;
  /** The `fingerprint` of the wording that was reviewed, or empty. */
  reviewed: string;
}

/** A review stores this hash, so it lapses when anyone, or a later release, changes the wording. Never change the hash. */
export function fingerprint({ arabic, english, source, times }: Wording): string {
  let hash = 0x811c9dc5;
  for (const character of [arabic, english, source, times || 0].join('\n'))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A text that came with the app, as members read it. `notice` is empty once that very wording is reviewed. */
export function corrected<Text extends Wording>(shipped: Text, correction?: Correction): Text & { notice: string } {
  const text = { ...shipped, english: correction?.english || shipped.english };
  const notice = `Model-translated${correction?.english ? ' and edited' : ''}, not reviewed`;
  return { ...text, notice: correction?.reviewed === fingerprint(text) ? '' : notice };
}

/** What stands under a text, and goes with it when it is shared. */
export function captionOf({ source, notice }: { source: string; notice?: string }): string {
  return notice ? `${source}\n${notice}` : source;
}

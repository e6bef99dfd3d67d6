import { SHIPPED_TRANSLATOR } from '../quran/verses';

/** What is known of a translation besides its text. */
export interface Translation {
  /** One id always means one text: a new version gets a new id. */
  id: string;
  /** Its name in English, such as Luganda. */
  language: string;
  /** The translator or publisher. */
  publisher: string;
  /** Who distributes it, such as QuranEnc.com. */
  source: string;
  version: string;
  rightToLeft: boolean;
}

export const SHIPPED: Translation = {
  id: '',
  language: 'English',
  publisher: SHIPPED_TRANSLATOR,
  source: '',
  version: '',
  rightToLeft: false,
};

/** QuranEnc's terms ask for all three wherever the text is shown. */
export function creditOf({ publisher, source, version }: Translation): string {
  return [publisher, source, version && `version ${version}`].filter(Boolean).join(' · ');
}

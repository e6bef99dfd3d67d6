import { persisted } from '@/data/store/persisted';
import { readFields } from '@/domain/core/fields';

/** How this phone shows the Quran. `size` multiplies the usual size of the text. */
export const useView = persisted('jamaa.reader', (saved) =>
  readFields({ arabicOnly: false as boolean, size: 1 }, saved),
);

import { ChevronDown, Play, Settings2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { juzOf } from '@/domain/quran/juz';
import { pageOf } from '@/domain/quran/pages';
import { type VerseRange, verseReference } from '@/domain/quran/verse-numbers';
import { Button, IconButton } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Dialog } from '@/ui/feedback/dialog';
import { TranslationPicker } from '../translations/translation-picker';
import { keepingVerse } from './scroll';
import { useView } from './view';

const LAYOUTS = [
  { value: 'verses', label: 'Verse by verse' },
  { value: 'arabic', label: 'Arabic only' },
];
const SIZES = [
  { value: '0.85', label: 'Small' },
  { value: '1', label: 'Medium' },
  { value: '1.25', label: 'Large' },
  { value: '1.6', label: 'Largest' },
];

function Settings({ onClose }: { onClose(): void }) {
  const { arabicOnly, size } = useView();
  const done = (
    <Button look="quiet" className="-mr-3" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Reading settings" shape="sheet" action={done} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <Choices
          label="Layout"
          options={LAYOUTS}
          value={arabicOnly ? 'arabic' : 'verses'}
          onChange={(layout) => keepingVerse(() => useView.setState({ arabicOnly: layout === 'arabic' }))}
        />
        <Choices
          label="Size"
          options={SIZES}
          value={String(size)}
          onChange={(chosen) => keepingVerse(() => useView.setState({ size: Number(chosen) }))}
        />
        <TranslationPicker />
      </div>
    </Dialog>
  );
}

interface Props extends VerseRange {
  top: number;
  onGo(verse: number): void;
  onListen(): void;
}

/** Stays under the header. It says where the reader is, and leads to any other verse, the recitation and the settings. */
export function ReaderBar({ first, last, top, onGo, onListen }: Props) {
  const [isSetting, setSetting] = useState(false);
  const options = useMemo(
    () =>
      Array.from({ length: last - first + 1 }, (_, index) => first + index).map((verse) => (
        <option key={verse} value={verse}>
          {verseReference(verse)}
        </option>
      )),
    [first, last],
  );
  return (
    <div className="sticky top-14 z-10 flex items-center justify-between gap-2 border-y border-line bg-sunken px-1.5 text-sm tabular-nums sm:px-5 lg:top-16 print:hidden">
      <span className="relative flex items-center font-bold text-primary">
        <select
          aria-label="Go to verse"
          value={top}
          onChange={({ target }) => onGo(Number(target.value))}
          className="min-h-11 cursor-pointer appearance-none rounded-xl bg-sunken pr-7 pl-2.5 -outline-offset-2"
        >
          {options}
        </select>
        <ChevronDown className="pointer-events-none absolute right-2 size-4" />
      </span>
      <span className="text-muted">
        Juz {juzOf(top)} · Page {pageOf(top)}
      </span>
      <span className="flex">
        <IconButton icon={Play} label="Listen" onClick={onListen} />
        <IconButton icon={Settings2} label="Reading settings" onClick={() => setSetting(true)} />
      </span>
      {isSetting && <Settings onClose={() => setSetting(false)} />}
    </div>
  );
}

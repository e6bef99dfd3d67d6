import { ChevronDown, Play, Settings2 } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { juzOf } from '@/domain/quran/juz';
import { pageOf } from '@/domain/quran/pages';
import { type VerseRange, verseReference } from '@/domain/quran/verse-numbers';
import { Button, IconButton } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Dialog } from '@/ui/feedback/dialog';
import { TranslationPicker } from '../translations/translation-picker';
import { elementOf } from './scroll';
import { useView } from './view';

type View = ReturnType<typeof useView.getState>;

/** The bar is within the page's scroll padding, so focus on its controls would otherwise scroll the text. */
const STAYS_PUT = { scrollMarginTop: -32 };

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

function Settings({ onChange, onClose }: { onChange(view: Partial<View>): void; onClose(): void }) {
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
          onChange={(layout) => onChange({ arabicOnly: layout === 'arabic' })}
        />
        <Choices
          label="Size"
          options={SIZES}
          value={String(size)}
          onChange={(chosen) => onChange({ size: Number(chosen) })}
        />
        <TranslationPicker />
      </div>
    </Dialog>
  );
}

interface Props extends VerseRange {
  top: number;
  /** The first verse is on screen. Until then the list of verses, which is slow to draw, has only that one. */
  opened: boolean;
  onGo(verse: number): void;
  onListen(): void;
}

/** Stays under the header. It says where the reader is, and leads to any other verse, the recitation and the settings. */
export function ReaderBar({ first, last, top, opened, onGo, onListen }: Props) {
  const [isSetting, setSetting] = useState(false);
  const isListed = useDeferredValue(opened);
  const options = useMemo(
    () =>
      Array.from({ length: last - first + 1 }, (_, index) => first + index).map((verse) => (
        <option key={verse} value={verse}>
          {verseReference(verse)}
        </option>
      )),
    [first, last],
  );
  function changeView(view: Partial<View>): void {
    flushSync(() => useView.setState(view));
    // At once, or the verse that the new layout put at the top would count as read.
    elementOf(top)?.scrollIntoView();
    onGo(top);
  }
  return (
    <div className="sticky top-14 z-10 flex items-center justify-between gap-2 border-y border-line bg-sunken px-1 text-sm tabular-nums sm:px-5 lg:top-16 print:hidden">
      <span className="relative flex items-center font-bold text-primary">
        <select
          aria-label="Go to verse"
          style={STAYS_PUT}
          value={top}
          onChange={({ target }) => onGo(Number(target.value))}
          className="min-h-11 cursor-pointer appearance-none rounded-xl bg-sunken pr-10 pl-3 -outline-offset-2"
        >
          {isListed ? options : options[top - first]}
        </select>
        <ChevronDown className="pointer-events-none absolute right-3 size-4" />
      </span>
      <span className="min-w-0 text-[min(1em,5vw)] text-muted">
        Juz {juzOf(top)} · Page {pageOf(top)}
      </span>
      <span className="flex">
        <IconButton icon={Play} label="Listen" style={STAYS_PUT} onClick={onListen} />
        <IconButton icon={Settings2} label="Reading settings" style={STAYS_PUT} onClick={() => setSetting(true)} />
      </span>
      {isSetting && <Settings onChange={changeView} onClose={() => setSetting(false)} />}
    </div>
  );
}

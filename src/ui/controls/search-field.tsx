import { type ComponentProps, useEffect, useRef, useState } from 'react';
import { SearchBox, TextField } from '../forms/field';

type SearchFieldProps = Omit<ComponentProps<typeof SearchBox>, 'value' | 'onChange'> & {
  value: string | undefined;
  onSearch(text: string): void;
  /** At every key. */
  onType?(text: string): void;
};

/** Searches once typing pauses. */
export function SearchField({ value = '', onSearch, onType, ...field }: SearchFieldProps) {
  const [typing, setTyping] = useState<string>();
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  if (typing === value) setTyping(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);
  function onChange(text: string): void {
    setTyping(text);
    onType?.(text);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => onSearch(text), 250);
  }
  // A filter that is no search, such as a price, has no magnifier.
  const Box = field.type ? TextField : SearchBox;
  return <Box autoComplete="off" {...field} value={typing ?? value} onChange={onChange} />;
}

import { copyText } from './copy-text';

/** Through the phone's share sheet, or else to the clipboard. */
export async function share(text: string, url?: string): Promise<void> {
  const copy = () => copyText([text, url].filter(Boolean).join('\n'), 'Copied, ready to paste');
  if (!navigator.share) return copy();
  await navigator.share({ text, url }).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
}

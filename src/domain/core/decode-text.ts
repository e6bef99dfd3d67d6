import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** What Notepad, PowerShell and Excel save. Only one code page: a few accented names cannot tell several apart. */
const USUAL_ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** Undefined if the bytes do not look like text. */
export function detectEncoding(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: USUAL_ENCODINGS,
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  // The decoder spells `utf-16-le` as `utf-16le`.
  return encoding?.replace('16-', '16');
}

/** A byte order mark overrules `encoding`. */
export function decodeText(bytes: Uint8Array, encoding: string | undefined = detectEncoding(bytes)): string {
  return legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, encoding);
}

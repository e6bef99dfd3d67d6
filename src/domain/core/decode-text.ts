import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
// Despite its name, it is the one small detector that never takes UTF-8 for a code page, or the reverse.
import Encoding from 'encoding-japanese';

/** The detector's names, and the decoder's. */
const UNICODE: Record<string, string> = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8' };

/** What Excel and Notepad save on an English Windows. */
export const USUAL_CODE_PAGE = 'windows-1252';

/** Undefined for text in a code page, whose bytes cannot say which one. */
export const unicodeOf = (bytes: Uint8Array): string | undefined =>
  UNICODE[String(Encoding.detect(bytes, ['UTF16LE', 'UTF16BE', 'UTF8']))];

/** A byte order mark overrules the detector. */
export const decodeText = (bytes: Uint8Array, codePage = USUAL_CODE_PAGE): string =>
  legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, unicodeOf(bytes) ?? codePage);

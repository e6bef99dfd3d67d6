/** Without a mark, UTF-16 shows itself by the zero byte beside each Latin letter, digit and comma. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 200).indexOf(0);
  return zero < 0 ? undefined : zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** Text as Notepad, PowerShell and Excel save it: UTF-8 with or without a mark, UTF-16, or the Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // As a stream, because Node's shortcut for whole buffers reads this code page as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

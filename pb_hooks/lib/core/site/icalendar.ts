// By hand, since the library that the phone uses needs what this engine lacks. RFC 5545, 3.1 and 3.3.

export function icalText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

export function icalTime(instant: number): string {
  return new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');
}

const MOST_BYTES = 75;

/** Breaks a long line, and never inside a character. */
function fold(line: string): string {
  if (/^[ -~]{0,75}$/.test(line)) return line;
  const pieces: string[] = [];
  let bytes = 0;
  for (const character of line) {
    const code = character.codePointAt(0) ?? 0;
    const size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (bytes + size > MOST_BYTES) {
      pieces.push('\r\n ');
      bytes = 1;
    }
    pieces.push(character);
    bytes += size;
  }
  return pieces.join('');
}

export function icalLines(lines: string[]): string {
  return `${lines.map(fold).join('\r\n')}\r\n`;
}

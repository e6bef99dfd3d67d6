import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../../src/domain/core/decode-text';
import { causeOf, Problem } from '../support/problem';

/** dotenv skips a line that it cannot read, and cuts a value at `#`, without a word. So it gets one line at a time. */
function readSetting(line: string, where: string): [string, string] {
  const [setting] = Object.entries(parse(line));
  if (!setting) throw new Problem(`${where}: a setting is written NAME=value.`);
  if (/^[^=]*=\s*[^\s"'`#][^\s#]*#/.test(line)) throw new Problem(`${where}: put a value that holds # in quotes.`);
  return [setting[0].toUpperCase(), setting[1]];
}

export function readEnvFile(path: string): Record<string, string> {
  const lines = decodeText(readFileSync(path)).split(/\r\n?|\n/);
  return Object.fromEntries(
    lines.flatMap((line, index) => (/^\s*(#|$)/.test(line) ? [] : [readSetting(line, `${path}, line ${index + 1}`)])),
  );
}

/** The environment, over the named file or else the `.env` of the folder that the command was given in. */
export function loadEnv(file: string | undefined = existsSync('.env') ? '.env' : undefined): NodeJS.ProcessEnv {
  try {
    return { ...(file !== undefined && readEnvFile(file)), ...process.env };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`Cannot read the settings in ${file} (${causeOf(error)}).`);
  }
}

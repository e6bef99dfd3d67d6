import { accessSync, existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../../src/domain/core/decode-text';
import { causeOf, Problem } from '../support/problem';

export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  const settings: Record<string, string> = {};
  for (const [index, line] of decodeText(readFileSync(path))
    .split(/\r\n|\r|\n/)
    .entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const where = `${path}, line ${index + 1}`;
    const [entry] = Object.entries(parse(line));
    if (!entry) throw new Problem(`${where}: a setting is written NAME=value.`);
    // dotenv would take the rest for a comment, and a password would be cut short without a word.
    if (/^[^=]*=\s*[^\s"'`#][^\s#]*#/.test(line)) throw new Problem(`${where}: put a value that holds # in quotes.`);
    settings[entry[0].toUpperCase()] = entry[1];
  }
  return settings;
}

/** The environment, over the named file or else the `.env` of the folder that the command was given in. */
export function loadEnv(file?: string): NodeJS.ProcessEnv {
  try {
    if (file !== undefined) accessSync(file);
    return { ...readEnvFile(file ?? '.env'), ...process.env };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`Cannot read the settings in ${file ?? '.env'} (${causeOf(error)}).`);
  }
}

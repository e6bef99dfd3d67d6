import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../../src/domain/core/decode-text';
import { causeOf, Problem } from '../support/problem';
import { checkSettingLines } from './setting-lines';

export function readEnvFile(path: string): Record<string, string> {
  const text = decodeText(readFileSync(path));
  const settings = parse(text);
  const names = checkSettingLines(path, text, settings);
  return Object.fromEntries(names.map((name) => [name.toUpperCase(), settings[name] as string]));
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

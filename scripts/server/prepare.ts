import { buildIfChanged } from '../build';
import { findPocketBase } from '../pocketbase/find';
import { type Config, readConfig } from './config';
import { loadEnv } from './env-file';
import { preflight } from './preflight';

/** Everything that comes before serving, quickest failures first. */
export async function prepare(): Promise<{ config: Config; binary: string }> {
  const config = readConfig(loadEnv());
  await preflight(config);
  const binary = await findPocketBase(config);
  await buildIfChanged();
  return { config, binary };
}

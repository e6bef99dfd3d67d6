import type PocketBase from 'pocketbase';
import { readCredentials } from '../outbox/database';
import { callServer } from './pocketbase';

export async function callAsMember<Result>(
  call: (pb: PocketBase) => Promise<Result>,
  stop?: AbortSignal,
): Promise<Result> {
  return callServer(call, (await readCredentials())?.token, stop);
}

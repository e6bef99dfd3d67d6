import { BASE_VERSION_HEADER, SERVER_HEADER } from '@/domain/core/protocol';
import { memberToken } from '../../session/credentials';
import { pullSoon } from '../../sync/start';
import { noteServerChange } from '../../sync/status';
import { type Call, callServer } from '../call-server';
import { asFailure, Failure, GONE, onceSent } from '../failure';
import { sdk } from '../sdk';
import { uploadPatience } from './upload-patience';

export interface Save {
  collection: string;
  /** Made on the phone for a new record, so that trying again after a lost answer cannot make a second. */
  id: string;
  isNew?: boolean;
  values: Record<string, unknown>;
  files?: { field: string; file: Blob; name?: string }[];
  /** The `updated` that the edit started from. The server answers 409 if the record has changed since. */
  baseVersion?: string | undefined;
  /** From 0 to 1, while files upload. */
  onProgress?(share: number): void;
}

/** Over XMLHttpRequest, because fetch, and so the SDK, cannot report an upload's progress. */
async function upload({ collection, id, isNew, values, files = [], baseVersion, onProgress }: Save): Promise<void> {
  const form = new FormData();
  form.set('@jsonPayload', JSON.stringify(isNew ? { ...values, id } : values));
  for (const { field, file, name = 'picture' } of files) form.append(field, file, `${name}.${file.type.split('/')[1]}`);

  const xhr = new XMLHttpRequest();
  xhr.open(isNew ? 'POST' : 'PATCH', `/api/collections/${collection}/records${isNew ? '' : `/${id}`}`);
  xhr.responseType = 'json';
  xhr.setRequestHeader('Authorization', (await memberToken()) ?? '');
  if (baseVersion) xhr.setRequestHeader(BASE_VERSION_HEADER, baseVersion);
  let watchdog = setTimeout(() => xhr.abort(), uploadPatience(0));
  xhr.upload.onprogress = ({ loaded, total }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => xhr.abort(), uploadPatience(loaded));
    if (files.length > 0) onProgress?.(loaded / total);
  };
  const leaves = navigator.onLine;
  await new Promise((resolve) => {
    xhr.onloadend = resolve;
    xhr.send(form);
  });
  clearTimeout(watchdog);
  const status = xhr.getResponseHeader(SERVER_HEADER) ? xhr.status : 0;
  if (status === 200 && xhr.response?.id === id) return;
  const failure = new Failure(status, status === 404 && !isNew ? { message: GONE } : xhr.response);
  throw leaves ? onceSent(failure) : failure;
}

/** Whatever came of it, lists read again, and a pull finds out if the session has ended. */
async function changing<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } finally {
    noteServerChange();
    pullSoon();
  }
}

export function saveRecord(save: Save): Promise<void> {
  return changing(upload(save));
}

/** Calls one of our own routes that changes something. */
export function sendChange<Reply>(path: string, call: Call = {}): Promise<Reply> {
  return changing(callServer<Reply>(path, { method: 'POST', token: memberToken, ...call }));
}

/** Ids whose deletion got no answer. If the next try finds nothing, the first one worked. */
const maybeDeleted = new Set<string>();

export async function deleteRecord(collection: string, id: string, query: Record<string, string> = {}): Promise<void> {
  // PocketBase answers 404 for both.
  const message = 'It has been deleted already, or you may no longer delete it.';
  await changing(sdk({ token: memberToken }).collection(collection).delete(id, { query })).catch((error) => {
    const { status, mayHaveGoneThrough } = asFailure(error);
    if (mayHaveGoneThrough) maybeDeleted.add(id);
    if (status !== 404) throw error;
    if (!maybeDeleted.delete(id)) throw new Failure(404, { message });
  });
}

import { Failure } from './failure';

/** The app's only `fetch`. Use it for a file, whose status and body the caller judges, and `callServer` for the API. */
export function fetchFile(path: string, init: RequestInit = {}): Promise<Response> {
  return fetch(new URL(path, location.origin), init).catch(() => Promise.reject(new Failure(0)));
}

import PocketBase, { BaseAuthStore, ClientResponseError } from 'pocketbase';
import { Failure } from './failure';
import { fetchInTurn } from './wait-turn';

/** Runs one call of the SDK, as the holder of `token` or as a guest. It fails only with a Failure. */
export async function callServer<Result>(
  call: (pb: PocketBase) => Promise<Result>,
  token = '',
  stop?: AbortSignal,
): Promise<Result> {
  // A client of its own: the SDK would keep the token in local storage, and cancel parallel calls to one path.
  const pb = new PocketBase(location.origin, new BaseAuthStore()).autoCancellation(false);
  pb.authStore.save(token);
  pb.beforeSend = (url, options) => ({
    url,
    options: { ...options, fetch: (to: RequestInfo | URL, init: RequestInit = {}) => fetchInTurn(to, init, stop) },
  });
  pb.afterSend = (response, data) => {
    // The SDK reads a Wi-Fi portal's page as an empty success.
    if (response.status !== 204 && Object.keys(data ?? {}).length === 0) throw new Error('Not our server.');
    return data;
  };
  try {
    return await call(pb);
  } catch (error) {
    if (stop?.aborted) throw new Failure(499, { message: 'You left the page before the server answered.' });
    throw error instanceof ClientResponseError ? new Failure(error.status, error.response) : error;
  }
}

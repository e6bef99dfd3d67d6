import PocketBase, { BaseAuthStore, type ClientResponseError, type SendOptions } from 'pocketbase';
import { type Call, callServer } from './call-server';

/**
 * PocketBase's own API: records, auth and files. The SDK builds each request and `callServer` sends it, so tokens,
 * time-outs and failures are the same as on our own routes.
 */
export function sdk(call: Call = {}): PocketBase {
  // By default the SDK would keep a token in local storage, and cancel parallel calls to one path.
  const pb = new PocketBase(location.origin, new BaseAuthStore()).autoCancellation(false);
  const fetch: SendOptions['fetch'] = async (url, { method, body } = {}) =>
    Response.json(
      await callServer(String(url), { ...call, method, body: typeof body === 'string' ? JSON.parse(body) : body }),
    );
  const send = pb.send.bind(pb);
  pb.send = <Result>(path: string, options: SendOptions) =>
    send<Result>(path, { ...options, fetch }).catch((error: ClientResponseError) =>
      Promise.reject(error.originalError),
    );
  return pb;
}

import { header } from '../support/requests';

/**
 * Sends generated text with an ETag, or 304 if the browser has it. `version` is the text itself, unless the text is
 * costly to make: then pass `text`, and a `version` that changes whenever the text would.
 */
export function sendRevalidated(
  e: core.RequestEvent,
  type: string,
  version: string,
  text = (): string => version,
): void {
  const tag = `W/"${$security.md5(version)}"`;
  e.response.header().set('Cache-Control', 'no-cache');
  e.response.header().set('ETag', tag);
  e.response.header().set('Content-Type', `${type}; charset=utf-8`);
  if (header(e, 'If-None-Match').includes(tag)) e.noContent(304);
  else e.string(200, text());
}

import { header } from '../support/requests';

/**
 * Text made for each request, which a browser that already has it need not fetch again. Text that is costly to make
 * is given as a function, with the `version` that decides it.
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

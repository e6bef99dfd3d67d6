export const fromTemplate = (id: string): DocumentFragment =>
  document.importNode((document.getElementById(id) as HTMLTemplateElement).content, true);

/** A browser never asks again for a module that failed, so only a reload helps. */
function offerReload(): void {
  const reload = (): void => location.reload();
  const notice = fromTemplate('not-loaded');
  notice.querySelector('button')?.addEventListener('click', reload);
  addEventListener('online', reload);
  document.body.append(notice);
}

/** `also` is a module that the router would ask for only once it has started. */
export function loadApp(also: string | false): void {
  const tags = fromTemplate('app-tags');
  const script = tags.querySelector('script') as HTMLScriptElement;
  const sheet = tags.querySelector('[rel=stylesheet]') as HTMLLinkElement;
  // The whole style sheet comes into force with React's elements, so that the first paint is not laid out again.
  sheet.media = 'not all';
  addEventListener('app-shown', () => sheet.removeAttribute('media'));
  sheet.onload = () => document.head.append(script);
  sheet.onerror = offerReload;
  script.onerror = offerReload;
  script.remove();
  if (also) tags.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: also }));
  document.head.append(tags);
}

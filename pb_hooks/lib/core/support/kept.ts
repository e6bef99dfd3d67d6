/** A text that is costly to make, kept in the server's memory under `key` until `version` changes. */
export function keptText(app: core.App, key: string, version: string, make: () => string): string {
  // Version and text are one value, so that concurrent requests cannot mismatch them.
  const head = `${version}\n`;
  const kept = String(app.store().get(key) ?? '');
  if (kept.startsWith(head)) return kept.slice(head.length);
  const text = make();
  app.store().set(key, head + text);
  return text;
}

/** A stranger chooses much of what is logged of a failed request, and PocketBase's default (0) keeps 16 kB of each. */
export function limitLogLines(app: core.App): void {
  const settings = app.settings();
  if (settings.logs.maxDataSize !== 0) return;
  settings.logs.maxDataSize = 2048;
  app.save(settings);
}

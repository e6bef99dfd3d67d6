// For code that must not wait for the engine, or bring RxDB into its own chunk.

function withEngine(act: (engine: typeof import('./engine')) => void): void {
  // A first visit that loses the network here has no worker yet; the next visit starts the engine.
  import('./engine').then(act, () => undefined);
}

export const startData = (): void => withEngine((engine) => engine.start());
export const pullSoon = (): void => withEngine((engine) => engine.pulls.run());
export const sendSoon = (): void => withEngine((engine) => engine.sends.run());

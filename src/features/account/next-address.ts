import { useRouter, useSearch } from '@tanstack/react-router';

/** Where to go after signing in. A link can name any `next`, so only an address within the app is followed. */
export function safeNext(next: string | undefined): string {
  return next && /^\/(?![/\\]|signin|signup)[^\s\\]*$/.test(next) ? next : '/';
}

export function useNext(): { next: string | undefined; goOn(to?: string): void } {
  const { next } = useSearch({ from: '__root__' });
  const router = useRouter();
  return { next, goOn: (to = next) => router.history.replace(safeNext(to)) };
}

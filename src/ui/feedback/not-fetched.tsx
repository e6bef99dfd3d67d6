import { RemoteView } from './remote-view';

interface NotFetchedProps {
  title: string;
  failure: { status: number; message: string } | undefined;
  retry(): void;
}

/** Shown when older records are not on the phone and fetching them failed. */
export function NotFetched({ title, failure, retry }: NotFetchedProps) {
  return (
    <RemoteView remote={{ value: undefined, failure, retry }} failed={title}>
      {() => null}
    </RemoteView>
  );
}

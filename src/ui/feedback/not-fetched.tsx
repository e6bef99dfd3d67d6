import { RemoteView } from './remote-view';

interface NotFetchedProps {
  title: string;
  failure: { status: number; message: string } | undefined;
  retry(): void;
}

/** In place of old records that the server had to be asked for, and did not give. */
export function NotFetched({ title, failure, retry }: NotFetchedProps) {
  return (
    <RemoteView remote={{ value: undefined, failure, retry }} failed={title}>
      {() => null}
    </RemoteView>
  );
}

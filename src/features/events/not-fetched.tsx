import type { Fetching } from '@/data/store/use-fetch';
import { RemoteView } from '@/ui/feedback/remote-view';

/** In place of past events that the server had to be asked for, and did not give. */
export function NotFetched({ title, failure, retry }: Fetching & { title: string }) {
  return (
    <RemoteView remote={{ value: undefined, failure, retry }} failed={title}>
      {() => null}
    </RemoteView>
  );
}

import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../controls/button';
import { NotFound } from './not-found';
import { Notice } from './notice';
import { Empty, Loading } from './states';

interface RemoteViewProps<Value> {
  remote: { value: Value | undefined; failure: { status: number; message: string } | undefined; retry(): void };
  /** What could not be done, such as 'Failed to fetch events'. */
  failed: string;
  children(value: Value): ReactNode;
}

/** The loading and failed states of anything read straight from the server. */
export function RemoteView<Value>({ remote: { value, failure, retry }, failed, children }: RemoteViewProps<Value>) {
  const again =
    failure?.status === 401 ? (
      <ButtonLink to="/signin" search={{ next: location.pathname + location.search }} look="secondary">
        Sign in
      </ButtonLink>
    ) : (
      failure?.status !== 404 && (
        <Button look="secondary" onClick={retry}>
          Try again
        </Button>
      )
    );
  if (value === undefined) {
    if (!failure) return <Loading />;
    if (failure.status === 404) return <NotFound title={failed}>{failure.message}</NotFound>;
    return (
      <Empty icon={failure.status ? TriangleAlert : CloudOff} title={failed} action={again}>
        {failure.message}
      </Empty>
    );
  }
  return (
    <>
      {failure && (
        <Notice tone="warning" title={failed} action={again} className="mb-4">
          {failure.message}
        </Notice>
      )}
      {children(value)}
    </>
  );
}

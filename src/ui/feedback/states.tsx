import { CloudOff, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';

export function Loading() {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-20 text-muted">
      <LoaderCircle className="size-5 animate-spin" />
      Loading...
    </p>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps) {
  return (
    <div className="card flex flex-col items-center px-6 py-12 text-center">
      <span className="mb-4 grid size-14 place-items-center rounded-full bg-tint text-primary">
        <Icon className="size-7" strokeWidth={1.6} />
      </span>
      <p className="text-lg font-semibold">{title}</p>
      {children && <p className="mt-1 max-w-sm text-muted">{children}</p>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}

/** Shown in place of an empty list while the records are still loading or have not been downloaded. */
export function Pending({ why, children }: { why: 'loading' | 'offline' | 'failed' | undefined; children: ReactNode }) {
  if (why === 'loading') return <Loading />;
  if (why === 'offline') {
    return (
      <Empty icon={CloudOff} title="Not on this phone yet">
        Connect once, and this will open without a network from then on.
      </Empty>
    );
  }
  if (why === 'failed') {
    return (
      <Empty
        icon={TriangleAlert}
        title="This could not be opened"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        The phone’s storage did not answer. Free some space, then reload.
      </Empty>
    );
  }
  return children;
}

import type { ReactNode } from 'react';
import { useMomentFormat } from '@/features/core/clock';
import { LinkedText } from '@/features/core/linked-text';

interface ExchangeProps {
  message: string;
  adminReply?: string;
  repliedAt?: string;
  toLead: string;
  heading: ReactNode;
}

/** A message with its reply, as both the member and the committee see it. */
export function Exchange({ heading, message, toLead, adminReply, repliedAt = '' }: ExchangeProps) {
  const moment = useMomentFormat();
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 text-sm text-muted">{heading}</div>
      <p dir="auto" className="whitespace-pre-line">
        <LinkedText text={message} />
      </p>
      {adminReply && (
        <div className="rounded-xl rounded-tl-sm bg-tint p-3.5">
          <p className="text-sm font-semibold text-primary">
            The {toLead ? 'lead' : 'committee'} replied · {moment(repliedAt)}
          </p>
          <p dir="auto" className="mt-1 whitespace-pre-line">
            <LinkedText text={adminReply} />
          </p>
        </div>
      )}
    </>
  );
}

import { CloudUpload, Lock } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createdOf, type EntryOf } from '@/data/outbox/entry';
import { discardWrite } from '@/data/outbox/submit';
import { useOverlay } from '@/data/outbox/use-overlay';
import { useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { useMomentFormat } from '@/features/core/clock';
import { useLeads } from '@/features/core/use-leads';
import { Button } from '@/ui/controls/button';
import { Pager, pageOf } from '@/ui/controls/pager';
import { copyText } from '@/ui/device/copy-text';
import { Badge } from '@/ui/feedback/badge';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import { Exchange } from './exchange';
import { isNewReply, replyTime, useRepliesRead } from './new-replies';

type Message = Omit<RecordOf<'messages'>, 'id'>;

function fromWrite(write: EntryOf<'message.send'>): Message {
  return {
    writeId: write.id,
    message: write.payload.message,
    toLead: write.payload.toLead ?? '',
    created: createdOf(write),
    adminReply: '',
    repliedAt: '',
  };
}

export function OwnMessages() {
  const moment = useMomentFormat();
  const leads = useLeads();
  const isStranded = ({ toLead, adminReply }: Message) =>
    toLead && !adminReply && leads?.every(({ id }) => id !== toLead);
  const [wanted, setPage] = useState(1);
  const stored: Message[] = useRecords('messages').value?.items ?? [];
  const all = useOverlay(stored, { adds: { 'message.send': fromWrite } }).items;
  // The marks stay for the visit in which the replies are first seen.
  const [readUpTo] = useState(() => useRepliesRead.getState().upTo);
  const isNew = (message: Message): boolean => isNewReply(message, readUpTo);
  const latest = Math.max(0, ...stored.map(replyTime));
  useEffect(() => {
    if (latest > readUpTo) useRepliesRead.setState({ upTo: latest });
  }, [latest, readUpTo]);
  const newFirst = all.reverse().sort((a, b) => Number(isNew(b)) - Number(isNew(a)));
  const { items, page, pages } = pageOf(newFirst, wanted, 5);
  if (items.length === 0) return null;
  return (
    <Section title="Your messages" className={stored.some(isNew) ? 'order-first' : undefined}>
      <ul className="grid grid-cols-1 gap-3">
        {items.map(({ write, ...item }) => (
          <li key={item.writeId + item.created} className="card grid grid-cols-1 gap-2 p-4">
            <Exchange
              {...item}
              heading={
                <>
                  <span className="mr-auto">{moment(item.created)}</span>
                  {item.toLead && <Badge icon={Lock}>To the lead</Badge>}
                  {write?.state === 'waiting' && <Badge icon={CloudUpload}>Saved on this phone</Badge>}
                  {isNew(item) && <Badge tone="gold">New reply</Badge>}
                  {!isNew(item) && (!write || write.state === 'received') && (
                    <Badge tone="good">{item.adminReply ? 'Answered' : 'Received'}</Badge>
                  )}
                </>
              }
            />
            {!write && isStranded(item) && (
              <p className="text-sm text-muted">
                That lead has stepped down, and the next cannot read this. Write again if you still need an answer.
              </p>
            )}
            {write?.state === 'refused' && (
              <Refused
                title="Failed to send message."
                reason={write.refusal?.message}
                remedy={<Button onClick={() => copyText(item.message, 'Copied')}>Copy the text</Button>}
                onDiscard={() => discardWrite(write.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </Section>
  );
}

import { MessageCircle } from 'lucide-react';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { useRecords } from '@/data/store/use-records';
import { DAY } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import { isAnswered, type News } from '@/features/core/news';

/** So that a new phone does not announce last year's replies. */
const NEW_FOR = 30 * DAY;

/** The time of the latest reply that this phone has shown. */
export const useRepliesRead = persisted(`${MEMBER_PREFIX}repliesRead`, (saved) => readFields({ upTo: 0 }, saved));

/** 0 if there is no reply. */
export const replyTime = ({ repliedAt }: { repliedAt: string }): number => Date.parse(repliedAt.replace(' ', 'T')) || 0;

export function isNewReply(message: { repliedAt: string }, readUpTo: number): boolean {
  return replyTime(message) > Math.max(readUpTo, Date.now() - NEW_FOR);
}

export function useReplyNews(): News[] | undefined {
  const { upTo } = useRepliesRead();
  const messages = useRecords('messages');
  if (!isAnswered(messages)) return undefined;
  if (!messages.value?.items.some((message) => isNewReply(message, upTo))) return [];
  return [{ icon: MessageCircle, label: 'New reply', detail: 'Your message was answered', opens: { to: '/contact' } }];
}

import { formatTimeLeft } from './calendar';

export interface PushMessage {
  title: string;
  body: string;
  /** The screen that a tap opens. */
  path: string;
  /** What it is about. A later message with the same tag replaces it. */
  tag: string;
  /** For a reminder: when the thing begins, and the title to use once that is over. */
  due?: { at: number; staleAt: number; staleTitle: string };
}

/**
 * A push's payload. `to` is the member's id, so that a phone can drop what was meant for its previous user. `writtenAt`
 * orders two with one tag, since a push service may deliver them in any order.
 */
export type Push = PushMessage & { to: string; writtenAt?: number };

/**
 * While a phone is off, a push replaces an older one of the same Topic (RFC 8030). Google keeps only four Topics for
 * a phone and drops any of them for a fifth, so this list must stay within four. All other pushes have no Topic.
 */
const TOPICS = ['prayer', 'inbox', 'adhkar'];

/** A tag's first word, if only the newest push of that sort is worth having. */
export function topicOf(tag: string): string | undefined {
  return TOPICS.find((topic) => topic === tag.split(' ')[0]);
}

/**
 * Worded on arrival, since a push can be held up for hours. No title says "now", because a notification
 * stays on screen long after it was true.
 */
export function wordPush(
  { title, body, due }: PushMessage,
  now: number,
): { title: string; body: string; late: boolean } {
  if (due && now > due.staleAt) return { title: due.staleTitle, body: 'This reminder arrived late.', late: true };
  const wait = due && due.at > now && `In ${formatTimeLeft(due.at - now)}`;
  return { title, body: [wait, body].filter(Boolean).join(' · '), late: false };
}

// Those of Chrome (with Samsung Internet and Opera), Firefox, Safari and Edge.
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/**
 * The origin of a push endpoint, if it is a known push service. Members supply the endpoint, so without this check they
 * could make the server post anywhere (SSRF). `only`, for tests, replaces the known services.
 */
export function pushServiceOf(endpoint: string, only: string): string | undefined {
  const origin = /^(https?:\/\/[a-z\d.:-]+)\/[\w.~:/?%&=+,;!*-]{1,2000}$/.exec(endpoint)?.[1];
  return origin && (only ? origin === only.replace(/\/$/, '') : PUSH_SERVICES.test(origin)) ? origin : undefined;
}

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** The input of scripts/push/send.ts, which answers with one `PushOutcome` for each push. */
export interface PushBatch {
  vapid: VapidKeys & { subject: string };
  pushes: {
    endpoint: string;
    p256dh: string;
    auth: string;
    payload: string;
    topic: string | undefined;
    expires: number;
    urgent: boolean;
  }[];
}

export interface PushOutcome {
  /** The HTTP status, or 0 for no answer. */
  status: number;
  retryAfter: string;
}

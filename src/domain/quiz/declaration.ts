import * as v from 'valibot';
import { collection, kind, permission, write } from '../core/declare';
import { anyOf, holding, managedBy, ownerIn } from '../core/rules';
import { optionalFlag, optionalText } from '../core/schemas';
import { type Asked, ATTEMPT_FIELDS, type Question, withoutAnswer } from './quiz';

export const permissions = {
  'quizzes.manage': permission('Learning', 'Write quizzes, and see their answers and results'),
};

export const auditTopics = { quiz: 'Quiz marks' };

const AUTHORS = holding('quizzes.manage');

// `quizzes` and `quizVersions` hold the answers, so members cannot read them by the API. Phones get a redacted copy.
export const collections = {
  quizzes: kind({
    audience: 'members',
    setsUp: { offer: 'quizzes' },
    onlyIf: 'published',
    fields: { title: '', questions: [] as Asked[], closesAt: '', version: '', sample: false, created: '' },
    serverFields: { published: false, createdBy: '', updated: '' },
    redact: (quiz) => ({ ...quiz, questions: (quiz.questions as Question[]).map(withoutAnswer) }),
    // Not by closing time: an app of 0.2.0 lists quizzes in the order of this key.
    sort: ({ created }) => created,
    lastDay: 'closesAt',
    watchedByOfficers: true,
    rules: managedBy('quizzes.manage', AUTHORS),
    personal: { field: 'createdBy', exported: false, whenMemberGoes: 'unlink' },
    audit: { name: ({ title }) => `the quiz “${title}”` },
  }),
  quizVersions: collection({
    fields: { quizId: '', questions: [] as Question[], created: '' },
    rules: { read: AUTHORS },
  }),
  quizScores: kind({
    audience: { owner: 'userId' },
    setsUp: { offer: 'quizzes' },
    fields: ATTEMPT_FIELDS,
    serverFields: { userId: '', version: '' },
    sort: ({ created }) => created,
    follows: { kind: 'quizzes', by: 'quizId' },
    watchedByOfficers: true,
    rules: { read: anyOf(ownerIn('userId'), AUTHORS) },
    personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
  }),
};

export const writes = {
  'quiz.attempt': write({
    ownRecordsOnly: true,
    payload: v.object({
      quizId: optionalText,
      version: optionalText,
      // Only for the phone's own list.
      title: optionalText,
      // An option's index, or -1, for each question.
      answers: v.nullish(v.array(v.number()), []),
      showName: optionalFlag,
    }),
    // The server's signature, which says that the attempt came on time.
    result: v.object({ seal: v.string() }),
    words: {
      name: 'Quiz attempt',
      received: () => 'Quiz submitted!',
      refused: () => 'Failed to submit score',
      address: ({ payload }) => `/quiz/${payload.quizId}`,
    },
  }),
  'quiz.name': write({
    ownRecordsOnly: true,
    payload: v.object({ quizId: optionalText, showName: optionalFlag }),
    words: {
      name: 'Name on the leaderboard',
      received: ({ payload }) => (payload.showName ? 'Your first name is shown' : 'Your name is hidden'),
      refused: () => 'Your choice was not accepted',
      address: ({ payload }) => `/quiz/${payload.quizId}`,
    },
  }),
};

export const downloads = { 'quiz results': 'quizzes.manage' } as const;

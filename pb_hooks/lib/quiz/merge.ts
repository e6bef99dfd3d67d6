import { findAll } from '../core/support/records';

/** Only a person's first attempt is ranked, so the later of two becomes practice. */
export function settleDoubleAttempts(app: core.App, kept: string, removed: string): void {
  for (const attempt of findAll(app, 'quizScores', { userId: removed, practice: false })) {
    const [twin] = findAll(app, 'quizScores', { userId: kept, quizId: attempt.getString('quizId'), practice: false });
    if (!twin) continue;
    const later = twin.getString('created') > attempt.getString('created') ? twin : attempt;
    later.set('practice', true);
    app.save(later);
  }
}

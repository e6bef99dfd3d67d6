import { dayProblem } from '@/domain/core/checks';
import { formatMonth, monthOf } from '@/domain/money/totals';
import { audit } from '../core/audit/write';
import { setValues } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';
import { monthRecord } from './add-entry';
import { stateOfBook } from './state';

/** Closes the months before it too. Nothing opens one again. */
export const closeMonth: WriteHandler<'book.close'> = ({ app, member, payload: { month } }) => {
  const { today, closedThrough } = stateOfBook(app);
  if (dayProblem('Month', `${month}-01`)) refuseProblems({ month: 'Month must be written like 2027-03.' });
  if (month >= monthOf(today)) refuseProblems({ month: `${formatMonth(month)} is not over yet.` });
  if (month <= closedThrough) return null;
  const record = monthRecord(app, month);
  setValues(record, { closed: true });
  app.save(record);
  audit(app, { auth: member as never }, ['money', `Closed the book up to the end of ${formatMonth(month)}`]);
  return null;
};
